"""F12 to F14: knockback, then the protection roll, then the loss and the wound together."""

from game.rules import fate, harm
from game.rules.moves import PLAIN_HIT
from game.systems.conditions import fall, let_go
from game.systems.ending import check_end
from game.systems.special_moves import follow_through
from game.systems.supplies import offer_bonus_die, spend_bonus_die, spend_hope
from game.systems.system import Choosing, Rolling
from game.world.attacks import Blow
from game.world.decisions import NO, YES, Decision, Option, RollRequest
from game.world.events import (
    Faces,
    FallCause,
    Harmed,
    KnockedBack,
    Pierced,
    ProtectionJudged,
    ProtectionRolled,
    Wearied,
)
from game.world.steps import JudgeProtection, OfferKnockback, Protect, RollProtection
from game.world.world import World

_ROOTED = frozenset({"knocked-back", "prone", "held"})


def knocked_back(blow: Blow) -> Blow:
    return blow._replace(terms={**blow.terms, "knockback": harm.halved(blow.loss) - blow.loss})


class Knockback(Choosing[OfferKnockback]):
    owns = OfferKnockback

    def ask(self, world: World, step: OfferKnockback) -> Decision | None:
        blow = step.blow
        target = world.fighters[blow.attack.target]
        if blow.attack.kind == "volley" or blow.loss < harm.LEAST_KNOCKBACK:
            return None
        if not _ROOTED.isdisjoint(target.conditions.marks):
            return None
        return Decision("knockback", target.side, target.name, (YES, NO), (), blow.attack, blow)

    def process(self, world: World, step: OfferKnockback, option: Option) -> None:
        blow = step.blow
        if option == YES:
            target = world.fighters[blow.attack.target]
            blow = knocked_back(blow)
            target.conditions.add("knocked-back")
            world.emit(KnockedBack(target.name, step.blow.loss, blow.loss))
            let_go(world, target)
        if blow.piercing:
            _pierce(world, blow)
        else:
            _deliver(world, blow)


def _pierce(world: World, blow: Blow) -> None:
    attack = blow.attack
    weapon = world.fighters[attack.attacker].weapon(attack.ranged)
    move = None if harm.pierces(weapon, blow.fate, PLAIN_HIT) else blow.move
    world.emit(Pierced(attack.target, attack.attacker, blow.fate, weapon.edge, move))
    world.push(Protect(blow))


class ProtectionBonusDie(Choosing[Protect]):
    owns = Protect

    def ask(self, world: World, step: Protect) -> Decision | None:
        attack = step.blow.attack
        return offer_bonus_die(world, attack.target, "protection", attack, step.blow)

    def process(self, world: World, step: Protect, option: Option) -> None:
        if option == YES:
            spend_bonus_die(world, world.fighters[step.blow.attack.target])
        world.push(RollProtection(step.blow, option == YES))


class ProtectionRoll(Rolling[RollProtection]):
    owns = RollProtection

    def request(self, world: World, step: RollProtection) -> RollRequest:
        dice = fate.dice_for(step.blow.armour_dice + step.bonus)
        return RollRequest(step.blow.attack.target, "protection", dice)

    def process(self, world: World, step: RollProtection, faces: Faces) -> None:
        blow, bonus = step.blow, step.bonus
        name, tn = blow.attack.target, sum(blow.injury.values())
        weary = world.fighters[name].weary
        world.fighters[name].conditions.use_up("protection")
        roll = fate.read(faces, weary)
        world.emit(ProtectionRolled(name, faces, weary, roll.total, bonus, tn, blow.injury))
        world.push(JudgeProtection(blow, roll))


def _wounds(step: JudgeProtection, hope: int) -> bool:
    return step.roll.against(sum(step.blow.injury.values()), hope) == "failure"


class ProtectionOutcome(Choosing[JudgeProtection]):
    owns = JudgeProtection

    def ask(self, world: World, step: JudgeProtection) -> Decision | None:
        blow = step.blow
        target = world.fighters[blow.attack.target]
        if not target.supplies.hope or _wounds(step, 0) == _wounds(step, target.might.body):
            return None
        return Decision(
            "hope", target.side, target.name, (YES, NO), (), blow.attack, blow, "protection"
        )

    def process(self, world: World, step: JudgeProtection, option: Option) -> None:
        target = world.fighters[step.blow.attack.target]
        hope = 0
        if option == YES:
            hope = target.might.body
            spend_hope(world, target)
        wound = _wounds(step, hope)
        world.emit(ProtectionJudged(target.name, hope, wound))
        _deliver(world, step.blow._replace(wound=True) if wound else step.blow)


def _deliver(world: World, blow: Blow) -> None:
    attack = blow.attack
    if attack.kind == "volley":
        world.volley.blows += (blow,)
        return
    land(world, blow)
    target = world.fighters[attack.target]
    follow_through(world, blow.move, world.fighters[attack.attacker], target, "double")
    if not target.standing:
        check_end(world)


def land(world: World, blow: Blow) -> None:
    target, by, loss = world.fighters[blow.attack.target], blow.attack.attacker, blow.loss
    before, was_weary = target.health, target.weary
    after = harm.suffer(before, loss, blow.wound, target.identity.minion)
    endurance, wounds, state = after
    target.endurance.now, target.endurance.wounds = endurance, wounds
    world.emit(Harmed(target.name, by, loss, blow.terms, blow.wound, endurance, wounds))
    if state != before.state:
        fall(world, target, by, state, fall_cause(after), "F14")
    elif target.standing and target.weary and not was_weary:
        world.emit(Wearied(target.name, endurance, target.endurance.fatigue))


def fall_cause(after: harm.Aftermath) -> FallCause:
    if after.state == "dead":
        return "killed"
    if not after.endurance:
        return "spent"
    return "wounded-again" if after.wounds > 1 else "minion"
