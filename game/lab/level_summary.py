"""What a study of several levels found on each of them."""

from game.lab.formatting import ReportCell, ReportTable, StudyFormatter
from game.lab.intervals import Estimate
from game.lab.studies import Comparison, Study, Sweep, Tournament


def by_level_table(say: StudyFormatter) -> ReportTable:
    """A row for each level, with the figures that the verdict on the whole is about."""
    whole, levels = say.study, say.by_level()
    rows = [[ReportCell(title), *_cells(say, level.study)] for title, level in levels.items()]
    note = ""
    if isinstance(whole, Tournament):
        columns = [say.policy(name) for name in whole.standings()]
    elif isinstance(whole, Sweep):
        columns = [*map(str, whole.values), *say.columns("difference", "interval")]
        who = say("the-side", side=say.side(0)) if whole.shows_in_side else say("policy-a")
        note = say("note-sweep-by-level", who=who, key=whole.key)
    elif isinstance(whole, Comparison):
        columns, note = [say.match(0)], say("note-gaps-by-level", first=say.match(0))
        for number in range(1, len(whole.tallies)):
            columns += [say.match(number), *say.columns("interval")]
    else:
        columns = say.columns("score", "interval")
    return ReportTable(say("title-by-level"), [*say.columns("level"), *columns], rows, note)


def _cells(say: StudyFormatter, level: Study) -> list[ReportCell]:
    def shaded(score: Estimate) -> ReportCell:
        return ReportCell(say.percent(score.mean), score.mean)

    if isinstance(level, Tournament) and isinstance(say.study, Tournament):
        scores = level.standings()
        return [shaded(scores[name]) for name in say.study.standings()]
    first = level.estimate(level.tallies[0].score)
    if isinstance(level, Sweep):
        of_side = level.shows_in_side
        samples = (each.first_side if of_side else each.score for each in level.tallies)
        gap = level.estimate(level.gaps[of_side])
        return [*(shaded(level.estimate(each)) for each in samples), *say.gap(gap)]
    if isinstance(level, Comparison):
        gaps = map(level.estimate, level.differences)
        return [shaded(first), *(cell for gap in gaps for cell in say.gap(gap))]
    return [shaded(first), ReportCell(say.interval(first))]


def reversals(say: StudyFormatter) -> list[str]:
    """A warning for each question that some levels answer one way, and others the opposite way."""
    found = {title: _findings(level) for title, level in say.by_level().items()}
    warnings = []
    for who in _findings(say):
        better, worse = (
            ", ".join(
                say("quoted", text=title) for title, its in found.items() if its[who] == verdict
            )
            for verdict in ("better", "worse")
        )
        if better and worse:
            warnings.append(say("verdict-reversal", who=who, better=better, worse=worse))
    return warnings


def _findings(say: StudyFormatter) -> dict[str, str]:
    study = say.study
    if isinstance(study, Comparison):
        gaps = enumerate(map(study.estimate, study.differences), 1)
        return {say.match(number): gap.verdict(even=0) for number, gap in gaps}
    if isinstance(study, Sweep | Tournament):
        return {}
    (tally,) = study.tallies
    return {say.rivals(tally.match)[0]: study.estimate(tally.score).verdict()}
