"""Who won, and what each fighter did."""

from collections.abc import Callable
from functools import partial

from game.lab.fighter_stats import FighterStats, fighter_stats
from game.ui.app import Scene
from game.ui.battle.context import BattleContext
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import dialog, explained
from game.world.sheet import Sheet

_FIGURES: dict[str, Callable[[FighterStats], str]] = {
    "hits": lambda done: f"{done.hits}/{done.attacks}",
    "dealt": lambda done: str(done.damage_dealt),
    "taken": lambda done: str(done.damage_taken),
    "felled": lambda done: str(done.falls_dealt),
}
_FEATS = ("wounds_dealt", "endurance_restored", "moves_worked", "answers_worked")


class ResultScreen(Scene):
    overlay = True

    def __init__(self, show: BattleContext, endings: list[MenuEntry], epilogue: str = "") -> None:
        super().__init__(show.app)
        self._show = show
        self._endings = endings
        self._epilogue = epilogue
        self._deeds = fighter_stats(show.match.events)

    def _headline(self) -> str:
        winner, own = self._show.field.winner, self._show.match.human_sides
        if winner is None:
            return "draw"
        if len(own) != 1:
            return "over"
        return "victory" if winner in own else "defeat"

    def lay_out(self, page: Page) -> None:
        show = self._show
        most = max(len(side.fighters) for side in show.level.sides)
        height = 110 + page.em(92 + 28 * bool(self._epilogue)) + most * page.em(54)
        headline = self._headline()
        ink = theme.BLOOD if headline == "defeat" else theme.GOLD
        room = dialog(page, 1200, height, self.say(f"result-{headline}"), ink)
        ending = show.narrator.tell(show.match.events[-1])
        page.text(ending, top(room, page.em(24), 6), theme.BODY, "centre")
        button_row(page, inset(bottom(room, page.em(36), 10), 60, 0), self._endings, lead=True)
        if self._epilogue:
            page.text(self._epilogue, bottom(room, page.em(24), 4), theme.SMALL, "centre")
        for side, box in enumerate(columns(room, 2, 24)):
            self._side(page, box, side, most)

    def _side(self, page: Page, box: Box, side: int, most: int) -> None:
        show, say = self._show, self.say
        header = top(box, page.em(24), 2)
        for key, cell in zip(_FIGURES, _cells(page, header), strict=True):
            label = say(f"result-{key}")
            page.text(label, cell, theme.NOTE, "right")
            tip = partial(Tip, label, say(f"result-{key}-about"))
            explained(page, f"{key}:{side}", cell, tip)
        name = f"{show.side_name(side)} · {show.player_name(side)}"
        page.text(name, header, theme.STRONG.inked(theme.SIDES[side]))
        pitch = box.h / most
        for sheet in show.field.roster(side):
            self._fighter(page, top(box, pitch - 2, 2), sheet.name)

    def _fighter(self, page: Page, box: Box, name: str) -> None:
        show, done = self._show, self._deeds[name]
        sheet = show.field.fighters[name]
        page.fill(box, theme.RAISED)
        for figure, cell in zip(_FIGURES.values(), _cells(page, box), strict=True):
            page.text(figure(done), cell, theme.STRONG, "right")
        face = left(box, 52, 6)
        show.portrait(page, name, face)
        if not sheet.standing:
            page.fill(face, theme.RAISED, 140)
        # A condition is mentioned only if result.ftl has a phrase for it.
        feats = [
            self.say(f"result-foes-{condition}", count=count)
            for condition, count in done.conditions_inflicted.items()
            if self.say.has(f"result-foes-{condition}")
        ]
        feats += [
            self.say(f"result-{feat.replace('_', '-')}", count=getattr(done, feat))
            for feat in _FEATS
            if getattr(done, feat)
        ]
        state = show.language.word("state", sheet.state, gender=show.say.gender(name))
        room = inset(box, 0, max((box.h - page.em(38)) / 2, 0))
        colour = theme.TEXT if sheet.standing else theme.DIM
        called = show.language.name(name)
        page.text(called, top(room, room.h * 0.53), theme.STRONG.inked(colour))
        told = self._notes(sheet, state.capitalize(), feats)
        while len(told) > 1 and page.width(" · ".join(told), theme.SMALL) > room.w:
            told.pop()
        page.text(" · ".join(told), room, theme.SMALL)
        explained(
            page,
            f"deeds:{name}",
            box,
            partial(Tip, called, "\n".join([state.capitalize(), *feats])),
        )

    def _notes(self, sheet: Sheet, state: str, feats: list[str]) -> list[str]:
        """The line under a name. What does not fit is dropped from its end."""
        return [state, *feats]


def _cells(page: Page, box: Box) -> list[Box]:
    right(box, 8)
    return columns(right(box, page.em(52) * len(_FIGURES), 6), len(_FIGURES))
