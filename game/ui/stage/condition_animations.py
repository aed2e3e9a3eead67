"""Conditions as they come and go, and what fighters do about them."""

from pygame import Vector2

from game.rules.effects import SURPRISED
from game.ui.stage import particles, shapes
from game.ui.stage.field import Field
from game.ui.stage.pictures import loose_weapon, prop
from game.ui.stage.puppet import Beat, Puppet
from game.ui.stage.visual_effects import FLOOR
from game.world import events as told

_WEAPON_FLIGHT = 0.55
_BY_TRIGGER = "E3"
STARTLED = (Beat(0.1, "hurt", 0, -2, 9), Beat(0.12, "hurt", 0, -3), Beat(0.1, "hurt", 1))
_GETTING_UP = (Beat(0.12, "prone", 1), Beat(0.14, "guard", 0, 0, 6), Beat(0.12, "guard", 0))


def weapon_rest(puppet: Puppet) -> Vector2:
    """Where a disarmed fighter's weapon lies: it is kept within reach, wherever that one goes."""
    return puppet.home + Vector2(puppet.facing * (puppet.girth + 17), -3)


def marked(scene: Field, event: told.Marked) -> float:
    puppet, effects = scene.puppets[event.fighter], scene.effects
    effect = scene.level.rule_table.effects[event.mark]
    if effect is SURPRISED:
        puppet.play(*STARTLED)
        effects.sound("surprise")
        return 0.2
    scene.say(
        puppet, scene.effect_label(event.mark, puppet), "gold-light", scene.effect_icon(event.mark)
    )
    if event.rule == _BY_TRIGGER and not effect.disarms:
        # A trigger often gives one to a whole side, and nobody should wait on each.
        return 0.15
    # No harm follows an answer, so it is here that its attack ends.
    scene.release(0.1)
    if effect.disarms and puppet.kit.weapon:
        weapon = loose_weapon(puppet.kit.weapon, puppet.kit.weapon_skill)
        start = puppet.spot("hand") - puppet.goal + puppet.at
        effects.show(shapes.tossed(weapon, start, weapon_rest(puppet), 42, 2), _WEAPON_FLIGHT)
        effects.sound("parry", _WEAPON_FLIGHT)
        scene.weapon_lands[event.fighter] = effects.clock + _WEAPON_FLIGHT
        return 0.7
    return 0.55


def shrugged(scene: Field, event: told.Shrugged) -> float:
    puppet = scene.puppets[event.fighter]
    scene.release(0.1)
    puppet.play(*_GETTING_UP)
    scene.effects.sound("step", 0.3)
    scene.tell(puppet, "shrugged", "steel-light")
    return 0.55


def unmarked(scene: Field, event: told.Unmarked) -> float:
    puppet, effects = scene.puppets[event.fighter], scene.effects
    effect = scene.level.rule_table.effects[event.mark]
    if event.cause == "abandoned":
        return 0
    if event.cause == "broke-free":
        _break_free(scene, puppet, scene.puppets[event.holder or event.fighter])
    elif effect.disarms:
        _pick_up(scene, puppet)
    elif event.cause == "action" or (effect.pose == "prone" and puppet.sheet.standing):
        lay = effect.pose == "prone" and not puppet.floored
        puppet.play(*([] if puppet.floored else _GETTING_UP[not lay :]))
        effects.show(particles.dust(effects.chance, puppet.goal, 12), 0.4, 0.25)
        effects.sound("step", 0.3)
        scene.tell(puppet, "stands" if lay else "recovers", sign="up")
    elif effect.pose == "blinded":
        shakes = (Beat(0.08, "hurt", 1, turned=bool(step % 2)) for step in range(4))
        puppet.play(*([] if puppet.floored else shakes))
        scene.tell(puppet, "sees")
        return 0.35
    else:
        return 0
    return 0.7


def _break_free(scene: Field, puppet: Puppet, holder: Puppet) -> None:
    holder.play(Beat(0.12, "hurt", 0, -16, 4, 15), Beat(0.14, "hurt", 1, -18))
    if not puppet.floored:
        puppet.play(Beat(0.12, "victory", 2, 0, 5), Beat(0.2, "victory", 0))
    scene.effects.show(shapes.burst(puppet.spot("chest"), 22, "bone", 8), 0.25)
    scene.effects.sound("break-free")
    scene.tell(puppet, "free", "green-light")


def _pick_up(scene: Field, puppet: Puppet) -> None:
    effects, rest = scene.effects, weapon_rest(puppet)
    puppet.play(
        Beat(0.15, "walk", None, 12, bare=True),
        Beat(0.15, "strike", 1, 12, -2, -30, bare=True),
        Beat(0.25, "victory", 0, 6),
    )
    if puppet.kit.weapon:
        weapon = loose_weapon(puppet.kit.weapon, puppet.kit.weapon_skill)
        effects.show(shapes.tossed(weapon, rest, rest, 0, 0), 0.3, layer=FLOOR)
    effects.show(shapes.burst(puppet.spot("above"), 8, "white", 4), 0.25, 0.34)
    effects.sound("pick-up", 0.25)
    scene.tell(puppet, "rearmed", sign="pick-up", after=0.3)


def struggled(scene: Field, event: told.Struggled) -> float:
    held, holder = scene.puppets[event.fighter], scene.puppets[event.holder]
    tugs = (5, -5, 6, -4, 3)
    held.play(*(Beat(0.09, "held", step % 4, tug) for step, tug in enumerate(tugs)))
    holder.play(*(Beat(0.09, "hold", 0, -tug) for tug in tugs))
    scene.effects.show(
        particles.dust(scene.effects.chance, held.goal.lerp(holder.goal, 0.5), 24), 0.5
    )
    scene.effects.sound("struggle")
    if not event.freed:
        scene.tell(held, "held-fast", "orange", "held", 0.4)
    return 0.5


def tended(scene: Field, event: told.Tended) -> float:
    healer, patient = scene.puppets[event.fighter], scene.puppets[event.target]
    effects, walk = scene.effects, 0.0 if healer is patient else 0.35
    place = patient.post = patient.at if event.woke else patient.goal
    scene.engaged = event.fighter, event.target
    hand = healer.spot("hand")
    if healer is not patient:
        # From whichever side it comes, it kneels behind its patient and so faces it.
        post = place - Vector2((healer.girth + patient.girth + 14) * healer.facing, 0)
        post.x = max(10, min(post.x, scene.area.width - 10))
        hand += post - healer.goal
        healer.go(post, walk)
    healer.play(Beat(walk), Beat(0.15, "throw", 0), Beat(0.55, "throw", 1, 3))
    cure = walk + 0.45
    scene.say(patient, f"+{event.gain}", "green-light", after=cure, scale=2)
    if event.woke:
        patient.play(Beat(cure + 0.1, "down", 0), *_GETTING_UP)
        scene.tell(patient, "wakes", "green-light", after=cure + 0.3)
    patient.gauge.hold(patient.sheet, cure)
    mouth = place + Vector2(0, -10 if event.woke else -patient.height * 0.7)
    effects.show(shapes.tossed(prop("flask"), hand, mouth, 12, 1), 0.35, walk + 0.1)
    effects.show(shapes.rising(effects.chance, place - Vector2(0, 6), "plus", 7, 34), 0.9, cure)
    effects.show(shapes.ring(place, 6, 24, "green-light", 0.35), 0.5, cure, FLOOR)
    effects.sound("tend", cure - 0.2)
    return cure + 0.65
