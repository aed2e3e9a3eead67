"""A policy that raised or chose illegally, told so that its author can find the cause."""

import inspect
import traceback
from pathlib import Path

from game.battle.choices import IllegalChoice
from game.battle.policies import Policy, PolicyFailed
from game.battle.record_files import save_record
from game.battle.records import Record
from game.cli.options import spoken
from game.folders import home
from game.messages import BadInput, Fault, message


def policy_failure(
    failed: PolicyFailed, policy: Policy, record: Record, file: Path | None
) -> BadInput:
    """Saves the battle up to the failure, in `file` or else in the user's folder."""
    decision = failed.decision
    where = message(
        "cli-policy-failed",
        policy=record.players[decision.side] or "",
        level=spoken().name(record.level.name),
        seed=str(record.seed),
        number=len(record.choices) + 1,
        kind=decision.kind,
        fighter=decision.fighter,
    )
    return BadInput(Fault(where), _cause(failed.cause, policy), *_saved(record, file))


def _cause(error: BaseException, policy: Policy) -> Fault:
    if isinstance(error, IllegalChoice):
        cause = message("cli-policy-illegal", detail=str(error))
    else:
        cause = message("cli-policy-raised", error=type(error).__name__, detail=str(error))
    code = getattr(inspect.unwrap(policy.choose), "__code__", None)
    if code is None:
        return Fault(cause)
    # The deepest line of the policy's own file; for a bad return value, where `choose` begins.
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == code.co_filename]
    line = (lines[-1] if lines else None) or code.co_firstlineno
    return Fault(cause, code.co_filename, (message("cli-at-line", line=str(line)),))


def _saved(record: Record, file: Path | None) -> tuple[Fault, ...]:
    path = file or home() / "failures" / f"seed-{record.seed}.json"
    try:
        save_record(record, path)
    except BadInput as error:
        return error.faults
    return (Fault(message("cli-policy-saved", file=str(path))),)
