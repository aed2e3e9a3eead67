"""M2 to M4, S3, S4: declaring a move and an answer, and what follows when one works."""

from game.rules.moves import Move
from game.rules.words import AttackKind
from game.systems.conditions import inflict
from game.systems.reckoning import threshold
from game.systems.supplies import spend_handful
from game.systems.system import Choosing, sort_out
from game.world.attacks import Attack
from game.world.events import AttackDeclared, MoveDeclared
from game.world.fighters import Fighter
from game.world.steps import DeclareAnswer, DeclareMove, Strike
from game.world.waits import NO_ANSWER, PLAIN, Bar, Decision, Option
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


def move_bar(move: Move, user: Fighter, foe: Fighter, shot: bool) -> Bar | None:
    """M4, M5, S3. What keeps a fighter from declaring a move that it knows."""
    if shot and not move.as_shot:
        return "not-a-shot"
    if move.spends_handful and not user.supplies.handfuls:
        return "no-handful"
    if move.needs_point and user.weapon(shot).blunt:
        return "no-point"
    conditions = move.effect.conditions
    if "disarmed" in conditions and not foe.armed:
        return "unarmed-target"
    if "held" in conditions and "held" in foe.conditions.marks:
        return "already-held"
    return None


def may_answer(target: Fighter, shot: bool) -> bool:
    """M5, S4."""
    return (
        not shot
        and target.footing.stance not in ("forward", "rearward")
        and _SILENCING.isdisjoint(target.conditions.marks)
    )


def _declare(
    world: World, name: str, user: Fighter, foe: Fighter, shot: bool, as_answer: bool
) -> None:
    move = world.table.moves[name]
    terms = threshold(world.table, move, user, foe, shot, as_answer)
    world.emit(MoveDeclared(user.name, foe.name, name, as_answer, sum(terms.values()), terms))
    if move.spends_handful:
        spend_handful(world, user)


class Moves(Choosing[DeclareMove]):
    owns = DeclareMove

    def ask(self, world: World, step: DeclareMove) -> Decision:
        attack = step.attack
        user, foe = world.fighters[attack.attacker], world.fighters[attack.target]
        shot = attack.ranged
        legal, barred = sort_out(
            [(Option(move.name), move_bar(move, user, foe, shot)) for move in user.skills.moves]
        )
        return Decision("move", user.side, user.name, (PLAIN, *legal), barred, attack)

    def process(self, world: World, step: DeclareMove, option: Option) -> None:
        attack = step.attack
        if option != PLAIN:
            user, foe = world.fighters[attack.attacker], world.fighters[attack.target]
            _declare(world, option.name, user, foe, attack.ranged, as_answer=False)
            attack = attack._replace(move=option.name)
        world.then(DeclareAnswer(attack))


class Answers(Choosing[DeclareAnswer]):
    owns = DeclareAnswer

    def ask(self, world: World, step: DeclareAnswer) -> Decision:
        attack = step.attack
        user, foe = world.fighters[attack.target], world.fighters[attack.attacker]
        known = user.skills.answers if may_answer(user, attack.ranged) else ()
        legal, barred = sort_out(
            [(Option(move.name), move_bar(move, user, foe, False)) for move in known]
        )
        return Decision("answer", user.side, user.name, (NO_ANSWER, *legal), barred, attack)

    def process(self, world: World, step: DeclareAnswer, option: Option) -> None:
        attack = step.attack
        if option != NO_ANSWER:
            user, foe = world.fighters[attack.target], world.fighters[attack.attacker]
            _declare(world, option.name, user, foe, False, as_answer=True)
            attack = attack._replace(answer=option.name)
        world.then(Strike(attack))


def follow_through(
    world: World, move: str | None, user: Fighter, foe: Fighter, extra: AttackKind
) -> None:
    """M4. The conditions and the extra attack of a move or an answer that worked."""
    effect = world.table.effect(move)
    for condition in effect.conditions:
        inflict(world, foe, condition, user)
    if effect.extra_attack and foe.standing:
        # A level may give a shot a move with an extra attack, and that is one more shot.
        attack = Attack(user.name, foe.name, "shot" if user.footing.stance == "rearward" else extra)
        announce(world, attack)
        world.then(Strike(attack))
