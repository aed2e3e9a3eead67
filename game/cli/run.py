"""`millet run`: one battle with no window, narrated or as JSON."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from game.battle.dice import fresh_seed
from game.cli import console, parameters
from game.cli.options import open_level, user_language
from game.cli.outputs import check_outputs, output_path
from game.cli.parameters import flag, option
from game.policies.failures import played_out
from game.policies.loading import load_policy
from game.records.record import Record


@parameters.level
@parameters.policy_a
@parameters.policy_b
@parameters.seed
@option("--record", metavar="FILE", help="help-record")
@flag("--explain", help="help-explain")
@parameters.as_json
@parameters.rules
@parameters.changes
def run(
    level: str,
    a: str,
    b: str,
    seed: int | None,
    record: str | None,
    explain: bool,
    as_json: bool,
    rules: str | None,
    changes: Sequence[str],
) -> None:
    from game.records.files import save_record
    from game.text.transcript import transcript

    loaded = open_level(level, rules, changes)
    file = None if record is None else output_path(record)
    # What a user's policy prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        policies = [load_policy(a, loaded), load_policy(b, loaded)]
        check_outputs([record], [level], (a, b))
        played = played_out(loaded, (a, b), policies, fresh_seed() if seed is None else seed, file)
    # Saved first: the reader of a pipe may leave before the battle is told.
    if file:
        save_record(played, file)
    if seed is None:
        tell = console.err if as_json else console.out
        tell(user_language()("cli-seed-drawn", seed=str(played.seed)))
    if as_json:
        _out_json(played)
    else:
        for line in transcript(played, user_language(), explain):
            console.out(line)


def _out_json(record: Record) -> None:
    from game.records.files import event_json

    first, *rest = map(event_json, record.events)
    for event in ({**first, "seed": record.seed}, *rest):
        console.out_json(event)
