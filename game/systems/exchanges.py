"""An attack in a brawl: the attacker's d6 against the defender's, one die at a time (B3, B4)."""

from game.rules import brawl
from game.rules.moves import grade, lands
from game.systems import attack_math
from game.systems.damage import deliver_in_brawl
from game.systems.special_moves import follow_through
from game.systems.system import Automatic, Rolling
from game.world.decisions import RollRequest
from game.world.events import AttackJudged, ExchangeRolled, Faces
from game.world.steps import RollExchange, Strike
from game.world.world import World


class ExchangeStart(Automatic[Strike]):
    owns = Strike

    def process(self, world: World, step: Strike) -> None:
        exchange = attack_math.exchange(step.attack, *world.profiles(step.attack))
        world.push(RollExchange(step.attack, exchange))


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
    reach = exchange.stakes.reach
    world.emit(AttackJudged(*attack, 0, margin, reach, outcome, None, graded, "B4", exchange.reach))
    if lands(outcome):
        deliver_in_brawl(world, attack, attack.move if outcome == "move" else None, exchange.damage)
    elif outcome == "answer":
        follow_through(world, attack.answer, target, attacker, "counter")
