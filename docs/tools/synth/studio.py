"""From the sources in assets/sounds to finished samples: the room, the loudness, the file."""

import math
import struct
import tomllib
import wave
from itertools import accumulate
from pathlib import Path
from random import Random

from .layers import Kit, Table, read_layer, stack
from .scores import loop_length, perform
from .signals import RATE, Signal, fade, high_pass, mix, reverberate, samples

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "sounds"
_CEILING, _KNEE = 0.84, 0.5
_INAUDIBLE = 0.001
_RUMBLE = 35


def recipes() -> dict[str, Table]:
    books = sorted((FOLDER / "recipes").glob("*.toml"))
    return {name: recipe for book in books for name, recipe in _read(book).items()}


def scores() -> dict[str, Table]:
    return {path.stem: _read(path) for path in sorted((FOLDER / "scores").glob("*.toml"))}


def render_effect(name: str, recipe: Table) -> list[int]:
    dry = stack([read_layer(layer) for layer in recipe["layers"]], _kit(), Random(name))
    heard = high_pass(reverberate(dry, recipe.get("room", 0.12), 0.6), _RUMBLE)
    levelled = _level(heard, recipe["loudness"])
    end = max(index for index, sample in enumerate(levelled) if abs(sample) > _INAUDIBLE)
    return _quantise(fade(levelled[: end + samples(0.01)], 0.0002, 0.01))


def render_music(name: str, score: Table) -> list[int]:
    dry = perform(score, _kit(), Random(name))
    heard = high_pass(reverberate(dry, score["room"], 1.8), _RUMBLE)
    # What still rings at the end is laid over the start, so the loop has no seam.
    length = loop_length(score)
    loop = [0.0] * length
    for start in range(0, len(heard), length):
        mix(loop, heard[start : start + length])
    return _quantise(_level(loop, score["loudness"]))


def loudness(signal: Signal) -> float:
    """Decibels of the loudest tenth of a second, discounting bass as the ear does."""
    window = samples(0.1)
    weighted = high_pass(signal + [0.0] * window, 150)
    energy = list(accumulate((sample * sample for sample in weighted), initial=0.0))
    most = max(after - before for before, after in zip(energy, energy[window:], strict=False))
    return 10 * math.log10(most / window)


def write(path: Path, frames: list[int]) -> None:
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))


def _read(path: Path) -> Table:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _kit() -> Kit:
    pieces = _read(FOLDER / "kit.toml")
    return {name: [read_layer(layer) for layer in layers] for name, layers in pieces.items()}


def _level(signal: Signal, decibels: float) -> Signal:
    gain = 10 ** ((decibels - loudness(signal)) / 20)
    return [_limit(gain * sample) for sample in signal]


def _limit(sample: float) -> float:
    """Round off the tip of a sharp blow, and leave everything under the knee alone."""
    over, headroom = abs(sample) - _KNEE, _CEILING - _KNEE
    if over <= 0:
        return sample
    return math.copysign(_KNEE + headroom * math.tanh(over / headroom), sample)


def _quantise(signal: Signal) -> list[int]:
    return [round(32767 * sample) for sample in signal]
