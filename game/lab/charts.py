"""A report's charts, as SVG. matplotlib is slow to import, so only a report imports this."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from game.content.parsing.amounts import Amount
from game.lab.formatting import StudyFormatter
from game.lab.intervals import EVEN, Estimate
from game.lab.tallies import Tally
from game.text.shortening import shortened

# The report page's colours for A, for B and for neither.
COLOURS = ("#c98f2a", "#3b6ea5", "#858ba3")
_INK = "#3d3452"
_LONGEST_LABEL = 32
_STYLE: Any = {
    # A user's name with two "$" in it would be read as a formula.
    "text.parse_math": False,
    # The browser draws the text, so every script shows.
    "svg.fonttype": "none",
    "svg.hashsalt": "millet",
    "font.size": 10,
    "text.color": _INK,
    "xtick.color": _INK,
    "ytick.color": _INK,
    "ytick.left": False,
    "axes.labelcolor": _INK,
    "axes.edgecolor": "#c7b4a3",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": "#eee4d0",
    "legend.frameon": False,
}


@contextmanager
def drawing() -> Iterator[None]:
    """A context for drawing charts in our style, whatever the user's matplotlib settings."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def intervals(
    say: StudyFormatter, scores: Sequence[tuple[str, Estimate]], gaps: bool = False
) -> str:
    """A dot and a bar for each score, or for each gap between two."""
    axes = _axes(0.7 + 0.45 * len(scores))
    even, write = (0.0, say.points) if gaps else (EVEN, say.percent)
    for row, (_, score) in enumerate(scores):
        colour = COLOURS[("better", "worse", "close").index(score.verdict(even))]
        axes.hlines(row, score.low, score.high, color=colour, linewidth=11, alpha=0.4)
        axes.plot(score.mean, row, "o", color=colour, markersize=8, clip_on=False)
        axes.text(1.02, row, write(score.mean), va="center", transform=axes.get_yaxis_transform())
    reach = 1.15 * max(max(score.high - even, even - score.low) for _, score in scores)
    reach = min(max(reach, 0.05), 1 - even)
    axes.set(xlim=(even - reach, even + reach), ylim=(len(scores) - 0.5, -0.5))
    axes.set_yticks(range(len(scores)), [shortened(label, _LONGEST_LABEL) for label, _ in scores])
    axes.axvline(even, color=_INK, linewidth=1, linestyle=":")
    axes.xaxis.set_major_locator(MaxNLocator(8, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(_formatter(say, gaps))
    axes.grid(axis="x")
    return _svg(axes)


def curves(
    say: StudyFormatter, label: str, values: Sequence[Amount], series: dict[str, list[Estimate]]
) -> str:
    """Plots scores against a swept number, each with a band for its interval."""
    axes = _axes(3.2)
    xs, lines = [float(each.number) for each in values], []
    for estimates, colour in zip(series.values(), COLOURS, strict=False):
        means, lows, highs = zip(*estimates, strict=True)
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
        lines += axes.plot(xs, means, color=colour, linewidth=2, marker="o", markersize=4)
    axes.axhline(EVEN, color=_INK, linewidth=1, linestyle=":")
    axes.set_xlabel(label + " (%)" * values[0].percent)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_formatter(say))
    _finish(axes, lines, list(series))
    return _svg(axes)


def lengths(say: StudyFormatter, tally: Tally) -> str:
    """A histogram of battles by their number of rounds, stacked by who won."""
    axes = _axes(2.6)
    a, b = say.rivals(tally.match)
    names = {1.0: say("won-by", who=a), 0.0: say("won-by", who=b), 0.5: say("column-draws")}
    rounds = sorted({length for _, length in tally.lengths})
    below = [0] * len(rounds)
    bars = {}
    for (score, name), colour in zip(names.items(), COLOURS, strict=True):
        counts = [tally.lengths[score, length] for length in rounds]
        if any(counts):
            bars[name] = axes.bar(rounds, counts, 0.82, below, color=colour)
            below = [sum(pair) for pair in zip(below, counts, strict=True)]
    axes.set(xlabel=say("axis-rounds"), ylabel=say("axis-battles"))
    axes.set(xlim=(rounds[0] - 1, rounds[-1] + 1), ylim=(0, 1.05 * max(below)))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    _finish(axes, list(bars.values()), list(bars))
    return _svg(axes)


def _axes(height: float) -> Axes:
    return Figure((9.5, height), layout="constrained").add_subplot()


def _finish(axes: Axes, drawn: Sequence[Any], names: Sequence[str]) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(12, integer=True, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    # A legend leaves out a name that starts with "_", unless something comes before it.
    labels = [f" {shortened(name, 2 * _LONGEST_LABEL)}" for name in names]
    axes.legend(drawn, labels, ncols=3, loc="lower left", bbox_to_anchor=(0, 1))


def _formatter(say: StudyFormatter, gaps: bool = False) -> FuncFormatter:
    if gaps:
        return FuncFormatter(lambda gap, _: say.points(gap))
    return FuncFormatter(lambda score, _: say.language.percent(round(score, 6)))


def _svg(axes: Axes) -> str:
    """The chart as an <svg> element, in which matplotlib has escaped the text."""
    file = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure: Any = axes.figure
    figure.savefig(file, format="svg", transparent=True, metadata=unsigned)
    return file.getvalue()[file.getvalue().index("<svg") :]
