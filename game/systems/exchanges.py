"""B3 to B5: the attacker's d6 against the defender's, one die at a time."""

from game.rules import brawl
from game.rules.moves import grade, lands
from game.systems import attack_math
from game.systems.conditions import fall
from game.systems.ending import check_end
from game.systems.special_moves import follow_through
from game.systems.system import Automatic, Rolling
from game.world.decisions import RollRequest
from game.world.events import AttackJudged, Battered, ExchangeRolled, Faces
from game.world.fighter import Fighter
from game.world.steps import RollExchange, Strike
from game.world.world import World


class Engagement(Automatic[Strike]):
    owns = Strike

    def process(self, world: World, step: Strike) -> None:
        attack = step.attack
        attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
        world.push(
            RollExchange(attack, attack_math.exchange(world.table, attack, attacker, target))
        )


def _attacker_rolls(step: RollExchange) -> bool:
    return not step.faces or brawl.rolls_again(step.faces, step.exchange.skill)


class Exchanges(Rolling[RollExchange]):
    owns = RollExchange

    def request(self, world: World, step: RollExchange) -> RollRequest:
        if _attacker_rolls(step):
            return RollRequest(step.attack.attacker, "attack", (6,))
        return RollRequest(step.attack.target, "defence", (6,))

    def process(self, world: World, step: RollExchange, faces: Faces) -> None:
        if _attacker_rolls(step):
            world.push(RollExchange(step.attack, step.exchange, step.faces + faces))
            return
        step = RollExchange(step.attack, step.exchange, step.faces, step.defence_faces + faces)
        if brawl.rolls_again(step.defence_faces, step.exchange.defence_skill):
            world.push(step)
        else:
            _resolve(world, step)


def _resolve(world: World, step: RollExchange) -> None:
    attack, exchange = step.attack, step.exchange
    faces, defence_faces = step.faces, step.defence_faces
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    if attacker.conditions.ruled or target.conditions.ruled:
        attack_math.use_rulings(attacker, target)
    total = sum(faces) + sum(exchange.attack.values())
    defence = sum(defence_faces) + sum(exchange.defence.values())
    world.emit(
        ExchangeRolled(
            *attack[:2], faces, exchange.attack, total, defence_faces, exchange.defence, defence
        )
    )
    margin = total - defence
    outcome = exchange.stakes.judge(margin)
    graded = grade(margin) if lands(outcome) else None
    world.emit(AttackJudged(*attack, 0, margin, exchange.stakes.reach, outcome, None, graded, "B4"))
    if lands(outcome):
        _batter(world, attack.move if outcome == "move" else None, attacker, target)
    elif outcome == "answer":
        follow_through(world, attack.answer, target, attacker, "counter")


def _batter(world: World, move: str | None, attacker: Fighter, target: Fighter) -> None:
    life_terms, breath_terms = attack_math.damage(world.table, move, attacker, target)
    life_loss, breath_loss = sum(life_terms.values()), sum(breath_terms.values())
    vitals = target.vitals
    life = vitals.life = max(vitals.life - life_loss, 0)
    breath = vitals.breath = max(vitals.breath - breath_loss, 0)
    by = attacker.name
    world.emit(
        Battered(target.name, by, life_loss, life_terms, breath_loss, breath_terms, life, breath)
    )
    state = brawl.state_at(life, breath)
    if state != "standing":
        fall(world, target, by, state, "life" if state == "dead" else "breath", "B5")
    follow_through(world, move, attacker, target, "double")
    if state != "standing":
        check_end(world)
