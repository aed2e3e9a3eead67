"""Scores: parts written bar by bar, played into one signal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from .layers import Kit, Layer, Table, frequency, read_layer, stack
from .signals import Signal, mix, samples

_REST, _STROKE, _SOFT_STROKE = "-", "X", "x"
# Players are never exactly together, nor exactly even.
_LATEST, _UNEVENNESS = 0.008, 0.15


@dataclass(frozen=True, slots=True)
class Note:
    name: str
    start: float
    steps: float


def loop_length(score: Table) -> int:
    return samples(score["bars"] * len(score["accents"]) * score["step"])


def perform(score: Table, kit: Kit, luck: Random) -> Signal:
    """Every part, once through. The last notes ring on past the loop's length."""
    performed: Signal = []
    for part in score["parts"].values():
        mix(performed, _play(part, score, kit, luck))
    return performed


def read_notes(text: str, bars: int, steps_in_bar: int) -> Iterator[Note]:
    """The notes of a part, which is repeated until it fills the score."""
    written = [bar.split() for bar in text.split("|") if bar.strip()]
    if not written or bars % len(written):
        raise ValueError(f"a part of {len(written)} bars does not fill {bars}")
    for number, bar in enumerate(written * (bars // len(written))):
        start = 0.0
        for word in bar:
            chord, _, length = word.partition(":")
            steps = float(length or 1)
            if chord != _REST:
                for name in chord.split("+"):
                    yield Note(name, number * steps_in_bar + start, steps)
            start += steps
        if start != steps_in_bar:
            raise ValueError(f"{' '.join(bar)!r} lasts {start:g} steps, not {steps_in_bar}")


def _play(part: Table, score: Table, kit: Kit, luck: Random) -> Signal:
    instrument, accents, step = read_layer(part["sound"]), score["accents"], score["step"]
    played: Signal = []
    for note in read_notes(part["notes"], score["bars"], len(accents)):
        layer = _fingered(instrument, note.name, note.steps * step + part.get("ring", 0))
        start = samples(note.start * step + _LATEST * luck.random())
        gain = accents[int(note.start) % len(accents)] * (1 - _UNEVENNESS * luck.random())
        mix(played, stack([layer], kit, luck), start, gain)
    return played


def _fingered(instrument: Layer, name: str, seconds: float) -> Layer:
    if name == _STROKE:
        return instrument
    if name == _SOFT_STROKE:
        return replace(instrument, gain=0.45 * instrument.gain)
    tone = replace(instrument.tone, hz=(frequency(name),), seconds=seconds)
    return replace(instrument, tone=tone)
