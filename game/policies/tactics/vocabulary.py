"""Every fact that a rule can test, as `subject.fact`. docs/tactics.md lists them for users."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from game.battle.battle import View
from game.battle.forecast import Odds
from game.battle.incoming import Incoming
from game.content.catalogue import bestiary
from game.content.parsing.spelling import fold
from game.policies.tactics import announcements
from game.rules.effects import RULE_STATES
from game.rules.facts import ATTACK_FACTS, FIGHTER_FACTS, Sort, fighter_fact
from game.rules.types import AttackKind, Outcome, Rules
from game.world.attacks import Attack, Blow
from game.world.decisions import NO_ANSWER, PLAIN, YES, Decision, DecisionKind, Option
from game.world.sheet import Sheet

Read = Callable[[View, Decision, Option], Any]

EVERY_DECISION: tuple[DecisionKind, ...] = get_args(DecisionKind)
TARGETING: tuple[DecisionKind, ...] = ("volley", "action")
_MID_ATTACK: tuple[DecisionKind, ...] = ("move", "answer", "bonus-die", "hope", "knockback")


class Fact(NamedTuple):
    sort: Sort
    # Gives None where there is no such thing, as for the blow of an attack yet to be rolled.
    read: Read
    decisions: tuple[DecisionKind, ...] = EVERY_DECISION


def _mine(read: Callable[[Sheet], Any]) -> Read:
    return lambda view, decision, _: read(view.fighters[decision.fighter])


def _foe_of(decision: Decision, option: Option) -> str | None:
    if attack := decision.attack:
        return attack.target if attack.attacker == decision.fighter else attack.attacker
    return option.target if option.name == "attack" else None


def _foes(read: Callable[[Sheet], Any]) -> Read:
    return lambda view, decision, option: (
        read(view.fighters[foe]) if (foe := _foe_of(decision, option)) else None
    )


def _allys(read: Callable[[Sheet], Any]) -> Read:
    return lambda view, _, option: (
        read(view.fighters[option.target or ""]) if option.name in ("tend", "warn") else None
    )


def _of_named(name: str, read: Callable[[Sheet], Any]) -> Read:
    def of_fighter(view: View, _: Decision, __: Option) -> Any:
        sheets = (sheet for sheet in view.fighters.values() if fold(sheet.name) == name)
        return next(map(read, sheets), None)

    return of_fighter


def _count(read: Callable[[Sheet], bool], foes: bool) -> Read:
    return lambda view, decision, _: sum(map(read, view.standing(decision.side ^ foes)))


def _attack_with(decision: Decision, option: Option) -> Attack | None:
    """The attack as it would be with this option taken."""
    attack = decision.attack
    if attack is None:
        kind: AttackKind = "volley" if decision.kind == "volley" else "close"
        aimed = option.name == "attack"
        return Attack(decision.fighter, option.target or "", kind) if aimed else None
    if decision.kind == "move" and option != PLAIN:
        return attack._replace(move=option.name)
    if decision.kind == "answer" and option != NO_ANSWER:
        return attack._replace(answer=option.name)
    return None if decision.roll == "protection" else attack


def _odds(read: Callable[[Odds], Any]) -> Read:
    def of_option(view: View, decision: Decision, option: Option) -> Any:
        if (attack := _attack_with(decision, option)) is None:
            return None
        if decision.kind == "weapon":
            return read(view.forecast(attack.attacker, attack.target, weapon=option.name))
        if decision.attack:
            return read(view.odds(attack, bonus=option.name == YES.name))
        attacker, target, volley = attack.attacker, attack.target, attack.kind == "volley"
        target = target if decision.announcing else view.target_of(attacker, target, volley)
        return read(view.forecast(attacker, target, volley=volley))

    return of_option


def _blow(read: Callable[[View, Blow], Any]) -> Read:
    return lambda view, decision, _: read(view, decision.blow) if decision.blow else None


def _underway(name: str) -> Read:
    return lambda _, decision, __: decision.attack.fact(name) if decision.attack else None


def _incoming(name: str) -> Read:
    return lambda view, decision, option: (
        getattr(danger, name)
        if (danger := announcements.danger_with(view, decision, option))
        else 0
    )


def _threat(read: Callable[[Incoming, Decision], Any]) -> Read:
    def of_foe(view: View, decision: Decision, option: Option) -> Any:
        blow = announcements.threat_of(view, _foe_of(decision, option) or "")
        return read(blow, decision) if blow else None

    return of_foe


def _foe_targeted(view: View, decision: Decision, option: Option) -> int | None:
    foe = _foe_of(decision, option)
    return announcements.times_targeted(view, foe) if foe else None


_OF_THE_INCOMING: dict[str, Sort] = {"blows": "number", "loss": "number", "fall": "share"}
_OF_A_THREAT: dict[str, tuple[Sort, Callable[[Incoming, Decision], Any]]] = {
    "hit": ("share", lambda blow, _: blow.odds.hit),
    "loss": ("number", lambda blow, _: blow.odds.loss),
    "fall": ("share", lambda blow, _: blow.odds.fall),
    "at-me": ("flag", lambda blow, decision: blow.attack.target == decision.fighter),
    "move": ("move", lambda blow, _: blow.attack.fact("move")),
}
_OF_A_BLOW: dict[str, tuple[Sort, Callable[[View, Blow], Any]]] = {
    "loss": ("number", lambda _, blow: blow.loss),
    "piercing": ("flag", lambda _, blow: blow.piercing),
    "wound": ("share", lambda view, blow: view.wound_chance(blow)),
    "drops": ("flag", lambda view, blow: view.prospect(blow).state != "standing"),
    "drops-anyway": ("flag", lambda view, blow: view.prospect(blow, True).state != "standing"),
    "leaves-weary": ("flag", lambda view, blow: view.prospect(blow).weary),
}
_OF_THE_ODDS: dict[str, Sort] = {
    **dict.fromkeys(("hit", "move", "answer", "wound", "fall"), "share"),
    **dict.fromkeys(("loss", "life-loss"), "number"),
}

_FACTS_OF_THE_MOMENT: Mapping[str, Fact] = {
    **{
        f"odds.{name}": Fact(
            sort,
            _odds(attrgetter(name.replace("-", "_"))),
            (*TARGETING, "weapon", "move", "answer", "bonus-die"),
        )
        for name, sort in _OF_THE_ODDS.items()
    },
    **{
        f"blow.{name}": Fact(sort, _blow(read), ("bonus-die", "hope", "knockback"))
        for name, (sort, read) in _OF_A_BLOW.items()
    },
    **{
        f"attack.{name}": Fact(sort, _underway(name), _MID_ATTACK[known_from:])
        # The kind, the move and the answer are each known one decision later than the last.
        for known_from, (name, sort) in enumerate(ATTACK_FACTS.items())
    },
    **{f"incoming.{name}": Fact(sort, _incoming(name)) for name, sort in _OF_THE_INCOMING.items()},
    **{
        f"threat.{name}": Fact(sort, _threat(read), ("action", "move"))
        for name, (sort, read) in _OF_A_THREAT.items()
    },
    "my.targeted": Fact(
        "number", lambda view, decision, _: announcements.times_targeted(view, decision.fighter)
    ),
    "foe.targeted": Fact("number", _foe_targeted, ("action", "move")),
    "battle.announced": Fact(
        "flag", lambda view, decision, _: announcements.foes_have_announced(view, decision)
    ),
    "roll.kind": Fact(
        ("attack", "protection"), lambda _, decision, __: decision.roll, ("bonus-die", "hope")
    ),
    "roll.outcome": Fact(
        get_args(Outcome),
        lambda _, decision, __: decision.turnabout.without if decision.turnabout else None,
        ("hope",),
    ),
    "battle.round": Fact("number", lambda view, _, __: view.round),
    "battle.rules": Fact(get_args(Rules), lambda view, _, __: view.level.rules),
    "battle.initiative": Fact("flag", lambda view, decision, _: view.initiative == decision.side),
    "battle.bonus-dice": Fact("number", lambda view, decision, _: view.bonus_dice(decision.side)),
}


def tactic_facts(effects: Iterable[str], fighters: Iterable[str] = ()) -> dict[str, Fact]:
    """Every fact by its full name, given the effects and the fighters that may be named."""
    facts = dict(_FACTS_OF_THE_MOMENT)
    flags: dict[str, Sort] = dict.fromkeys([*effects, *RULE_STATES], "flag")
    names = tuple(dict.fromkeys(map(fold, fighters)))
    target = _threat(lambda blow, _: fold(blow.attack.target))
    facts["threat.target"] = Fact(names, target, ("action", "move"))
    of_a_fighter: dict[str, tuple[Sort, Callable[[Sheet], Any]]] = {
        "name": (names, lambda sheet: fold(sheet.name)),
        "kind": ((*bestiary(), "none"), lambda sheet: sheet.kind or "none"),
        **{name: (sort, fighter_fact(name)) for name, sort in (flags | FIGHTER_FACTS).items()},
    }
    for name, (sort, read) in of_a_fighter.items():
        facts[f"my.{name}"] = Fact(sort, _mine(read))
        facts[f"foe.{name}"] = Fact(sort, _foes(read), (*TARGETING, "weapon", *_MID_ATTACK))
        facts[f"ally.{name}"] = Fact(sort, _allys(read), ("action", "warn"))
        if sort == "flag":
            facts[f"allies.{name}"] = Fact("number", _count(read, foes=False))
            facts[f"foes.{name}"] = Fact("number", _count(read, foes=True))
    # A fighter called "Foe" or "Battle" must not hide those subjects.
    subjects = {name.partition(".")[0] for name in facts}
    for fighter in (each for each in names if each not in subjects):
        for name, (sort, read) in of_a_fighter.items():
            facts[f"{fighter}.{name}"] = Fact(sort, _of_named(fighter, read))
    return facts


def of_the_option(name: str, kind: DecisionKind) -> bool:
    """Whether a fact differs from one option of such a decision to the next."""
    subject = name.rpartition(".")[0]
    if subject == "incoming":
        return kind == "stance"
    if kind == "warn":
        return subject == "ally"
    return subject == "odds" or (subject in ("foe", "ally", "threat") and kind in TARGETING)
