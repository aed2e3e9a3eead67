"""The numbers that tell one stance from another, and their working."""

from collections.abc import Iterator
from fractions import Fraction

from game.battle.incoming import Danger
from game.ui.art.palette import Colour
from game.ui.battle.announced import move_of
from game.ui.battle.context import BattleContext
from game.ui.battle.odds_terms import roll_terms
from game.ui.battle.stance_preview import Meeting, Outlook, mean_hit
from game.ui.kit import theme
from game.ui.kit.controls import ASIDE

SAFE = Danger(0, Fraction(0), Fraction(0), Fraction(0))
_MOST_TOLD = 6


def figures(
    show: BattleContext, outlook: Outlook, name: str, announced: bool
) -> dict[str, tuple[str, Colour]]:
    """By the key of each row's heading."""

    def chance(value: Fraction | None, ink: Colour) -> tuple[str, Colour]:
        return "–" if value is None else show.language.percent(value), ink if value else theme.DIM

    rows = {}
    if name in outlook.order:
        place, count = outlook.order.index(name) + 1, len(outlook.order)
        rows["acts"] = show.say("prompt-place", place=place, count=count), theme.TEXT
    rows["hits"] = chance(mean_hit(outlook.attacks), theme.GOOD)
    if not announced:
        return rows | {"is-hit": chance(mean_hit(outlook.threats), theme.BAD)}
    danger = outlook.dangers.get(name, SAFE)
    loss = show.language.decimal(danger.loss), theme.BAD if danger.loss else theme.DIM
    rows["loss"] = loss
    return rows | {"wound": chance(danger.wound, theme.BAD), "fall": chance(danger.fall, theme.BAD)}


def working(show: BattleContext, outlook: Outlook, name: str, announced: bool) -> Iterator[str]:
    yield ASIDE + show.say("prompt-row-hits-about")
    yield from (_reckoned(show, each) for each in outlook.attacks[:_MOST_TOLD])
    if not announced:
        yield ASIDE + show.say("prompt-row-is-hit-about")
        yield from (_reckoned(show, each) for each in outlook.threats[:_MOST_TOLD])
        return
    yield ASIDE + show.say("prompt-row-loss-about")
    for blow in outlook.incoming:
        if blow.attack.target == name and not blow.spoilt:
            line = _reckoned(show, Meeting(blow.attack.attacker, name, blow.odds))
            yield f"{line} · {move_of(show, blow)}"


def _reckoned(show: BattleContext, meeting: Meeting) -> str:
    attacker, target, odds = meeting
    chance = show.language.percent(odds.hit)
    line = show.say("prompt-why-meeting", fighter=attacker, foe=target, chance=chance)
    return " · ".join([line, *roll_terms(show, odds)])
