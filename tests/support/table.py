"""Arrange, play, expect: a real Battle whose dice and choices a test gives one by one.

Ash and Birch defend against Grub and Hob, and act in that order. All four are alike: three dice
against TN 12 and a hit of 5, or in a brawl an even exchange and a hit of 3 Life and 2 Breath.
Whatever a test does not mention takes its quietest course: Open, no shift, pass, no.
"""

from collections import deque

from game import Battle, Option, ScriptedDice
from game.content.catalogue import rule_data
from game.content.models import Level

SKULL, STAR = 11, 12

# The numbers that the rules were written with. The bundled ones are tuned for balance, and
# tuning must not move the tests of the rules.
MOVES = {
    "pierce": {"as_move": 3, "needs_point": True, "life": 2, "breath": -2, "armour": "halved"}
    | {"loss": -2, "piercing": "always", "armour_dice": -1},
    "power": {"as_move": 3, "life": 1, "breath": 1, "loss": 3, "injury": 2},
    "stun": {"as_move": 3, "life": -2, "breath": 3, "loss": 4, "piercing": "never"},
    "aim-head": {"as_move": 3, "as_shot": True, "armour": "ignored", "damage_bonus": 1},
    "aim-arm": {"as_move": 6, "as_shot": True, "conditions": ["disarmed"]},
    "aim-legs": {"as_move": 3, "as_shot": True, "conditions": ["lamed"]},
    "grapple": {"as_move": 6, "as_answer": 6, "harder_on_large": True, "conditions": ["held"]},
    "knockdown": {"as_move": 6, "as_answer": 6, "harder_on_large": True, "conditions": ["prone"]},
    "double": {"as_move": 6, "extra_attack": True},
    "counter": {"as_answer": 3, "extra_attack": True},
    "trick": {"as_move": 3, "as_answer": 3, "spends_handful": True, "conditions": ["blinded"]},
    "throat": {"as_move": 6, "combines": ["aim-head", "pierce"]},
    "fell": {"as_move": 9, "combines": ["power", "stun", "knockdown"]},
}
_PINNED = ["no-answer", "no-knockback", "no-reach", "keeps-stance"]
_PENALTY = {"attack": -3, "defence": -3}
CONDITIONS = {
    "blinded": {"attack": -6, "defence": -6, "flags": ["no-answer"], "rounds": 1},
    "prone": _PENALTY | {"flags": _PINNED, "takes_action": True, "immune_after": True},
    "lamed": {"defence": -2, "outlasts_fall": True},
    "disarmed": {"flags": ["no-weapon", "no-reach"]},
    "held": _PENALTY | {"flags": ["no-action", *_PINNED]},
}
CONDITIONS = {
    name: parts
    | {key: rule_data()["conditions"][name].get(key) for key in ("label", "icon", "pose")}
    for name, parts in CONDITIONS.items()
}
SWORD = {"skill": "sword", "damage": 5, "edge": 10, "injury": 14, "life": 3, "breath": 2}
WEAPONS = {
    "sword": SWORD,
    "spear": SWORD | {"reach": 2},
    "club": SWORD | {"blunt": True},
    "bow": SWORD | {"skill": "bow", "damage": 4},
}
SKILLS = {"sword": 3, "bow": 3, "initiative": 3}
STATS = {"species": "rat", "weapon": "sword", "body": 3, "parry": 3, "endurance": 30}
STATS |= {"armour": 2, "force": 2, "life": 20, "breath": 20, "handfuls": 2}
ARCHER = {"ranged": "bow"}


def level(rules, rats=("Ash", "Birch"), orcs=("Grub", "Hob"), **given):
    """A capitalised keyword changes that fighter or side; any other is a key of the level."""

    def fighter(name):
        own = given.pop(name, {})
        return STATS | own | {"name": name, "skills": SKILLS | own.get("skills", {})}

    sides = [
        {"name": name, "role": role, "fighters": [*map(fighter, names)]} | given.pop(name, {})
        for name, role, names in (("Rats", "defender", rats), ("Orcs", "attacker", orcs))
    ]
    tables = {
        "weapons": WEAPONS,
        "moves": MOVES,
        "conditions": CONDITIONS,
        "surcharges": {"awkward": 3, "large": 3, "forward": 3},
    }
    tables = {key: table | given.pop(key, {}) for key, table in tables.items()}
    top = {"name": "Test", "rules": rules, "volleys": 0, "sides": sides}
    return Level.model_validate(top | tables | given)


def dice_for(rules, margin):
    """Dice that give this margin between two unchanged fighters, with no edge and no quality."""
    if rules == "brawl":
        defence = next(n for n in range(1, 24) if n % 6 and n + margin > 0 and (n + margin) % 6)
        return (*_exploded(defence + margin), *_exploded(defence))
    faces, rest = [], 12 + margin - 4
    for most in (9, 5, 5, 5):
        faces.append(1 + min(rest, most - 1))
        rest -= faces[-1] - 1
    assert rest == 0 and min(faces) >= 1, f"no plain dice give a margin of {margin}"
    return tuple(faces)


def _exploded(total):
    return (6,) * (total // 6) + (total % 6,)


class Table:
    def __init__(self, level, stances=None, shifts=None):
        self.battle = Battle(level, ScriptedDice())
        self.view = self.battle.view
        self.stances = stances or {}
        self.shifts = shifts or {}
        # The decisions of the latest attack or volley.
        self.asked = []

    def __getitem__(self, name):
        return self.view.fighters[name]

    def events(self, kind, fighter=None):
        found = [event for event in self.battle.events if event.event == kind]
        return [event for event in found if fighter is None or event.fighter == fighter]

    def last(self, kind, fighter=None):
        return self.events(kind, fighter)[-1]

    def offers(self, kind):
        """The options of the latest attack's decisions of this kind."""
        return [str(each) for asked in self.asked if asked.kind == kind for each in asked.options]

    def until(self, kind, fighter=None):
        """Plays quietly up to this decision, or to the roll with this purpose."""
        while wait := self.battle.decision or self.battle.roll_request:
            if wait[0 if self.battle.decision else 1] == kind and fighter in (None, wait.fighter):
                return wait
            self._quietly()
        raise AssertionError(f"the battle ended before {kind} of {fighter}")

    def until_round(self, number):
        """Plays quietly up to the first action of this round."""
        while not self.view.over and not (self.view.round >= number and self.view.order):
            self._quietly()

    def options(self, kind, fighter):
        return [str(option) for option in self.until(kind, fighter).options]

    def choose(self, kind, fighter, name, target=None):
        self.until(kind, fighter)
        self.battle.choose(Option(name, target))

    def announce(self, fighter, target, move="plain"):
        self.choose("action", fighter, "attack", target)
        assert self.battle.decision.announcing
        self.choose("move", fighter, move)

    def as_announced(self, attacker, *dice, by=None, **plan):
        """Plays quietly up to an announced attack, and then as `attack` does."""
        while self.view.actor != attacker:
            self._quietly()
        seen = len(self.events("outcome"))
        first = () if by is None else dice_for(self.view.level.rules, by)
        self._resolve(deque(first + dice), plan)
        return self.events("outcome")[seen]

    def roll(self, purpose, fighter, *faces):
        self.until(purpose, fighter)
        self.battle.roll(faces)

    def struggle(self, held, face, holder_face):
        self.roll("struggle", held, face)
        self.battle.roll([holder_face])

    def attack(self, attacker, target, *dice, by=None, **plan):
        """One action, to its last consequence. `by` puts the dice of that margin before `dice`.

        The plan may give `weapon`, `move`, `answer`, and who says yes to `bonus`, `hope` and
        `knockback`.
        """
        seen = len(self.events("outcome"))
        self.choose("action", attacker, "attack", target)
        first = () if by is None else dice_for(self.view.level.rules, by)
        self._resolve(deque(first + dice), plan)
        return self.events("outcome")[seen]

    def volley(self, targets, *dice, **plan):
        """`targets` gives every archer's, in the order of declaring; None holds its fire."""
        for archer, target in targets.items():
            self.choose("volley", archer, "attack" if target else "pass", target)
        self._resolve(deque(dice), plan)

    def _resolve(self, dice, plan):
        self.asked, unused, turns = [], set(plan), len(self.events("turn"))
        # An announced attack may follow this one with no decision in between.
        while len(self.events("turn")) == turns:
            decision, request = self.battle.decision, self.battle.roll_request
            if request and request.purpose != "struggle":
                assert len(dice) >= len(request.dice), f"no dice left for {request}"
                self.battle.roll([dice.popleft() for _ in request.dice])
            elif decision and decision.attack:
                self.asked.append(decision)
                key = decision.kind.removesuffix("-die")
                named = key in ("weapon", "move", "answer")
                if key in plan and (named or plan[key] == decision.fighter):
                    unused.discard(key)
                    self.battle.choose(Option(plan[key] if named else "yes"))
                else:
                    self._quietly()
            else:
                break
        assert not dice, f"dice left over: {list(dice)}"
        assert not unused, f"never offered: {unused}"

    def _quietly(self):
        if request := self.battle.roll_request:
            assert request.purpose == "battle", f"unexpected {request}"
            self.battle.roll([1] * len(request.dice))
            return
        kind, _, fighter = self.battle.decision[:3]
        quiet = {"action": "pass", "volley": "pass", "move": "plain", "answer": "none"}
        quiet |= {"stance": self.stances.get(fighter, "open")}
        quiet |= {"shift": f"{self.shifts.get(fighter, 0):+}"}
        quiet |= {"weapon": self.battle.decision.options[0].name}
        self.battle.choose(Option(quiet.get(kind, "no")))
