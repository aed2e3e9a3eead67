"""Reads `--vary`, which sweeps a number of the level or a parameter of policy A."""

from collections.abc import Mapping, Sequence

from game.cli.lab_running import naming_level
from game.cli.options import refusal
from game.content.levels import load_level
from game.content.models import Level
from game.content.parsing.amounts import MOST_VALUES, Amount, read_values
from game.content.parsing.normalise import keys_of
from game.content.parsing.spelling import find_name, match_name
from game.lab.plans import Matchup
from game.policies.loading import parameters_of
from game.policies.tactics.parameters import Parameter, with_settings


def swept_matches(matches: Sequence[Matchup], text: str) -> list[list[Matchup]]:
    """For each level's match, one for each value."""
    key, equals, written = text.rpartition("=") if "=" in text else (text, "", "")
    key, levels = key.strip(), [match.level for match in matches]
    parameters = parameters_of(matches[0].a, levels)
    name = _parameter(key, parameters)
    if name is None and find_name(key, parameters_of(matches[0].b, levels)):
        raise refusal("lab-vary-of-b", name=key)
    if name is None:
        values = read_values(written)
    else:
        values = _values_of(parameters[name], written) if equals else parameters[name].candidates
    whole = all(type(each.value) is int and not each.percent for each in values)
    if not key or not 2 <= len(values) <= MOST_VALUES or not (name or whole):
        raise refusal("lab-vary-form", text=text, most=MOST_VALUES)
    if name:
        return [[_with_parameter(match, name, value) for value in values] for match in matches]
    swept = []
    for match in matches:
        with naming_level(match.source, len(matches) > 1):
            swept.append([_with_change(match, key, value) for value in values])
    return swept


def _parameter(key: str, parameters: Mapping[str, Parameter]) -> str | None:
    """The parameter meant, or None for a key of the level."""
    if found := find_name(key, parameters):
        return found
    if not parameters or "." in key or find_name(key, keys_of(Level)):
        return None
    return match_name(key, parameters, "parameter")


def _values_of(parameter: Parameter, written: str) -> list[Amount]:
    """A range goes by the parameter's own step, unless it is too narrow for that."""
    values = read_values(written, parameter.step)
    return values if len(values) > 1 else read_values(written)


def _with_parameter(match: Matchup, name: str, value: Amount) -> Matchup:
    return match._replace(a=with_settings(match.a, {name: value}), swept=(name, value))


def _with_change(match: Matchup, key: str, value: Amount) -> Matchup:
    source = match.source._replace(changes=(*match.source.changes, f"{key}={value}"))
    return match._replace(level=load_level(*source), source=source, swept=(key, value))
