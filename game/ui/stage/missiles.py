"""Arrows and stones in flight: one for a shot, and all at once for a volley."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.rules.moves import lands
from game.ui.art.figures.weapons import weapon_of
from game.ui.art.palette import PALETTE
from game.ui.stage import particles, shapes
from game.ui.stage.field import Field
from game.ui.stage.move_animations import DODGE, FLINCH
from game.ui.stage.pictures import prop
from game.ui.stage.puppet import Beat, Puppet
from game.ui.stage.visual_effects import FLOOR, Paint
from game.world import events as told

DRAWN = Beat(0.1, "shoot", 0)
_VOLLEY_FLIGHT = 0.75


def _missile(canvas: Surface, tip: Vector2, way: Vector2, stone: bool) -> None:
    if stone:
        shapes.stamp(canvas, prop("stone"), tip)
        return
    tail = tip - way * 18
    head = [tip, tip + way.rotate(155) * 6, tip + way.rotate(-155) * 6]
    pygame.draw.line(canvas, PALETTE["ink"], tail, tip - way * 2, 3)
    pygame.draw.line(canvas, PALETTE["bone"], tail, tip)
    pygame.draw.line(canvas, PALETTE["red"], tail, tail + way * 4, 3)
    pygame.draw.polygon(canvas, PALETTE["white"], head)


def _heading(start: Vector2, end: Vector2, height: float, part: float) -> Vector2:
    way = end - start - Vector2(0, 4 * height * (1 - 2 * part))
    return way.normalize() if way else Vector2(1, 0)


def _flight(start: Vector2, end: Vector2, height: float, stone: bool) -> Paint:
    def paint(canvas: Surface, part: float) -> None:
        wake = [shapes.arc(start, end, height, max(0, part - step * 0.04)) for step in range(8)]
        pygame.draw.lines(canvas, PALETTE["steel-light"], False, wake)
        pygame.draw.lines(canvas, PALETTE["white"], False, wake[:3], 1 + stone)
        _missile(canvas, wake[0], _heading(start, end, height, part), stone)

    return paint


def loose(
    scene: Field, archer: Puppet, target: Puppet, aim: Vector2 | None, after: float, flight: float
) -> None:
    """At a point, or with None into the ground behind the target. A slow one flies high."""
    effects, kit = scene.effects, archer.kit
    stone = weapon_of(kit.ranged or "", kit.ranged_skill).style == "sling"
    start = archer.spot("neck") + Vector2(12 * archer.facing, 0)
    wide = Vector2(effects.chance.uniform(14, 30) * archer.facing, effects.chance.uniform(-6, 5))
    end = aim or target.goal + wide
    height = min(120 * flight**2, (start.y + end.y) / 2 - 28) + (0 if aim else 8)
    archer.play(DRAWN._replace(seconds=after), Beat(0.05, "shoot", 1, -2), Beat(0.3, "shoot", 1))
    effects.show(_flight(start, end, height, stone), flight, after)
    if not aim:
        way = (_heading(start, end, height, 1) + Vector2(0, 0.4)).normalize()
        effects.show(
            lambda canvas, _: _missile(canvas, end, way, stone), 0.9, after + flight, FLOOR
        )
        effects.show(particles.dust(effects.chance, end, 5), 0.3, after + flight)


class VolleyFlight:
    """The dice of every shot are rolled first, so what they decide is kept for the flight."""

    def __init__(self, scene: Field) -> None:
        self._scene = scene
        self._shots: dict[str, tuple[str, bool]] = {}
        self._turned: set[str] = set()

    def judged(self, event: told.AttackJudged) -> float:
        hit = lands(event.outcome)
        self._shots[event.fighter] = event.target, hit
        self._scene.puppets[event.fighter].play(DRAWN, keep=True)
        self._scene.intents[event.fighter] = "check" if hit else "cross"
        return 0.1

    def protected(self, event: told.ProtectionJudged) -> float:
        if not event.wound:
            self._turned.add(event.fighter)
        return 0.1

    def land(self, event: told.VolleyLanded, upcoming: Sequence[told.Event]) -> float:
        scene, effects = self._scene, self._scene.effects
        shots = self._recalled(event, upcoming)
        scene.release()
        effects.sound("volley" if len(shots) > 1 else "shoot")
        arrival = _VOLLEY_FLIGHT + 0.12
        effects.shade(arrival + 0.3)
        for name, (target, hit) in shots.items():
            after = effects.chance.uniform(0.01, 0.12)
            aim = scene.puppets[target].spot("chest") if hit else None
            loose(scene, scene.puppets[name], scene.puppets[target], aim, after, _VOLLEY_FLIGHT)
        struck = {target for target, hit in shots.values() if hit}
        for name in dict.fromkeys(target for target, _ in shots.values()):
            puppet = scene.puppets[name]
            loosing = [Beat(0.06, "shoot", 0), Beat(0.3, "shoot", 1)] if name in shots else []
            braced = Beat(arrival - 0.06 - sum(beat.seconds for beat in loosing), "guard", 0)
            puppet.play(*loosing, braced, *(FLINCH if name in struck else DODGE))
            self._greet(puppet, name in struck, arrival - 0.06)
        effects.sound("arrow-hit" if struck else "miss", arrival - 0.06)
        self._shots, self._turned = {}, set()
        return arrival if struck else arrival + 0.5

    def _greet(self, puppet: Puppet, struck: bool, when: float) -> None:
        scene = self._scene
        if not struck:
            scene.tell(puppet, "miss", "steel-light", after=when)
            return
        scene.effects.show(shapes.burst(puppet.spot("chest"), 11, "gold"), 0.2, when)
        scene.effects.jolt(1, when)
        if puppet.sheet.name in self._turned:
            scene.tell(puppet, "turned", "blue-light", "armour", when + 0.1)
            scene.effects.sound("armour", when)

    def _recalled(
        self, event: told.VolleyLanded, upcoming: Sequence[told.Event]
    ) -> dict[str, tuple[str, bool]]:
        """After a seek into a volley, its hits are still known from the harm to come."""
        harms = [each for each in upcoming if isinstance(each, told.Harmed)][: event.hits]
        return {each.by: (each.fighter, True) for each in harms} | self._shots
