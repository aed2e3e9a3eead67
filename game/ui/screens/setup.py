"""Picks the level, the side and the opponent, to play or to watch."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_args

from game.content.levels import load_level
from game.content.models import Level
from game.messages import BadInput
from game.policies.loading import load_policy, own_tactics, policy_names
from game.records.record import Players
from game.rules.types import Rules
from game.ui.app import App, Scene
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, stepper
from game.ui.screens.level_list import LevelList
from game.ui.screens.notice import tell_faults
from game.ui.screens.policy_labels import policy_label, policy_tip
from game.ui.screens.preview import Preview


class Setup(Scene):
    overlay = True
    _watching = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._levels = LevelList(app, self._choose)
        self._side = 0
        usual = app.settings.opponent
        opponent = usual if usual in policy_names() and not self._watching else "tactician"
        self._policies = ["trickster", opponent]
        self._choose()

    def _choose(self) -> None:
        self._variants: dict[str, Level] = {}
        for rules in get_args(Rules):
            try:
                self._variants[rules] = load_level(self._levels.path, rules)
            except BadInput:
                # A level needs only the stats of its own rules.
                continue
        # Its file may have changed since it was listed.
        self._variants[self._levels.level.rules] = self._levels.level
        self._set_rules(self._levels.level.rules)
        # Having picked a level, the next Enter starts it.
        self.app.pointer.refocus()

    def offer_level(self, path: Path) -> None:
        self._levels.offer(path)

    @property
    def level(self) -> Level:
        return self._level

    def offer_opponent(self, policy: str) -> None:
        self._policies[1] = policy

    def _set_rules(self, rules: str) -> None:
        self._level = self._played(self._variants[rules])
        self._preview = Preview(self.app, self._level)

    def _played(self, level: Level) -> Level:
        """The level with whatever else this screen changes in it."""
        return level

    def _players(self) -> Players:
        first, second = self._policies
        if self._watching:
            return first, second
        return (None, second) if self._side == 0 else (second, None)

    def _start(self) -> None:
        if not self._watching:
            self.app.change(opponent=self._policies[1])
        start_battle(self.app, self._level, self._players())

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1220, 690, say("menu-watch" if self._watching else "menu-play"))
        self._levels.lay_out(page, left(room, 340, 18))
        buttons = bottom(room, page.em(40), 10)
        self._choices(page, bottom(room, page.em(56), 14))
        self._preview.lay_out(page, room)
        start = right(buttons, 280)
        button(page, "start", start, say("menu-start"), self._start, look="primary")
        button(page, "close", left(buttons, 180), say("menu-back"), self.back)
        page.first_focus = "start"

    def _choices(self, page: Page, box: Box) -> None:
        say, cells = self.say, columns(box, 3, 10)
        sides = [say.name(side.name) for side in self._level.sides]
        if self._watching:
            self._policy(page, cells[0], sides[0], 0)
            self._policy(page, cells[1], sides[1], 1)
        else:
            choose_side = partial(setattr, self, "_side")
            labelled(
                page,
                "side",
                cells[0],
                say("menu-side"),
                (0, 1),
                self._side,
                sides.__getitem__,
                choose_side,
            )
            self._policy(page, cells[1], say("menu-opponent"), 1)
        self.lay_out_rules(page, cells[2])

    def lay_out_rules(self, page: Page, box: Box) -> None:
        say = self.say
        rules, word = self._level.rules, partial(say.word, "rules")
        about = partial(Tip, word(rules), say(f"rules-{rules}-about"))
        choices = tuple(self._variants)
        labelled(
            page, "rules", box, say("menu-rules"), choices, rules, word, self._set_rules, about
        )

    def _policy(self, page: Page, box: Box, caption: str, seat: int) -> None:
        change = partial(self._policies.__setitem__, seat)
        policy_stepper(
            self.app,
            page,
            f"policy:{seat}",
            box,
            caption,
            self._level,
            self._policies[seat],
            change,
        )


class WatchSetup(Setup):
    _watching = True


def all_load(app: App, level: Level, players: Sequence[str | None]) -> bool:
    """Tells the faults of a user's tactic that does not."""
    try:
        for name in filter(None, players):
            load_policy(name, level)
    except BadInput as error:
        tell_faults(app, error.faults)
        return False
    return True


def start_battle(app: App, level: Level, players: Players) -> None:
    """Or says why not."""
    try:
        if all_load(app, level, players):
            app.push(BattleScene(app, Match.begin(level, players)))
    except BadInput as error:
        tell_faults(app, error.faults)


def labelled(
    page: Page,
    name: str,
    box: Box,
    caption: str,
    values: Sequence[Any],
    value: Any,
    label: Callable[[Any], str],
    change: Callable[[Any], object],
    tip: Callable[[], Tip] | None = None,
) -> None:
    page.text(caption, top(box, page.em(20)), theme.SMALL)
    stepper(page, name, box, values, value, label, change, tip)


def policy_stepper(
    app: App,
    page: Page,
    name: str,
    box: Box,
    caption: str,
    level: Level | None,
    policy: str,
    change: Callable[[str], object],
    more: Sequence[str] = (),
) -> None:
    say = app.say
    names = list(dict.fromkeys([*policy_names(), *own_tactics(), *more, policy]))
    label, tip = partial(policy_label, say, level), partial(policy_tip, say, level, policy)
    labelled(page, name, box, caption, names, policy, label, change, tip)
