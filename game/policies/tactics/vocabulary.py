"""Every fact that a rule can test, as `subject.fact`. docs/tactics.md lists them for users."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, Literal, NamedTuple, get_args

from game.battle.battle import View
from game.battle.forecast import Odds
from game.battle.sheet import Sheet
from game.rules.stances import STANCES
from game.rules.types import AttackKind, Mark, Outcome, Rules
from game.world.attacks import Attack, Blow
from game.world.decisions import NO_ANSWER, PLAIN, YES, Decision, DecisionKind, Option

Read = Callable[[View, Decision, Option], Any]
# A share runs from 0 to 1, and is written as a percentage. A word fact lists its words.
Sort = Literal["flag", "number", "share", "move"] | tuple[str, ...]

EVERY_DECISION: tuple[DecisionKind, ...] = get_args(DecisionKind)
TARGETING: tuple[DecisionKind, ...] = ("volley", "action")
_MID_ATTACK: tuple[DecisionKind, ...] = ("move", "answer", "bonus-die", "hope", "knockback")


class Fact(NamedTuple):
    sort: Sort
    # Gives None where there is no such thing, as for the blow of an attack yet to be rolled.
    read: Read
    decisions: tuple[DecisionKind, ...] = EVERY_DECISION


def _marked(mark: str) -> Callable[[Sheet], bool]:
    return lambda sheet: mark in sheet.marks


def _in_stance(stance: str) -> Callable[[Sheet], bool]:
    return lambda sheet: sheet.stance == stance


def _strength(sheet: Sheet) -> int:
    weapon = sheet.ranged if sheet.ranged and sheet.stance == "rearward" else sheet.weapon
    return sheet.skill(weapon.skill) * (weapon.damage or weapon.life + weapon.breath)


_FLAGS: dict[str, Callable[[Sheet], bool]] = {
    **{name: attrgetter(name) for name in ("standing", "weary", "large", "minion", "armed", "due")},
    "wounded": lambda sheet: sheet.wounds > 0,
    "archer": lambda sheet: sheet.ranged is not None,
    **{mark: _marked(mark) for mark in get_args(Mark)},
    **{stance: _in_stance(stance) for stance in STANCES},
}
_STATS = "points endurance life breath hope handfuls draughts armour reach reaction"
_OF_A_FIGHTER: dict[str, tuple[Sort, Callable[[Sheet], Any]]] = {
    **{name: ("flag", read) for name, read in _FLAGS.items()},
    **{name: ("number", attrgetter(name)) for name in _STATS.split()},
    "health": ("share", attrgetter("health")),
    "stance": (STANCES, attrgetter("stance")),
    "strength": ("number", _strength),
}


def _mine(read: Callable[[Sheet], Any]) -> Read:
    return lambda view, decision, _: read(view.fighters[decision.fighter])


def _foes(read: Callable[[Sheet], Any]) -> Read:
    def of_foe(view: View, decision: Decision, option: Option) -> Any:
        if attack := decision.attack:
            mine = attack.attacker == decision.fighter
            return read(view.fighters[attack.target if mine else attack.attacker])
        return read(view.fighters[option.target or ""]) if option.name == "attack" else None

    return of_foe


_foes_name = _foes(attrgetter("name"))


def _foe_is_vital(view: View, decision: Decision, option: Option) -> bool | None:
    name = _foes_name(view, decision, option)
    return None if name is None else name == view.vital


def _allys(read: Callable[[Sheet], Any]) -> Read:
    return lambda view, _, option: (
        read(view.fighters[option.target or ""]) if option.name == "tend" else None
    )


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
        attacker, target, kind, move, answer = attack
        bonus = option == YES
        return read(
            view.forecast(attacker, target, move, answer, volley=kind == "volley", bonus=bonus)
        )

    return of_option


def _blow(read: Callable[[View, Blow], Any]) -> Read:
    return lambda view, decision, _: read(view, decision.blow) if decision.blow else None


def _underway(read: Callable[[Attack], str]) -> Read:
    return lambda _, decision, __: read(decision.attack) if decision.attack else None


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

FACTS: Mapping[str, Fact] = {
    **{f"my.{name}": Fact(sort, _mine(read)) for name, (sort, read) in _OF_A_FIGHTER.items()},
    **{
        f"foe.{name}": Fact(sort, _foes(read), TARGETING + _MID_ATTACK)
        for name, (sort, read) in _OF_A_FIGHTER.items()
    },
    **{
        f"ally.{name}": Fact(sort, _allys(read), ("action",))
        for name, (sort, read) in _OF_A_FIGHTER.items()
    },
    "my.vital": Fact("flag", lambda view, decision, _: decision.fighter == view.vital),
    "foe.vital": Fact("flag", _foe_is_vital, TARGETING + _MID_ATTACK),
    **{f"allies.{name}": Fact("number", _count(read, False)) for name, read in _FLAGS.items()},
    **{f"foes.{name}": Fact("number", _count(read, True)) for name, read in _FLAGS.items()},
    **{
        f"odds.{name}": Fact(
            sort,
            _odds(attrgetter(name.replace("-", "_"))),
            (*TARGETING, "move", "answer", "bonus-die"),
        )
        for name, sort in _OF_THE_ODDS.items()
    },
    **{
        f"blow.{name}": Fact(sort, _blow(read), ("bonus-die", "hope", "knockback"))
        for name, (sort, read) in _OF_A_BLOW.items()
    },
    "attack.kind": Fact(get_args(AttackKind), _underway(attrgetter("kind")), _MID_ATTACK),
    "attack.move": Fact("move", _underway(lambda it: it.move or PLAIN.name), _MID_ATTACK[1:]),
    "attack.answer": Fact(
        "move", _underway(lambda it: it.answer or NO_ANSWER.name), _MID_ATTACK[2:]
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


def of_the_option(name: str, kind: DecisionKind) -> bool:
    """Whether a fact differs from one option of such a decision to the next."""
    subject = name.partition(".")[0]
    return subject == "odds" or (subject in ("foe", "ally") and kind in TARGETING)
