"""F1, F5, F10, S2: the attack roll, with its bonus die before and its Hope after."""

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
        attack, bonus = step.attack, option == YES
        attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
        if bonus:
            spend_bonus_die(world, attacker)
        world.push(
            RollAttack(attack, attack_math.aim(world.table, attack, attacker, target), bonus)
        )


class AttackRoll(Rolling[RollAttack]):
    owns = RollAttack

    def request(self, world: World, step: RollAttack) -> RollRequest:
        dice = fate.dice_for(step.aim.dice + step.bonus)
        return RollRequest(step.attack.attacker, "attack", dice)

    def process(self, world: World, step: RollAttack, faces: Faces) -> None:
        attack, aim, bonus = step.attack, step.aim, step.bonus
        attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
        if attacker.conditions.ruled or target.conditions.ruled:
            attack_math.use_rulings(attacker, target)
        roll = fate.read(faces, aim.weary)
        tn, penalty = sum(aim.tn.values()), sum(aim.penalties.values())
        world.emit(
            AttackRolled(
                attack.attacker,
                faces,
                aim.weary,
                roll.total + penalty,
                attack.target,
                bonus,
                aim.penalties,
                tn,
                aim.tn,
                "F6" if attack.kind == "volley" else "F8",
            )
        )
        world.push(JudgeAttack(attack, roll, tn - penalty, aim.stakes))


def _judge(step: JudgeAttack, hope: int) -> tuple[int, Outcome, Quality]:
    return attack_math.judge(step.roll, step.needed, hope, step.stakes)


def _blow(world: World, step: JudgeAttack, outcome: Outcome, quality: Quality) -> Blow:
    attack = step.attack
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    return attack_math.blow(world.table, attack, attacker, target, step.roll.fate, outcome, quality)


def _matters(world: World, step: JudgeAttack, outcome: Outcome) -> Outcome:
    """The outcome, less the differences that change nothing for anyone."""
    attack, fighters, effect = step.attack, world.fighters, world.table.effect
    if outcome == "move" and futile(effect(attack.move), fighters[attack.target]):
        return "hit"
    if outcome == "answer" and futile(effect(attack.answer), fighters[attack.attacker]):
        return "miss"
    return "miss" if outcome == "fended" else outcome


class AttackOutcome(Choosing[JudgeAttack]):
    owns = JudgeAttack

    def __init__(self, rule: str, graded: bool) -> None:
        self._rule = rule
        self._graded = graded

    def ask(self, world: World, step: JudgeAttack) -> Decision | None:
        """F10, S3. Hope is offered only when it changes the outcome."""
        attack = step.attack
        attacker = world.fighters[attack.attacker]
        if not attacker.supplies.hope:
            return None
        _, without, _ = _judge(step, 0)
        _, outcome, quality = _judge(step, attack_math.hope_bonus(attacker, attack.ranged))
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
            hope = attack_math.hope_bonus(attacker, attack.ranged)
            spend_hope(world, attacker)
        margin, outcome, quality = _judge(step, hope)
        hit = lands(outcome)
        graded = grade(margin) if hit and self._graded else None
        reach = step.stakes.reach
        world.emit(AttackJudged(*attack, hope, margin, reach, outcome, quality, graded, self._rule))
        if hit:
            world.push(OfferKnockback(_blow(world, step, outcome, quality)))
        elif outcome == "answer":
            follow_through(world, attack.answer, target, attacker, "counter")
