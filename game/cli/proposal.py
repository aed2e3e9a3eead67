"""An attack as `millet odds` is asked about it, held against what the rules allow."""

from typing import NamedTuple

from game.cli.options import one_of, refusal, spoken
from game.content.models import Level
from game.content.parsing.spelling import match_name
from game.rules.stances import STANCES
from game.rules.types import Rules, Stance
from game.systems.special_moves import may_answer, move_bar
from game.systems.stances import most_shift
from game.world.create_fighter import muster
from game.world.decisions import NO_ANSWER, PLAIN
from game.world.fighter import Fighter

_LACKING: dict[Rules, tuple[str, ...]] = {
    "fate": ("move", "answer", "shift", "target_shift"),
    "brawl": ("stance", "target_stance", "volley"),
    "skirmish": ("shift", "target_shift"),
}


class Proposal(NamedTuple):
    """As typed: None is an option that was not given."""

    attacker: str
    target: str
    stance: str | None
    target_stance: str | None
    volley: bool
    move: str | None
    answer: str | None
    shift: int | None
    target_shift: int | None


class Allowed(NamedTuple):
    attacker: Fighter
    target: Fighter
    move: str | None
    answer: str | None


def allowed(level: Level, asked: Proposal) -> Allowed:
    """The two fighters in their stances, and the moves by id; or the reason why not."""
    _check_options(level.rules, asked)
    attacker, target = _foes(level, asked)
    _place(attacker, asked.stance, asked.shift)
    _place(target, asked.target_stance, asked.target_shift)
    if asked.volley and not attacker.arms.ranged:
        raise refusal("cli-odds-no-ranged", fighter=attacker.name)
    shot = asked.volley or attacker.footing.stance == "rearward"
    move, answer = (
        _named(level, asked.move, PLAIN.name),
        _named(level, asked.answer, NO_ANSWER.name),
    )
    if move:
        _check_move(level, move, attacker, target, shot, as_answer=False)
    if answer:
        if not may_answer(target, shot):
            stance = spoken().word("stance", target.footing.stance)
            key = "cli-odds-answer-to-shot" if shot else "cli-odds-answer-in-stance"
            raise refusal(key, fighter=target.name, stance=stance)
        _check_move(level, answer, target, attacker, shot=False, as_answer=True)
    return Allowed(attacker, target, move, answer)


def _check_options(rules: Rules, asked: Proposal) -> None:
    for field, value in asked._asdict().items():
        if value is None or value is False:
            continue
        option = "--" + field.replace("_", "-")
        if field in _LACKING[rules]:
            raise refusal("cli-odds-not-in-rules", option=option, rules=rules)
        if asked.volley and field in ("stance", "target_stance", "move", "answer"):
            raise refusal("cli-odds-not-in-volley", option=option)


def _foes(level: Level, asked: Proposal) -> tuple[Fighter, Fighter]:
    fighters = {each.name: each for side in muster(level) for each in side.roster}
    attacker = fighters[match_name(asked.attacker, fighters, "fighter")]
    target = fighters[match_name(asked.target, fighters, "fighter")]
    if attacker.side == target.side:
        raise refusal("cli-odds-same-side", attacker=attacker.name, target=target.name)
    for each in (attacker, target):
        if not each.standing:
            raise refusal("cli-odds-not-standing", fighter=each.name)
    return attacker, target


def _place(fighter: Fighter, stance_name: str | None, shift: int | None) -> None:
    stance: Stance = "open" if stance_name is None else one_of(stance_name, STANCES, "stance")
    if stance == "rearward" and not fighter.arms.ranged:
        raise refusal("cli-odds-no-ranged", fighter=fighter.name)
    if fighter.identity.stanceless and stance not in ("open", "rearward"):
        raise refusal("cli-odds-stanceless", fighter=fighter.name)
    if shift and abs(shift) > most_shift(fighter):
        raise refusal("cli-odds-shift", fighter=fighter.name, most=most_shift(fighter))
    fighter.footing.stance, fighter.footing.shift = stance, shift or 0


def _named(level: Level, given: str | None, nothing: str) -> str | None:
    name = nothing if given is None else one_of(given, [nothing, *level.moves], "move")
    return None if name == nothing else name


def _check_move(
    level: Level, name: str, user: Fighter, foe: Fighter, shot: bool, as_answer: bool
) -> None:
    move = level.rule_table.moves[name]
    if (move.as_answer if as_answer else move.as_move) is None:
        raise refusal("cli-odds-not-an-answer" if as_answer else "cli-odds-not-a-move", move=name)
    if move not in (user.skills.answers if as_answer else user.skills.moves):
        raise refusal("cli-odds-unlearnt", fighter=user.name, move=name)
    if bar := move_bar(move, user, foe, shot):
        raise refusal(
            "cli-odds-barred", fighter=user.name, move=name, why=spoken().word("bar", bar)
        )
