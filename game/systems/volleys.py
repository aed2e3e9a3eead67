"""In a volley every target is declared and every die rolled before any blow lands (F6)."""

from game.rules.effects import KNOCKED_BACK
from game.systems.conditions import end_condition, end_surprise
from game.systems.damage import land
from game.systems.ending import check_end
from game.systems.opening import ready
from game.systems.special_moves import declare_attack
from game.systems.system import Automatic, Choosing
from game.systems.targeting import after_cover
from game.world.attacks import Attack
from game.world.components import RangedWeapon
from game.world.decisions import NO, PASS, Decision, Option
from game.world.events import Passed, VolleyBegan, VolleyLanded
from game.world.steps import AimVolley, BeginVolley, LandVolley, RollVolley, Strike
from game.world.world import World


class Volleys(Automatic[BeginVolley]):
    owns = BeginVolley

    def process(self, world: World, step: BeginVolley) -> None:
        if step.number > 1:
            end_surprise(world)
        archers = world.fighters_with(RangedWeapon)
        shooters = [
            AimVolley(fighter.name)
            for side in world.declaring_order()
            for fighter in archers
            if fighter.side == side and ready(fighter)
        ]
        if shooters:
            world.emit(VolleyBegan(step.number))
            world.then(*shooters, RollVolley(), LandVolley())


class VolleyTargets(Choosing[AimVolley]):
    owns = AimVolley

    def ask(self, world: World, step: AimVolley) -> Decision | None:
        fighter = world.fighters[step.fighter]
        # The action that it gave up in the last volley is this shot.
        if KNOCKED_BACK in fighter.effects and not world.table.options.stand_firm_in_volleys:
            return None
        side = fighter.side
        targets = [foe.as_target for foe in world.sides[1 - side].standing()]
        return Decision("volley", side, step.fighter, (*targets, PASS))

    def process(self, world: World, step: AimVolley, option: Option) -> None:
        if option == NO:
            end_condition(world, world.fighters[step.fighter], KNOCKED_BACK, "action")
            return
        if option.target is None:
            world.emit(Passed(step.fighter, None, "F6"))
            return
        shot = after_cover(world, Attack(step.fighter, option.target, "volley"))
        world.volley.shots += (shot,)
        declare_attack(world, shot)


class VolleyRolls(Automatic[RollVolley]):
    owns = RollVolley

    def process(self, world: World, step: RollVolley) -> None:
        world.then(*map(Strike, world.volley.shots))


class VolleyLanding(Automatic[LandVolley]):
    owns = LandVolley

    def process(self, world: World, step: LandVolley) -> None:
        volley = world.volley
        world.emit(VolleyLanded(len(volley.shots), len(volley.blows)))
        triggers = [land(world, blow) for blow in volley.blows]
        world.then(*triggers)
        volley.shots = volley.blows = ()
        check_end(world)
