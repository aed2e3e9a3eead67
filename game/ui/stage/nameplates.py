"""The room under each fighter's bars in which the window writes its name."""

from pygame import Rect

from game.ui.stage.puppet import Puppet
from game.ui.stage.scene import Scene

_HEIGHT = 8
_WIDEST, _NARROWEST = 84, 22


class Nameplates:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._plates: dict[str, Rect | None] = {}
        self._arrangement = -1

    def of(self, name: str) -> Rect | None:
        scene = self._scene
        if self._arrangement != scene.arrangement:
            self._arrangement, self._plates = scene.arrangement, {}
        puppet = scene.puppets[name]
        if not puppet.sheet.standing or puppet.at != puppet.home:
            return None
        if name not in self._plates:
            self._plates[name] = self._measure(puppet)
        plate = self._plates[name]
        # The window writes over the canvas, so a name would show through whatever passes by.
        passing = [each.box(each.at) for each in scene.puppets.values() if each.at != each.home]
        if plate is None or plate.collidelist(passing + scene.effects.rooms(0)) >= 0:
            return None
        return plate.copy()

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
            elif below > 0 and other.home.y - other.crown + 4 < top + _HEIGHT:
                half = min(half, apart - other.girth)
        return Rect(x - int(half), top, 2 * int(half), _HEIGHT) if 2 * half >= _NARROWEST else None
