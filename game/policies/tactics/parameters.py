"""A tactic's named numbers: their ranges, and the values that a policy's name can give them."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from game.content.parsing.amounts import MOST_VALUES, Amount, read_amount, stepped
from game.content.parsing.faults import Faults, at_key
from game.content.parsing.spelling import find_name, match_name, shown
from game.messages import BadInput, Fault, Message, message
from game.policies.tactics.models import ParameterEntry

Values = Mapping[str, Amount]

_NAME = re.compile(r"[^\W\d]\w*(-\w+)*")
# A comma before a digit is a decimal one, as no name starts with a digit.
_BETWEEN_SETTINGS = re.compile(r",(?!\d)")
_SETTINGS = re.compile(r"(.+):([^:/\\]*=[^:/\\]*)")
_USUAL_STEPS = 10


class Parameter(NamedTuple):
    value: Amount
    low: Amount
    high: Amount
    step: Decimal

    @property
    def candidates(self) -> list[Amount]:
        """The values that a sweep or a search tries: each step, both ends and its own."""
        return sorted({*stepped(self.low, self.high, self.step), self.high, self.value})

    def objection(self, name: str, amount: Amount) -> Message | None:
        """Why it cannot take this value, if it cannot."""
        if amount.percent == self.low.percent and self.low <= amount <= self.high:
            return None
        if self.low.percent and not amount.percent:
            return message("tactic-needs-percent", name=name, value=str(amount), low=str(self.low))
        ends = {"low": str(self.low), "high": str(self.high)}
        return message("tactic-out-of-range", name=name, value=str(amount), **ends)


def read_parameters(entries: Mapping[str, ParameterEntry], faults: Faults) -> dict[str, Parameter]:
    """One that is at fault is returned all the same, so that the rules which use it are not."""
    parameters = {}
    for name, entry in entries.items():
        step = entry.step.number if entry.step else _usual_step(entry)
        parameters[name] = Parameter(entry.value, entry.min, entry.max, step)
        if found := _fault(name, entry, parameters[name]):
            faults.add(("parameters", name, *found[1:]), found[0])
    return parameters


def _fault(
    name: str, entry: ParameterEntry, parameter: Parameter
) -> tuple[Message] | tuple[Message, str] | None:
    """The cause, and the key if one is to blame."""
    if not _NAME.fullmatch(name):
        return (message("tactic-parameter-name"),)
    if not entry.value.percent == entry.min.percent == entry.max.percent:
        return (message("tactic-mixed-percent"),)
    if entry.step and entry.step.percent and not entry.value.percent:
        return message("tactic-mixed-percent"), "step"
    if entry.min >= entry.max:
        return message("fault-above", limit=str(entry.min), value=str(entry.max)), "max"
    if cause := parameter.objection(name, entry.value):
        return cause, "value"
    if parameter.step <= 0:
        return message("fault-above", limit="0", value=str(entry.step)), "step"
    if len(stepped(entry.min, entry.max, parameter.step)) > MOST_VALUES:
        return message("tactic-small-step", most=MOST_VALUES), "step"
    return None


def _usual_step(entry: ParameterEntry) -> Decimal:
    """The least round step that crosses the range in ten, and whole if the numbers are."""
    whole = all(each.number % 1 == 0 for each in (entry.value, entry.min, entry.max))
    steps = (Decimal(n).scaleb(power) for power in range(0 if whole else -6, 10) for n in (1, 2, 5))
    return next(
        step for step in steps if entry.max.number - entry.min.number <= _USUAL_STEPS * step
    )


def split_settings(policy: str) -> tuple[str, str]:
    """`mine.toml:hurt=30%,keep=2` as the tactic and its settings, which may be empty."""
    policy = policy.strip()
    found = _SETTINGS.fullmatch(policy)
    if not found or policy.lower().endswith((".toml", ".py")):
        return policy, ""
    return found[1].strip(), found[2]


def with_settings(policy: str, values: Values) -> str:
    """The name of the same tactic with these values, and any others that its name already set."""
    tactic, settings = split_settings(policy)
    kept = [f"{key}={text}" for key, text in _pairs(settings) if not find_name(key, values)]
    settings = ",".join([*kept, *(f"{name}={value}" for name, value in values.items())])
    return f"{tactic}:{settings}" if settings else tactic


def apply_settings(
    parameters: Mapping[str, Parameter], settings: str, file: str
) -> dict[str, Parameter]:
    changed = dict(parameters)
    for key, text in _pairs(settings):
        if not parameters:
            raise BadInput(Fault(message("tactic-no-parameters"), file))
        name, amount = match_name(key, parameters, "parameter", file), read_amount(text)
        if amount is None:
            cause = message("tactic-not-amount", value=shown(text))
            raise BadInput(Fault(cause, file, (at_key(name),)))
        if objection := parameters[name].objection(name, amount):
            raise BadInput(Fault(objection, file))
        changed[name] = parameters[name]._replace(value=amount)
    return changed


def _pairs(settings: str) -> list[tuple[str, str]]:
    parts = (each.partition("=") for each in _BETWEEN_SETTINGS.split(settings) if each.strip())
    return [(key.strip(), text.strip()) for key, _, text in parts]
