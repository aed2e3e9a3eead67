"""The voices: each is a rough physical model of one way of making a noise."""

import cmath
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from .signals import RATE, Signal, band_pass, curve, fade, low_pass, mix, normalise, samples

_SIXTY_DECIBELS = math.log(1000)
_HIGHEST = 0.46 * RATE

# A struck body's modes: (multiple of the pitch, strength, share of the ringing time).
_Modes = tuple[tuple[float, float, float], ...]
_BODIES: dict[str, _Modes] = {
    "wood": ((1, 1, 1), (1.58, 0.7, 0.7), (2.57, 0.6, 0.5), (3.9, 0.4, 0.35), (5.4, 0.3, 0.2)),
    "blade": ((1, 0.7, 1), (1.006, 0.4, 0.9), (1.73, 0.6, 0.7), (2.756, 1, 0.8),
              (2.78, 0.5, 0.7), (4.13, 0.5, 0.4), (5.404, 0.6, 0.45), (8.93, 0.3, 0.2)),
    "plate": ((1, 1, 1), (1.37, 0.8, 0.8), (1.83, 0.9, 0.9), (2.21, 0.7, 0.6), (2.94, 0.8, 0.5),
              (3.61, 0.6, 0.5), (4.47, 0.6, 0.35), (5.83, 0.5, 0.3), (7.9, 0.4, 0.2)),
    "bell": ((1, 1, 1), (1.003, 0.3, 0.9), (2, 0.45, 0.7), (3.01, 0.25, 0.45), (4.2, 0.2, 0.3),
             (5.43, 0.1, 0.2)),
    "skin": ((1, 1, 1), (1.59, 0.7, 0.6), (2.14, 0.55, 0.5), (2.3, 0.4, 0.45), (2.65, 0.35, 0.35),
             (2.92, 0.3, 0.3), (3.5, 0.25, 0.25), (4.6, 0.2, 0.2)),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Tone:
    """One sounding of a voice. `hz` and `shape` are curves spread evenly over its length."""

    hz: tuple[float, ...] = (440,)
    seconds: float = 0.2
    shape: tuple[float, ...] = (1,)
    attack: float = 0.0005
    release: float = 0.005
    bright: float = 0.5
    q: float = 1
    vibrato: float = 0
    rough: float = 0
    formants: tuple[float, ...] = (600, 1100, 2400)

    @property
    def length(self) -> int:
        return samples(self.seconds)


def sound(voice: str, tone: Tone, luck: Random) -> Signal:
    """The tone in that voice, peaking at 1 and starting and ending in silence."""
    raw = VOICES[voice](tone, luck)
    shape = curve(tone.shape, tone.length)
    shaped = [sample * level for sample, level in zip(raw, shape, strict=True)]
    return normalise(fade(shaped, tone.attack, tone.release))


def _white(length: int, luck: Random) -> Signal:
    return [2 * luck.random() - 1 for _ in range(length)]


def _dying(signal: Signal) -> Signal:
    rate = _SIXTY_DECIBELS / len(signal)
    return [sample * math.exp(-rate * index) for index, sample in enumerate(signal)]


def _cycles(tone: Tone, luck: Random) -> Iterator[float]:
    """How many cycles have gone by at each sample, with vibrato and an unsteady pitch."""
    unsteady = curve(_white(2 + round(tone.seconds * 90), luck), tone.length)
    cycles = 0.0
    for index, hz in enumerate(curve(tone.hz, tone.length)):
        time = index / RATE
        # A player leans into vibrato: short notes have none.
        wobble = tone.vibrato * min(1, 2 * time) * math.sin(math.tau * 5.2 * time)
        cycles += hz * (1 + wobble + tone.rough * unsteady[index]) / RATE
        yield cycles


def _air(tone: Tone, luck: Random) -> Signal:
    """Noise through a moving resonance, twice so that its skirts do not hiss."""
    return band_pass(band_pass(_white(tone.length, luck), tone.hz, tone.q), tone.hz, tone.q)


def _burst(tone: Tone, luck: Random) -> Signal:
    return _dying(_air(tone, luck))


def _thud(tone: Tone, luck: Random) -> Signal:
    """A falling sine, overdriven so that small speakers have overtones to play."""
    swing = _dying([math.sin(math.tau * cycles) for cycles in _cycles(tone, luck)])
    return [math.tanh((1 + 6 * tone.bright) * sample) for sample in swing]


def _strike(modes: _Modes, tone: Tone, luck: Random) -> Signal:
    rung = [0.0] * tone.length
    for multiple, strength, share in modes:
        hz = tone.hz[0] * multiple
        # No two blows land on the same spot.
        level = strength * multiple ** (2 * tone.bright - 1) * (0.7 + 0.6 * luck.random())
        turn = complex(-_SIXTY_DECIBELS / (share * tone.length), math.tau * hz / RATE)
        if hz < _HIGHEST:
            mix(rung, [cmath.exp(turn * index).imag for index in range(tone.length)], gain=level)
    return rung


def _pluck(tone: Tone, luck: Random) -> Signal:
    """Karplus-Strong. An all-pass makes up the fraction of a sample that keeps it in tune."""
    hz = tone.hz[0]
    loop = RATE / hz - 0.5  # averaging two neighbours delays by the other half
    delay = int(loop - 0.5)
    half_turn, fraction = math.pi * hz / RATE, loop - delay
    tuning = math.sin((1 - fraction) * half_turn) / math.sin((1 + fraction) * half_turn)
    keep = 0.02 ** (1 / (hz * tone.seconds))
    string = [0.0, *_pulled(delay, tone.bright, luck)]
    before = tuned = 0.0
    while len(string) < tone.length:
        averaged = keep * (string[-delay] + string[-delay - 1]) / 2
        tuned = tuning * (averaged - tuned) + before
        before = averaged
        string.append(tuned)
    return _on_a_box(string[: tone.length], (210, 430, 880, 1900))


def _pulled(length: int, bright: float, luck: Random) -> Signal:
    """The force of a string pulled aside near its bridge, and the scrape of the quill."""
    scrape = _white(length, luck)
    force = [(index < 0.22 * length) + 0.6 * bright * scrape[index] for index in range(length)]
    soft = low_pass(force, 300 + 4000 * bright**2)
    mean = sum(soft) / length
    return [sample - mean for sample in soft]


def _overtones(strengths: list[float], tone: Tone, luck: Random) -> Signal:
    """A steady wave, read from one cycle that holds no overtone high enough to alias."""
    size = 4096
    kept = list(enumerate(strengths[: int(_HIGHEST / max(tone.hz))], 1))
    cycle = [
        sum(strength * math.sin(math.tau * number * index / size) for number, strength in kept)
        for index in range(size)
    ]
    return [cycle[int(cycles * size) % size] for cycles in _cycles(tone, luck)]


def _pipe(tone: Tone, luck: Random) -> Signal:
    """A wooden whistle: few overtones, mostly odd, and the player's breath."""
    blown = _overtones([1, 0.2, 0.5 * tone.bright, 0.05, 0.1 * tone.bright], tone, luck)
    breath = _white(tone.length, luck)
    mix(blown, band_pass(breath, [2 * hz for hz in tone.hz], 3), gain=0.16)
    mix(blown, _dying(band_pass(breath[: samples(0.12)], (2600,), 1.5)), gain=0.5)
    return blown


def _saw(tone: Tone, luck: Random) -> Signal:
    return _overtones([1 / number for number in range(1, 49)], tone, luck)


def _bow(tone: Tone, luck: Random) -> Signal:
    """A string that sticks and slips, on a wooden box."""
    string = low_pass(_saw(tone, luck), 200 + 2500 * tone.bright)
    return low_pass(_on_a_box(string, (290, 470, 1100)), 2500)


def _on_a_box(string: Signal, resonances: tuple[float, ...]) -> Signal:
    """A bare string sounds electric; the box's resonances make it wooden."""
    box = [0.35 * sample for sample in string]
    for hz in resonances:
        mix(box, band_pass(string, (hz,), 4), gain=0.7)
    return box


def _horn(tone: Tone, luck: Random) -> Signal:
    """Buzzing lips, whose overtones open up as the note swells."""
    opening = [tone.hz[0] * (1 + 4 * tone.bright * swell) for swell in (0.2, 1, 0.9, 0.7, 0.3)]
    return low_pass(band_pass(_saw(tone, luck), opening, 0.8), 2200)


def _cry(tone: Tone, luck: Random) -> Signal:
    """Pulses and breath through a throat. Slowed to a rattle, it is a creaking strap."""
    pulses = [1 - 2 * (cycles % 1) for cycles in _cycles(tone, luck)]
    mix(pulses, _white(tone.length, luck), gain=tone.rough)
    voiced: Signal = []
    for hz in tone.formants:
        mix(voiced, band_pass(pulses, (hz, 0.85 * hz), 7))
    return voiced


VOICES: dict[str, Callable[[Tone, Random], Signal]] = {
    "air": _air,
    "burst": _burst,
    "thud": _thud,
    "pluck": _pluck,
    "pipe": _pipe,
    "bow": _bow,
    "horn": _horn,
    "cry": _cry,
    **{body: partial(_strike, modes) for body, modes in _BODIES.items()},
}
