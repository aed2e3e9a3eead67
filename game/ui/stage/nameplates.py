"""The room under each fighter's bars in which the window writes its name."""

from pygame import Rect, Vector2

from game.ui.stage.field import Field
from game.ui.stage.puppet import Puppet
from game.ui.stage.signs import Signs

_HEIGHT = 8
_HIGHEST_BROW = 44
_WIDEST, _NARROWEST = 84, 22


def _below_the_brow(puppet: Puppet, feet: Vector2) -> Rect:
    """A name may cross a plume or a large one's horns, but not a face."""
    box, brow = puppet.box(feet), feet.y - min(puppet.crown - 4, _HIGHEST_BROW)
    return Rect(box.left, brow, box.width, box.bottom - brow)


class Nameplates:
    def __init__(self, scene: Field, signs: Signs) -> None:
        self._scene, self._signs = scene, signs
        self._plates: dict[str, Rect | None] = {}
        self._arrangement = -1

    def of(self, name: str) -> Rect | None:
        scene = self._scene
        if self._arrangement != scene.arrangement:
            self._arrangement, self._plates = scene.arrangement, {}
        puppet = scene.puppets[name]
        stepped_out = puppet.at == puppet.post and name in scene.engaged[1:]
        if not puppet.sheet.standing or not (puppet.at == puppet.home or stepped_out):
            return None
        if name not in self._plates:
            self._plates[name] = self._measure(puppet)
        if (plate := self._plates[name]) is None:
            return None
        plate = plate.move(puppet.at - puppet.home)
        # The window writes over the canvas, so a name would show through whatever passes by.
        away = puppet.at != puppet.home
        passing = [
            _below_the_brow(each, each.at)
            for each in scene.puppets.values()
            if each is not puppet and (away or each.at != each.home)
        ]
        if plate.collidelist(passing + scene.effects.rooms(0)) >= 0:
            return None
        for sign in self._signs.by_fighter().values():
            if sign.rect.top < plate.centery < sign.rect.bottom:
                clear = abs(sign.rect.centerx - plate.centerx) - sign.rect.width // 2
                plate = plate.inflate(min(2 * max(clear, 0) - plate.width, 0), 0)
        return plate if plate.width >= _NARROWEST else None

    def _measure(self, puppet: Puppet) -> Rect | None:
        """As wide as it can be while centred, and clear of other names, bars and faces."""
        scene, x = self._scene, puppet.home.x
        top = puppet.gauge.rect(*puppet.home).bottom
        half = min(_WIDEST / 2, x, scene.area.width - x)
        for other in scene.puppets.values():
            if other is puppet or not other.sheet.standing:
                continue
            apart, below = abs(other.home.x - x), other.home.y - puppet.home.y
            if abs(below) < _HEIGHT:
                half = min(half, apart / 2 - 1)
            elif below > 0 and _below_the_brow(other, other.home).top < top + _HEIGHT:
                half = min(half, apart - other.girth)
        return Rect(x - int(half), top, 2 * int(half), _HEIGHT) if 2 * half >= _NARROWEST else None
