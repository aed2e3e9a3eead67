"""Conducts a study from the command line: its progress bar, Ctrl-C, its files and its results."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout

from game.cli import console
from game.cli.lab_options import Means
from game.cli.options import refusal, spoken
from game.cli.outputs import check_outputs, output_path, writing
from game.cli.shell import INTERRUPTED
from game.lab.crews import all_cores
from game.lab.fighting import load_policies
from game.lab.figures import figures
from game.lab.plans import Plan
from game.lab.rows import Rows
from game.lab.runs import Run
from game.lab.studies import MARGIN, Study, Terms
from game.lab.summaries import summarise
from game.lab.wording import Table, Wording
from game.storage.writing import write_atomically

BATTLES = 1000


def terms_of(
    battles: int | None,
    seed: int,
    means: Means,
    until_sure: bool = False,
    margin: int | None = None,
) -> Terms:
    if means.excel and means.csv is None:
        raise refusal("lab-excel-alone")
    detailed = means.report is not None
    if until_sure:
        return Terms(battles, seed, margin / 100 if margin else MARGIN, detailed)
    if margin:
        raise refusal("lab-margin-alone")
    return Terms(battles or BATTLES, seed, None, detailed)


def conduct(study: Study, means: Means) -> None:
    say = Wording(study, spoken())
    # What a user's policy prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        load_policies(study.plan)
        level = study.plan.matches[0].source.level
        check_outputs((means.report, means.csv), level, study.plan.policies, makes_folders=False)
        if study.rounded_up:
            console.err(say("note-rounded"))
        try:
            _fight(study, means, say)
        except KeyboardInterrupt:
            study.interrupted = not study.over
    try:
        _print(say, means)
    finally:
        # Even when the reader of a pipe has left.
        _write_report(study, means)
    if study.interrupted:
        raise SystemExit(INTERRUPTED)


def _fight(study: Study, means: Means, say: Wording) -> None:
    with (
        closing(_run(study.plan, means)) as run,
        _rows(study.plan, means) as rows,
        _progress(study, say) as show,
    ):
        while not study.over:
            fought = run.advance(timeout=0.1)
            with _undisturbed():
                counted = study.fold(fought)
                study.seconds = run.seconds
                if rows:
                    rows.write(counted)
            show()


def _run(plan: Plan, means: Means) -> Run:
    if means.cluster is None:
        return Run.local(plan, means.jobs or all_cores())
    from game.lab.cluster import Cluster

    return Run(plan, Cluster(plan, means.cluster))


@contextmanager
def _rows(plan: Plan, means: Means) -> Iterator[Rows | None]:
    if means.csv is None:
        yield None
        return
    path = output_path(means.csv)
    with writing(means.csv), path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        yield Rows(plan, file, spoken() if means.excel else None)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Holds Ctrl-C back, or it could leave a seed half counted."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _progress(study: Study, say: Wording) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn(say("progress")),
        progress.BarColumn(24),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn() if study.plan.battles else progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        transient=True,
    )
    task = bar.add_task("", total=study.plan.battles)

    def show() -> None:
        score = ""
        if len(study.tallies) == 1 and study.battles:
            estimate = study.estimate(study.tallies[0].score)
            score = f"{say.percent(estimate.mean)} ({say.interval(estimate)})"
        bar.update(task, completed=study.battles, description=score)

    with bar:
        yield show


def _print(say: Wording, means: Means) -> None:
    if means.as_json:
        console.out_json(figures(say.study))
        return
    summary = summarise(say)
    for line in (summary.title, *summary.setting):
        console.out(line)
    for table in summary.tables:
        console.out()
        _print_table(table)
    console.out()
    for line in (*summary.verdicts, *summary.notes):
        console.out(line)


def _print_table(table: Table) -> None:
    rows = [table.columns, *([cell.text for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    console.out_columns([label, *map(str.rjust, figures, widths[1:])] for label, *figures in rows)
    if table.note:
        console.out(f"  {table.note}")


def _write_report(study: Study, means: Means) -> None:
    if means.report is not None:
        from game.lab.report import report

        write_atomically(output_path(means.report), report(study, spoken()))
    for name in filter(None, (means.report, means.csv)):
        console.err(spoken()("lab-written", file=name))
