"""`millet run`: one battle with no window, narrated or as JSON."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from game.battle.battle import Battle
from game.battle.dice import SeededDice, fresh_seed
from game.battle.finder import load_policy
from game.battle.policies import PolicyFailed, play
from game.battle.records import Record
from game.cli import console
from game.cli.options import (
    AsJson,
    Changes,
    LevelName,
    PolicyA,
    PolicyB,
    RulesName,
    Seed,
    open_level,
    spoken,
)
from game.content.models import Level


def run(
    level: LevelName,
    a: PolicyA,
    b: PolicyB,
    seed: Seed = None,
    record: Annotated[str | None, typer.Option(metavar="FILE", help="help-record")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="help-explain")] = False,
    as_json: AsJson = False,
    rules: RulesName = None,
    changes: Changes = None,
) -> None:
    from game.battle.record_files import save_record
    from game.text.transcript import transcript

    loaded = open_level(level, rules, changes)
    file = None if record is None else Path(record)
    fought = _fight(loaded, (a, b), fresh_seed() if seed is None else seed, file)
    # Saved first: the reader of a pipe may leave before the battle is told.
    if file:
        save_record(fought, file)
    if seed is None:
        tell = console.err if as_json else console.out
        tell(spoken()("cli-seed-drawn", seed=str(fought.seed)))
    if as_json:
        _out_json(fought)
    else:
        for line in transcript(fought, spoken(), explain):
            console.out(line)


def _fight(level: Level, names: tuple[str, str], seed: int, file: Path | None) -> Record:
    from game.battle.failures import failure

    # What a user's policy prints must not end up in the JSON.
    with redirect_stdout(sys.stderr), Battle(level, SeededDice(seed)) as battle:
        policies = [load_policy(name) for name in names]
        try:
            play(battle, policies)
        except PolicyFailed as failed:
            raise failure(Record.of(battle, names), failed.decision, failed.fault, file) from failed
        return Record.of(battle, names)


def _out_json(record: Record) -> None:
    from game.battle.record_files import event_json

    first, *rest = map(event_json, record.events)
    for event in ({**first, "seed": record.seed}, *rest):
        console.out_json(event)
