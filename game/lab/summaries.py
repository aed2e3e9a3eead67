"""What a study found, in plain words and a table or two."""

from itertools import pairwise
from typing import NamedTuple

from game.lab.breakdown import idle_rules
from game.lab.costly_summary import habit_summaries
from game.lab.formatting import ReportCell, ReportTable, StudyFormatter
from game.lab.intervals import Estimate
from game.lab.level_summary import by_level_table, reversals
from game.lab.studies import Comparison, Sim, Study, Sweep, Tournament
from game.lab.tallies import Tally
from game.policies.tactics.parameters import split_settings

_FEW_SEEDS = 10


class Summary(NamedTuple):
    title: str
    setting: list[str]
    verdicts: list[str]
    tables: list[ReportTable]
    notes: list[str]


def summarise(say: StudyFormatter) -> Summary:
    study = say.study
    if isinstance(study, Sweep):
        title, verdicts, tables = _sweep(say, study)
    elif isinstance(study, Comparison):
        title, verdicts, tables = _comparison(say, study)
    elif isinstance(study, Tournament):
        title, verdicts, tables = _tournament(say, study)
    else:
        (tally,) = study.tallies
        title, verdicts, tables = say.match(0), [verdict(say, tally)], [by_side(say, tally)]
    if study.by_level:
        tables.append(by_level_table(say))
        verdicts += reversals(say)
    if not study.battles:
        verdicts, tables = [say("nothing-yet")], []
    return Summary(title, _setting(say, study), verdicts, tables, _notes(say, study))


Findings = tuple[str, list[str], list[ReportTable]]


def _setting(say: StudyFormatter, study: Study) -> list[str]:
    match = study.plan.matches[-1]
    changes = match.source.changes[: -1 if isinstance(study, Sweep) and study.of_level else None]
    rules = dict.fromkeys(say.language.word("rules", each.rules) for each in study.plan.levels)
    name = say.language.name(match.level.name)
    level = [say("levels", count=study.level_count) if study.by_level else name, ", ".join(rules)]
    fought = say(
        "fought-swapped" if len(match.sides) > 1 else "fought",
        battles=study.battles,
        seed=str(study.plan.first_seed),
    )
    return [" · ".join([*level, *changes]), fought]


def _notes(say: StudyFormatter, study: Study) -> list[str]:
    notes = [say("note-interrupted")] if study.interrupted else []
    if isinstance(study, Sim) and len(study.tally.match.sides) == 1:
        notes.append(say("note-one-side"))
    if study.margin is not None:
        margin = say.language.decimal(100 * study.margin)
        notes.append(say("note-settled" if study.settled else "note-unsettled", margin=margin))
    if isinstance(study, Sim) and (habits := habit_summaries(say, study.tally, 0)):
        policy, share = say.rivals(study.tally.match)[0], say.language.percent(habits[0].share)
        notes.append(say("note-costliest", policy=policy, habit=habits[0].title, share=share))
    return notes + _warnings(say, study) if study.battles else notes


def _warnings(say: StudyFormatter, study: Study) -> list[str]:
    """Warnings that the run may not have tested what the user meant to."""
    warnings = [
        say("note-idle", policy=say.policy(policy), rules=", ".join(rules), count=len(rules))
        for policy, rules in idle_rules(study).items()
    ]
    outcomes = {(tuple(tally.wins), tally.attacks) for tally in study.tallies}
    if isinstance(study, Sweep | Comparison) and len(outcomes) == 1:
        warnings.append(say("note-no-effect"))
    if study.seeds < _FEW_SEEDS and not study.interrupted:
        warnings.append(say("note-few"))
    return warnings


def verdict(say: StudyFormatter, tally: Tally) -> str:
    estimate = say.study.estimate(tally.score)
    (a, b), side, found = say.rivals(tally.match), tally.match.sides[0], estimate.verdict()
    if found == "worse":
        a, b, side, estimate = b, a, 1 - side, estimate.mirrored()
    key = "close" if found == "close" else "better" if len(tally.match.sides) > 1 else "ahead"
    score, interval = say.percent(estimate.mean), say.interval(estimate)
    return say(f"verdict-{key}", a=a, b=b, side=say.side(side), score=score, interval=interval)


def by_side(say: StudyFormatter, tally: Tally) -> ReportTable:
    def row(label: str, results: list[int], estimate: Estimate) -> list[ReportCell]:
        return [
            ReportCell(label),
            *(ReportCell(say.count(n)) for n in results),
            *say.score(estimate),
        ]

    rows = [
        row(
            say("as-side", side=say.side(side)),
            [sample.counts[score] for score in (1, 0.5, 0)],
            say.study.estimate(sample),
        )
        for side, sample in tally.by_side.items()
    ]
    if len(rows) > 1:
        results = [tally.wins[0], tally.draws, tally.wins[1]]
        rows.insert(0, row(say("both-sides"), results, say.study.estimate(tally.score)))
    columns = say.columns("wins", "draws", "losses", "score", "interval")
    return ReportTable(say("title-by-side"), [say.rivals(tally.match)[0], *columns], rows)


def _sweep(say: StudyFormatter, study: Sweep) -> Findings:
    series = sweep_series(say, study)
    a, b = next(iter(series)), say.rivals(study.plan.matches[0])[1]
    columns = [study.key]
    for name in series:
        columns += [name, *say.columns("interval")]
    rows = [
        [ReportCell(str(value)), *(cell for line in series.values() for cell in say.score(line[n]))]
        for n, value in enumerate(study.values)
    ]
    verdicts = []
    for (name, (first, *_, last)), gaps in zip(series.items(), study.gaps, strict=False):
        gap = study.estimate(gaps)
        verdicts.append(
            say(
                "verdict-flat" if gap.verdict(even=0) == "close" else "verdict-sweep",
                who=name,
                key=study.key,
                first=str(study.values[0]),
                last=str(study.values[-1]),
                start=say.percent(first.mean),
                end=say.percent(last.mean),
                points=say.points(gap.mean),
                interval=say.gap_interval(gap),
            )
        )
    if not study.of_level:
        verdicts.insert(0, _best_value(say, study, series[a]))
    return say("against", a=a, b=b), verdicts, [ReportTable(say("title-sweep"), columns, rows)]


def _best_value(say: StudyFormatter, study: Sweep, scores: list[Estimate]) -> str:
    best, value = max(zip(scores, study.values, strict=True), key=lambda pair: pair[0].mean)
    return say("verdict-best-value", setting=f"{study.key}={value}", score=say.percent(best.mean))


def sweep_series(say: StudyFormatter, study: Sweep) -> dict[str, list[Estimate]]:
    """A's scores and, if sides swap, the first side's: a change to a side cancels out of A's."""
    match = study.plan.matches[0]
    a = say.rivals(match)[0] if study.of_level else split_settings(say.policy(match.a))[0]
    series = {a: [study.estimate(tally.score) for tally in study.tallies]}
    if study.shows_in_side:
        side = say("the-side", side=say.side(0))
        series[side] = [study.estimate(tally.first_side) for tally in study.tallies]
    return series


def _comparison(say: StudyFormatter, study: Comparison) -> Findings:
    gaps = [study.estimate(each) for each in study.differences]
    rows = [
        [ReportCell(say.match(number)), *say.score(study.estimate(tally.score))]
        for number, tally in enumerate(study.tallies)
    ]
    rows[0] += [ReportCell("–"), ReportCell("–")]
    verdicts = []
    for number, gap in enumerate(gaps, 1):
        points, interval = say.points(gap.mean), say.gap_interval(gap)
        rows[number] += say.gap(gap)
        kind = "set" if study.of_levels else "variant"
        names = {"a": say.match(number), "b": say.match(0), "side": say.side(study.side)}
        key = f"verdict-{kind}-{gap.verdict(even=0)}"
        verdicts.append(say(key, **names, points=points, interval=interval))
    against = say.policy(study.plan.matches[0].b)
    led = " / ".join(dict.fromkeys(say.policy(match.a) for match in study.plan.matches))
    title = say("comparison", a=led, side=say.side(study.side), b=against)
    columns = say.columns("variant", "score", "interval", "difference", "interval")
    return title, verdicts, [ReportTable(say("title-variants"), columns, rows)]


def _tournament(say: StudyFormatter, study: Tournament) -> Findings:
    ranks = study.standings()
    first, second, *_ = ranks
    gap = study.gap(first, second)
    found = say(
        "verdict-no-champion" if gap.verdict(even=0) == "close" else "verdict-champion",
        points=say.points(gap.mean),
        interval=say.gap_interval(gap),
        a=say.policy(first),
        b=say.policy(second),
        score=say.percent(ranks[first].mean),
        second=say.percent(ranks[second].mean),
    )
    names = {name: ReportCell(f"{rank}. {say.policy(name)}") for rank, name in enumerate(ranks, 1)}
    standings = [[names[name], *say.score(estimate)] for name, estimate in ranks.items()]
    for row, pair in zip(standings, pairwise(ranks), strict=False):
        row += say.gap(study.gap(*pair))
    standings[-1] += [ReportCell("–"), ReportCell("–")]
    columns = say.columns("policy", "score", "interval", "lead", "interval")
    cross = [
        [names[row], *(_cross_table_cell(say, study, row, other) for other in ranks)]
        for row in ranks
    ]
    rivals = [say.policy(name) for name in ranks]
    tables = [
        ReportTable(say("title-standings"), columns, standings),
        ReportTable(
            say("title-cross"), [*say.columns("policy"), *rivals], cross, say("note-cross")
        ),
    ]
    return say("tournament", count=len(ranks)), [found], tables


def _cross_table_cell(
    say: StudyFormatter, study: Tournament, policy: str, against: str
) -> ReportCell:
    if policy == against:
        return ReportCell("·")
    estimate = study.score(policy, against)
    doubt = "?" if estimate.verdict() == "close" else ""
    return ReportCell(say.percent(estimate.mean) + doubt, estimate.mean, say.interval(estimate))
