"""What comes of a blow: knockback, armour, the loss, a wound, weariness and a fall."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.effects import HELD
from game.ui.stage import particles, shapes
from game.ui.stage.field import Field
from game.ui.stage.move_effects import HitSpot
from game.ui.stage.puppet import Beat, Puppet
from game.ui.stage.visual_effects import FLOOR
from game.world import events as told

# Poses that a move leaves its victim in, kept until the condition itself is told.
_AFFLICTED = ("prone", "held", "blinded")


def _on(scene: Field, victim: Puppet) -> HitSpot:
    """Seen from the victim, so that ahead is back towards the attacker."""
    return HitSpot(scene.effects, victim, victim, victim.spot("chest"), 0)


def knocked_back(scene: Field, event: told.KnockedBack) -> float:
    victim = scene.puppets[event.fighter]
    end = victim.poise if victim.poise and _afflicted(victim) else Beat(0, "hurt", 1)
    victim.play(
        Beat(0.12, "hurt", 0, -22, 7, 15, blur=True),
        Beat(0.08, "hurt", 0, -28),
        Beat(0.16, end.pose, end.frame, -33),
        keep=True,
    )
    for step in range(3):
        _on(scene, victim).dust(-14 - 9 * step, 8, 0.1 + 0.06 * step)
    scene.effects.sound("knockback")
    scene.tell(victim, "knockback", "bone", "knocked-back")
    return 0.4


def _afflicted(victim: Puppet) -> bool:
    return victim.poise is not None and victim.poise.pose in _AFFLICTED


def pierced(scene: Field, event: told.Pierced) -> float:
    victim = scene.puppets[event.fighter]
    scene.tell(victim, "piercing", "orange", "pierce")
    scene.effects.show(shapes.closing(victim.spot("chest"), 40, 12, "orange"), 0.35)
    scene.sights = {event.fighter: "chest"}
    return 0.35


def protected(scene: Field, event: told.ProtectionJudged) -> float:
    victim = scene.puppets[event.fighter]
    scene.sights.clear()
    if event.wound:
        return 0
    hit = _on(scene, victim)
    hit.show(shapes.crescent(hit.at, hit.off(victim.girth + 8, 20), -80, 80, "blue-light"), 0.4)
    hit.star(13, "blue-light", 4)
    hit.sparks(18)
    scene.effects.sound("armour")
    scene.tell(victim, "turned", "blue-light", "armour")
    return 0.4


def harmed(scene: Field, event: told.Harmed, upcoming: Sequence[told.Event]) -> float:
    victim = scene.puppets[event.fighter]
    scene.say(victim, f"−{event.loss}" if event.loss else "0", "white", scale=2)
    if event.wound:
        hit = _on(scene, victim)
        hit.cut(-14, 16, 5, "red")
        hit.sparks(26, ("red", "red", "red-dark", "pink"), -20)
        scene.effects.sound("wound")
        scene.effects.jolt(3)
        scene.effects.glare(30)
        scene.tell(victim, "wound", "pink", "wounded", 0.08)
    return _recover(scene, victim, upcoming) + 0.3 * event.wound


def battered(scene: Field, event: told.Battered, upcoming: Sequence[told.Event]) -> float:
    victim = scene.puppets[event.fighter]
    losses = (event.breath_loss, "blue-light", "breath"), (event.life_loss, "pink", "life")
    for loss, colour, sign in losses:
        if loss:
            scene.say(victim, f"−{loss}", colour, sign, scale=2)
    if not (event.life_loss or event.breath_loss):
        scene.say(victim, "0", "steel-light", "armour", scale=2)
    return _recover(scene, victim, upcoming)


def _recover(scene: Field, victim: Puppet, upcoming: Sequence[told.Event]) -> float:
    """Lets the attacker go home, unless it is about to strike again or to take hold."""
    following = upcoming[0] if upcoming else None
    stays = _afflicted(victim) or isinstance(following, told.Fell)
    if not any(_goes_on(each) for each in _rest_of_turn(upcoming)):
        scene.release(0.05, but=victim if stays else None)
    elif not stays:
        victim.release()
    if not scene.replay.round:
        return 0.12 if isinstance(following, told.Harmed | told.Fell | told.Wearied) else 0.6
    return 0.15 if isinstance(following, told.Fell | told.Marked) else 0.5


def _rest_of_turn(upcoming: Sequence[told.Event]) -> Sequence[told.Event]:
    turns = (at for at, each in enumerate(upcoming) if isinstance(each, told.TurnBegan))
    return upcoming[: next(turns, None)]


def _goes_on(event: told.Event) -> bool:
    if isinstance(event, told.Marked):
        return event.mark == HELD
    return isinstance(event, told.AttackDeclared) and event.kind == "double"


def wearied(scene: Field, event: told.Wearied) -> float:
    puppet, effects = scene.puppets[event.fighter], scene.effects
    if not puppet.floored and not _afflicted(puppet):
        puppet.play(Beat(0.2, "hurt", 1, 1, -1, -15), Beat(0.3, "hurt", 1, 1, -1, -15))
    effects.show(shapes.rising(effects.chance, puppet.spot("head"), "sweat", 5, -14), 0.8)
    effects.sound("weary")
    scene.say(puppet, scene.word("mark", "weary", puppet), "gold", "weary")
    return 0.45


def fell(scene: Field, event: told.Fell) -> float:
    victim, effects = scene.puppets[event.fighter], scene.effects
    lying = event.fighter in scene.lying
    scene.release(0.1)
    if lying:
        victim.play(Beat(0.22, "down", 0, victim.beat.ahead))
    else:
        victim.play(
            Beat(0.1, "hurt", 0, -8, 8, 15),
            Beat(0.12, "hurt", 1, -3, -5, -75),
            Beat(0.07, "down", 0, 0, 3),
            Beat(0.07, "down", 0),
        )
    effects.sound("fall")
    effects.jolt(2, 0.22)
    effects.show(particles.dust(effects.chance, victim.goal, 26), 0.5, 0.22)
    effects.show(shapes.ring(victim.goal, 10, 32, "fur-light", 0.3), 0.35, 0.22, FLOOR)
    if event.state == "dead":
        effects.show(
            shapes.rising(effects.chance, victim.goal - Vector2(0, 8), "soul", 1, 44), 2, 0.3
        )
    elif event.state == "unconscious":
        effects.show(shapes.orbit(victim.spot("above"), "star", 11), 0.8, 0.25)
    scene.say(victim, scene.word("state", event.state, victim), "bone", event.state, 0.25)
    return 0.8 if scene.replay.round else 0.5
