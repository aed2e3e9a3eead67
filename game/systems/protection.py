"""A piercing blow, and the protection roll with its bonus die and its Hope (F13)."""

from game.rules import fate, harm
from game.rules.moves import PLAIN_HIT
from game.systems.damage import deliver
from game.systems.supplies import offer_bonus_die, spend_bonus_die, spend_hope
from game.systems.system import Choosing, Rolling
from game.world.attacks import Blow
from game.world.decisions import NO, YES, Decision, Option, RollRequest
from game.world.events import Faces, Pierced, ProtectionJudged, ProtectionRolled
from game.world.steps import JudgeProtection, Protect, RollProtection
from game.world.world import World


def pierce(world: World, blow: Blow) -> None:
    attack = blow.attack
    weapon = world.fighters[attack.attacker].profile.weapon(attack.ranged)
    move = None if harm.pierces(weapon, blow.fate, PLAIN_HIT) else blow.move
    world.emit(Pierced(attack.target, attack.attacker, blow.fate, weapon.edge, move))
    world.push(Protect(blow))


class ProtectionBonusDie(Choosing[Protect]):
    owns = Protect

    def ask(self, world: World, step: Protect) -> Decision | None:
        attack = step.blow.attack
        return offer_bonus_die(world, attack.target, "protection", attack, step.blow)

    def process(self, world: World, step: Protect, option: Option) -> None:
        bonus = spend_bonus_die(world, step.blow.attack.target, option)
        world.push(RollProtection(step.blow, bonus))


class ProtectionRoll(Rolling[RollProtection]):
    owns = RollProtection

    def request(self, world: World, step: RollProtection) -> RollRequest:
        dice = fate.dice_for(step.blow.armour_dice + step.bonus)
        return RollRequest(step.blow.attack.target, "protection", dice)

    def process(self, world: World, step: RollProtection, faces: Faces) -> None:
        blow, name = step.blow, step.blow.attack.target
        weary = world.fighters[name].profile.weary
        roll = fate.read(faces, weary)
        total, tn = roll.total + sum(blow.protection.values()), sum(blow.injury.values())
        rolled = name, faces, weary, total, step.bonus, tn, blow.injury
        world.emit(ProtectionRolled(*rolled, modifiers=blow.protection))
        world.push(JudgeProtection(blow, roll))


def _wounds(step: JudgeProtection, hope: int) -> bool:
    return step.roll.against(step.blow.protection_needed, hope) == "failure"


class ProtectionOutcome(Choosing[JudgeProtection]):
    owns = JudgeProtection

    def ask(self, world: World, step: JudgeProtection) -> Decision | None:
        """Hope is offered only when it would turn the wound aside (F10)."""
        blow = step.blow
        target = world.fighters[blow.attack.target]
        if not target.hope or _wounds(step, 0) == _wounds(step, target.stats.body):
            return None
        return Decision(
            "hope", target.side, target.name, (YES, NO), (), blow.attack, blow, "protection"
        )

    def process(self, world: World, step: JudgeProtection, option: Option) -> None:
        target = world.fighters[step.blow.attack.target]
        hope = 0
        if option == YES:
            hope = target.stats.body
            spend_hope(world, target)
        wound = _wounds(step, hope)
        world.emit(ProtectionJudged(target.name, hope, wound))
        deliver(world, step.blow._replace(wound=True) if wound else step.blow)
