"""What an awaited roll is for, as someone holding real dice needs to know it."""

from typing import NamedTuple

from game.rules.fate import TEST_TN
from game.rules.types import Terms
from game.systems.attack_math import with_ruling
from game.systems.game_master.skill_tests import added_to_dice
from game.systems.opening import battle_tn
from game.world import steps
from game.world.attacks import Attack
from game.world.decisions import RollRequest
from game.world.events import Faces
from game.world.rulings import CallTest
from game.world.world import World


class Awaited(NamedTuple):
    request: RollRequest
    foe: str | None = None
    attack: Attack | None = None
    # The TN of a fate roll.
    tn: Terms | None = None
    # What the roller adds to its dice.
    adds: Terms | None = None
    # In a brawl, the dice that it has thrown so far.
    thrown: Faces = ()
    # The total to be compared with, once the other party has rolled.
    against: int | None = None
    # Until then, in a brawl, what the defender will add to its own dice.
    opposed: Terms | None = None
    # Whether the last die is a bonus die.
    bonus: bool = False
    # The skill roll that the game master has called for.
    test: CallTest | None = None


def awaited(world: World, request: RollRequest) -> Awaited:
    roller = world.fighters[request.fighter]
    match step := world.steps[-1]:
        case steps.RollAttack():
            attack, aim = step.attack, step.aim
            return Awaited(request, attack.target, attack, aim.tn, aim.attack, bonus=step.bonus)
        case steps.RollProtection():
            blow = step.blow
            foe, adds = blow.attack.attacker, blow.protection
            return Awaited(request, foe, None, blow.injury, adds, bonus=step.bonus)
        case steps.RollExchange():
            return _exchange(request, step)
        case steps.RollAmbush():
            return Awaited(request, tn=with_ruling({"threshold": TEST_TN}, roller.profile, "test"))
        case steps.RollBattle():
            tn = {"threshold": battle_tn(world, roller)}
            return Awaited(request, tn=with_ruling(tn, roller.profile, "test"))
        case steps.RollSkill(test=test):
            tn, adds = {"threshold": test.tn}, added_to_dice(test, roller.profile)
            return Awaited(request, tn=tn, adds=adds, thrown=step.faces, test=test)
        case steps.RollInitiative(first=first) if first:
            return Awaited(request, against=first.total)
    return Awaited(request, roller.grip if request.purpose == "struggle" else None)


def _exchange(request: RollRequest, step: steps.RollExchange) -> Awaited:
    attack, exchange = step.attack, step.exchange
    if request.purpose == "attack":
        adds, opposed = exchange.attack, exchange.defence
        return Awaited(request, attack.target, attack, None, adds, step.faces, None, opposed)
    total = sum(step.faces) + sum(exchange.attack.values())
    return Awaited(
        request, attack.attacker, attack, None, exchange.defence, step.defence_faces, total
    )
