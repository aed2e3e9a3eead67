"""A beast in one key frame of four-legged.toml. It carries nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.ui.art.figures import strokes
from game.ui.art.figures.bodies import Anatomy, Limb
from game.ui.art.figures.parts import table
from game.ui.art.figures.pieces import Piece, minus, plus, stack, whole
from game.ui.art.figures.poses import Pair
from game.ui.art.figures.rig import FLOOR
from game.ui.art.grids import Point


@dataclass(frozen=True, slots=True)
class BeastFrame:
    body: Pair = (0, 0)
    pitch: int = 0
    head: Pair = (0, 0)
    fore: Sequence[Pair] = ((-1, 0), (4, 0))
    hind: Sequence[Pair] = ((-4, 0), (2, 0))
    tail: int = 0
    face: str = ""
    marks: Sequence[str] = ()


def beast_keys(pose: str) -> list[BeastFrame]:
    shared = dict(table("four-legged")[pose])
    return [BeastFrame(**shared | frame) for frame in shared.pop("frames")]


class BeastRig:
    """Its arms are its forelegs, and what it has on its `back` is its tail."""

    def __init__(self, body: Anatomy, key: BeastFrame) -> None:
        self.body, self.key = body, key
        level = body.part(body.torso)
        # The hind feet stand further from the ground point, as the head reaches out in front.
        span = level.points["shoulder"][0]
        self._rear, self._front = -(span * 3 // 4), span - span * 3 // 4
        self.hip = plus((self._rear, FLOOR - round(body.leg.length * 0.85)), self._step(key.body))
        self.torso = level.turned(key.pitch).moved(self.hip)
        head = body.head(key.face)
        x, y = plus(minus(self.torso.points["neck"], head.points["neck"]), self._step(key.head))
        self.eye = x, min(y, FLOOR + 2 - body.part(body.skull).rect.bottom)
        self.head = head.moved(self.eye)

    def _step(self, pair: Pair) -> Point:
        return whole(Vector2(pair) * self.body.scale)

    def layers(self) -> Iterator[Piece]:
        """From the back to the front."""
        body, key, shoulder = self.body, self.key, self.torso.points["shoulder"]
        near, far = (
            [
                self._leg(body.leg, self.hip, self._rear, hind, -1),
                self._leg(body.arm, shoulder, self._front, fore, 1),
            ]
            for hind, fore in zip(key.hind, key.fore, strict=True)
        )
        yield from (leg.outlined() for leg in far)
        tails = [
            body.part(name).turned(key.tail).moved(self.torso.points["tail"]) for name in body.back
        ]
        yield stack(*tails, *near, self.torso).outlined()
        yield self.head

    def _leg(self, limb: Limb, root: Point, under: int, place: Pair, bend: int) -> Piece:
        paw = self.body.part(limb.end)
        ankle = plus((under, FLOOR + 1 - paw.rect.bottom), self._step(place))
        knee = strokes.joint(root, ankle, limb.length - paw.rect.bottom, bend)
        upper = strokes.bone(root, knee, limb.widths[:2], self.body.dyed(limb.ramps[0]))
        lower = strokes.bone(knee, ankle, limb.widths[1:], self.body.dyed(limb.ramps[1]))
        return stack(lower, upper, paw.moved(ankle))
