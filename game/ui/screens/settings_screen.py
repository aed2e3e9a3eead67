"""The settings screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from game.text.language import LANGUAGES, language
from game.ui.app import Scene
from game.ui.battle.playhead import PACES
from game.ui.battle.standing_orders import ORDERED, ORDERS
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.number_field import number_field
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, stepper
from game.ui.saving.settings import Assistance
from game.ui.window.display import SMALLEST, on_desktop

WINDOWS = ((1280, 720), (1366, 768), (1920, 1080), (2560, 1440))
TEXT_SIZES = (100, 112, 125)
_ROW = 32


class SettingsScreen(Scene):
    overlay = True

    def lay_out(self, page: Page) -> None:
        room = dialog(page, page.em(940), 150 + page.em(38) * 10 - 10, self.say("menu-settings"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        general, play = columns(room, 2, 36)
        self._general(page, general)
        self._play(page, play)
        button(page, "close", close, self.say("menu-back"), self.back, look="primary")
        page.first_focus = "language"

    def _general(self, page: Page, box: Box) -> None:
        row = partial(self._row, page, box)
        self._heading(page, box, "setting-general")
        row("language", LANGUAGES, lambda code: language(code)("setting-tongue"), self.say.code)
        now = on_desktop(self.app.display.ordinary_size)
        sizes = sorted({*map(on_desktop, (SMALLEST, *WINDOWS)), now})
        row("window", sizes, lambda size: f"{size[0]} × {size[1]}", now, wraps=False)
        row("fullscreen", (False, True), self._switch)
        self._percentage(page, box, "text_size", TEXT_SIZES, unit=1)
        for volume in ("effects", "music"):
            self._percentage(page, box, volume, range(0, 101, 10), unit=10)
        row("shake", (False, True), self._switch)
        row("flashes", (False, True), self._switch)

    def _play(self, page: Page, box: Box) -> None:
        say, row = self.say, partial(self._row, page, box)
        self._heading(page, box, "setting-battle")
        row("speed", tuple(PACES), lambda speed: say(f"setting-speed-{speed}"), wraps=False)
        row("assisted", get_args(Assistance), lambda when: say(f"setting-assisted-{when}"))
        row("chance_bar", (False, True), self._switch)
        self._heading(page, box, "setting-orders")
        for setting in ORDERED.values():
            row(setting, ORDERS, lambda order: say(f"setting-order-{order}"))
        page.text(say("setting-orders-about"), box, theme.SMALL, from_top=True)

    def _switch(self, on: bool) -> str:
        return self.say("setting-on" if on else "setting-off")

    def _heading(self, page: Page, box: Box, key: str) -> None:
        page.text(self.say(key), top(box, page.em(_ROW), page.em(6)), theme.HEADING)

    def _row(
        self,
        page: Page,
        box: Box,
        setting: str,
        values: Sequence[Any],
        label: Callable[[Any], str],
        value: Any = None,
        wraps: bool = True,
    ) -> None:
        place, tip = self._caption(page, box, setting)
        stepper(
            page,
            setting,
            place,
            values,
            getattr(self.app.settings, setting) if value is None else value,
            label,
            lambda chosen: self.app.change(**{setting: chosen}),
            tip,
            wraps=wraps,
        )

    def _percentage(
        self, page: Page, box: Box, setting: str, values: Sequence[int], unit: int
    ) -> None:
        """The setting is stored in steps of `unit` per cent."""
        place, tip = self._caption(page, box, setting)
        number_field(
            page,
            setting,
            place,
            values,
            getattr(self.app.settings, setting) * unit,
            lambda percent: self.say("sign-percent", number=percent),
            lambda percent: self.app.change(**{setting: percent // unit}),
            tip,
        )

    def _caption(self, page: Page, box: Box, setting: str) -> tuple[Box, Callable[[], Tip] | None]:
        """Names a setting on a new row. Returns the place for its control, and its tip."""
        key, row = f"setting-{setting.replace('_', '-')}", top(box, page.em(_ROW), page.em(6))
        place, about = right(row, row.w * 0.6, 8), f"{key}-about"
        page.text(self.say(key), row)
        tip = (lambda: Tip(self.say(key), self.say(about))) if self.say.has(about) else None
        return place, tip
