"""Formats a study's numbers and names, for both the terminal and the report."""

from pathlib import Path
from typing import NamedTuple

from game.lab.intervals import Estimate
from game.lab.plans import Matchup, policy_file
from game.lab.studies import Comparison, Study, Sweep
from game.text.language import Language
from game.text.numbers import MINUS


class ReportCell(NamedTuple):
    text: str
    # From 0 to 1, for a report to draw as a bar or a shade.
    share: float | None = None
    note: str = ""


class ReportTable(NamedTuple):
    title: str
    columns: list[str]
    rows: list[list[ReportCell]]
    note: str = ""


class StudyFormatter:
    def __init__(self, study: Study, language: Language) -> None:
        self.study = study
        self.language = language
        short = {name: _short(name) for name in study.plan.policies}
        distinct = len(set(short.values())) == len(short)
        self._policies = short if distinct else {name: name for name in short}

    def __call__(self, key: str, /, **args: str | int) -> str:
        return self.language(f"lab-{key}", **args)

    def columns(self, *names: str) -> list[str]:
        return [self(f"column-{name}") for name in names]

    def policy(self, name: str) -> str:
        return self._policies[name]

    def rivals(self, match: Matchup) -> tuple[str, str]:
        a, b = self.policy(match.a), self.policy(match.b)
        return (f"{a} (A)", f"{b} (B)") if a == b else (a, b)

    def side(self, side: int | None) -> str:
        """Its name, if it has the same on every level. None stands for each side in turn."""
        if side is None:
            return self("each-side")
        names = {level.sides[side].name for level in self.study.plan.levels}
        return self.language.name(names.pop()) if len(names) == 1 else self(f"side-{side + 1}")

    def by_level(self) -> dict[str, "StudyFormatter"]:
        """A formatter for each level of a study of several, by the level's title."""
        studies = self.study.by_level
        titles = [self.language.name(each.plan.levels[0].name) for each in studies]
        if len(set(titles)) < len(titles):
            titles = self.study.level_names
        pairs = zip(titles, studies, strict=True)
        return {title: StudyFormatter(each, self.language) for title, each in pairs}

    def on_level(self, match: int) -> str:
        """What starts a sentence about one battle, to tell its level if there are several."""
        titles = list(self.by_level())
        return f"{titles[match // len(self.study.tallies)]} · " if titles else ""

    def match(self, number: int) -> str:
        """A label that tells one of the study's matches from the others."""
        study, match = self.study, self.study.plan.matches[number]
        if isinstance(study, Sweep):
            return f"{study.key}={study.values[number]}"
        if not isinstance(study, Comparison):
            a, b = self.rivals(match)
            return self("against", a=a, b=b)
        if not study.of_levels:
            return self.policy(match.a)
        return self("with-changes" if match.source.changes else "as-it-is")

    def count(self, number: int) -> str:
        return self("count", number=number)

    def percent(self, share: float) -> str:
        return self.language.percent(share, 1)

    def interval(self, estimate: Estimate) -> str:
        # The bisection stops a hair from 0 or 1, which would be written "<0.1%".
        low, high = (self.percent(round(end, 6)) for end in estimate[1:])
        return self("range", low=low, high=high)

    def points(self, gap: float) -> str:
        size = self.language.decimal(abs(100 * gap))
        return size if not round(100 * gap, 1) else ("+" if gap > 0 else MINUS) + size

    def gap_interval(self, gap: Estimate) -> str:
        return self("range", low=self.points(gap.low), high=self.points(gap.high))

    def score(self, estimate: Estimate) -> list[ReportCell]:
        return [ReportCell(self.percent(estimate.mean)), ReportCell(self.interval(estimate))]

    def gap(self, gap: Estimate) -> list[ReportCell]:
        return [ReportCell(self.points(gap.mean)), ReportCell(self.gap_interval(gap))]

    def rate(self, part: float, whole: float) -> ReportCell:
        return (
            ReportCell(self.language.percent(part / whole), part / whole)
            if whole
            else ReportCell("–")
        )


def _short(policy: str) -> str:
    file = policy_file(policy)
    return Path(file[0]).name + file[1] if file else policy
