"""Announcements, blows that are turned or come to nothing, and what triggers take and give."""

from collections.abc import Sequence

from pygame import Vector2

from game.ui.stage import particles, shapes
from game.ui.stage.condition_art import condition_art
from game.ui.stage.field import Field
from game.ui.stage.pictures import emblem, tag
from game.ui.stage.puppet import Beat, Puppet
from game.ui.stage.visual_effects import FLOOR, WORDS
from game.world import events as told

_LEAP = 0.22


def _gesture(puppet: Puppet, *beats: Beat) -> None:
    """One who is on the ground, or in the middle of a blow, stays as it is."""
    if not (puppet.floored or puppet.poise):
        puppet.play(*beats)


def announced(scene: Field, event: told.Announced) -> float:
    puppet = scene.puppets[event.fighter]
    _gesture(puppet, Beat(0.1, "wind-up", 1, -2, 2), Beat(0.3, "throw", 1, 3))
    scene.effects.show(shapes.ring(puppet.spot("above") - (0, 8), 12, 26, "white", 0.6), 0.25)
    scene.effects.sound("announce")
    if event.target:
        colour = "red" if event.action == "attack" else "green-light"
        sight = shapes.closing(scene.puppets[event.target].spot("chest"), 44, 22, colour)
        scene.effects.show(sight, 0.45)
    # A crowd announces briskly.
    return 0.35 if len(scene.replay.standing(puppet.sheet.side)) < 6 else 0.18


def lapsed(scene: Field, event: told.Lapsed) -> float:
    """Its badge bursts."""
    puppet, effects = scene.puppets[event.fighter], scene.effects
    top, shards = puppet.spot("above") - (0, 8), ("steel-light", "steel", "night", "green-light")
    _gesture(puppet, *(Beat(0.15, "hurt", 1, turned=step == 1) for step in range(3)))
    effects.show(shapes.burst(top, 16, "green-light", 4), 0.2)
    effects.show(
        particles.grains(effects.chance, top, Vector2(0, -12), 26, 36, shards, puppet.goal.y), 0.8
    )
    effects.sound("spoilt")
    scene.tell(puppet, "spoilt", "green-light", "cross", 0.1)
    return 0.7


def turned(scene: Field, event: told.Turned) -> float:
    taker, spared = scene.puppets[event.target], scene.puppets[event.instead_of]
    effects, icon = scene.effects, scene.effect_icon(event.effect)
    effects.sound("turned")
    if event.by_cover:
        taker.post = spared.goal + Vector2(spared.facing * (spared.girth + taker.girth + 8), 2)
        taker.go(taker.post, _LEAP)
        taker.play(Beat(_LEAP, "guard", 0, 0, 8, blur=True), Beat(0.1, "guard", 0), keep=True)
        _gesture(spared, Beat(_LEAP), Beat(0.4, "guard", 0, -6))
        wall = shapes.crescent(
            taker.spot("chest"), Vector2(20 * taker.facing, 22), -80, 80, "blue-light"
        )
        effects.show(wall, 0.45, _LEAP)
        scene.tell(taker, "covers", "blue-light", icon, _LEAP)
    else:
        attacker = scene.puppets[event.fighter]
        _gesture(attacker, *(Beat(0.1, "wind-up", 1, 0, 4 * (step % 2)) for step in range(1, 5)))
        sight = shapes.tossed(tag(icon, "red"), spared.spot("above"), taker.spot("above"), 18, 0)
        effects.show(sight, 0.4, layer=WORDS)
        effects.show(shapes.closing(taker.spot("chest"), 44, 22, "red"), 0.35, 0.35)
        scene.say(attacker, scene.effect_label(event.effect, attacker), "orange", icon)
    return 0.65


def triggered(scene: Field, event: told.Triggered, upcoming: Sequence[told.Event]) -> float:
    """A trait is named when it acts on others. On its bearer, what follows says enough."""
    puppet, icon = scene.puppets[event.fighter], scene.effect_icon(event.effect)
    scene.effects.sound("trigger")
    if upcoming and getattr(upcoming[0], "fighter", None) == event.fighter:
        chest = puppet.spot("chest")
        scene.effects.show(shapes.tossed(emblem(icon), chest, chest - (0, 12), 0, 0), 0.4)
        return 0.05
    scene.effects.show(shapes.ring(puppet.goal, 8, 40, "gold-light", 0.3), 0.45, layer=FLOOR)
    scene.say(puppet, scene.effect_label(event.effect, puppet), "gold", icon)
    return 0.4


def lost(scene: Field, event: told.Lost) -> float:
    puppet, effects = scene.puppets[event.fighter], scene.effects
    art = condition_art(scene.level.rule_table.effects[event.effect])
    _gesture(puppet, Beat(0.07, "hurt", 0, -2, flash=True), Beat(0.25, "hurt", 1, -3))
    effects.show(shapes.burst(puppet.spot("chest"), 10, art.colour), 0.2)
    if art.motes:
        effects.show(
            shapes.rising(effects.chance, puppet.spot(art.on), art.motes, 8, art.rise * 1.5), 0.7
        )
    effects.sound("loss")
    scene.say(puppet, f"−{event.loss}", art.colour, scene.effect_icon(event.effect), scale=2)
    return 0.5


def regained(scene: Field, event: told.Regained) -> float:
    if not event.gain:
        return 0
    puppet, effects = scene.puppets[event.fighter], scene.effects
    effects.show(shapes.rising(effects.chance, puppet.goal - (0, 6), "plus", 4, 28), 0.7)
    effects.sound("gain")
    scene.say(puppet, f"+{event.gain}", "green-light", scene.effect_icon(event.effect), scale=2)
    return 0.35
