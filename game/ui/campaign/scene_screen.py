"""A scene on the road, with the trades that it offers."""

from functools import cache, partial

from pygame import Surface

from game.campaign.definition import Trade
from game.campaign.trades import traded, trades_of
from game.ui.app import Scene
from game.ui.art.face import INK, outlined
from game.ui.art.grids import sheet
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.campaign.current_campaign import CurrentCampaign
from game.ui.campaign.wording import gift_chip, prize_caption, stragglers_warning, trade_terms
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, top
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog

_PICTURE = (170, 112)


@cache
def _picture(scene: str) -> Surface:
    drawn = outlined(sheet("meetings")[scene].surface(), INK)
    return drawn.subsurface(drawn.get_bounding_rect())


class SceneScreen(Scene):
    overlay = True

    def __init__(self, journey: CurrentCampaign, lane: int) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._lane = lane
        self._road = journey.campaign.roads[lane]

    def _trade(self, number: int | None) -> None:
        self._journey.move_on(traded(self._journey.campaign, self._lane, number))
        self.app.pop()

    def lay_out(self, page: Page) -> None:
        say, key = self.say, f"scene-{self._road.name}"
        room = dialog(page, 980, 190 + _PICTURE[1] + page.em(218), say(key))
        opening = top(room, _PICTURE[1], 8)
        frame = left(opening, _PICTURE[0], 16)
        page.fill(frame, theme.EDGE)
        page.picture(_picture(self._road.name), frame, zoom=2 * page.zoom)
        page.text(say(f"{key}-about"), opening, theme.Style(16))
        entries = [
            MenuEntry("walk-on", say("scene-walk-on"), partial(self._trade, None)),
            MenuEntry("close", say("campaign-other-road"), self.back),
        ]
        button_row(page, centred(bottom(room, page.em(36), 12), 620, page.em(36)), entries)
        warning = stragglers_warning(say, self._journey.campaign, in_full=True)
        page.text(warning, bottom(room, page.em(24), 6), theme.SMALL.inked(theme.BAD), "centre")
        trades = trades_of(self._journey.campaign, self._lane)
        for number, card in enumerate(columns(room, len(trades), 12)):
            page.fill(card, theme.RAISED)
            self._card(page, inset(card, 14, 10), number, trades[number])
        page.first_focus = "close"

    def _card(self, page: Page, box: Box, number: int, trade: Trade) -> None:
        say, campaign, name = self.say, self._journey.campaign, f"trade:{number}"
        label, barred = say(f"scene-{self._road.name}-{number + 1}"), campaign.obstacle(trade)
        action = None if barred else partial(self._trade, number)
        button(page, name, top(box, page.em(38), 8), label, action, look="primary")
        if barred:
            page.text(say(f"scene-barred-{barred}"), bottom(box, page.em(22)), theme.NOTE, "centre")
        for good, text in trade_terms(say, campaign, trade):
            line, style = (
                f"{'+' if good else '−'} {text}",
                theme.BODY.inked(theme.GOOD if good else theme.BAD),
            )
            page.text(line, top(box, page.height(line, box.w), 3), style)
        prize = self._road.prizes[number]
        if prize.gifts:
            caption = f"+ {prize_caption(say, prize)}"
            page.text(caption, top(box, page.em(22), 2), theme.BODY.inked(theme.GOOD))
        for gift in prize.gifts:
            gift_chip(page, say, name, top(box, 28), gift)
