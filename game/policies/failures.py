"""Reports a policy's failure, with a saved record from which its author can find the cause."""

from collections.abc import Sequence
from pathlib import Path

from game.battle.battle import Battle
from game.battle.dice import SeededDice, digest
from game.content.models import Level
from game.messages import BadInput, Fault, message
from game.policies.protocol import Policy, PolicyFailed, play
from game.records.files import save_record
from game.records.record import Record
from game.storage.folders import home
from game.world.decisions import Decision


def failure(record: Record, decision: Decision, cause: Fault, file: Path | None = None) -> BadInput:
    """Saves the battle up to that decision, in `file` or else in the user's folder."""
    where = message(
        "policy-fault-failed",
        policy=record.players[decision.side] or "",
        level=record.level.name,
        seed=str(record.seed),
        number=str(len(record.choices) + 1),
        kind=decision.kind,
        fighter=decision.fighter,
    )
    # Two failures on one seed must not share a file.
    mark = digest(f"{record.level.name}/{record.players}/{len(record.choices)}") % 16**6
    path = file or home() / "failures" / f"seed-{record.seed}-{mark:06x}.json"
    try:
        save_record(record, path)
    except BadInput as unsaved:
        return BadInput(Fault(where), cause, *unsaved.faults)
    return BadInput(Fault(where), cause, Fault(message("policy-fault-saved", file=str(path))))


def played_out(
    level: Level,
    names: tuple[str, str],
    policies: Sequence[Policy],
    seed: int,
    file: Path | None = None,
) -> Record:
    """The record of a battle between two policies. If one fails, raises its `failure`."""
    with Battle(level, SeededDice(seed)) as battle:
        try:
            play(battle, policies)
        except PolicyFailed as failed:
            raise failure(Record.of(battle, names), failed.decision, failed.fault, file) from failed
        return Record.of(battle, names)
