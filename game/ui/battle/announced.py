"""Announced blows: what each is in words, a list of them, and how a move would spoil one."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil

from game.battle.incoming import Incoming, dangers
from game.ui.battle.context import BattleContext
from game.ui.battle.odds_terms import roll_terms
from game.ui.battle.prompt import brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, grid, inset, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import explained
from game.world.decisions import PLAIN

# What a list says of each blow, beside its fighter and its chance.
BlowWords = Callable[[Incoming], str]
_ROW = 26
_NARROWEST = 170


def move_of(show: BattleContext, blow: Incoming) -> str:
    return show.say.move(blow.attack.move or PLAIN.name, blow.attack.attacker)


def threat_words(show: BattleContext, blow: Incoming) -> str:
    """For the fighter who has announced it."""
    if blow.chooses_again:
        return show.say("prompt-threat-again")
    key = "prompt-threat-spoilt" if blow.spoilt else "prompt-threat"
    return show.say(key, move=move_of(show, blow), target=brief(blow.attack.target))


def spoiling(
    show: BattleContext, foe: str, before: Sequence[Incoming], after: Sequence[Incoming]
) -> str:
    """How a move on this foe would spoil its blow, or failing that another's. Nothing if none."""
    say, now = show.say, {blow.attack.attacker: blow for blow in after}
    for old in sorted(before, key=lambda blow: blow.attack.attacker != foe):
        new, target = now.get(old.attack.attacker, old), brief(old.attack.target)
        if old.spoilt or new == old:
            continue
        if new.spoilt:
            return say("prompt-spoils") if new.chooses_again else say("prompt-stops", target=target)
        if new.attack.target != old.attack.target:
            return say("prompt-draws", target=target)
        was, will = old.odds, new.odds
        if will.hit < was.hit:
            percent = show.language.percent
            return say("prompt-hampers", target=target, was=percent(was.hit), now=percent(will.hit))
        if will.loss < was.loss:
            return say("prompt-weakens", target=target)
    return ""


def blow_tip(show: BattleContext, blow: Incoming) -> Tip:
    say, (attacker, target, *_) = show.say, blow.attack
    title = say("prompt-blow-title", fighter=attacker, move=move_of(show, blow), target=target)
    if blow.chooses_again:
        return Tip(title, say("prompt-blow-lapses", why=say(f"bar-{blow.spoilt}")), ("S5",))
    if blow.spoilt:
        return Tip(title, say("prompt-blow-stopped"), ("S5",))
    odds, danger, percent = blow.odds, dangers([blow])[target], show.language.percent
    chances = {"taken": odds.hit, "move": odds.move, "wounded": danger.wound, "falls": danger.fall}
    lines = [
        say("prompt-why-chance", what=say(f"prompt-column-{key}"), chance=percent(chance))
        for key, chance in chances.items()
        if chance
    ]
    if blow.attack.move:
        lines.append(show.narrator.move_effect(blow.attack.move))
    if blow.extra:
        lines.append(say("prompt-blow-extra"))
    if blow.turned_by:
        lines.append(say("prompt-blow-turned", effect=say.effect(blow.turned_by)))
    return Tip(title, "\n".join([*lines, *roll_terms(show, odds)]), ("S5",))


def lay_out_blows(
    page: Page, box: Box, show: BattleContext, blows: Sequence[Incoming], words: BlowWords
) -> None:
    """In order of action."""
    fits = max(int((box.h + 2) / (page.em(_ROW) + 2)), 1)
    across = max(min(ceil(len(blows) / fits), int(box.w / _NARROWEST)), 1)
    down = max(ceil(len(blows) / across), min(fits, int(box.h / page.em(40))), 1)
    for blow, row in zip(blows, grid(box, across, down, 2), strict=False):
        _row(page, row, show, blow, words(blow))


@lru_cache(64)
def _hit_chance(blow: Incoming) -> Fraction:
    return blow.odds.hit


def _row(page: Page, box: Box, show: BattleContext, blow: Incoming, words: str) -> None:
    attacker = blow.attack.attacker
    explained(page, f"blow:{attacker}", box, partial(blow_tip, show, blow))
    page.fill(box, theme.RAISED)
    room = inset(box, 4, 0)
    show.face(page, attacker, left(room, 44, 6))
    if blow.chooses_again:
        figure, ink = show.say("prompt-blow-again"), theme.GOLD
    elif blow.spoilt:
        figure, ink = show.say("prompt-blow-spoilt"), theme.GOOD
    else:
        chance = show.language.percent(_hit_chance(blow))
        wordy = box.w >= page.em(280)
        figure, ink = show.say("prompt-blow-hits", chance=chance) if wordy else chance, theme.BAD
    style = theme.STRONG.inked(ink)
    tall = box.h >= page.em(34)
    line = top(room, room.h * 0.53) if tall else room
    page.text(figure, right(line, page.width(figure, style), 6), style, "right")
    name = show.language.name(attacker)
    move = show.say.move(PLAIN.name, attacker) if blow.chooses_again else move_of(show, blow)
    if tall:
        page.text(name, line, theme.STRONG)
        lengths = [words, move]
    else:
        lengths = [f"{brief(name)} · {words}", f"{brief(name)} · {move}", name]
    page.text(page.first_fitting(lengths, room.w, theme.SMALL), room, theme.SMALL)
