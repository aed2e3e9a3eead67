"""M2 to M4, S3, S4: declaring a move and an answer, and what follows when one works."""

from functools import lru_cache

from game.rules.moves import Move
from game.rules.types import AttackKind
from game.systems.attack_math import threshold
from game.systems.conditions import inflict
from game.systems.supplies import spend_handful
from game.systems.system import Choosing, Offers, sort_out
from game.world.attacks import Attack
from game.world.decisions import NO_ANSWER, PLAIN, Decision, Option, Restriction
from game.world.events import AttackDeclared, MoveDeclared
from game.world.fighter import Fighter
from game.world.steps import DeclareAnswer, DeclareMove, Strike
from game.world.world import World

_SILENCING = frozenset({"blinded", "prone", "held", "holding", "knocked-back"})
_RULE: dict[AttackKind, str] = {
    "close": "G4",
    "shot": "F9",
    "volley": "F6",
    "double": "M4",
    "counter": "M4",
}


def announce(world: World, attack: Attack) -> None:
    weapon = world.fighters[attack.attacker].weapon(attack.ranged).name
    kind = attack.kind
    world.emit(AttackDeclared(attack.attacker, attack.target, kind, weapon, _RULE[kind]))


def move_bar(move: Move, user: Fighter, foe: Fighter, shot: bool) -> Restriction | None:
    """What keeps a fighter from declaring a move that it knows."""
    return _bar(move, *_circumstances(user, foe, shot))


def _circumstances(user: Fighter, foe: Fighter, shot: bool) -> tuple[bool, ...]:
    held = "held" in foe.conditions.marks
    return shot, user.supplies.handfuls > 0, user.weapon(shot).blunt, foe.armed, held


def _bar(
    move: Move, shot: bool, handful: bool, blunt: bool, armed: bool, held: bool
) -> Restriction | None:
    """M4, M5, S3."""
    if shot and not move.as_shot:
        return "not-a-shot"
    if move.spends_handful and not handful:
        return "no-handful"
    if move.needs_point and blunt:
        return "no-point"
    if "disarmed" in move.effect.conditions and not armed:
        return "unarmed-target"
    if "held" in move.effect.conditions and held:
        return "already-held"
    return None


@lru_cache(1024)
def _offers(neither: Option, known: tuple[Move, ...], circumstances: tuple[bool, ...]) -> Offers:
    moves = [(Option(move.name), _bar(move, *circumstances)) for move in known]
    return sort_out([(neither, None), *moves])


def may_answer(target: Fighter, shot: bool) -> bool:
    """M5, S4."""
    return (
        not shot
        and target.footing.stance not in ("forward", "rearward")
        and _SILENCING.isdisjoint(target.conditions.marks)
    )


def declaration(
    world: World, name: str, user: Fighter, foe: Fighter, shot: bool, as_answer: bool
) -> MoveDeclared:
    terms = threshold(world.table, world.table.moves[name], user, foe, shot, as_answer)
    return MoveDeclared(user.name, foe.name, name, as_answer, sum(terms.values()), terms)


def _declare(
    world: World, name: str, user: Fighter, foe: Fighter, shot: bool, as_answer: bool
) -> None:
    world.emit(declaration(world, name, user, foe, shot, as_answer))
    if world.table.moves[name].spends_handful:
        spend_handful(world, user)


class Moves(Choosing[DeclareMove]):
    owns = DeclareMove

    def ask(self, world: World, step: DeclareMove) -> Decision:
        attack = step.attack
        user, foe = world.fighters[attack.attacker], world.fighters[attack.target]
        legal, barred = _offers(PLAIN, user.skills.moves, _circumstances(user, foe, attack.ranged))
        return Decision("move", user.side, user.name, legal, barred, attack)

    def process(self, world: World, step: DeclareMove, option: Option) -> None:
        attack = step.attack
        if option != PLAIN:
            user, foe = world.fighters[attack.attacker], world.fighters[attack.target]
            _declare(world, option.name, user, foe, attack.ranged, as_answer=False)
            attack = Attack(attack.attacker, attack.target, attack.kind, option.name)
        answerable = may_answer(world.fighters[attack.target], attack.ranged)
        world.push(DeclareAnswer(attack) if answerable else Strike(attack))


class Answers(Choosing[DeclareAnswer]):
    owns = DeclareAnswer

    def ask(self, world: World, step: DeclareAnswer) -> Decision:
        attack = step.attack
        user, foe = world.fighters[attack.target], world.fighters[attack.attacker]
        legal, barred = _offers(NO_ANSWER, user.skills.answers, _circumstances(user, foe, False))
        return Decision("answer", user.side, user.name, legal, barred, attack)

    def process(self, world: World, step: DeclareAnswer, option: Option) -> None:
        attack = step.attack
        if option != NO_ANSWER:
            user, foe = world.fighters[attack.target], world.fighters[attack.attacker]
            _declare(world, option.name, user, foe, False, as_answer=True)
            attack = Attack(attack.attacker, attack.target, attack.kind, attack.move, option.name)
        world.push(Strike(attack))


def follow_through(
    world: World, move: str | None, user: Fighter, foe: Fighter, extra: AttackKind
) -> None:
    """M4. The conditions and the extra attack of a move or an answer that worked."""
    if move is None:
        return
    effect = world.table.effect(move)
    for condition in effect.conditions:
        inflict(world, foe, condition, user)
    if effect.extra_attack and foe.standing:
        # A level may give a shot a move with an extra attack, and that is one more shot.
        attack = Attack(user.name, foe.name, "shot" if user.footing.stance == "rearward" else extra)
        announce(world, attack)
        world.push(Strike(attack))
