"""While the player has nothing to choose: the blows still to come, or the attack being made."""

from functools import partial

from game.text.plain_words import condition_words
from game.ui.battle.announced import lay_out_blows, threat_words
from game.ui.battle.context import BattleContext
from game.ui.battle.prompt import HEADER, brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, left, rows, top
from game.ui.kit.page import Page
from game.world import events as told


def lay_out_commentary(page: Page, box: Box, show: BattleContext) -> None:
    if blows := show.incoming:
        _heading(page, box, show.say("window-to-come"))
        listing = partial(lay_out_blows, page, box, show, blows, partial(threat_words, show))
        show.section(page, "blows", (tuple(box), blows), listing)
    elif declared := _declared(show):
        _attack(page, box, show, declared)
    else:
        lay_out_briefing(page, box, show)


def lay_out_briefing(page: Page, box: Box, show: BattleContext) -> None:
    level, language = show.level, show.language
    _heading(page, box, language.name(level.name))
    battle = show.match.battle
    waiting = battle and show.head.position == len(battle.events) and not show.match.over
    hint = show.say("window-thinking" if waiting else "window-skip-hint")
    about = (
        language.name(level.briefing) if level.briefing else language(f"rules-{level.rules}-about")
    )
    page.text(about, top(box, box.h - page.em(22)), theme.BODY.inked(theme.SOFT), from_top=True)
    page.text(hint, box, theme.NOTE)


def _heading(page: Page, box: Box, text: str) -> None:
    page.text(text, top(box, page.em(HEADER), 2), theme.STRONG.inked(theme.GOLD))


def _declared(show: BattleContext) -> list[told.AttackDeclared | told.MoveDeclared]:
    """This round's latest attack, followed by its move and its answer."""
    moves: list[told.MoveDeclared] = []
    for at in range(show.head.position - 1, -1, -1):
        event = show.match.events[at]
        if isinstance(event, (told.RoundBegan, told.VolleyBegan, told.Ended)):
            break
        if isinstance(event, told.MoveDeclared):
            moves.insert(0, event)
        elif isinstance(event, told.AttackDeclared):
            return [] if event.kind == "volley" else [event, *moves]
    return []


def _attack(
    page: Page,
    box: Box,
    show: BattleContext,
    declared: list[told.AttackDeclared | told.MoveDeclared],
) -> None:
    say, attack = show.say, declared[0]
    _heading(
        page, box, say("window-attack", fighter=brief(attack.fighter), foe=brief(attack.target))
    )
    moves = {each.fighter: each for each in declared if isinstance(each, told.MoveDeclared)}
    for name, row in zip((attack.fighter, attack.target), rows(box, 2, 4), strict=True):
        row.h = min(row.h, page.em(62))
        show.portrait(page, name, left(row, 52, 8))
        move = moves.get(name)
        title = say.move(move.move if move else "plain" if name == attack.fighter else "none", name)
        page.text(title, top(row, page.em(22)), theme.STRONG)
        if move:
            page.text(_stake(show, move), row, theme.SMALL, from_top=True)


def _stake(show: BattleContext, move: told.MoveDeclared) -> str:
    say = show.say
    needs = say("plain-foe-short" if move.as_answer else "plain-win-by", margin=move.threshold)
    conditions = show.level.rule_table.conditions_of(move.move)
    return " · ".join(
        [needs, *(condition_words(each, move.target, say)[-2] for each in conditions)]
    )
