"""An attack, from the approach to the impact. Any step may be the first seen, after a seek."""

from pygame import Vector2

from game.rules.moves import lands
from game.ui.stage import particles, placement
from game.ui.stage.field import Field
from game.ui.stage.layout import facing, footing
from game.ui.stage.missiles import DRAWN, loose
from game.ui.stage.move_animations import (
    DODGE,
    GUARD,
    PROP_FLIGHT,
    STOP,
    WIND_UP,
    MoveAnimation,
)
from game.ui.stage.move_effects import HitSpot, clash, throw_handful
from game.ui.stage.pictures import arms_length
from game.ui.stage.puppet import Beat, Puppet
from game.ui.stage.routines import FLOURISHES, ROUTINES, move_icon, routine_of
from game.world import events as told

_APPROACH = 0.3
_STEP_OUT = 0.2
_SHOT_FLIGHT = 0.28
_WASTED_THROW = (Beat(0.1, "throw", 0, -24), Beat(0.24, "throw", 1, -18))
_DUCK = (Beat(0.1), Beat(0.24, "guard", 0, -2, -2, -15))


def _square_up(scene: Field, attacker: Puppet, target: Puppet) -> Vector2:
    """Posts the two a weapon's length apart, on the freest ground. Gives the attacker's post."""
    pair = attacker.sheet.name, target.sheet.name
    if scene.engaged == pair and attacker.post and target.post:
        return attacker.post
    gap = max(arms_length(attacker.look) + target.girth - 2, attacker.girth + target.girth + 16)
    if target.sheet.grip not in (None, attacker.sheet.name):
        # In front of one in a grapple stands the other, so it turns to meet a blow from behind.
        behind = -facing(target.sheet.side)
        if 12 < target.goal.x + behind * gap < scene.area.width - 12:
            target.facing = behind
    attacker.facing = -target.facing
    taken = placement.rooms(e for e in scene.puppets.values() if e not in (attacker, target))
    post, stand = placement.duel(attacker, target, gap, taken, footing(scene.area.size))
    post.x = max(12, min(post.x, scene.area.width - 12))
    if stand != target.goal:
        target.go(stand, _STEP_OUT)
    attacker.post, target.post, scene.engaged = post, stand, pair
    return post


def _close_in(scene: Field, attacker: Puppet, target: Puppet) -> float:
    """Sends the attacker to within a weapon's length. Gives the time that takes."""
    post = _square_up(scene, attacker, target)
    distance = attacker.at.distance_to(post)
    if distance < 2:
        return 0
    seconds = _APPROACH * min(1.2, 0.4 + distance / 200)
    attacker.go(post, seconds)
    if distance > 40:
        scene.effects.show(particles.dust(scene.effects.chance, attacker.at, 10), 0.35)
        scene.effects.sound("step")
    return seconds


def declared(scene: Field, event: told.AttackDeclared) -> float:
    attacker, target = scene.puppets[event.fighter], scene.puppets[event.target]
    if event.kind in ("shot", "volley"):
        attacker.play(DRAWN, keep=True)
        if event.kind == "shot":
            scene.sights[event.target] = "chest"
        return 0.3 if event.kind == "shot" else 0.08
    seconds = _close_in(scene, attacker, target)
    attacker.play(Beat(seconds, "walk"), Beat(0.06, "wind-up", 0), WIND_UP, keep=True)
    return seconds + 0.1


def move_declared(scene: Field, event: told.MoveDeclared) -> float:
    user, foe = scene.puppets[event.fighter], scene.puppets[event.target]
    routine = ROUTINES[routine_of(scene.level, event.move, event.as_answer)]
    ready = routine.ready
    if event.as_answer:
        user.play(ready._replace(ahead=-3) if routine.throws else GUARD, keep=True)
    elif user.look.aiming:
        user.play(DRAWN, keep=True)
    else:
        user.play(Beat(_close_in(scene, user, foe), "walk"), ready, keep=True)
    if routine.aimed:
        scene.sights[event.target] = routine.part
    sign = move_icon(scene.level, event.move, user.kit, event.as_answer)
    scene.intents[event.fighter] = sign
    title = scene.move_name(event.move, user)
    scene.say(user, title, "blue-light" if event.as_answer else "gold", sign)
    return 0.35


def rolled(scene: Field, event: told.AttackRolled | told.ExchangeRolled) -> float:
    attacker, target = scene.puppets[event.fighter], scene.puppets[event.target]
    if attacker.poise is None:
        if attacker.look.aiming:
            attacker.play(DRAWN, keep=True)
        else:
            attacker.play(Beat(_close_in(scene, attacker, target), "walk"), WIND_UP, keep=True)
    if not scene.replay.round:
        scene.sights = {event.target: "chest"}
    return 0


class ExchangeAnimation:
    """Lays out both fighters' parts in an outcome, one after another in time."""

    def __init__(self, scene: Field, event: told.AttackJudged) -> None:
        self._scene, self._event = scene, event
        self._attacker, self._target = scene.puppets[event.fighter], scene.puppets[event.target]
        self._move = routine_of(scene.level, event.move)
        self._answer = routine_of(scene.level, event.answer, as_answer=True)
        self._parts: dict[Puppet, list[Beat]] = {self._attacker: [], self._target: []}
        self._now = 0.0

    def play(self) -> float:
        scene, event = self._scene, self._event
        scene.intents.clear()
        scene.sights.clear()
        wait = self._shoot() if event.kind == "shot" else self._fight()
        for puppet, beats in self._parts.items():
            if beats:
                puppet.play(*beats, keep=True)
        if event.outcome in ("miss", "fended"):
            scene.release(0.08)
        return self._now + wait

    def _add(self, puppet: Puppet, beats: tuple[Beat, ...]) -> None:
        """From now on. Until then it stays as it was."""
        part = self._parts[puppet]
        idle = self._now - sum(beat.seconds for beat in part)
        if idle > 0:
            part.append((part[-1] if part else puppet.poise or Beat(0))._replace(seconds=idle))
        if puppet.resting[0] in ("prone", "held", "down"):
            beats = tuple(Beat(b.seconds, ahead=b.ahead / 3, flash=b.flash) for b in beats)
        part.extend(beats)

    def _impact(self, user: Puppet, victim: Puppet, part: str, later: float = 0) -> HitSpot:
        scene, when = self._scene, self._now + later
        return HitSpot(scene.effects, user, victim, victim.spot(part), when, scene.prop)

    def _fight(self) -> float:
        attacker, target, outcome = self._attacker, self._target, self._event.outcome
        if approach := _close_in(self._scene, attacker, target):
            self._add(attacker, (Beat(approach, "walk"),))
            self._now = approach
        if ROUTINES[self._move].throws and outcome != "move":
            self._waste_handful(attacker, target)
        if ROUTINES[self._answer].throws and outcome != "answer":
            self._waste_handful(target, attacker)
        if lands(outcome):
            return self._land(self._move if outcome == "move" else "plain", attacker, target)
        if outcome == "fended":
            return self._fend()
        if outcome == "miss":
            return self._miss()
        self._swing(ROUTINES["plain"], attacker)
        if not ROUTINES[self._answer].parries:
            self._add(attacker, ROUTINES["plain"].follow)
            self._add(
                target, (Beat(0.08, "guard", 0, -10, 3, blur=True), Beat(0.08, "guard", 0, -8))
            )
            self._now += 0.17
        return self._land(self._answer, target, attacker) + 0.1

    def _waste_handful(self, thrower: Puppet, foe: Puppet) -> None:
        self._add(thrower, _WASTED_THROW)
        self._add(foe, _DUCK)
        throw_handful(self._impact(thrower, foe, "head", 0.24), lands=False)
        self._scene.effects.sound("miss", self._now + 0.1)
        self._now += sum(beat.seconds for beat in _WASTED_THROW)

    def _swing(self, routine: MoveAnimation, user: Puppet) -> None:
        self._add(user, routine.swing)
        self._now += routine.lead
        self._scene.effects.sound("swing", max(0.0, self._now - 0.12))

    def _land(self, name: str, user: Puppet, victim: Puppet) -> float:
        gap = abs(user.goal.x - victim.goal.x) - user.girth - victim.girth
        routine = ROUTINES[name].across(gap)
        self._swing(routine, user)
        self._add(user, routine.follow)
        return self._hit(name, user, victim, "hit")

    def _hit(self, name: str, user: Puppet, victim: Puppet, plain_sound: str) -> float:
        routine, effects = ROUTINES[name], self._scene.effects
        self._add(victim, routine.reel)
        if routine.uses_prop and self._scene.prop:
            self._scene.prop.used_at = effects.clock + self._now - PROP_FLIGHT
        FLOURISHES[name](self._impact(user, victim, routine.part))
        effects.sound(plain_sound if name == "plain" else name, self._now)
        effects.jolt(routine.jolt, self._now)
        return routine.linger

    def _miss(self) -> float:
        attacker, target = self._attacker, self._target
        self._swing(ROUTINES["plain"], attacker)
        self._add(attacker, (Beat(0.12, "strike", 1, 12, 0, -15), Beat(0.1, "strike", 1, 9)))
        self._impact(attacker, target, "chest").sweep((20, 16), -85, 60, "steel")
        self._dodge()
        return 0.55

    def _dodge(self) -> None:
        self._now -= 0.05
        self._add(self._target, DODGE)
        self._scene.effects.sound("miss", self._now)
        self._scene.tell(self._target, "miss", "steel-light", after=self._now)

    def _fend(self) -> float:
        attacker, target = self._attacker, self._target
        apart = abs(attacker.goal.x - target.goal.x)
        back = min(0, apart - arms_length(target.look) - attacker.girth)
        self._add(attacker, (Beat(0.07, "wind-up", 1, -5), Beat(0.06, "wind-up", 0, 4)))
        self._add(target, (Beat(0.07, "guard", 0, back), Beat(0.4, "strike", 0, back)))
        self._now += 0.13
        self._add(attacker, (Beat(STOP, "hurt", 0, 4), Beat(0.16, "guard", 0, -14)))
        clash(self._impact(target, attacker, "hand"))
        self._scene.effects.sound("parry", self._now)
        self._scene.tell(target, "fended", "blue-light", "reach", self._now)
        return 0.6

    def _shoot(self) -> float:
        archer, target, outcome = self._attacker, self._target, self._event.outcome
        name = self._move if outcome == "move" else "plain"
        aim = target.spot(ROUTINES[name].part) if lands(outcome) else None
        prop = self._scene.prop if ROUTINES[name].uses_prop else None
        loose(self._scene, archer, target, prop.source if prop else aim, 0.04, _SHOT_FLIGHT)
        self._scene.effects.sound("shoot")
        self._now = 0.04 + _SHOT_FLIGHT + (PROP_FLIGHT if prop else 0)
        if not lands(outcome):
            self._dodge()
            return 0.5
        if name != "plain":
            return self._hit(name, archer, target, "arrow-hit")
        self._add(target, ROUTINES[name].reel)
        self._impact(archer, target, "chest").star(10, "gold")
        self._scene.effects.sound("arrow-hit", self._now)
        return STOP
