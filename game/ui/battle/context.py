"""What every part of the battle screen draws from."""

from collections import defaultdict
from collections.abc import Callable

from game.battle.incoming import Incoming
from game.messages import Fault, message
from game.records.replay import ReplayState
from game.text.level_language import LevelLanguage
from game.text.narrator import Narrator
from game.ui.app import App
from game.ui.art.figures import portrait
from game.ui.battle.match import Match
from game.ui.battle.playhead import Playhead
from game.ui.kit import theme, typefaces
from game.ui.kit.boxes import Box, centred, inset
from game.ui.kit.page import Page
from game.ui.kit.section import Section
from game.ui.stage import Stage, looks

# The policies of the Gentle and Easy opponents.
_EASIEST = ("random", "brute")


class BattleContext:
    def __init__(self, app: App, match: Match) -> None:
        self.app = app
        self.match = match
        self.stage = Stage(match.level, app.say, app.sound.play)
        self.head = Playhead(match, self.stage, app.sound.play)
        # Whether a player has asked for the watcher's tools.
        self.tools_wanted = False
        self._incoming: list[Incoming] = []
        self._incoming_as_of: tuple[object, ...] = ()
        self._sections: defaultdict[str, Section] = defaultdict(Section)
        self.hidden: frozenset[str] = frozenset()
        self._cast()

    @property
    def field(self) -> ReplayState:
        """The battle as far as it has been shown."""
        return self.head.replay

    @property
    def tools(self) -> bool:
        """Whether the timeline and the AI's reasons are shown."""
        looking_back = self.head.paused or self.field.over
        return self.tools_wanted or looking_back or not self.match.human_sides

    @property
    def assisted(self) -> bool:
        """Whether the adviser ranks the options unasked, and sets the first stances."""
        when, match = self.app.settings.assisted, self.match
        easy = any(policy in _EASIEST for policy in match.players)
        return match.advised and (when == "always" or (when == "easy" and easy))

    @property
    def incoming(self) -> list[Incoming]:
        """The announced blows still to come. Few events change them, so they are remembered."""
        field = self.field
        sheets = field.fighters.values()
        facts = ((each.profile, each.vitals, each.due, each.handfuls) for each in sheets)
        as_of = (field.intents, field.order, field.place_trick, *facts)
        if as_of != self._incoming_as_of:
            self._incoming_as_of, self._incoming = as_of, field.incoming()
        return self._incoming

    def section(
        self, page: Page, name: str, facts: tuple[object, ...], afresh: Callable[[], object]
    ) -> None:
        """Lays a part of the screen out as it last was, unless one of its facts has changed."""
        self._sections[name].lay_out(page, (self.say, self.field, *facts), afresh)

    def follow_settings(self) -> None:
        self.stage.shake, self.stage.flashes = self.app.settings.shake, self.app.settings.flashes
        if self.level is not self.field.level:
            self._cast()
        elif self.language is not self.app.say or self.hidden != self._to_hide():
            self._speak()

    def _cast(self) -> None:
        """Again whenever a game master has added a fighter."""
        self.level = self.field.level
        self.entries = {entry.name: entry for entry in self.level.fighters}
        self.looks = looks(self.level)
        self._speak()
        self._warn_of_missing_letters()

    def _warn_of_missing_letters(self) -> None:
        level = self.level
        sides = (side.name for side in level.sides)
        for name in (*self.entries, *sides, level.name, *level.rule_table.moves):
            if letters := typefaces.missing(name):
                code = f"U+{ord(letters[0]):04X}"
                self.app.report(Fault(message("window-no-font", name=name, code=code)))
                return

    def _to_hide(self) -> frozenset[str]:
        side = self.match.hidden_side
        return frozenset(() if side is None else (each.name for each in self.field.roster(side)))

    def _speak(self) -> None:
        self.hidden = self.stage.hidden = self._to_hide()
        self.language = self.stage.language = self.app.say
        self.say = LevelLanguage(self.level, self.language, self.hidden)
        self.narrator = Narrator(self.level, self.language, self.hidden)

    def side_name(self, side: int) -> str:
        return self.language.name(self.level.sides[side].name)

    def player_name(self, side: int) -> str:
        policy = self.match.players[side]
        if policy is None:
            return self.say("window-you" if len(self.match.human_sides) == 1 else "window-a-person")
        return self.language.word("policy", policy.replace("\\", "/").rpartition("/")[2])

    def handful(self, name: str) -> str:
        """What it throws, as the name of an icon and of a stat."""
        return "ash" if self.entries[name].species == "orc" else "millet"

    def face(self, page: Page, name: str, box: Box, dimmed: bool = False) -> None:
        """As much of its portrait as a low row has room for, at full size."""
        window = inset(box, 0, 2)
        page.clipped(window, lambda: self.portrait(page, name, centred(box, 52, 52)))
        if dimmed:
            page.fill(window, theme.PANEL, 160)

    def portrait(self, page: Page, name: str, box: Box) -> None:
        """Facing the foe, as on the field."""
        page.picture(portrait(self.looks[name]), box, flip=self.field.fighters[name].side == 1)
