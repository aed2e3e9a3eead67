"""Layers: a voice or a piece of the kit, sounded once or many times."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any

from .signals import Signal, mix, samples
from .voices import VOICES, Tone, sound

Table = Mapping[str, Any]
_CURVES = ("hz", "shape", "formants", "at")
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2, "": 0, "#": 1, "b": -1}


@dataclass(frozen=True, slots=True)
class Layer:
    voice: str
    tone: Tone
    at: tuple[float, ...] = (0,)
    gain: float = 1
    pitch: float = 1
    grains: int = 0
    over: float = 0
    spread: float = 0
    last: float = 1


Kit = Mapping[str, Sequence[Layer]]


def frequency(note: str) -> float:
    """The pitch of a note such as A4, F#3 or Bb2, in equal temperament."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not match:
        raise ValueError(f"{note!r} is not a note such as A4, F#3 or Bb2")
    letter, sign, octave = match.groups()
    return 440 * 2 ** (int(octave) - 4 + (_SEMITONES[letter] + _SEMITONES[sign]) / 12)


def read_layer(table: Table) -> Layer:
    values = {key: _curve(value) if key in _CURVES else value for key, value in table.items()}
    given: Table = values
    of_tone = {field.name for field in fields(Tone)}
    tone = Tone(**{key: value for key, value in given.items() if key in of_tone})
    return Layer(tone=tone, **{key: value for key, value in given.items() if key not in of_tone})


def _curve(value: float | str | list[float | str]) -> tuple[float, ...]:
    points = value if isinstance(value, list) else [value]
    return tuple(frequency(point) if isinstance(point, str) else point for point in points)


def stack(layers: Sequence[Layer], kit: Kit, luck: Random, pitch: float = 1) -> Signal:
    """The layers sounded together."""
    stacked: Signal = []
    for layer in layers:
        for time, gain in _soundings(layer, luck):
            shift = pitch * layer.pitch * 2 ** (layer.spread * (2 * luck.random() - 1))
            mix(stacked, _once(layer, kit, luck, shift), samples(time), gain)
    return stacked


def _soundings(layer: Layer, luck: Random) -> Iterator[tuple[float, float]]:
    """When the layer sounds, and how loudly. Grains fall thickly at first, then thin out."""
    for index, time in enumerate(layer.at):
        gain = layer.gain * layer.last ** (index / max(1, len(layer.at) - 1))
        if not layer.grains:
            yield time, gain
        for _ in range(layer.grains):
            late = 1 - luck.random() ** 0.5
            yield time + late * layer.over, gain * (1 - 0.8 * late) * (0.3 + 0.7 * luck.random())


def _once(layer: Layer, kit: Kit, luck: Random, pitch: float) -> Signal:
    if layer.voice in kit:
        return stack(kit[layer.voice], kit, luck, pitch)
    if layer.voice not in VOICES:
        raise ValueError(f"{layer.voice!r} is none of {', '.join([*VOICES, *kit])}")
    tone = replace(layer.tone, hz=tuple(pitch * hz for hz in layer.tone.hz))
    return sound(layer.voice, tone, luck)
