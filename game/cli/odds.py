"""`millet odds`: the exact odds of one attack, between two fighters as a level starts them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.battle.forecast import Odds
from game.cli import console, parameters
from game.cli.odds_query import OddsQuery, legal_attack
from game.cli.options import open_level, user_language
from game.cli.parameters import argument, flag, option, whole_number
from game.content.models import Level
from game.records.replay import ReplayState
from game.text.level_language import LevelLanguage
from game.text.numbers import signed
from game.world.attacks import Attack


@parameters.level
@argument("attacker", "ATTACKER", "help-attacker")
@argument("target", "TARGET", "help-target")
@option("--stance", metavar="S", help="help-stance")
@option("--target-stance", metavar="S", help="help-target-stance")
@flag("--volley", help="help-volley")
@option("--move", metavar="M", help="help-move")
@option("--answer", metavar="M", help="help-answer")
@option("--shift", metavar="N", callback=whole_number(), help="help-shift")
@option("--target-shift", metavar="N", callback=whole_number(), help="help-target-shift")
@parameters.as_json
@parameters.rules
@parameters.changes
def odds(
    level: str,
    attacker: str,
    target: str,
    stance: str | None,
    target_stance: str | None,
    volley: bool,
    move: str | None,
    answer: str | None,
    shift: int | None,
    target_shift: int | None,
    as_json: bool,
    rules: str | None,
    changes: Sequence[str],
) -> None:
    loaded = open_level(level, rules, changes)
    asked = OddsQuery(
        attacker, target, stance, target_stance, volley, move, answer, shift, target_shift
    )
    state = ReplayState(loaded)
    attack, striker, struck = legal_attack(state, asked)
    chances = state.forecast(
        attack.attacker,
        attack.target,
        attack.move,
        attack.answer,
        volley=volley,
        stance=striker.stance,
        target_stance=struck.stance,
        shift=shift,
        target_shift=target_shift,
    )
    if as_json:
        console.out_json(_json(chances))
    else:
        _out_text(loaded, attack, striker.weapon(attack.ranged).name, chances)


def _json(chances: Odds) -> dict[str, object]:
    stakes = chances.stakes
    found: dict[str, object] = {
        "hit": str(chances.hit),
        "move": str(chances.move),
        "answer": str(chances.answer),
        "move_threshold": stakes.move,
        "answer_threshold": stakes.answer,
        "reach": stakes.reach,
        "fall": str(chances.fall),
    }
    if chances.tn is None:
        return found | {"life_loss": str(chances.life_loss), "breath_loss": str(chances.loss)}
    return found | {"tn": chances.tn, "wound": str(chances.wound), "loss": str(chances.loss)}


def _out_text(level: Level, attack: Attack, weapon_name: str, chances: Odds) -> None:
    words = user_language()
    say = LevelLanguage(level, words)
    weapon = say.weapon(weapon_name)
    names = {"attacker": attack.attacker, "target": attack.target}
    console.out(say("cli-odds", **names, weapon=weapon, rules=words.word("rules", level.rules)))
    if chances.tn_terms:
        total = sum(chances.tn_terms.values())
        console.out(say("working-tn", sum=say.equation(total, chances.tn_terms)))
    if chances.stakes.reach:
        console.out(say("cli-odds-reach", reach=chances.stakes.reach))
    rows = [
        (label, words.percent(chance, 1), str(chance))
        for label, chance in _chances(say, attack, chances)
    ]
    rows += [(say(key), words.decimal(mean, 2), str(mean)) for key, mean in _losses(chances)]
    console.out_columns(rows)


def _chances(say: LevelLanguage, attack: Attack, chances: Odds) -> Iterator[tuple[str, Fraction]]:
    yield say("cli-odds-hit"), chances.hit
    for key, move, user, threshold, chance in (
        ("cli-odds-move", attack.move, attack.attacker, chances.stakes.move, chances.move),
        ("cli-odds-answer", attack.answer, attack.target, chances.stakes.answer, chances.answer),
    ):
        if move and threshold is not None:
            yield say(key, move=say.move(move, user), threshold=signed(threshold)), chance
    if chances.tn is not None:
        yield say("cli-odds-wound"), chances.wound
    yield say("cli-odds-fall"), chances.fall


def _losses(chances: Odds) -> list[tuple[str, Fraction]]:
    if chances.tn is None:
        return [("cli-odds-life", chances.life_loss), ("cli-odds-breath", chances.loss)]
    return [("cli-odds-loss", chances.loss)]
