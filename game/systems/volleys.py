"""F6: every target is declared, every die is rolled, and only then do the blows land."""

from game.systems.conditions import end_surprise
from game.systems.damage import land
from game.systems.ending import check_end
from game.systems.opening import ready
from game.systems.special_moves import announce
from game.systems.system import Automatic, Choosing
from game.world.attacks import Attack
from game.world.decisions import PASS, Decision, Option
from game.world.events import Passed, VolleyBegan, VolleyLanded
from game.world.steps import AimVolley, BeginVolley, LandVolley, LooseVolley, Strike
from game.world.world import World


class Volleys(Automatic[BeginVolley]):
    owns = BeginVolley

    def process(self, world: World, step: BeginVolley) -> None:
        if step.number > 1:
            end_surprise(world)
        shooters = [
            AimVolley(fighter.name)
            for side in world.declaring_order()
            for fighter in world.sides[side].roster
            if fighter.arms.ranged and ready(fighter)
        ]
        if shooters:
            world.emit(VolleyBegan(step.number))
            world.then(*shooters, LooseVolley(), LandVolley())


class VolleyTargets(Choosing[AimVolley]):
    owns = AimVolley

    def ask(self, world: World, step: AimVolley) -> Decision:
        side = world.fighters[step.fighter].side
        targets = [foe.as_target for foe in world.sides[1 - side].standing()]
        return Decision("volley", side, step.fighter, (*targets, PASS))

    def process(self, world: World, step: AimVolley, option: Option) -> None:
        if option.target is None:
            world.emit(Passed(step.fighter, None, "F6"))
            return
        shot = Attack(step.fighter, option.target, "volley")
        world.volley.shots += (shot,)
        announce(world, shot)


class VolleyFlight(Automatic[LooseVolley]):
    owns = LooseVolley

    def process(self, world: World, step: LooseVolley) -> None:
        world.then(*map(Strike, world.volley.shots))


class VolleyLanding(Automatic[LandVolley]):
    owns = LandVolley

    def process(self, world: World, step: LandVolley) -> None:
        volley = world.volley
        world.emit(VolleyLanded(len(volley.shots), len(volley.blows)))
        for blow in volley.blows:
            land(world, blow)
        volley.shots = volley.blows = ()
        check_end(world)
