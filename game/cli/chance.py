"""`millet chance`: the coach's estimate, at a level's start or where a record stops."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.cli import console, parameters
from game.cli.options import open_level, user_language
from game.cli.parameters import argument
from game.content.models import Level
from game.messages import BadInput, Fault, message
from game.policies.loading import ADVISER
from game.records.replay import ReplayState
from game.world.events import Event


@argument("source", "LEVEL|RECORD", "help-level-or-record")
@parameters.as_json
@parameters.rules
@parameters.changes
def chance(source: str, as_json: bool, rules: str | None, changes: Sequence[str]) -> None:
    from game.coach.opening import corrected_estimate

    level, events = _opened(source, rules, changes)
    with closing(ReplayState(level)) as state:
        for event in events:
            state.apply(event)
        found = corrected_estimate(state)
    if as_json:
        console.out_json({"chance": found.value, "interval": list(found.interval)})
        return
    say = user_language()
    side, figure = say.name(level.sides[0].name), say.percent(found.value)
    if state.over:
        console.out(say("cli-chance-over", side=side, chance=figure))
        return
    low, high = map(say.percent, found.interval)
    when = "start" if not (state.round or state.volley) else "round" if state.round else "volley"
    console.out(say("cli-chance", when=when, round=state.round, side=side, chance=figure))
    console.out(say("cli-chance-interval", low=low, high=high, policy=say.word("policy", ADVISER)))
    if not events:
        console.out(say("cli-chance-measure", policy=ADVISER))


def _opened(
    source: str, rules: str | None, changes: Sequence[str]
) -> tuple[Level, Sequence[Event]]:
    from game.builder.file_type import file_type
    from game.records.files import load_record

    if file_type(Path(source)) != "record":
        return open_level(source, rules, changes), ()
    if rules or changes:
        raise BadInput(Fault(message("cli-chance-record-changed"), source))
    record = load_record(source)
    return record.level, record.events
