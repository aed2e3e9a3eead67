"""A body in one key frame: where its joints fall, and its flesh on them."""

import math
from dataclasses import dataclass, replace

from pygame import Vector2

from game.ui.art.figures import strokes
from game.ui.art.figures.bodies import Anatomy, Limb
from game.ui.art.figures.pieces import Piece, plus, stack, whole
from game.ui.art.figures.poses import KeyFrame, Pair, tail_curve
from game.ui.art.grids import Point

FLOOR = -1
"""The lowest row of colour. The outline under it lies on row 0, the ground."""


@dataclass(frozen=True, slots=True)
class Arm:
    shoulder: Point
    hand: Point
    elbow_side: int


class Rig:
    """Near is the side toward the viewer, which is the figure's back edge; far is its front."""

    def __init__(self, body: Anatomy, key: KeyFrame) -> None:
        self.body, self.key = body, key
        x, y = _tenths(key.hip, body.leg)
        self.hip = x, y + FLOOR + key.sink + (0 if key.lying else body.crouch)
        self.torso = self._on_hip(body.part(body.torso))
        head = body.head(key.face)
        eye = Vector2(self.torso.points["neck"]) - head.points["neck"]
        self.eye = whole(eye + Vector2(key.nod) * body.scale)
        self.face_down = key.tilt <= -90
        if self.face_down:
            self.eye = self.eye[0], FLOOR + 1 - body.part(body.skull).rect.bottom
        self.head = head.moved(self.eye)
        main, off = ("near", "far") if key.twist else ("far", "near")
        self.main = self._arm(main, key.main, key.elbows[0])
        self.off = self._arm(off, key.off, key.elbows[1], key.pawing)
        if key.clear and not key.twist:
            nose = self.eye[0] + body.part(body.skull).rect.right
            x, y = self.main.hand
            self.main = replace(self.main, hand=(max(x, nose + 2), y))

    def _on_hip(self, piece: Piece) -> Piece:
        return piece.leaned(self.key.lean).turned(self.key.tilt).moved(self.hip)

    def _arm(self, side: str, reach: Pair, elbow_side: int, pawing: bool = False) -> Arm:
        shoulder = self.torso.points[side]
        x, y = plus(self.eye if pawing else shoulder, _tenths(reach, self.body.arm))
        return Arm(shoulder, (x, min(y, FLOOR - self.body.arm.widths[2] // 2)), elbow_side)

    def on_back(self, piece: Piece) -> Piece:
        """Carried gear turns by whole quarters only, to stay crisp."""
        quarters = math.trunc(self.key.tilt / 90)
        upright = self.body.part(self.body.torso)
        brawn = max(0, self.body.arm.widths[0] - 5)  # a thick arm would hide the gear
        depth = 0 if self.face_down else upright.rect.left - upright.points["near"][0] - brawn
        return piece.moved((depth, 0)).turned(quarters * 90).moved(self.torso.points["near"])

    def behind(self) -> list[Piece]:
        """The tail, and what is worn on the back."""
        body = self.body
        # A cape flares as it hangs. On a fallen back it settles, or it would stand like a sail.
        settle = round(5 * body.scale) if self.face_down else 0
        pieces = [self._on_hip(body.part(name)).moved((0, settle)) for name in body.back]
        if body.tail:
            root = plus(self.hip, (round(-3 * body.scale), 0))
            pieces.append(strokes.tail(tail_curve(self.key.tail, body.scale)).moved(root))
        return [piece.outlined() for piece in pieces]

    def trunk(self) -> Piece:
        near, far = (self._leg(*leg) for leg in zip((-1, 1), self.key.feet, strict=True))
        return stack(far.outlined(), stack(near, self.torso).outlined())

    def _leg(self, side: int, place: Pair) -> Piece:
        leg = self.body.leg
        foot = self.body.part(leg.end)
        if self.key.lying:
            foot = foot.turned(90 if place[0] > 0 else 180)
        x, y = _tenths(place, leg)
        ankle = x, y + FLOOR + 1 - foot.rect.bottom
        root = plus(self.hip, (side * (leg.widths[0] // 2), 0))
        length = leg.length - self.body.part(leg.end).rect.bottom
        knee = strokes.joint(root, ankle, length, -1)
        return stack(self._limb(leg, root, knee, ankle), foot.moved(ankle))

    def arm(self, arm: Arm) -> Piece:
        elbow = strokes.joint(arm.shoulder, arm.hand, self.body.arm.length, arm.elbow_side)
        flesh = self._limb(self.body.arm, arm.shoulder, elbow, arm.hand)
        armour = [self.body.part(name).moved(arm.shoulder) for name in self.body.shoulder]
        return stack(*(piece.outlined() for piece in (flesh, *armour)))

    def hand(self, arm: Arm) -> Piece:
        return self.body.part(self.body.arm.end).outlined().moved(arm.hand)

    def _limb(self, limb: Limb, root: Point, middle: Point, end: Point) -> Piece:
        upper = strokes.bone(root, middle, limb.widths[:2], self.body.dyed(limb.ramps[0]))
        lower = strokes.bone(middle, end, limb.widths[1:], self.body.dyed(limb.ramps[1]))
        return stack(lower, upper)


def _tenths(pair: Pair, limb: Limb) -> Point:
    return whole(Vector2(pair) * limb.length / 10)
