"""Poses as key frames for the rig. poses.toml says what each field means."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.ui.art.figures.parts import table

POSES = (
    "idle",
    "walk",
    "wind-up",
    "strike",
    "shoot",
    "guard",
    "throw",
    "hurt",
    "blinded",
    "prone",
    "held",
    "hold",
    "down",
    "victory",
)
Pair = Sequence[float]


@dataclass(frozen=True, slots=True)
class KeyFrame:
    hip: Pair
    feet: Sequence[Pair]
    main: Pair
    off: Pair
    tail: str
    sink: int = 0
    lean: float = 0
    tilt: int = 0
    nod: Pair = (0, 0)
    face: str = ""
    twist: bool = False
    elbows: Sequence[int] = (1, 1)
    clear: bool = False
    pawing: bool = False
    angle: int | None = None
    grip: float = 0
    action: str = ""
    shield_slung: bool = False
    lying: bool = False
    marks: Sequence[str] = ()


def keys(pose: str, styles: Sequence[str]) -> list[KeyFrame]:
    """The frames of a pose, with the changes that each style makes to them, the last winning."""
    poses = table("poses")
    shared = poses["pose"][pose]
    return [
        KeyFrame(**_merged([poses["standing"], shared, frame], styles))
        for frame in shared["frames"]
    ]


def tail_curve(name: str, scale: float) -> tuple[tuple[int, int], ...]:
    return tuple((round(x * scale), round(y * scale)) for x, y in table("poses")["tails"][name])


def _merged(layers: list[dict[str, Any]], styles: Sequence[str]) -> dict[str, Any]:
    changes = [layer.get(style, {}) for style in styles for layer in layers]
    return {
        name: value
        for layer in layers + changes
        for name, value in layer.items()
        if name != "frames" and not isinstance(value, dict)
    }
