"""Checks that the attack which `millet odds` is asked about is legal."""

from typing import NamedTuple

from game.battle.state import BattleState
from game.cli.options import one_of, refusal, user_language
from game.content.models import Level
from game.content.parsing.spelling import match_name
from game.rules.stances import STANCES, shoots
from game.rules.types import Rules, Stance
from game.text.shown_names import find_shown
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PLAIN
from game.world.profile import Profile
from game.world.sheet import Sheet

_LACKING: dict[Rules, tuple[str, ...]] = {
    "fate": ("move", "answer", "shift", "target_shift"),
    "brawl": ("stance", "target_stance", "volley"),
    "skirmish": ("shift", "target_shift"),
}


class OddsQuery(NamedTuple):
    """The command's arguments as typed. None is an option that was not given."""

    attacker: str
    target: str
    stance: str | None
    target_stance: str | None
    volley: bool
    move: str | None
    answer: str | None
    shift: int | None
    target_shift: int | None


class LegalAttack(NamedTuple):
    """The attack with its moves by id, and its two fighters in their stances."""

    attack: Attack
    attacker: Profile
    target: Profile


def legal_attack(state: BattleState, asked: OddsQuery) -> LegalAttack:
    """Raises with the reason, if the rules do not allow the attack."""
    level = state.level
    _check_options(level.rules, asked)
    first, second = _foes(state, asked)
    attacker = _placed(first, asked.stance, asked.shift)
    target = _placed(second, asked.target_stance, asked.target_shift)
    if asked.volley and not attacker.archer:
        raise refusal("cli-odds-no-ranged", fighter=first.name)
    attack = Attack(
        first.name,
        second.name,
        "volley" if asked.volley else attacker.attack_kind(),
        _named(level, asked.move, PLAIN.name),
        _named(level, asked.answer, NO_ANSWER.name),
    )
    if attack.move:
        _check_move(attack.move, first, attacker, target, attack.ranged, as_answer=False)
    if attack.answer:
        if not target.may_answer(attack.ranged):
            key = "cli-odds-answer-to-shot" if attack.ranged else "cli-odds-answer-in-stance"
            key = "cli-odds-no-answer" if "no-answer" in target.flags else key
            raise refusal(
                key, fighter=second.name, stance=user_language().word("stance", target.stance)
            )
        _check_move(attack.answer, second, target, attacker, shot=False, as_answer=True)
    return LegalAttack(attack, attacker, target)


def _check_options(rules: Rules, asked: OddsQuery) -> None:
    for field, value in asked._asdict().items():
        if value is None or value is False:
            continue
        option = "--" + field.replace("_", "-")
        if field in _LACKING[rules]:
            raise refusal("cli-odds-not-in-rules", option=option, rules=rules)
        if asked.volley and field in ("stance", "target_stance", "move", "answer"):
            raise refusal("cli-odds-not-in-volley", option=option)


def _foes(state: BattleState, asked: OddsQuery) -> tuple[Sheet, Sheet]:
    fighters = state.fighters
    attacker, target = (
        fighters[find_shown(name, fighters) or match_name(name, fighters, "fighter")]
        for name in (asked.attacker, asked.target)
    )
    if attacker.side == target.side:
        raise refusal("cli-odds-same-side", attacker=attacker.name, target=target.name)
    for each in (attacker, target):
        if not each.standing:
            raise refusal("cli-odds-not-standing", fighter=each.name)
    return attacker, target


def _placed(fighter: Sheet, stance_name: str | None, shift: int | None) -> Profile:
    stance: Stance = "open" if stance_name is None else one_of(stance_name, STANCES, "stance")
    profile = fighter.profile
    if stance not in profile.stances:
        key = "cli-odds-no-ranged" if shoots(stance) else "cli-odds-stanceless"
        raise refusal(key, fighter=fighter.name)
    if shift and abs(shift) > profile.most_shift:
        raise refusal("cli-odds-shift", fighter=fighter.name, most=profile.most_shift)
    return profile.but(stance, shift)


def _named(level: Level, given: str | None, nothing: str) -> str | None:
    name = nothing if given is None else one_of(given, [nothing, *level.moves], "move")
    return None if name == nothing else name


def _check_move(
    name: str, sheet: Sheet, user: Profile, foe: Profile, shot: bool, as_answer: bool
) -> None:
    move = user.table.moves[name]
    if (move.as_answer if as_answer else move.as_move) is None:
        raise refusal("cli-odds-not-an-answer" if as_answer else "cli-odds-not-a-move", move=name)
    if move not in (user.stats.answers if as_answer else user.stats.moves):
        raise refusal("cli-odds-unlearnt", fighter=sheet.name, move=name)
    if bar := user.restriction(move, foe, shot, sheet.handfuls > 0):
        raise refusal(
            "cli-odds-barred", fighter=sheet.name, move=name, why=user_language().word("bar", bar)
        )
