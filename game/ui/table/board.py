"""The projector's board: the last roll and its working, large enough for the back of a room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile

from game.ui.battle.context import BattleContext
from game.ui.battle.dice_tray import last_roll, lay_out_tray
from game.ui.battle.option_prompt import NARROWEST
from game.ui.battle.prompt import Prompt
from game.ui.kit import theme
from game.ui.kit.boxes import Box, right, top
from game.ui.kit.page import Page
from game.ui.kit.widgets import PANEL_MARGIN, panel
from game.world import events as told

PanelContent = Callable[[Page, Box], None]

# The text sizes to try, until a prompt shows all of its options at once.
PROJECTED_TEXT = (1.3, 1.2, 1.1, 1.0, 0.9)
_SIZES = (26, 23, 20, 18, 16)
_LINES = 4
_TOLD_TOO = (told.BattleTested, told.SkillTested, told.BrawlTested)
_NEW_BUSINESS = (told.RoundBegan, told.VolleyBegan, told.TurnBegan, told.AttackDeclared)


@contextmanager
def magnified(page: Page, text_scale: float, zoom: int = 1) -> Iterator[None]:
    usual = page.text_scale, page.zoom
    page.text_scale, page.zoom = text_scale, page.zoom * zoom
    try:
        yield
    finally:
        page.text_scale, page.zoom = usual


def lay_out_projected(
    page: Page, box: Box, prompt: Prompt | None, middle: PanelContent, board: PanelContent
) -> None:
    """The question in large text beside the board, whose room a long list of options takes."""

    def fits(width: float, scale: float) -> bool:
        with magnified(page, scale):
            wanted = prompt.columns_wanted(page, box.h - 2 * PANEL_MARGIN) if prompt else 1
            return wanted * page.em(NARROWEST) <= width - 2 * PANEL_MARGIN - 4

    page.fill(box, theme.INK)
    # Targets are asked for just after a roll, so their list is set smaller rather than hide it.
    targets = prompt is not None and prompt.decision.kind in ("action", "volley")
    beside = PROJECTED_TEXT[: -1 if targets else 1]
    if scale := next((each for each in beside if fits(box.w / 2, each)), 0):
        board(page, panel(page, right(box, box.w / 2)))
    else:
        scale = next((each for each in PROJECTED_TEXT if fits(box.w, each)), PROJECTED_TEXT[-1])
    with magnified(page, scale):
        middle(page, panel(page, box))


def lay_out_board(page: Page, box: Box, show: BattleContext) -> None:
    with magnified(page, 1.8, zoom=3):
        lay_out_tray(page, top(box, 112, 2), show, fades=False)
    working, story = "\n".join(_working(show)), "\n".join(_story(show))
    with magnified(page, 1):
        for size in _SIZES:
            plain, gold = theme.Style(size), theme.Style(size, theme.GOLD, bold=True)
            height = page.height(working, box.w, plain)
            if height + page.height(story, box.w, gold) <= box.h:
                break
        page.text(
            working,
            top(box, min(height, max(box.h * 0.6, box.h - page.height(story, box.w, gold))), 2),
            plain,
            from_top=True,
        )
        page.text(story, box, gold, from_top=True)


def _working(show: BattleContext) -> list[str]:
    at = last_roll(show)
    if at is None or at >= show.head.revealed:
        return []
    return show.narrator.working(show.match.events[at])


def _story(show: BattleContext) -> list[str]:
    """What came of the roll, or of the volley that it ended. It stays up until the next."""
    at, events = last_roll(show), show.match.events
    if at is None or at >= show.head.revealed:
        return []
    since = list(takewhile(_follows, events[at + 1 : show.head.revealed]))
    while any(isinstance(each, told.VolleyLanded) for each in since[1:]):
        del since[0]
    # The tray does not show what a battle test earned, nor which skill was rolled.
    story = [events[at]] * isinstance(events[at], _TOLD_TOO) + since
    return [show.narrator.tell(each) for each in story if not show.narrator.minor(each)][:_LINES]


def _follows(event: told.Event) -> bool:
    return not isinstance(event, _NEW_BUSINESS) and event.rule != "G5"
