"""Signals as lists of samples, and the curves, filters and room that shape them."""

import math
from collections.abc import Sequence

RATE = 22050
Signal = list[float]

# Primes, so that no two echoes of the room pile up into a ring.
_ECHOES = (557, 613, 683, 751, 821, 887)
_DIFFUSERS = (41, 113, 277)
_WALL_SOFTNESS = 0.35


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def curve(points: Sequence[float], length: int) -> Signal:
    """A line through evenly spaced points."""
    if len(points) == 1:
        return [points[0]] * length
    step = (len(points) - 1) / length
    places = (divmod(index * step, 1) for index in range(length))
    return [points[int(at)] * (1 - part) + points[int(at) + 1] * part for at, part in places]


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """The signal, rising from silence and falling back to it over so many seconds."""
    faded = list(signal)
    for end, direction, seconds in ((0, 1, attack), (-1, -1, release)):
        length = min(samples(seconds), len(faded))
        for index in range(length):
            faded[end + direction * index] *= math.sin(math.pi / 2 * index / length) ** 2
    return faded


def mix(into: Signal, signal: Signal, start: int = 0, gain: float = 1) -> None:
    """Add a signal to another, which grows to hold it."""
    end = start + len(signal)
    into.extend([0.0] * (end - len(into)))
    into[start:end] = [old + gain * new for old, new in zip(into[start:end], signal, strict=True)]


def normalise(signal: Signal) -> Signal:
    peak = max(map(abs, signal))
    return [sample / peak for sample in signal]


def low_pass(signal: Signal, hz: float) -> Signal:
    pull = 1 - math.exp(-math.tau * hz / RATE)
    level = 0.0
    return [level := level + pull * (sample - level) for sample in signal]


def high_pass(signal: Signal, hz: float) -> Signal:
    return [sample - low for sample, low in zip(signal, low_pass(signal, hz), strict=True)]


def band_pass(signal: Signal, hz: Sequence[float], q: float) -> Signal:
    """A resonance gliding through `hz`. The trapezoidal form stays stable while it moves."""
    band_state = low_state = 0.0
    passed = []
    for sample, centre in zip(signal, curve(hz, len(signal)), strict=True):
        slope = math.tan(math.pi * min(centre / RATE, 0.45))
        band = (band_state + slope * (sample - low_state)) / (1 + slope * (slope + 1 / q))
        low_state += 2 * slope * band
        band_state = 2 * band - band_state
        passed.append(band / q)
    return passed


def reverberate(signal: Signal, wet: float, seconds: float) -> Signal:
    """The signal in a timber room whose echoes take `seconds` to die (Schroeder's design)."""
    dry = signal + [0.0] * samples(seconds)
    # Bass stays dry: in the echoes it would boom on some notes and cancel on others.
    sent = high_pass(dry, 250)
    room: Signal = []
    for delay in _ECHOES:
        mix(room, _echo(sent, delay, 0.001 ** (delay / samples(seconds))))
    for delay in _DIFFUSERS:
        room = _diffuse(room, delay)
    mix(dry, room, gain=wet / math.sqrt(len(_ECHOES)))
    return dry


def _echo(signal: Signal, delay: int, feedback: float) -> Signal:
    line = [0.0] * delay
    dull = 0.0
    for sample in signal:
        dull += (1 - _WALL_SOFTNESS) * (line[-delay] - dull)
        line.append(sample + feedback * dull)
    return line[: len(signal)]


def _diffuse(signal: Signal, delay: int) -> Signal:
    line = [0.0] * delay
    for sample in signal:
        line.append(sample + 0.6 * line[-delay])
    return [old - 0.6 * new for old, new in zip(line, line[delay:], strict=False)]
