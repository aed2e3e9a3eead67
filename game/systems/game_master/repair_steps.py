"""G5: after a ruling, the work under way is made to fit the battle as it now stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from game.rules.stances import rearward_room
from game.systems import attack_math
from game.systems.actions import use_action
from game.systems.opening import ready, spring_ambush
from game.systems.special_moves import declaration, may_answer, move_bar
from game.world import steps
from game.world.attacks import Attack
from game.world.events import CalledOff, MoveDeclared
from game.world.world import World

# The marks that take a fighter's action.
HINDERING = frozenset({"held", "prone", "knocked-back"})
_UNROLLED = (steps.DeclareAnswer, steps.Strike, steps.RollAttack, steps.RollExchange)


def _attack_of(step: Any) -> Attack | None:
    attack: Attack | None = getattr(getattr(step, "blow", step), "attack", None)
    return attack


def attack_under_way(world: World) -> Attack | None:
    return _attack_of(world.steps[-1]) if world.steps else None


@contextmanager
def mending(world: World) -> Iterator[None]:
    """Around a ruling. A threshold that was told, and has now changed, is told again."""
    told = _declarations(world)
    yield
    if world.progress.over:
        return
    _mend_volley(world)
    # Each step is put back, changed or not, or left out. The order is kept.
    pending = world.steps.copy()
    world.steps.clear()
    for step in pending:
        _mend(world, step)
    for each in _declarations(world):
        if each not in told:
            world.emit(replace(each, rule="G5"))


def _declarations(world: World) -> list[MoveDeclared]:
    attack = attack_under_way(world)
    if attack is None or not isinstance(world.steps[-1], _UNROLLED):
        return []
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    declared = []
    if attack.move:
        declared.append(declaration(world, attack.move, attacker, target, attack.ranged, False))
    if attack.answer:
        declared.append(declaration(world, attack.answer, target, attacker, False, True))
    return declared


def _mend_volley(world: World) -> None:
    """An arrow in the air lands on a fallen target too (F6), but not on one who has left."""
    volley, fighters = world.volley, world.fighters
    volley.blows = tuple(
        blow for blow in volley.blows if fighters[blow.attack.target].footing.state != "gone"
    )
    if any(isinstance(step, steps.LooseVolley) for step in world.steps):
        volley.shots = tuple(shot for shot in volley.shots if _goes_on(world, shot))


def _mend(world: World, step: Any) -> None:
    fighters = world.fighters
    match step:
        case steps.RollAmbush():
            _mend_ambush(world, step)
        case steps.TakeStance():
            _mend_stances(world, step)
        case steps.RollBattle() | steps.AimVolley() if not ready(fighters[step.fighter]):
            pass
        case steps.Shift() | steps.Act() | steps.Struggle() if not fighters[step.fighter].standing:
            pass
        case steps.Struggle() if "held" in fighters[step.fighter].conditions.marks:
            world.push(step)
        case steps.Act() | steps.Struggle():
            use_action(world, fighters[step.fighter])
        case _ if attack := _attack_of(step):
            if _goes_on(world, attack):
                world.push(_reckoned_again(world, step, _still_declared(world, step, attack)))
        case _:
            world.push(step)


def _standing(world: World, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if world.fighters[name].standing)


def _mend_ambush(world: World, step: steps.RollAmbush) -> None:
    failed, warners = _standing(world, step.failed), _standing(world, step.warners)
    if waiting := _standing(world, step.waiting):
        world.push(steps.RollAmbush(waiting, failed, warners))
    else:
        spring_ambush(world, failed, warners)


def _mend_stances(world: World, step: steps.TakeStance) -> None:
    if not (waiting := _standing(world, step.waiting)):
        return
    side = world.fighters[waiting[0]].side
    own, foes = world.sides[side].standing(), world.sides[1 - side].standing()
    behind = sum(each.footing.stance == "rearward" for each in own if each.name not in waiting)
    world.push(steps.TakeStance(waiting, max(rearward_room(len(own), len(foes)) - behind, 0)))


def _goes_on(world: World, attack: Attack) -> bool:
    """Tells of an attack that does not."""
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    free = attack.kind == "volley" or HINDERING.isdisjoint(attacker.conditions.marks)
    if attacker.standing and target.standing and free:
        return True
    world.emit(CalledOff(attacker.name, target.name))
    return False


def _still_declared(world: World, step: Any, attack: Attack) -> Attack:
    """Without a move or an answer that could no longer be declared. A handful is paid already."""
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    moves, allowed = world.table.moves, (None, "no-handful")
    if attack.answer and not (
        may_answer(target, False)
        and move_bar(moves[attack.answer], target, attacker, False) in allowed
    ):
        attack = attack._replace(answer=None)
    if not (attack.move and isinstance(step, _UNROLLED)):
        return attack
    bar = move_bar(moves[attack.move], attacker, target, attack.ranged)
    return attack if bar in allowed else attack._replace(move=None)


def _reckoned_again(world: World, step: Any, attack: Attack) -> Any:
    """Numbers follow a ruling until the dice have fallen."""
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    match step:
        case steps.DeclareAnswer() if not may_answer(target, attack.ranged):
            return steps.Strike(attack)
        case steps.DeclareAnswer() | steps.Strike():
            return replace(step, attack=attack)
        case steps.RollAttack():
            aim = attack_math.aim(world.table, attack, attacker, target)
            return steps.RollAttack(attack, aim, step.bonus)
        case steps.RollExchange():
            exchange = attack_math.exchange(world.table, attack, attacker, target)
            # A 6 that was, or was not, rolled again stays so.
            exchange.skill = step.exchange.skill if step.faces else exchange.skill
            return replace(step, attack=attack, exchange=exchange)
        case steps.JudgeAttack() if not attack.answer:
            return replace(step, attack=attack, stakes=step.stakes._replace(answer=None))
        case steps.OfferKnockback() | steps.Protect() | steps.RollProtection():
            injury = {term: n for term, n in step.blow.injury.items() if term != attack_math.RULING}
            injury = attack_math.ruled(injury, target, "protection")
            return replace(step, blow=step.blow._replace(injury=injury))
    return step
