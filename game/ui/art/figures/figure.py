"""A whole fighter: the rig, with what it carries, layered into sprites."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

import pygame

from game.ui.art.figures import weapons
from game.ui.art.figures.bodies import Anatomy, body_of, grit_dye
from game.ui.art.figures.four_legged import BeastFrame, BeastRig, beast_keys
from game.ui.art.figures.look import Look
from game.ui.art.figures.parts import part
from game.ui.art.figures.pieces import Piece, minus, plus, stack
from game.ui.art.figures.poses import KeyFrame, keys
from game.ui.art.figures.rig import Arm, Rig
from game.ui.art.figures.weapons import WeaponArt
from game.ui.art.grids import Point

AIMING_POSES = ("idle", "walk", "guard")


@dataclass(frozen=True)
class Sprite:
    """The surface is shared through a cache: copy it before drawing on it."""

    surface: pygame.Surface
    feet: Point
    head: Point
    hand: Point


@dataclass(frozen=True, slots=True)
class _Gear:
    in_hand: WeaponArt | None
    on_back: WeaponArt | None
    shield: bool
    grit: str

    @property
    def styles(self) -> list[str]:
        """A bow takes both hands, so its pose overrules the shield's."""
        style = self.in_hand.style if self.in_hand else "bare"
        if not self.shield:
            return [style]
        return ["shield", style] if style == "bow" else [style, "shield"]


def frames(look: Look, pose: str) -> tuple[Sprite, ...]:
    """The frames of one of POSES, facing right."""
    return tuple(draw() for draw in _drawers(look, pose))


def one_frame(look: Look, pose: str, number: int = 0) -> Sprite:
    """Without drawing the others, which takes too long in mid-battle. The numbers wrap round."""
    drawers = _drawers(look, pose)
    return drawers[number % len(drawers)]()


@lru_cache(maxsize=512)
def _drawers(look: Look, pose: str) -> list[Callable[[], Sprite]]:
    body, gear = body_of(look), _gear(look, pose)
    if body.four_legged:
        return [cache(partial(_beast, body, key, gear)) for key in beast_keys(pose)]
    return [cache(partial(_sprite, body, key, gear)) for key in keys(pose, gear.styles)]


def _gear(look: Look, pose: str) -> _Gear:
    close = weapons.weapon_of(look.weapon, look.weapon_skill) if look.weapon else None
    ranged = weapons.weapon_of(look.ranged, look.ranged_skill) if look.ranged else None
    grit = look.grit or ("millet" if pose == "blinded" else "")
    if ranged and (pose == "shoot" or (look.aiming and pose in AIMING_POSES)):
        return _Gear(ranged, None, look.shield, grit)
    return _Gear(close, ranged, look.shield, grit)


def _sprite(body: Anatomy, key: KeyFrame, gear: _Gear) -> Sprite:
    rig = Rig(body, key)
    figure = stack(*_layers(rig, gear)).grounded()
    feet = minus((0, 0), figure.corner)
    return Sprite(figure.surface.copy(), feet, plus(feet, rig.eye), plus(feet, rig.main.hand))


def _beast(body: Anatomy, key: BeastFrame, gear: _Gear) -> Sprite:
    """Its head does for its hand."""
    rig = BeastRig(body, key)
    caked, marks = _about_the_eye(body, rig.eye, gear, key.marks)
    figure = stack(*rig.layers(), *caked, *marks).grounded()
    feet = minus((0, 0), figure.corner)
    return Sprite(figure.surface.copy(), feet, plus(feet, rig.eye), plus(feet, rig.eye))


def _about_the_eye(
    body: Anatomy, eye: Point, gear: _Gear, marks: Sequence[str]
) -> tuple[list[Piece], list[Piece]]:
    """The grit that is caked on the face, and the signs that hang in front of everything."""

    def placed(names: Sequence[str]) -> list[Piece]:
        return [part(name, body.large, grit_dye(gear.grit)).outlined().moved(eye) for name in names]

    return placed([f"{body.species}-caked"] if gear.grit else []), placed(marks)


def _layers(rig: Rig, gear: _Gear) -> Iterator[Piece]:
    """From the back to the front."""
    key, body, off = rig.key, rig.body, _off_arm(rig, gear)
    near, far = (rig.main, off) if key.twist else (off, rig.main)
    weapon = _in_hand(rig, gear, off)
    shield = [body.part(body.shield).outlined()] if gear.shield else []
    caked, marks = _about_the_eye(body, rig.eye, gear, key.marks)

    yield from rig.behind()
    yield from _on_back(rig, gear)
    yield from (rig.on_back(piece) for piece in shield if key.shield_slung)
    yield from (rig.arm(far), rig.trunk())
    yield from [] if key.twist else weapon
    yield from (rig.hand(far), rig.head, *caked)
    yield rig.arm(near)
    yield from weapon if key.twist else []
    yield rig.hand(near)
    yield from [rig.head] if rig.face_down else []
    yield from (piece.moved(off.hand) for piece in shield if not key.shield_slung)
    yield from marks


def _angle(rig: Rig, weapon: WeaponArt) -> int:
    return weapon.rest if rig.key.angle is None else rig.key.angle


def _off_arm(rig: Rig, gear: _Gear) -> Arm:
    """The free hand joins the other on a long shaft."""
    if not (rig.key.grip and gear.in_hand) or gear.shield:
        return rig.off
    step = weapons.along(_angle(rig, gear.in_hand), rig.key.grip * rig.body.arm.length / 10)
    return replace(rig.off, hand=plus(rig.main.hand, step))


def _in_hand(rig: Rig, gear: _Gear, off: Arm) -> list[Piece]:
    weapon, hand, large = gear.in_hand, rig.main.hand, rig.body.large
    if weapon is None or rig.key.action == "thrown":
        return []
    if rig.key.action == "dropped":
        lying = weapons.dropped(weapon, large)
        buried = lying.rect.centery > 1  # an axe's blade would be under the ground
        return [(lying.mirrored().turned(180) if buried else lying).moved(hand)]
    if weapon.style == "bow" and rig.key.action == "drawn":
        nock = off.hand[0] - hand[0], 0
        return [weapons.strung(weapon, large, nock).moved(hand)]
    action = rig.key.action if weapon.style == "sling" else ""
    return [weapons.wielded(weapon, _angle(rig, weapon), large, action).moved(hand)]


def _on_back(rig: Rig, gear: _Gear) -> list[Piece]:
    return [rig.on_back(weapons.slung(gear.on_back, rig.body.large))] if gear.on_back else []
