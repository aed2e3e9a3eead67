"""Declaring a move and an answer, and what follows when one works (M2 to M4, S3, S4)."""

from functools import lru_cache

from game.rules.moves import Circumstances, Move
from game.rules.types import AttackKind
from game.systems.attack_math import threshold
from game.systems.conditions import inflict
from game.systems.supplies import spend_handful
from game.systems.system import Choosing, Offers, split_offers
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PLAIN, Decision, Option
from game.world.events import AttackDeclared, MoveDeclared, UsedUp
from game.world.fighter import Fighter
from game.world.steps import DeclareAnswer, DeclareMove, Strike
from game.world.world import World

_RULE: dict[AttackKind, str] = {
    "close": "G4",
    "shot": "F9",
    "volley": "F6",
    "double": "M4",
    "counter": "M4",
}


def declare_attack(world: World, attack: Attack) -> None:
    weapon = world.fighters[attack.attacker].profile.weapon(attack.ranged).name
    kind = attack.kind
    world.emit(AttackDeclared(attack.attacker, attack.target, kind, weapon, _RULE[kind]))


@lru_cache(1024)
def _offers(neither: Option, known: tuple[Move, ...], case: Circumstances) -> Offers:
    moves = [(Option(move.name), move.restriction(case)) for move in known]
    return split_offers([(neither, None), *moves])


def declaration(world: World, attack: Attack, as_answer: bool) -> MoveDeclared:
    """The event that tells of the attack's move, or of its answer."""
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    terms = threshold(attack, attacker.profile, target.profile, as_answer)
    user, foe, move = (
        (target, attacker, attack.answer) if as_answer else (attacker, target, attack.move)
    )
    return MoveDeclared(user.name, foe.name, move or "", as_answer, sum(terms.values()), terms)


def _declare(world: World, attack: Attack, as_answer: bool) -> None:
    event = declaration(world, attack, as_answer)
    world.emit(event)
    if world.table.moves[event.move].spends_handful:
        spend_handful(world, world.fighters[event.fighter])


def move_offers(world: World, attack: Attack) -> Offers:
    user, foe = world.fighters[attack.attacker], world.fighters[attack.target]
    case = user.profile.circumstances(foe.profile, attack.ranged, user.handfuls is not None)
    return _offers(PLAIN, user.stats.moves, case)


def answer_offers(world: World, attack: Attack) -> Offers:
    """For a target that may answer at all."""
    user, foe = world.fighters[attack.target], world.fighters[attack.attacker]
    case = user.profile.circumstances(foe.profile, False, user.handfuls is not None)
    return _offers(NO_ANSWER, user.stats.answers, case)


def declare_move(world: World, attack: Attack, move: str | None) -> None:
    """Goes on with this move, or with a plain blow for None."""
    if move:
        attack = Attack(attack.attacker, attack.target, attack.kind, move)
        _declare(world, attack, as_answer=False)
    answerable = world.fighters[attack.target].profile.may_answer(attack.ranged)
    world.push(DeclareAnswer(attack) if answerable else Strike(attack))


class Moves(Choosing[DeclareMove]):
    owns = DeclareMove

    def ask(self, world: World, step: DeclareMove) -> Decision:
        attack, user = step.attack, world.fighters[step.attack.attacker]
        return Decision("move", user.side, user.name, *move_offers(world, attack), attack)

    def process(self, world: World, step: DeclareMove, option: Option) -> None:
        declare_move(world, step.attack, None if option == PLAIN else option.name)


class Answers(Choosing[DeclareAnswer]):
    owns = DeclareAnswer

    def ask(self, world: World, step: DeclareAnswer) -> Decision:
        attack, user = step.attack, world.fighters[step.attack.target]
        return Decision("answer", user.side, user.name, *answer_offers(world, attack), attack)

    def process(self, world: World, step: DeclareAnswer, option: Option) -> None:
        attack = step.attack
        if option != NO_ANSWER:
            attack = Attack(attack.attacker, attack.target, attack.kind, attack.move, option.name)
            _declare(world, attack, as_answer=True)
        world.push(Strike(attack))


def follow_through(
    world: World, move: str | None, user: Fighter, foe: Fighter, extra: AttackKind
) -> None:
    """Gives the conditions and the extra attack of a move or an answer that worked (M4)."""
    if move is None:
        return
    if world.table.moves[move].place:
        world.emit(UsedUp(user.name, move))
    for condition in world.table.conditions_of(move):
        inflict(world, foe, condition, user, condition.rule)
    for name in world.table.effect(move).own_conditions:
        inflict(world, user, world.table.effects[name], user, "S6")
    if world.table.effect(move).extra_attack and foe.standing and not user.profile.loses_action:
        # A level may give a shot a move with an extra attack, and that is one more shot.
        attack = Attack(user.name, foe.name, user.profile.attack_kind(extra))
        declare_attack(world, attack)
        world.push(Strike(attack))
