"""Runs a study from the command line: its progress bar, Ctrl-C, its files and its results."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout

from game.cli import console
from game.cli.lab_options import RunOptions
from game.cli.options import open_level, refusal, user_language
from game.cli.outputs import check_outputs, output_path, writing
from game.cli.shell import INTERRUPTED
from game.content.models import Level
from game.lab.batches import load_policies
from game.lab.csv_output import CsvWriter
from game.lab.formatting import ReportTable, StudyFormatter
from game.lab.json_output import study_json
from game.lab.level_lists import listed_levels
from game.lab.plans import LevelSource, Plan
from game.lab.scheduler import Scheduler
from game.lab.studies import MARGIN, Study, StudySettings
from game.lab.summaries import summarise
from game.lab.workers import all_cores
from game.messages import BadInput
from game.storage.writing import write_atomically

BATTLES = 1000


def open_levels(
    text: str, rules: str | None, changes: Sequence[str]
) -> list[tuple[Level, LevelSource]]:
    names = listed_levels(text)
    sources = [LevelSource(name, rules, tuple(changes)) for name in names]
    opened = []
    for source in sources:
        with naming_level(source, len(names) > 1):
            opened.append((open_level(*source), source))
    return opened


@contextmanager
def naming_level(source: LevelSource, among_others: bool) -> Iterator[None]:
    """A fault in a --set names no file, which among several levels would leave a doubt."""
    try:
        yield
    except BadInput as error:
        name = source.level * among_others
        raise BadInput(*(each._replace(file=each.file or name) for each in error.faults)) from error


def study_settings(
    battles: int | None,
    seed: int,
    options: RunOptions,
    until_sure: bool = False,
    margin: int | None = None,
) -> StudySettings:
    if options.excel and options.csv is None:
        raise refusal("lab-excel-alone")
    detailed = options.report is not None
    if until_sure:
        return StudySettings(battles, seed, margin / 100 if margin else MARGIN, detailed)
    if margin:
        raise refusal("lab-margin-alone")
    return StudySettings(battles or BATTLES, seed, None, detailed)


def run_study(study: Study, options: RunOptions) -> None:
    say = StudyFormatter(study, user_language())
    # What a user's policy prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        load_policies(study.plan)
        outputs = options.report, options.csv
        check_outputs(outputs, study.level_names, study.plan.policies, makes_folders=False)
        if study.rounded_up:
            console.err(say("note-rounded"))
        try:
            play_study(study, options)
        except KeyboardInterrupt:
            study.interrupted = not study.over
    try:
        if options.as_json:
            console.out_json(study_json(study))
        else:
            print_summary(say)
    finally:
        # Even when the reader of a pipe has left.
        write_report(study, options)
    if study.interrupted:
        raise SystemExit(INTERRUPTED)


def play_study(study: Study, options: RunOptions) -> None:
    with (
        closing(_scheduler(study.plan, options)) as run,
        _csv_writer(study.plan, options) as rows,
        _progress(study, StudyFormatter(study, user_language())) as show,
    ):
        while not study.over:
            results = run.advance(timeout=0.1)
            with _interrupts_deferred():
                counted = study.fold(results)
                study.seconds = run.seconds
                if rows:
                    rows.write(counted)
            show()


def _scheduler(plan: Plan, options: RunOptions) -> Scheduler:
    if options.cluster is None:
        return Scheduler.local(plan, options.jobs or all_cores())
    from game.lab.cluster import ClusterRunner

    return Scheduler(plan, ClusterRunner(plan, options.cluster))


@contextmanager
def _csv_writer(plan: Plan, options: RunOptions) -> Iterator[CsvWriter | None]:
    if options.csv is None:
        yield None
        return
    path = output_path(options.csv)
    with (
        writing(options.csv),
        path.open("w", encoding="utf-8", errors="replace", newline="") as file,
    ):
        yield CsvWriter(plan, file, user_language() if options.excel else None)


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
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
def _progress(study: Study, say: StudyFormatter) -> Iterator[Callable[[], None]]:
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


def print_summary(say: StudyFormatter) -> None:
    summary = summarise(say)
    for line in (summary.title, *summary.setting):
        console.out(line)
    for table in summary.tables:
        console.out()
        print_table(table)
    console.out()
    for line in (*summary.verdicts, *summary.notes):
        console.out(line)


def print_table(table: ReportTable) -> None:
    rows = [table.columns, *([cell.text for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    console.out_columns([label, *map(str.rjust, cells, widths[1:])] for label, *cells in rows)
    if table.note:
        console.out(f"  {table.note}")


def write_report(study: Study, options: RunOptions) -> None:
    if options.report is not None:
        from game.lab.report import report

        write_atomically(output_path(options.report), report(study, user_language()))
    for name in filter(None, (options.report, options.csv)):
        console.err(user_language()("lab-written", file=name))
