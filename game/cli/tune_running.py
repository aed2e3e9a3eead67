"""Runs a search from the command line, and keeps what it has found if Ctrl-C ends it."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from game.cli import console
from game.cli.lab_options import RunOptions
from game.cli.lab_running import play_study, print_summary, print_table, write_report
from game.cli.options import refusal, user_language
from game.cli.outputs import check_outputs, output_path
from game.cli.shell import INTERRUPTED
from game.content.parsing.amounts import Amount
from game.content.parsing.reading import read_text
from game.lab.formatting import ReportCell, ReportTable, StudyFormatter
from game.lab.json_output import tuning_json
from game.lab.plans import Matchup
from game.lab.tuning import Tuning
from game.lab.watch_command import command_line
from game.messages import BadInput, Fault, message
from game.policies.loading import load_policy
from game.policies.tactics.rewriting import with_values
from game.policies.tactics.tactic import Tactic
from game.storage.writing import write_atomically


def run_tuning(
    matches: Sequence[Matchup], battles: int, seed: int, out: str | None, options: RunOptions
) -> None:
    # What a user's policy prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        tactic = _checked(matches, out, options)
        text = read_text(tactic.file)
        tuning = Tuning(matches, tactic.parameters, battles, seed)
        finished = False
        try:
            tuning.search(lambda study: play_study(study, options), _tell)
            finished = True
        except KeyboardInterrupt:
            pass
        finally:
            # Before the check, which may fail or be interrupted in its turn.
            if out is not None and (finished or tuning.battles):
                write_atomically(output_path(out), with_values(text, tuning.best))
                console.err(user_language()("lab-written", file=out))
        check = tuning.check(detailed=options.report is not None)
        try:
            if finished:
                play_study(check, options)
        except KeyboardInterrupt:
            pass
        check.interrupted = not check.over
    try:
        if options.as_json:
            console.out_json(tuning_json(tuning, check))
        else:
            _print(StudyFormatter(check, user_language()), tuning, tactic, out)
    finally:
        write_report(check, options)
    if check.interrupted:
        raise SystemExit(INTERRUPTED)


def _checked(matches: Sequence[Matchup], out: str | None, options: RunOptions) -> Tactic:
    name, against = matches[0].a, matches[0].b
    levels = [match.level for match in matches]
    tactic = load_policy(name, levels)
    if not isinstance(tactic, Tactic) or not tactic.parameters:
        raise BadInput(Fault(message("tactic-no-parameters"), name))
    load_policy(against, levels)
    names = [match.source.level for match in matches]
    check_outputs((out, options.report), names, (name, against), makes_folders=False)
    if out is not None and not out.lower().endswith(".toml"):
        raise refusal("lab-out-not-toml", file=out)
    return tactic


def _tell(name: str, value: Amount) -> None:
    console.err(user_language()("lab-tune-so-far", setting=f"{name}={value}"))


def _print(say: StudyFormatter, tuning: Tuning, tactic: Tactic, out: str | None) -> None:
    rows = [
        [name, say("range", low=str(each.low), high=str(each.high)), each.value, tuning.best[name]]
        for name, each in tactic.parameters.items()
    ]
    cells = [[ReportCell(str(cell)) for cell in row] for row in rows]
    print_table(ReportTable("", say.columns("parameter", "range", "before", "after"), cells))
    console.out()
    if say.study.battles:
        console.out(say("tune-check", battles=tuning.battles))
        print_summary(say)
    else:
        console.out(say("tune-unchecked"))
    if tuning.best == tuning.original and say.study.battles:
        console.out(say("tune-unchanged"))
    elif tuning.best != tuning.original and out is None:
        console.out(say("tune-use", policy=command_line([tuning.policy])))
