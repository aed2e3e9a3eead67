"""The lab: two policies fight it out while the score and its interval converge."""

from functools import partial
from pathlib import Path

from game.lab.live import LiveMatch, LiveStatus, NotableBattle
from game.lab.workers import all_cores
from game.messages import BadInput
from game.policies.loading import example_names
from game.ui.app import App, Scene
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, left, top
from game.ui.kit.charts import ChartPoint, band_chart
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog
from game.ui.screens.level_list import LevelList
from game.ui.screens.setup import policy_stepper

# Each costs about 50 MB, and one core is left to the window.
MOST_WORKERS = 3
_REDRAW_SECONDS = 0.1


class LabScreen(Scene):
    overlay = True

    def __init__(self, app: App, level: Path | None = None) -> None:
        super().__init__(app)
        self._levels = LevelList(app, self._reset)
        self._policies = ["trickster", "brute"]
        self._examples = example_names()
        self._live: LiveMatch | None = None
        self.standing: LiveStatus | None = None
        self._since_drawn = 0.0
        # Each run has the next, so that running again is a second opinion.
        self._seed = 0
        if level:
            self._levels.offer(level)

    def _reset(self) -> None:
        self.close()
        self._live = self.standing = None

    def _pick(self, seat: int, policy: str) -> None:
        self._policies[seat] = policy
        self._reset()

    def _start(self) -> None:
        self._reset()
        workers = min(max(all_cores() - 1, 1), MOST_WORKERS)
        (a, b), self._seed = self._policies, self._seed + 1
        try:
            self._live = LiveMatch(self._levels.level, a, b, workers, seed=self._seed)
            self.standing = self._live.poll()
        except BadInput as error:
            self.app.report(error.faults[0])

    def close(self) -> None:
        if self._live:
            self._live.close()

    def update(self, seconds: float) -> None:
        self._since_drawn += seconds
        standing = self._live.poll() if self._live else None
        if standing and standing is not self.standing and self._since_drawn >= _REDRAW_SECONDS:
            self.standing, self._since_drawn = standing, 0
            self.app.report(next(iter(standing.faults), None))
            self.app.refresh()

    def _watch(self, sighting: NotableBattle) -> None:
        first, second = self._policies[::-1] if sighting.swapped else self._policies
        match = Match.begin(self._levels.level, (first, second), sighting.seed)
        self.app.push(BattleScene(self.app, match))

    def lay_out(self, page: Page) -> None:
        say, standing = self.say, self.standing
        room = dialog(page, 1220, 690, say("menu-lab"))
        levels = left(room, 340, 18)
        close = bottom(levels, page.em(40), 10)
        self._levels.lay_out(page, levels)
        button(page, "close", close, say("menu-back"), self.back)
        *seats, go = columns(top(room, page.em(56), 14), 3, 10)
        for seat, cell in enumerate(seats):
            caption, change = say("trial-policy", letter="AB"[seat]), partial(self._pick, seat)
            name, policy = f"policy:{seat}", self._policies[seat]
            policy_stepper(
                self.app,
                page,
                name,
                cell,
                caption,
                self._levels.level,
                policy,
                change,
                self._examples,
            )
        top(go, page.em(20))
        if standing and not standing.over:
            button(page, "run", go, say("trial-stop"), self.close)
        else:
            button(page, "run", go, say("trial-run"), self._start, look="primary")
        self._sightings(page, bottom(room, page.em(40), 10))
        self._findings(page, room)
        page.first_focus = "run"

    def _sightings(self, page: Page, box: Box) -> None:
        notable = self.standing.notable if self.standing else {}
        for name, cell in zip(("typical", "closest", "upset"), columns(box, 3, 10), strict=True):
            sighting = next((each for key, each in notable.items() if key == name), None)
            watch = partial(self._watch, sighting) if sighting else None
            button(page, f"watch:{name}", cell, self.say(f"trial-{name}"), watch, icon="play")

    def _findings(self, page: Page, box: Box) -> None:
        say, standing = self.say, self.standing
        a, b = (say.word("policy", name) for name in self._policies)
        words = top(box, page.em(74), 6)
        if standing is None or not standing.battles:
            waiting = "trial-starting" if standing and not standing.over else "trial-about"
            page.text(say(waiting), words, theme.BODY.inked(theme.SOFT), from_top=True)
        else:
            self._verdict(page, words, standing, a, b)
        history = standing.history if standing else ()
        samples = [ChartPoint(*point) for point in history]
        band_chart(
            page, box, samples, say.percent, say("trial-axis", policy=a), say("trial-battles")
        )

    def _verdict(self, page: Page, box: Box, standing: LiveStatus, a: str, b: str) -> None:
        say, (low, high) = self.say, standing.interval
        found: str = standing.verdict
        if found == "close" and not standing.settled:
            found = "stopped" if standing.over else "running"
        verdict = say(f"trial-{found}", a=a, b=b)
        page.text(verdict, top(box, page.em(28)), theme.HEADING)
        score, low_end, high_end = (say.percent(each, 1) for each in (standing.score, low, high))
        page.text(
            say("trial-score", a=a, score=score, low=low_end, high=high_end), top(box, page.em(24))
        )
        wins, losses = standing.wins
        tally = say(
            "trial-tally", battles=standing.battles, wins=wins, losses=losses, draws=standing.draws
        )
        page.text(f"{tally} · {say('trial-seed', seed=str(self._seed))}", box, theme.SMALL)
