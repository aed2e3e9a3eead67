"""Picks the kind, or the plain species, of a new fighter."""

from collections.abc import Callable
from functools import partial

from game.content.catalogue import bestiary
from game.ui.app import App, Scene
from game.ui.art.figures import Look, portrait
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, rows, top
from game.ui.kit.controls import Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, plate

_SPECIES = ("rat", "orc", "traveller")
_ACROSS = 3


class AddFighterDialog(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        enlist: Callable[[str | None, str], None],
        party: Callable[[], Scene] | None = None,
    ) -> None:
        super().__init__(app)
        self._party = party
        self._enlist = enlist

    def _pick(self, kind: str | None, species: str) -> None:
        self.app.pop()
        # The species of a plain fighter is shown as text to edit, so it is in the user's language.
        own = self.say("builder-look-traveller").lower()
        self._enlist(kind, own if species == "traveller" else species)

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.app.pop()
        self.app.push(scene())

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 1220, 660, self.say("builder-add"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        offers: list[tuple[str | None, str]] = [
            *((kind, entry["species"]) for kind, entry in bestiary().items()),
            *((None, species) for species in _SPECIES),
        ]
        lines = rows(room, -(-len(offers) // _ACROSS), 6)
        cells = [cell for line in lines for cell in columns(line, _ACROSS, 6)]
        for offer, cell in zip(offers, cells, strict=False):
            self._card(page, cell, *offer)
        button(page, "close", close, self.say("menu-back"), self.back)
        if self._party:
            place, label = (
                Box(room.right - 300, close.y, 300, close.h),
                f"{self.say('table-party')}…",
            )
            button(page, "party", place, label, partial(self._open, self._party))

    def _card(self, page: Page, box: Box, kind: str | None, species: str) -> None:
        say, name = self.say, f"recruit:{kind or species}"
        plate(page, Control(name, page.pixels(box), partial(self._pick, kind, species)))
        page.first_focus = page.first_focus or name
        room = inset(box, 8, 5)
        page.picture(portrait(Look(species, kind)), left(room, 72, 8), zoom=page.zoom * 3 // 2)
        title = say.word("kind", kind, gender="m") if kind else say(f"builder-plain-{species}")
        page.text(title, top(room, page.em(22)), theme.STRONG)
        about = say(f"kind-{kind}-role" if kind else "builder-plain-about")
        page.text(about, room, theme.SMALL, from_top=True)
