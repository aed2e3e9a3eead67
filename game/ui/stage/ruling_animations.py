"""A game master's rulings, as the field shows them."""

from pygame import Vector2

from game.text.numbers import signed
from game.ui.stage import particles
from game.ui.stage.field import Field
from game.ui.stage.puppet import Beat
from game.world import events as told

_STAT_ICONS = {"wounds": "wounded"}
_ENTRANCE = 0.7


def ruled(scene: Field, event: told.Event) -> float | None:
    """None for an event that looks the same whoever caused it."""
    match event:
        case told.Adjusted():
            scene.say(scene.puppets[event.fighter], signed(event.change), "blue-light", "star")
        case told.Edited():
            change, sign = (
                signed(event.value - event.before),
                _STAT_ICONS.get(event.stat, event.stat),
            )
            scene.say(scene.puppets[event.fighter], change, "blue-light", sign, scale=2)
        case told.BonusDiceSet():
            change = signed(event.value - event.before)
            scene.say(scene.puppets[event.fighter], change, "blue-light", "bonus-die", scale=2)
        case told.Woke():
            puppet = scene.puppets[event.fighter]
            puppet.play(Beat(0.15, "down", 0), Beat(0.15, "prone", 1), Beat(0.15, "guard", 0))
            scene.tell(puppet, "wakes", "green-light")
        case told.Joined():
            puppet = scene.puppets[event.fighter]
            puppet.at = puppet.home - Vector2(scene.area.centerx * puppet.facing, 0)
            puppet.go(puppet.home, _ENTRANCE)
            scene.effects.sound("step")
        case told.Fell(state="gone"):
            puppet = scene.puppets[event.fighter]
            scene.effects.show(particles.dust(scene.effects.chance, puppet.at, 30), 0.6)
        case told.CalledOff():
            scene.release()
        case told.Marked(rule="G5") | told.Unmarked(rule="G5"):
            ends = isinstance(event, told.Unmarked)
            puppet = scene.puppets[event.fighter]
            word = scene.effect_label(event.mark, puppet)
            scene.say(
                puppet, word, "blue-light", "cross" if ends else scene.effect_icon(event.mark)
            )
        case _:
            return None
    return _ENTRANCE
