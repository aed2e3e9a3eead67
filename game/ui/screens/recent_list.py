"""The latest battles, each one click from the viewer."""

from functools import partial
from pathlib import Path

from game.campaign.saves import without_campaign_seed
from game.messages import BadInput
from game.records.files import load_record
from game.records.record import Record
from game.text.narrator import Narrator
from game.ui.app import App, Scene
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.kit import theme
from game.ui.kit.boxes import bottom, centred
from game.ui.kit.lists import Scroll, two_line_row
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.saving.recent_battles import recent_battles
from game.ui.screens.notice import tell_faults
from game.world.events import Ended


class RecentList(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.writes.flush()
        self._scroll = Scroll("recent")
        # Read as they scroll into sight, and kept as two lines rather than as a record.
        self._lines: dict[Path, tuple[str, str]] = {}

    def lay_out(self, page: Page) -> None:
        room = dialog(page, 860, 640, self.say("menu-recent"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        paths = recent_battles()
        for path, row in self._scroll.rows(page, room, paths, page.em(52)):
            if path not in self._lines:
                self._lines[path] = self._describe(path)
            name = f"record:{path.stem}"
            two_line_row(page, name, row, *self._lines[path], partial(self._open, path))
            page.first_focus = page.first_focus or name
        if not paths:
            page.text(self.say("menu-no-recent"), room, theme.BODY, "centre")
        button(page, "close", close, self.say("menu-back"), self.back)
        page.first_focus = page.first_focus or "close"

    def _describe(self, path: Path) -> tuple[str, str]:
        day, _, time = path.stem.partition("T")
        when = f"{day} {time[:5].replace('-', ':')}"
        try:
            record = load_record(path)
        except BadInput:
            return when, self.say("menu-unreadable")
        return f"{self.say.name(record.level.name)} · {when}", self._outcome(record)

    def _outcome(self, record: Record) -> str:
        say, last = self.say, record.events[-1]
        first, second = (
            say.word("policy", Path(p).name) if p else say("window-you") for p in record.players
        )
        ended = isinstance(last, Ended)
        ending = Narrator(record.level, say).tell(last) if ended else say("menu-unfinished")
        return f"{say('menu-against', first=first, second=second)} · {ending}"

    def _open(self, path: Path) -> None:
        try:
            record = without_campaign_seed(load_record(path))
            self.app.push(BattleScene(self.app, Match.replay(record)))
        except BadInput as error:
            tell_faults(self.app, error.faults)
