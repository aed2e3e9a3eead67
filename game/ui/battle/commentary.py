"""While the player has nothing to choose: the blows still to come, or the attack being made."""

from functools import partial

from game.text.move_wording import MoveWording
from game.text.plain_words import harm_words
from game.ui.battle.announced import lay_out_blows, threat_words
from game.ui.battle.context import BattleContext
from game.ui.battle.prompt import HEADER, brief
from game.ui.kit import theme
from game.ui.kit.boxes import Box, inset, left, rows, top
from game.ui.kit.page import Page
from game.world import events as told
from game.world.decisions import NO_ANSWER, PLAIN


def lay_out_commentary(page: Page, box: Box, show: BattleContext) -> None:
    if blows := show.incoming:
        _heading(page, box, show.say("window-to-come"))
        listing = partial(lay_out_blows, page, box, show, blows, partial(threat_words, show))
        show.section(page, "blows", (tuple(box), blows), listing)
    elif declared := _declared(show):
        show.section(
            page, "attack", (tuple(box), declared), partial(_attack, page, box, show, declared)
        )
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
    box.h = min(box.h, page.em(160))
    for name, row in zip((attack.fighter, attack.target), rows(box, 2, 4), strict=True):
        page.fill(row, theme.RAISED)
        room, move = inset(row, 8, 6), moves.get(name)
        show.portrait(page, name, left(room, 52, 10))
        neither = PLAIN if name == attack.fighter else NO_ANSWER
        title = say.move(move.move if move else neither.name, name)
        page.text(title, top(room, page.em(22)) if move else room, theme.STRONG)
        if move:
            page.text(_stake(show, move), room, theme.SMALL, from_top=True)


def _stake(show: BattleContext, declared: told.MoveDeclared) -> str:
    say, user, foe = show.say, declared.fighter, declared.target
    needs = say(
        "plain-foe-short" if declared.as_answer else "plain-win-by", margin=declared.threshold
    )
    harm = (
        "" if declared.as_answer else harm_words(show.field.forecast(user, foe, declared.move), say)
    )
    return MoveWording(say, show.level.rule_table.moves[declared.move], user, foe, harm).summary(
        needs
    )
