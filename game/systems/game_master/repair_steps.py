"""After a ruling, makes the work under way fit the battle as it now stands (G5)."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from game.rules.stances import rearward_room
from game.systems import attack_math
from game.systems.actions import action_offers, use_action
from game.systems.opening import ready, spring_ambush
from game.systems.special_moves import declaration
from game.world import steps
from game.world.attacks import Attack
from game.world.events import AttackDeclared, BattleTested, CalledOff, MoveDeclared, Passed
from game.world.fighter import Fighter
from game.world.world import World

_UNROLLED = (steps.DeclareAnswer, steps.Strike, steps.RollAttack, steps.RollExchange)
_SHOT_OR_NOT = {AttackDeclared, Passed}


def _attack_of(step: Any) -> Attack | None:
    attack: Attack | None = getattr(getattr(step, "blow", step), "attack", None)
    return attack


def _under_way(world: World) -> Any:
    """The step that waits, or that will again once the skill rolls called for are made."""
    return next((each for each in world.steps[::-1] if not isinstance(each, steps.RollSkill)), None)


def attack_under_way(world: World) -> Attack | None:
    return _attack_of(_under_way(world))


def catch_up(world: World, fighter: Fighter) -> None:
    """One who is no longer surprised makes its battle test, and shoots, if it is not too late."""
    pending, name = {type(step) for step in world.steps}, fighter.name
    if steps.BeginBattleTests in pending:
        return
    done = {type(each) for each in world.events if getattr(each, "fighter", None) == name}
    if fighter.ranged_weapon and steps.RollVolley in pending and not done & _SHOT_OR_NOT:
        world.push(steps.AimVolley(name))
    if BattleTested not in done and (steps.RollVolley in pending or not world.progress.volley):
        world.push(steps.RollBattle(name))


@contextmanager
def repairing_steps(world: World) -> Iterator[None]:
    """Wraps a ruling. A threshold that was told, and has now changed, is told again."""
    told = _declarations(world)
    yield
    if world.progress.over:
        return
    _repair_volley(world)
    # Each step is put back, changed or not, or left out. The order is kept.
    pending = [_unless_target_lost(world, step) for step in world.steps]
    world.steps.clear()
    for step in pending:
        if not _is_void(world, step):
            _repair(world, step)
    for each in _declarations(world):
        if each not in told:
            world.emit(replace(each, rule="G5"))


def _declarations(world: World) -> list[MoveDeclared]:
    attack = attack_under_way(world)
    if attack is None or not isinstance(_under_way(world), _UNROLLED):
        return []
    declared = (False, attack.move), (True, attack.answer)
    return [declaration(world, attack, as_answer) for as_answer, move in declared if move]


def _repair_volley(world: World) -> None:
    """An arrow in the air lands on a fallen target too (F6), but not on one who has left."""
    volley, fighters = world.volley, world.fighters
    volley.blows = tuple(
        blow for blow in volley.blows if fighters[blow.attack.target].health.state != "gone"
    )
    if any(isinstance(step, steps.RollVolley) for step in world.steps):
        volley.shots = tuple(shot for shot in volley.shots if _goes_on(world, shot))


def _is_void(world: World, step: Any) -> bool:
    """Whether it is dropped with nothing in its place."""
    match step:
        case steps.RollInitiative():
            return world.progress.initiative_ruled
        case steps.RollSkill():
            return not world.fighters[step.test.fighter].standing
        case steps.RollBattle() | steps.AimVolley():
            return not ready(world.fighters[step.fighter])
        case steps.ChooseShift() | steps.Act() | steps.Struggle():
            return not world.fighters[step.fighter].standing
    return False


def _repair(world: World, step: Any) -> None:
    fighters = world.fighters
    match step:
        case steps.RollAmbush() | steps.Warn():
            _repair_ambush(world, step)
        case steps.TakeStance():
            _repair_stances(world, step)
        case steps.AnnounceAction() | steps.AnnounceMove():
            _repair_announcement(world, step)
        case steps.Struggle() if fighters[step.fighter].held:
            world.push(step)
        case steps.Act() | steps.Struggle():
            use_action(world, fighters[step.fighter], isinstance(step, steps.Act) and step.plain)
        case _ if attack := _attack_of(step):
            if _goes_on(world, attack):
                world.push(_with_new_numbers(world, step, _still_declared(world, step, attack)))
        case _:
            world.push(step)


def _unless_target_lost(world: World, step: Any) -> Any:
    """A choice of weapon goes back to that of the action, if the attack can no longer be made."""
    if not isinstance(step, steps.ChooseWeapon):
        return step
    fighter, target = world.fighters[step.action.fighter], world.fighters[step.target]
    able = fighter.standing and not fighter.profile.loses_action
    return step if able and target.as_target in action_offers(world, fighter)[0] else step.action


def _repair_announcement(world: World, step: steps.AnnounceAction | steps.AnnounceMove) -> None:
    """Nothing has been told yet, so there is no attack to call off."""
    if isinstance(step, steps.AnnounceMove) and not world.fighters[step.attack.target].standing:
        step = steps.AnnounceAction(step.attack.attacker)
    name = step.fighter if isinstance(step, steps.AnnounceAction) else step.attack.attacker
    if world.fighters[name].standing and not world.fighters[name].profile.loses_action:
        world.push(step)


def _standing(world: World, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if world.fighters[name].standing)


def _repair_ambush(world: World, step: steps.RollAmbush | steps.Warn) -> None:
    failed, warners = _standing(world, step.failed), _standing(world, step.warners)
    if isinstance(step, steps.RollAmbush) and (waiting := _standing(world, step.waiting)):
        world.push(steps.RollAmbush(waiting, failed, warners))
    else:
        spring_ambush(world, failed, warners)


def _repair_stances(world: World, step: steps.TakeStance) -> None:
    if not (waiting := _standing(world, step.waiting)):
        return
    side = world.fighters[waiting[0]].side
    own, foes = world.sides[side].standing(), world.sides[1 - side].standing()
    behind = sum(each.profile.stance == "rearward" for each in own if each.name not in waiting)
    world.push(steps.TakeStance(waiting, max(rearward_room(len(own), len(foes)) - behind, 0)))


def _goes_on(world: World, attack: Attack) -> bool:
    """Whether an attack can still be made. One that cannot is called off."""
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    free = attack.kind == "volley" or not attacker.profile.loses_action
    if attacker.standing and target.standing and free:
        return True
    world.emit(CalledOff(attacker.name, target.name))
    return False


def _still_declared(world: World, step: Any, attack: Attack) -> Attack:
    """Without a move or an answer that could no longer be declared. A handful is paid already."""
    attacker, target = world.profiles(attack)
    moves = world.table.moves
    if attack.answer and (
        not target.may_answer(False) or target.restriction(moves[attack.answer], attacker, False)
    ):
        attack = attack._replace(answer=None)
    if not (attack.move and isinstance(step, _UNROLLED)):
        return attack
    barred = attacker.restriction(moves[attack.move], target, attack.ranged)
    return attack._replace(move=None) if barred else attack


def _with_new_numbers(world: World, step: Any, attack: Attack) -> Any:
    """An attack's numbers follow a ruling until the dice have fallen."""
    attacker, target = world.profiles(attack)
    match step:
        case steps.DeclareAnswer() if not target.may_answer(attack.ranged):
            return steps.Strike(attack)
        case steps.DeclareAnswer() | steps.Strike():
            return replace(step, attack=attack)
        case steps.RollAttack():
            return steps.RollAttack(attack, attack_math.aim(attack, attacker, target), step.bonus)
        case steps.RollExchange():
            exchange = attack_math.exchange(attack, attacker, target)
            # A 6 that was, or was not, rolled again stays so.
            exchange.skill = step.exchange.skill if step.faces else exchange.skill
            return replace(step, attack=attack, exchange=exchange)
        case steps.JudgeAttack() if not attack.answer:
            aim = replace(step.aim, stakes=step.aim.stakes._replace(answer=None))
            return replace(step, attack=attack, aim=aim)
        case steps.OfferKnockback() | steps.Protect() | steps.RollProtection():
            injury = {term: n for term, n in step.blow.injury.items() if term != attack_math.RULING}
            injury = attack_math.with_ruling(injury, target, "protection")
            return replace(step, blow=step.blow._replace(injury=injury))
    return step
