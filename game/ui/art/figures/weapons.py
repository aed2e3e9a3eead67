"""Weapons at the eight angles a hand holds them, the grip on the origin."""

from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.ui.art.figures.parts import LARGE, part, table
from game.ui.art.figures.pieces import Piece, stack, whole
from game.ui.art.figures.strokes import line
from game.ui.art.grids import Point

STRING = "u"


@dataclass(frozen=True, slots=True)
class WeaponArt:
    name: str
    style: str
    rest: int = 45
    """Its angle when a pose gives none."""
    butt: int = 0
    shaft: int = 0
    """Pixels of shaft behind the grip (`butt`) and before it."""
    wood: str = "tB"

    @property
    def shoots(self) -> bool:
        return self.style in ("bow", "sling")


def weapon_of(name: str, skill: str) -> WeaponArt:
    armoury = table("weapons")
    if name not in armoury["weapon"]:
        name = armoury["by-skill"].get(skill, armoury["otherwise"])
    return _weapon(name)


@cache
def _weapon(name: str) -> WeaponArt:
    return WeaponArt(name, **table("weapons")["weapon"][name])


def along(angle: int, distance: float) -> Point:
    return whole(pygame.Vector2(distance, 0).rotate(-angle))


@lru_cache(maxsize=512)
def wielded(weapon: WeaponArt, angle: int, large: bool, action: str = "") -> Piece:
    """Each weapon is drawn level and slanting, so quarter turns give all eight angles exactly."""
    if weapon.style == "bow":
        return strung(weapon, large, None).turned(angle // 90 * 90)
    if weapon.style == "sling":
        return part(f"{weapon.name}-{action or 'hanging'}", large).outlined()
    quarters, slant = divmod(angle, 90)
    scale = LARGE if large else 1
    butt, tip = along(slant, -weapon.butt * scale), along(slant, weapon.shaft * scale)
    head = part(f"{weapon.name}-slant" if slant else weapon.name, large).moved(tip)
    grain = enumerate(weapon.wood[0] + weapon.wood, -1) if large else enumerate(weapon.wood)
    shaft = [line(butt, tip, ink).moved((0, row)) for row, ink in grain if weapon.shaft]
    return stack(*shaft, head).turned(quarters * 90).outlined()


def strung(bow: WeaponArt, large: bool, nock: Point | None) -> Piece:
    """A bow at rest, or drawn with an arrow whose nock is at `nock`."""
    stave = part(bow.name, large)
    top, bottom = stave.points["top"], stave.points["bottom"]
    if nock is None:
        return stack(line(top, bottom, STRING), stave.outlined())
    tip = (5, 0)
    arrow = stack(line(nock, tip, "T"), part("arrowhead").moved(tip)).outlined()
    return stack(line(top, nock, STRING), line(nock, bottom, STRING), stave.outlined(), arrow)


def slung(weapon: WeaponArt, large: bool) -> Piece:
    """As carried on the back, the origin on the back's edge at the height of the shoulder."""
    if weapon.style == "bow":
        bow = strung(weapon, large, None).mirrored()
        return bow.moved((-bow.points["top"][0] + 1, 0))
    if weapon.style == "sling":
        return part(f"{weapon.name}-coiled", large).outlined()
    return wielded(weapon, 135, large).moved(along(135, -weapon.shaft / 4))


def weapon_icon(weapon: str, skill: str) -> pygame.Surface:
    """The weapon alone, lying on the ground."""
    return dropped(weapon_of(weapon, skill), False).cropped().surface.copy()


def dropped(weapon: WeaponArt, large: bool) -> Piece:
    return wielded(weapon, 90 if weapon.style == "bow" else 0, large, "loosed")
