"""Gives each event its animation, and stages the opening and the turning of rounds itself."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.effects import SURPRISED
from game.ui.stage import (
    attack_animations,
    condition_animations,
    damage_animations,
    effect_animations,
    particles,
    ruling_animations,
    shapes,
)
from game.ui.stage.field import Field
from game.ui.stage.missiles import VolleyFlight
from game.ui.stage.puppet import WALK_SECONDS, Beat
from game.ui.stage.visual_effects import FLOOR
from game.world import events as told


class Animator:
    def __init__(self, scene: Field) -> None:
        self._scene = scene
        self._volley = VolleyFlight(scene)

    def perform(self, event: told.Event, upcoming: Sequence[told.Event]) -> float:
        if isinstance(event, told.StanceTaken | told.Shifted):
            return self._take_place(event, upcoming)
        self._scene.arrange()
        if (seconds := ruling_animations.ruled(self._scene, event)) is not None:
            return seconds
        parts = self._opening, self._round, self._attack, self._hurt, self._condition, self._effect
        for part in parts:
            if (seconds := part(event, upcoming)) is not None:
                return seconds
        return 0

    def _opening(self, event: told.Event, _: Sequence[told.Event]) -> float | None:
        scene = self._scene
        match event:
            case told.Began():
                return self._enter(event.opening == "ambush")
            case told.InitiativeTaken():
                return self._seize_initiative()
            case told.AmbushTested():
                return self._look_out(event)
            case told.Warned():
                return self._warn(event)
            case told.BattleTested() if event.earned:
                scene.say(
                    scene.puppets[event.fighter], f"+{event.earned}", "gold", "bonus-die", 0.5
                )
                return 0
        return None

    def _round(self, event: told.Event, _: Sequence[told.Event]) -> float | None:
        scene = self._scene
        match event:
            case told.VolleyBegan():
                return self._announce(scene.language("stage-volley"))
            case told.RoundBegan():
                return self._announce(scene.language("stage-round", number=event.number))
            case told.TurnBegan():
                scene.release()
                return 0.08
            case told.Passed():
                word, sign = ("holds", "holding") if event.holding else ("pass", "pass")
                scene.tell(scene.puppets[event.fighter], word, "steel-light", sign)
                return 0.4
            case told.Spent():
                return self._spend(event)
            case told.Ended():
                return self._end(event)
        return None

    def _attack(self, event: told.Event, upcoming: Sequence[told.Event]) -> float | None:
        match event:
            case told.AttackDeclared():
                return attack_animations.declared(self._scene, event)
            case told.MoveDeclared():
                return attack_animations.move_declared(self._scene, event)
            case told.AttackRolled() | told.ExchangeRolled():
                return attack_animations.rolled(self._scene, event)
            case told.AttackJudged(kind="volley"):
                return self._volley.judged(event)
            case told.AttackJudged():
                return attack_animations.ExchangeAnimation(self._scene, event).play()
            case told.ProtectionJudged() if not self._scene.replay.round:
                return self._volley.protected(event)
            case told.VolleyLanded():
                return self._volley.land(event, upcoming)
        return None

    def _hurt(self, event: told.Event, upcoming: Sequence[told.Event]) -> float | None:
        match event:
            case told.KnockedBack():
                return damage_animations.knocked_back(self._scene, event)
            case told.Pierced():
                return damage_animations.pierced(self._scene, event)
            case told.ProtectionJudged():
                return damage_animations.protected(self._scene, event)
            case told.Harmed():
                return damage_animations.harmed(self._scene, event, upcoming)
            case told.Battered():
                return damage_animations.battered(self._scene, event, upcoming)
            case told.Wearied():
                return damage_animations.wearied(self._scene, event)
            case told.Fell():
                return damage_animations.fell(self._scene, event)
        return None

    def _condition(self, event: told.Event, _: Sequence[told.Event]) -> float | None:
        match event:
            case told.Marked():
                return condition_animations.marked(self._scene, event)
            case told.Unmarked():
                return condition_animations.unmarked(self._scene, event)
            case told.Shrugged():
                return condition_animations.shrugged(self._scene, event)
            case told.Struggled():
                return condition_animations.struggled(self._scene, event)
            case told.Tended():
                return condition_animations.tended(self._scene, event)
        return None

    def _effect(self, event: told.Event, upcoming: Sequence[told.Event]) -> float | None:
        match event:
            case told.Announced():
                return effect_animations.announced(self._scene, event)
            case told.Lapsed():
                return effect_animations.lapsed(self._scene, event)
            case told.Turned():
                return effect_animations.turned(self._scene, event)
            case told.Triggered():
                return effect_animations.triggered(self._scene, event, upcoming)
            case told.Lost():
                return effect_animations.lost(self._scene, event)
            case told.Regained():
                return effect_animations.regained(self._scene, event)
        return None

    def _take_place(
        self, event: told.StanceTaken | told.Shifted, upcoming: Sequence[told.Event]
    ) -> float:
        scene = self._scene
        puppet = scene.puppets[event.fighter]
        puppet.release()
        if upcoming and isinstance(upcoming[0], told.StanceTaken | told.Shifted):
            return 0
        scene.arrange()
        if all(each.at == each.home for each in scene.puppets.values()):
            return 0.1
        scene.effects.sound("step")
        scene.effects.sound("step", WALK_SECONDS / 2)
        return WALK_SECONDS

    def _enter(self, ambush: bool) -> float:
        """Both sides march in; in an ambush, the attackers leap on defenders already there."""
        scene, effects = self._scene, self._scene.effects
        for puppet in scene.puppets.values():
            attacking = scene.level.sides[puppet.sheet.side].role == "attacker"
            if not puppet.sheet.standing or (ambush and not attacking):
                continue
            puppet.at = puppet.home - Vector2(scene.area.centerx * puppet.facing, 0)
            seconds = effects.chance.uniform(*(0.35, 0.6) if ambush else (0.8, 1.0))
            puppet.go(puppet.home, seconds)
            if ambush:
                leap = Beat(seconds * 0.6, "wind-up", 1, 0, 30, blur=True)
                puppet.play(leap, Beat(seconds * 0.4, "strike", 0), Beat(0.3, "strike", 1))
                effects.show(particles.dust(effects.chance, puppet.home, 16), 0.45, seconds)
        effects.sound("ambush" if ambush else "step")
        if ambush:
            effects.jolt(3, 0.45)
            scene.banner(scene.language("stage-ambush"), "orange", 1.2)
        return 1.2 if ambush else 1.0

    def _seize_initiative(self) -> float:
        scene = self._scene
        if scene.replay.level.rules == "brawl":
            for first in scene.replay.standing(1 - scene.replay.initiative)[:1]:
                scene.tell(scene.puppets[first.name], "declares-first")
            return 0.6
        side = [scene.puppets[each.name] for each in scene.replay.standing(scene.replay.initiative)]
        ready = [each for each in side if SURPRISED not in each.conditions]
        for puppet in ready:
            puppet.play(Beat(0.12, "victory", 1, 0, 3), Beat(0.2, "victory", 0))
        for leader in (ready or side)[:1]:
            scene.tell(leader, "initiative", "gold", "initiative")
        return 0.6

    def _look_out(self, event: told.AmbushTested) -> float:
        puppet = self._scene.puppets[event.fighter]
        glances = (Beat(0.18, "idle", 0, turned=step % 2 == 0) for step in range(4))
        alert = event.quality != "failure"
        puppet.play(*glances, Beat(0.3, "guard" if alert else "idle", 0, turned=not alert))
        self._scene.say(puppet, "" if alert else "?", sign="check" if alert else "", after=0.7)
        return 0.1

    def _warn(self, event: told.Warned) -> float:
        scene = self._scene
        caller, ally = scene.puppets[event.fighter], scene.puppets[event.ally]
        caller.play(Beat(0.4, "throw", 1, turned=(ally.at.x - caller.at.x) * caller.facing < 0))
        ally.play(Beat(0.25), *condition_animations.STARTLED[:2], Beat(0.3, "guard", 0))
        for step in range(3):
            scene.effects.show(shapes.ring(caller.spot("head"), 6, 34, "bone"), 0.35, step * 0.1)
        scene.effects.sound("warning")
        scene.tell(caller, "warning", "gold-light")
        scene.say(ally, "", sign="check", after=0.4)
        return 0.8

    def _announce(self, text: str) -> float:
        self._scene.release()
        self._scene.banner(text, "gold", 0.9)
        self._scene.effects.sound("round")
        return 0.7

    def _spend(self, event: told.Spent) -> float:
        scene, effects = self._scene, self._scene.effects
        puppet = scene.puppets[event.fighter]
        if event.supply == "bonus-die":
            scene.say(scene.puppets[event.ally or event.fighter], "+1", "gold", "bonus-die")
            return 0.2
        if event.supply != "hope":
            return 0
        feet = puppet.goal
        for x in (-11, 0, 11):
            ray = shapes.streak(feet + Vector2(x, 0), feet + Vector2(x, abs(x) * 2 - 84), 4, "gold")
            effects.show(ray, 0.55, layer=FLOOR)
        effects.show(shapes.ring(feet, 6, 26, "gold-light", 0.35), 0.5, layer=FLOOR)
        effects.show(shapes.rising(effects.chance, feet - Vector2(0, 8), "glint", 7, 40), 0.8)
        effects.sound("hope")
        scene.tell(puppet, "hope", "gold-light", "hope")
        return 0.6

    def _end(self, event: told.Ended) -> float:
        scene, effects = self._scene, self._scene.effects
        scene.release()
        if event.winner is None:
            scene.banner(scene.language("stage-draw"), "steel-light", 1.8)
            return 1.6
        text = scene.language("stage-won", side=scene.language.name(event.winner))
        scene.banner(text, "gold", 1.8)
        colours = ("gold", "gold-light", "white", "orange")
        for index, puppet in enumerate(each for each in scene.puppets.values() if each.cheering):
            top, up = puppet.spot("above"), Vector2(0, -40)
            chaff = particles.grains(effects.chance, top, up, 30, 16, colours, puppet.goal.y)
            effects.show(chaff, 1.3, 0.2 + index * 0.08)
        return 1.6
