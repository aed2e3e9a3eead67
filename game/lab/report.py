"""A study as one web page that needs no other file and runs no script."""

from typing import NamedTuple

import jinja2

from game.lab import charts
from game.lab.batches import BattleResult
from game.lab.breakdown import breakdown
from game.lab.costly_summary import HabitSummary, habit_summaries
from game.lab.formatting import ReportTable, StudyFormatter
from game.lab.studies import Comparison, Study, Sweep, Tournament
from game.lab.summaries import Summary, by_side, summarise, sweep_series, verdict
from game.lab.tallies import Tally
from game.lab.watch_command import command_line, watch_command
from game.storage.folders import bundled
from game.text.language import Language


class Chart(NamedTuple):
    title: str
    svg: str


class ExampleBattle(NamedTuple):
    title: str
    story: str
    command: str


class MatchSection(NamedTuple):
    """The part of the report about one match."""

    title: str
    verdict: str
    sides: ReportTable
    rivals: tuple[str, str]
    lengths: Chart
    topics: dict[str, list[ReportTable]]
    examples: list[ExampleBattle]
    # By policy, for those that the adviser found fault with, and the battles that it went over.
    habits: dict[str, list[HabitSummary]]
    reviewed: int


class LevelSection(NamedTuple):
    """The part about one level of several. It has its match's details if there is only one."""

    title: str
    summary: Summary
    match: MatchSection | None


def report(study: Study, language: Language) -> str:
    say = StudyFormatter(study, language)
    with charts.drawing():
        overview = _overview(say, study) if study.battles else []
        sections = _sections(say) if study.battles else []
        levels = [
            LevelSection(title, summarise(level), _lone_section(level))
            for title, level in (say.by_level() if study.battles else {}).items()
        ]
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled("assets", "report"), encoding="utf-8"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template("page.html").render(
        say=say,
        study=study,
        summary=summarise(say),
        overview=overview,
        sections=sections,
        levels=levels,
    )


def _overview(say: StudyFormatter, study: Study) -> list[Chart]:
    if isinstance(study, Sweep):
        curves = charts.curves(say, study.key, study.values, sweep_series(say, study))
        return [Chart(say("title-sweep"), curves)]
    if isinstance(study, Tournament):
        scores = [(say.policy(name), score) for name, score in study.standings().items()]
        return [Chart(say("title-score"), charts.intervals(say, scores))]
    if isinstance(study, Comparison):
        scores = [
            (say.match(n), study.estimate(each.score)) for n, each in enumerate(study.tallies)
        ]
        gaps = [(say.match(n), study.estimate(each)) for n, each in enumerate(study.differences, 1)]
        return [
            Chart(say("title-gaps", first=say.match(0)), charts.intervals(say, gaps, gaps=True)),
            Chart(say("title-score"), charts.intervals(say, scores)),
        ]
    (tally,) = study.tallies
    samples = {say("as-side", side=say.side(side)): each for side, each in tally.by_side.items()}
    if len(samples) > 1:
        samples = {say("both-sides"): tally.score, **samples}
    scores = [(name, study.estimate(sample)) for name, sample in samples.items()]
    for title, level in say.by_level().items():
        scores.append((title, study.estimate(level.study.tallies[0].score)))
    title = say("title-score-of", who=say.rivals(tally.match)[0])
    return [Chart(title, charts.intervals(say, scores))]


def _sections(say: StudyFormatter) -> list[MatchSection]:
    return [_section(say, number, tally) for number, tally in enumerate(say.study.tallies)]


def _lone_section(say: StudyFormatter) -> MatchSection | None:
    return _sections(say)[0] if len(say.study.tallies) == 1 else None


def _section(say: StudyFormatter, number: int, tally: Tally) -> MatchSection:
    length = say("title-lengths", rounds=say.language.decimal(tally.mean_rounds))
    return MatchSection(
        say.match(number),
        verdict(say, tally),
        by_side(say, tally),
        say.rivals(tally.match),
        Chart(length, charts.lengths(say, tally)),
        breakdown(say, tally),
        [
            ExampleBattle(
                say(f"notable-{name}"),
                say.on_level(result.match) + _describe_battle(say, tally, result),
                command_line(watch_command(say.study.plan.matches[result.match], result)),
            )
            for name, result in tally.notable().items()
        ],
        {
            name: habits
            for policy, name in enumerate(say.rivals(tally.match))
            if (habits := habit_summaries(say, tally, policy))
        },
        tally.details.reviewed,
    )


def _describe_battle(say: StudyFormatter, tally: Tally, result: BattleResult) -> str:
    side = result.winning_side
    if side is None:
        return say("story-draw", rounds=result.rounds)
    return say(
        "story-win",
        who=say.rivals(tally.match)[side ^ result.a_side],
        side=say.side(side),
        rounds=result.rounds,
        standing=result.standing[side],
        health=say.language.percent(result.health[side]),
    )
