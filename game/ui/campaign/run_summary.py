"""What a finished run came to: its road, its fallen and its score. And the best runs."""

from functools import partial

from game.campaign.best_runs import MOST_KEPT, BestRuns, RunSummary, score, score_parts, score_share
from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign, Death
from game.text.language import Language
from game.text.numbers import signed
from game.ui.app import App, Scene
from game.ui.campaign.wording import road_title
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, grid, inset, left, right, rows, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, dialog, explained

_COLUMNS = ("score", "end", "difficulty", "band", "victories", "fallen", "seed")
_LISTED_DEATHS = 3


def epitaph(say: Language, run: Campaign, death: Death) -> str:
    name, definition = death.member.name, campaign_definition()
    return say(
        "campaign-dragged" if name == definition.hero else "campaign-killed",
        fighter=say.name(name),
        fighter_gender=definition.rats[name].gender,
        killer=say.name(death.by),
        battle=road_title(say, run.legs[death.leg].road),
    )


def lay_out_summary(page: Page, say: Language, box: Box, run: Campaign, best: BestRuns) -> None:
    points, fallen = right(box, 270, 20), right(box, 290, 20)
    _road(page, say, box, run)
    _fallen(page, say, fallen, run)
    _score(page, say, points, run, best)


def _road(page: Page, say: Language, box: Box, run: Campaign) -> None:
    """One line for each stop, with the last road tried there and the defeats."""
    page.text(say("campaign-road-taken"), top(box, page.em(24), 2), theme.HEADING)
    last = {leg.stop: leg for leg in run.legs}
    cells = grid(box, 2, (len(campaign_definition().stops) + 1) // 2)
    for leg, cell in zip(last.values(), cells, strict=False):
        page.icon(f"road-{leg.road.kind}", left(cell, ICON, 6))
        lost = sum(each.stop == leg.stop and each.outcome == "lost" for each in run.legs)
        words = [road_title(say, leg.road), *[say("campaign-defeats", defeats=lost)] * bool(lost)]
        page.text(" · ".join(words), cell, theme.SMALL.inked(theme.BAD if lost else theme.TEXT))


def _fallen(page: Page, say: Language, box: Box, run: Campaign) -> None:
    page.text(say("campaign-the-fallen"), top(box, page.em(24), 2), theme.HEADING)
    lines = [epitaph(say, run, death) for death in run.fallen]
    if not lines:
        page.text(say("campaign-none-fallen"), box, theme.SMALL, from_top=True)
    elif len(lines) > _LISTED_DEATHS:
        page.text(", ".join(say.name(each.member.name) for each in run.fallen), box, from_top=True)
        explained(page, "fallen", box, partial(Tip, say("campaign-the-fallen"), "\n".join(lines)))
    else:
        for line, cell in zip(lines, rows(box, _LISTED_DEATHS), strict=False):
            page.icon("dead", left(cell, ICON, 6))
            page.text(line, cell, theme.SMALL.inked(theme.TEXT))


def _score(page: Page, say: Language, box: Box, run: Campaign, best: BestRuns) -> None:
    heading = top(box, page.em(24), 2)
    page.text(str(score(run)), right(heading, 80), theme.HEADING, "right")
    is_best = len(best.runs) > 1 and best.runs[0] == RunSummary.of(run)
    page.text(
        say("campaign-score-best" if is_best else "campaign-best-score"), heading, theme.HEADING
    )
    lines = {say(f"campaign-score-{key}"): signed(each) for key, each in score_parts(run).items()}
    if (share := score_share(run)) != 100:
        lines[say("campaign-best-difficulty")] = f"× {say.decimal(share / 100)}"
    lines[say("campaign-seed")] = str(run.seed)
    for (label, value), cell in zip(lines.items(), rows(box, max(len(lines), 6)), strict=False):
        page.text(
            value, right(cell, page.width(value, theme.SMALL), 6), theme.SMALL.inked(theme.TEXT)
        )
        page.text(label, cell, theme.SMALL)


class BestRunsScreen(Scene):
    overlay = True

    def __init__(self, app: App, best: BestRuns) -> None:
        super().__init__(app)
        self._runs = best.runs[:MOST_KEPT]

    def lay_out(self, page: Page) -> None:
        say = self.say
        room = dialog(page, 1140, 110 + page.em(70 + 34 * len(self._runs)), say("campaign-best"))
        close = centred(bottom(room, page.em(36), 10), 200, page.em(36))
        button(page, "close", close, say("menu-back"), self.back)
        header, *lines = rows(room, len(self._runs) + 1, 3)
        self._row(page, header, [say(f"campaign-best-{key}") for key in _COLUMNS], theme.NOTE)
        for run, line in zip(self._runs, lines, strict=True):
            page.fill(line, theme.RAISED)
            cells = [
                run.score,
                say("campaign-best-won" if run.won else "campaign-best-lost"),
                say(f"campaign-{run.difficulty}"),
                say.word("campaign-founders", run.founders),
                run.victories,
                run.fallen,
                run.seed,
            ]
            self._row(
                page,
                line,
                list(map(str, cells)),
                theme.BODY.inked(theme.GOLD if run.won else theme.TEXT),
            )
        page.first_focus = "close"

    def _row(self, page: Page, box: Box, texts: list[str], style: theme.Style) -> None:
        for text, cell in zip(texts, columns(inset(box, 6, 0), len(texts), 4), strict=True):
            page.text(text, cell, style, "centre")
