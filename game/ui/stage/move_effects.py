"""What is drawn around each move as it lands."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.ui.stage import particles, shapes
from game.ui.stage.looks import handful_of
from game.ui.stage.place_prop import PlaceProp
from game.ui.stage.puppet import Puppet
from game.ui.stage.visual_effects import AIR, FLOOR, Paint, VisualEffects

_MILLET = ("gold", "gold", "gold-light", "gold-dark", "white"), ("gold", "gold-light")
_ASH = ("steel", "steel-light", "fur", "steel-dark", "orange"), ("steel-dark", "steel")
_SPARKS = ("white", "gold-light", "gold")


class HitSpot(NamedTuple):
    effects: VisualEffects
    user: Puppet
    victim: Puppet
    at: Vector2
    # Seconds from now.
    when: float
    prop: PlaceProp | None = None

    def off(self, ahead: float, down: float = 0) -> Vector2:
        """A step in the direction of the blow."""
        return Vector2(ahead * self.user.facing, down)

    def show(self, paint: Paint, seconds: float, later: float = 0, layer: int = AIR) -> None:
        self.effects.show(paint, seconds, max(0, self.when + later), layer)

    def sweep(self, radii: tuple[int, int], start: int, end: int, colour: str) -> None:
        centre = self.at - self.off(radii[0] - 5)
        self.show(shapes.crescent(centre, self.off(*radii), start, end, colour), 0.24, -0.04)

    def cut(self, ahead: float, down: float, width: float, colour: str, later: float = 0) -> None:
        half = self.off(ahead, down)
        self.show(shapes.streak(self.at - half, self.at + half, width, colour), 0.34, later)

    def star(self, radius: int, colour: str, points: int = 6) -> None:
        self.show(shapes.burst(self.at, radius, colour, points), 0.2)

    def sparks(self, count: int, colours: tuple[str, ...] = _SPARKS, ahead: float = 18) -> None:
        throw, floor = self.off(ahead, -14), self.victim.goal.y
        self.show(
            particles.grains(self.effects.chance, self.at, throw, 20, count, colours, floor, 50),
            0.5,
        )

    def dust(self, ahead: float, width: float, later: float = 0) -> None:
        feet = self.victim.goal + self.off(ahead)
        self.show(particles.dust(self.effects.chance, feet, width), 0.45, later)

    def quake(self, ahead: float, radius: int, later: float = 0) -> None:
        feet = self.victim.goal + self.off(ahead)
        self.show(shapes.ring(feet, 8, radius, "gold-light", 0.3), 0.35, later, FLOOR)
        self.dust(ahead, radius * 0.7, later)


def throw_handful(hit: HitSpot, lands: bool) -> None:
    """Millet, or an orc's ash. One that fails flies wide, over the foe's head."""
    chance, floor = hit.effects.chance, hit.victim.goal.y
    ash = handful_of(hit.user.kit) == "ash"
    specks, cloud = _ASH if ash else _MILLET
    hand = hit.user.spot("neck") - hit.off(8)
    throw = (hit.at - hand) * 1.7 + (hit.off(0, -14) if lands else hit.off(30, -42))
    for wave in range(4 if lands else 2):
        fan = particles.spray(chance, hand, throw, 24 if lands else 11, 40, specks, floor)
        hit.show(fan, 1.2, wave * 0.06 - 0.14)
    if not lands:
        return
    hit.victim.grit = handful_of(hit.user.kit)
    hit.effects.shade(1.2, hit.when - 0.3)
    for spread in (-17, -4, 10):
        hit.show(shapes.streak(hand, hit.at + hit.off(8, spread), 2.5, cloud[0]), 0.22, -0.11)
    billow = particles.puffs(chance, hit.at, Vector2(26, -22), 9, 9 if ash else 5, cloud)
    hit.show(billow, 0.7 if ash else 0.3)
    hit.show(particles.grains(chance, hit.at, hit.off(8, -48), 54, 70, specks, floor, 210), 1.6)
    if not ash:
        hit.show(shapes.burst(hit.at, 15, "gold", 8), 0.14)
        hit.show(shapes.rising(chance, hit.at - Vector2(0, 14), "glint", 3, 22), 0.9, 0.1)


def clash(hit: HitSpot) -> None:
    hit.star(11, "blue-light", 4)
    hit.sparks(14, ahead=0)


def _plain(hit: HitSpot) -> None:
    hit.sweep((20, 16), -85, 60, "steel-light")
    hit.star(10, "gold")
    hit.sparks(8)


def _pierce(hit: HitSpot) -> None:
    hit.cut(52, 0, 4, "blue-light")
    for step in range(3):
        hoop = shapes.ring(hit.at + hit.off(12 + 11 * step), 1, 5 - step, "blue-light", 2.4)
        hit.show(hoop, 0.3, step * 0.04)
    hit.sparks(12, ("white", "blue-light"), 44)


def _power(hit: HitSpot) -> None:
    hit.sweep((34, 34), -115, 35, "orange")
    hit.star(19, "orange", 8)
    hit.sparks(20, ("orange", "gold", "white"))
    hit.quake(0, 40)


def _stun(hit: HitSpot) -> None:
    hit.star(12, "gold", 5)
    for step in range(3):
        hit.show(shapes.ring(hit.at, 5, 24, "gold-light"), 0.3, step * 0.09)
    hit.show(shapes.orbit(hit.victim.spot("above") + Vector2(0, 5), "star", 14), 1.0, 0.08)


def _aim_head(hit: HitSpot) -> None:
    hit.cut(26, -12, 3, "red")
    hit.star(14, "red", 4)
    hit.show(shapes.closing(hit.at, 12, 26, "white"), 0.3)


def _aim_arm(hit: HitSpot) -> None:
    hit.sweep((14, 22), 80, -100, "gold")
    hit.star(9, "white", 4)
    hit.sparks(14, ahead=4)


def _aim_legs(hit: HitSpot) -> None:
    hit.sweep((30, 8), 170, -50, "green-light")
    hit.star(9, "green-light")
    hit.dust(-24, 18, -0.08)


def _grapple(hit: HitSpot) -> None:
    girth = hit.victim.girth + 6
    for step, down in enumerate((-5, 1, 7)):
        coil = shapes.ring(hit.at + hit.off(2, down), girth + 16, girth - 3, "bone", 0.3)
        hit.show(coil, 0.45, step * 0.05)
    hit.dust(-8, 16)


def _knockdown(hit: HitSpot) -> None:
    for down in (-9, 0, 8):
        hit.show(
            shapes.streak(hit.at + hit.off(-58, down), hit.at + hit.off(-14, down), 1, "white"),
            0.2,
            -0.06,
        )
    hit.star(14, "white", 5)
    hit.quake(16, 30, 0.22)
    hit.effects.jolt(2, hit.when + 0.22)


def _double(hit: HitSpot) -> None:
    hit.cut(18, 18, 4, "blue-light")
    hit.cut(18, -18, 4, "pink", 0.15)
    hit.sparks(10)


def _counter(hit: HitSpot) -> None:
    clash(hit)
    hit.show(
        shapes.crescent(hit.user.spot("chest"), hit.off(24, 12), 0, 340, "blue-light"), 0.34, 0.08
    )


def _throat(hit: HitSpot) -> None:
    hit.effects.shade(0.8, hit.when - 0.25)
    hit.cut(64, 2, 2.5, "red", -0.04)
    hit.show(shapes.burst(hit.at, 15, "red", 2), 0.25, 0.24)
    hit._replace(when=hit.when + 0.24).sparks(18, ("red", "red-dark", "pink"), -10)


def _fell(hit: HitSpot) -> None:
    feet = Vector2(hit.at.x, hit.victim.goal.y + 4)
    hit.show(shapes.streak(feet - hit.off(10, 110), feet, 11, "gold"), 0.3, -0.03)
    hit.star(24, "gold", 8)
    hit.show(shapes.cracks(hit.effects.chance, feet, 36), 1.1, layer=FLOOR)
    hit.sparks(24, ("fur", "wood", "gold"))
    hit.quake(24, 52, 0.41)
    hit.effects.shade(1.1, hit.when - 0.4)
    hit.effects.glare(45, hit.when)
    hit.effects.jolt(4, hit.when + 0.41)


MOVE_FLOURISHES: dict[str, Callable[[HitSpot], None]] = {
    "plain": _plain,
    "pierce": _pierce,
    "power": _power,
    "stun": _stun,
    "aim-head": _aim_head,
    "aim-arm": _aim_arm,
    "aim-legs": _aim_legs,
    "grapple": _grapple,
    "knockdown": _knockdown,
    "double": _double,
    "counter": _counter,
    "trick": lambda hit: throw_handful(hit, lands=True),
    "throat": _throat,
    "fell": _fell,
}
