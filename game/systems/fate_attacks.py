"""The attack roll, with its bonus die before and its Hope after (F1, F5, F10, S2)."""

from game.rules import fate
from game.rules.moves import grade, lands
from game.rules.types import Outcome, Quality
from game.systems import attack_math
from game.systems.conditions import futile
from game.systems.special_moves import follow_through
from game.systems.supplies import offer_bonus_die, spend_bonus_die, spend_hope
from game.systems.system import Choosing, Rolling
from game.world.attacks import Blow
from game.world.decisions import NO, YES, Decision, HopeOutcome, Option, RollRequest
from game.world.events import AttackJudged, AttackRolled, Faces
from game.world.steps import JudgeAttack, OfferKnockback, RollAttack, Strike
from game.world.world import World


class AttackBonusDie(Choosing[Strike]):
    owns = Strike

    def ask(self, world: World, step: Strike) -> Decision | None:
        return offer_bonus_die(world, step.attack.attacker, "attack", step.attack)

    def process(self, world: World, step: Strike, option: Option) -> None:
        attack = step.attack
        bonus = spend_bonus_die(world, attack.attacker, option)
        world.push(RollAttack(attack, attack_math.aim(attack, *world.profiles(attack)), bonus))


class AttackRoll(Rolling[RollAttack]):
    owns = RollAttack

    def request(self, world: World, step: RollAttack) -> RollRequest:
        dice = fate.dice_for(step.aim.dice + step.bonus)
        return RollRequest(step.attack.attacker, "attack", dice)

    def process(self, world: World, step: RollAttack, faces: Faces) -> None:
        attack, aim, bonus = step.attack, step.aim, step.bonus
        roll = fate.read(faces, aim.weary)
        world.emit(
            AttackRolled(
                attack.attacker,
                faces,
                aim.weary,
                roll.total + sum(aim.attack.values()),
                attack.target,
                bonus,
                aim.attack,
                sum(aim.tn.values()),
                aim.tn,
                "F6" if attack.kind == "volley" else "F8",
            )
        )
        world.push(JudgeAttack(attack, aim, roll))


def _judge(step: JudgeAttack, hope: int) -> tuple[int, Outcome, Quality]:
    return attack_math.judge(step.roll, step.aim.needed, hope, step.aim.stakes)


def _blow(world: World, step: JudgeAttack, outcome: Outcome, quality: Quality) -> Blow:
    attack, aim = step.attack, step.aim
    hit = attack_math.impact(attack, *world.profiles(attack), aim.damage, aim.protection)
    move = attack.move if outcome == "move" else None
    return attack_math.blow(attack, hit, move, world.table.effect(move), step.roll.fate, quality)


def _matters(world: World, step: JudgeAttack, outcome: Outcome) -> Outcome:
    """The outcome, less the differences that change nothing for anyone."""
    attack, fighters = step.attack, world.fighters
    if outcome == "move" and futile(world, attack.move, fighters[attack.target]):
        return "hit"
    if outcome == "answer" and futile(world, attack.answer, fighters[attack.attacker]):
        return "miss"
    return "miss" if outcome == "fended" else outcome


class AttackOutcome(Choosing[JudgeAttack]):
    owns = JudgeAttack

    def __init__(self, rule: str, graded: bool) -> None:
        self._rule = rule
        self._graded = graded

    def ask(self, world: World, step: JudgeAttack) -> Decision | None:
        """Hope is offered only when it changes the outcome (F10, S3)."""
        attack = step.attack
        attacker = world.fighters[attack.attacker]
        if not attacker.hope:
            return None
        _, without, _ = _judge(step, 0)
        if without == "move" or (without == "hit" and not attack.move):
            return None
        _, outcome, quality = _judge(step, attack_math.hope_bonus(attacker.profile, attack.ranged))
        if outcome == without or _matters(world, step, without) == _matters(world, step, outcome):
            return None
        blow = _blow(world, step, outcome, quality) if lands(outcome) else None
        turnabout = HopeOutcome(without, outcome)
        return Decision(
            "hope", attacker.side, attacker.name, (YES, NO), (), attack, blow, "attack", turnabout
        )

    def process(self, world: World, step: JudgeAttack, option: Option) -> None:
        attack = step.attack
        attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
        hope = 0
        if option == YES:
            hope = attack_math.hope_bonus(attacker.profile, attack.ranged)
            spend_hope(world, attacker)
        margin, outcome, quality = _judge(step, hope)
        hit = lands(outcome)
        graded = grade(margin) if hit and self._graded else None
        reach, terms = step.aim.stakes.reach, step.aim.reach
        world.emit(
            AttackJudged(*attack, hope, margin, reach, outcome, quality, graded, self._rule, terms)
        )
        if hit:
            world.push(OfferKnockback(_blow(world, step, outcome, quality)))
        elif outcome == "answer":
            follow_through(world, attack.answer, target, attacker, "counter")
