"""The choice of a band, a seed and a difficulty for a new run."""

from collections.abc import Callable
from functools import partial

from game.battle.dice import fresh_seed
from game.campaign.band import Member
from game.campaign.best_runs import BestRuns
from game.campaign.definition import Difficulty, campaign_definition
from game.campaign.progress import Campaign, typed_seed
from game.ui.app import App, Scene
from game.ui.art.figures import Look, frames, portrait
from game.ui.campaign.roster import Roster
from game.ui.campaign.run_summary import BestRunsScreen
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, right, top
from game.ui.kit.controls import Action, Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, dialog, digit_keys, plate, text_field

_FACES = {
    "easy": Look("orc", "rabble", "club"),
    "normal": Look("orc", "shield-bearer", "cleaver", shield=True),
    "hard": Look("orc", "chieftain", "great-axe", large=True),
}


class NewCampaign(Scene):
    overlay = True

    def __init__(
        self, app: App, best: BestRuns, begin: Callable[[Campaign], object], cancel: Action
    ) -> None:
        super().__init__(app)
        self._best = best
        self._begin = begin
        self._cancel = cancel
        self._founders = campaign_definition().first_band
        self._seed = ""
        self._rosters = {
            name: Roster(tuple(Member(name=rat) for rat in band.rats))
            for name, band in campaign_definition().bands.items()
        }

    def _choose(self, difficulty: Difficulty) -> None:
        seed = typed_seed(self._seed) if self._seed.strip() else fresh_seed()
        self.app.pop()
        self._begin(Campaign.begin(seed, difficulty, self._founders))

    def lay_out(self, page: Page) -> None:
        say, difficulties = self.say, campaign_definition().difficulties
        room = dialog(page, 1140, 270 + page.em(280), say("campaign-title"))
        page.text(say("campaign-about"), top(room, page.em(44), 6), align="centre")
        footer = bottom(room, page.em(36), 12)
        bands = columns(top(room, 70 + page.em(84), 8), len(self._rosters), 12)
        for name, card in zip(self._rosters, bands, strict=True):
            self._band(page, card, name)
        page.text(say("campaign-how-fierce"), top(room, page.em(24), 4), theme.STRONG, "centre")
        cards = columns(room, len(difficulties), 12)
        for index, (name, card) in enumerate(zip(difficulties, cards, strict=True)):
            choose = partial(self._choose, name)
            control = Control(name, page.pixels(card), choose, keys=digit_keys(index))
            inside = inset(plate(page, control), 10)
            figure = frames(_FACES[name], "idle")[0].surface
            page.picture(figure.subsurface(figure.get_bounding_rect()), left(inside, 150, 8), True)
            page.text(say(f"campaign-{name}"), top(inside, page.em(28)), theme.HEADING)
            page.text(say(f"campaign-{name}-about"), inside, from_top=True)
        self._footer(page, footer)
        page.first_focus = "normal"

    def _footer(self, page: Page, box: Box) -> None:
        say, (seed, middle, last) = self.say, columns(box, 3, 12)
        label = say("campaign-seed")
        page.text(label, left(seed, page.width(label), 8))
        typed = partial(setattr, self, "_seed")
        text_field(page, "seed", seed, self._seed, typed, say("campaign-seed-any"), most=24)
        button(page, "close", centred(middle, 200, middle.h), say("menu-back"), self.back)
        if self._best.runs:
            show = partial(self.app.push, BestRunsScreen(self.app, self._best))
            button(page, "best", right(last, 220), say("campaign-best"), show)

    def _band(self, page: Page, box: Box, name: str) -> None:
        say, roster, free = self.say, self._rosters[name], name in self._best.bands
        choose = partial(setattr, self, "_founders", name) if free else None
        control = Control(f"founders:{name}", page.pixels(box), choose)
        room = inset(plate(page, control, "chosen" if name == self._founders else "plain"), 10, 6)
        heading = top(room, page.em(26), 2)
        if not free or name == self._founders:
            page.icon("check" if free else "lock", right(heading, ICON))
        style = theme.HEADING if free else theme.HEADING.inked(theme.DIM)
        page.text(say(f"campaign-founders-{name}"), heading, style)
        row = top(room, 52, 4)
        for rat in roster.sheets:
            face = left(row, 52, 4)
            page.picture(portrait(roster.looks[rat]), face)
            if not free:
                page.fill(face, theme.PANEL, 170)
        about = say(f"campaign-founders-{name}-about" if free else "campaign-locked")
        page.text(about, room, theme.SMALL, from_top=True)

    def back(self) -> None:
        self.app.pop()
        self._cancel()
