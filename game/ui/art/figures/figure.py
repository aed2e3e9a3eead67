"""A whole fighter: the rig, with what it carries, layered into sprites."""

from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from game.ui.art.figures import weapons
from game.ui.art.figures.bodies import body_of
from game.ui.art.figures.look import Look
from game.ui.art.figures.parts import part
from game.ui.art.figures.pieces import Piece, plus, stack
from game.ui.art.figures.poses import keys
from game.ui.art.figures.rig import Arm, Rig
from game.ui.art.figures.weapons import Weapon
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
    in_hand: Weapon | None
    on_back: Weapon | None
    shield: bool

    @property
    def styles(self) -> list[str]:
        """A bow takes both hands, so its pose overrules the shield's."""
        style = self.in_hand.style if self.in_hand else "bare"
        if not self.shield:
            return [style]
        return ["shield", style] if style == "bow" else [style, "shield"]


@lru_cache(maxsize=512)
def frames(look: Look, pose: str) -> tuple[Sprite, ...]:
    """The frames of one of POSES, facing right."""
    body, gear = body_of(look), _gear(look, pose)
    return tuple(_sprite(Rig(body, key), gear) for key in keys(pose, gear.styles))


def _gear(look: Look, pose: str) -> _Gear:
    close = weapons.weapon_of(look.weapon, look.weapon_skill) if look.weapon else None
    ranged = weapons.weapon_of(look.ranged, look.ranged_skill) if look.ranged else None
    if ranged and (pose == "shoot" or (look.aiming and pose in AIMING_POSES)):
        return _Gear(ranged, None, look.shield)
    return _Gear(close, ranged, look.shield)


def _sprite(rig: Rig, gear: _Gear) -> Sprite:
    key, body = rig.key, rig.body
    main, off = rig.main, _off_arm(rig, gear)
    near, far = (main, off) if key.twist else (off, main)
    shield_slung = gear.shield and key.shield_slung
    layers = [
        *_on_back(rig, gear),
        *rig.behind(),
        *([rig.on_back(_shield(rig))] if shield_slung else []),
        rig.arm(far),
        rig.trunk(),
        *([] if key.twist else _in_hand(rig, gear, off)),
        *([] if key.pawing else [rig.fist(far)]),
        rig.head,
        *([rig.fist(far)] if key.pawing else []),
        rig.arm(near),
        *(_in_hand(rig, gear, off) if key.twist else []),
        rig.fist(near),
        *([_shield(rig).moved(off.hand)] if gear.shield and not shield_slung else []),
        *(part(name, body.large).outlined().moved(rig.eye) for name in key.marks),
    ]
    whole = stack(*layers)
    area = whole.rect
    # Hems, capes and the butts of pikes stop at the ground.
    above = whole.surface.subsurface(0, 0, area.width, min(area.height, 1 - area.top))
    figure = Piece(above, whole.corner).cropped()
    feet = -figure.corner[0], -figure.corner[1]
    return Sprite(figure.surface.copy(), feet, plus(feet, rig.eye), plus(feet, main.hand))


def _angle(rig: Rig, weapon: Weapon) -> int:
    return weapon.rest if rig.key.angle is None else rig.key.angle


def _off_arm(rig: Rig, gear: _Gear) -> Arm:
    """The free hand joins the other on a long shaft."""
    if not (rig.key.grip and gear.in_hand) or gear.shield:
        return rig.off
    step = weapons.along(_angle(rig, gear.in_hand), rig.key.grip * rig.body.arm.length / 10)
    return replace(rig.off, hand=plus(rig.main.hand, step))


def _in_hand(rig: Rig, gear: _Gear, off: Arm) -> list[Piece]:
    weapon, hand, large = gear.in_hand, rig.main.hand, rig.body.large
    if weapon is None or rig.key.stowed or rig.key.action == "thrown":
        return []
    if rig.key.action == "dropped":
        lying = weapons.dropped(weapon, large).cropped()
        return [lying.moved((hand[0], 1 - lying.rect.bottom))]
    if weapon.style == "bow" and rig.key.action == "drawn":
        nock = off.hand[0] - hand[0], 0
        return [weapons.strung(weapon, large, nock).moved(hand)]
    action = rig.key.action if weapon.style == "sling" else ""
    return [weapons.wielded(weapon, _angle(rig, weapon), large, action).moved(hand)]


def _on_back(rig: Rig, gear: _Gear) -> list[Piece]:
    carried = [gear.on_back, gear.in_hand if rig.key.stowed else None]
    return [rig.on_back(weapons.slung(weapon, rig.body.large)) for weapon in carried if weapon]


def _shield(rig: Rig) -> Piece:
    return rig.body.part(rig.body.shield).outlined()
