"""The numbers of an attack, from its two fighters. Play and the forecast both come here."""

from game.rules import brawl, harm
from game.rules.fate import STAR, FateRoll
from game.rules.moves import Move, RuleTable, Stakes, lands
from game.rules.stances import stance_tn, volley_tn
from game.rules.types import Outcome, Quality, Ruled, Stance, Terms
from game.world.attacks import Aim, Attack, Blow, Exchange
from game.world.fighter import Fighter

_NO_REACH = frozenset({"disarmed", "prone", "held"})
RULING = "ruling"


def ruling(fighter: Fighter, what: Ruled) -> int:
    """G5."""
    return dict(fighter.conditions.ruled).get(what, 0)


def ruled(terms: Terms, fighter: Fighter, what: Ruled) -> Terms:
    by = ruling(fighter, what)
    return {**terms, RULING: by} if by else terms


def use_rulings(attacker: Fighter, target: Fighter) -> None:
    """G5. They were for this one attack, whether or not a move or an answer was declared."""
    attacker.conditions.use_up("attack", "move")
    target.conditions.use_up("answer")


def threshold(
    table: RuleTable, move: Move, user: Fighter, foe: Fighter, ranged: bool, as_answer: bool
) -> Terms:
    """M3, S3."""
    terms = {"threshold": (move.as_answer if as_answer else move.as_move) or 0}
    if move.name in user.weapon(ranged).awkward:
        terms["awkward"] = table.awkward
    if move.harder_on_large and foe.identity.large:
        terms["large"] = table.large
    if user.footing.stance == "forward":
        terms["haste"] = table.forward
    if user.conditions.ruled:
        return ruled(terms, user, "answer" if as_answer else "move")
    return terms


def reach(fighter: Fighter) -> int:
    """B4."""
    return fighter.weapon().reach if _NO_REACH.isdisjoint(fighter.conditions.marks) else 0


def stakes(table: RuleTable, attack: Attack, attacker: Fighter, target: Fighter) -> Stakes:
    ranged = attack.ranged
    move = answer = None
    if attack.move:
        terms = threshold(table, table.moves[attack.move], attacker, target, ranged, False)
        move = sum(terms.values())
    if attack.answer:
        terms = threshold(table, table.moves[attack.answer], target, attacker, False, True)
        answer = sum(terms.values())
    return Stakes(0 if ranged else reach(target), move, answer)


def penalties(table: RuleTable, fighter: Fighter, defending: bool) -> Terms:
    """M5."""
    terms: Terms = {}
    for mark in fighter.conditions.marks:
        penalty = table.penalties.get(mark)
        if penalty and (value := penalty.defence if defending else penalty.attack):
            terms[mark] = value
    return terms


def _counted_stance(fighter: Fighter) -> Stance | None:
    return None if fighter.identity.stanceless else fighter.footing.stance


def aim(table: RuleTable, attack: Attack, attacker: Fighter, target: Fighter) -> Aim:
    """F6, F8, S2."""
    parry, shield = target.defence.parry, target.defence.shield
    if attack.kind == "volley":
        tn = volley_tn(parry, shield)
    else:
        tn = stance_tn(_counted_stance(attacker), _counted_stance(target), parry, shield)
    if target.conditions.marks:
        tn.update(penalties(table, target, defending=True))
    if attacker.conditions.ruled:
        tn = ruled(tn, attacker, "attack")
    return Aim(
        attacker.skill(attacker.weapon(attack.ranged).skill),
        attacker.weary,
        penalties(table, attacker, defending=False),
        tn,
        stakes(table, attack, attacker, target),
    )


def judge(roll: FateRoll, tn: int, modifier: int, at: Stakes) -> tuple[int, Outcome, Quality]:
    """F1, F2, S2. The margin, the outcome and the quality."""
    margin = roll.margin(tn, modifier)
    outcome = at.judge(margin, roll.fate == STAR)
    return margin, outcome, roll.quality(lands(outcome))


def blow(
    table: RuleTable,
    attack: Attack,
    attacker: Fighter,
    target: Fighter,
    fate: int,
    outcome: Outcome,
    quality: Quality,
) -> Blow:
    """F11, F13."""
    move = attack.move if outcome == "move" else None
    weapon, effect = attacker.weapon(attack.ranged), table.effect(move)
    injury = harm.injury(weapon, effect)
    return Blow(
        attack,
        move,
        harm.loss(weapon, attacker.might.damage_bonus, quality, effect),
        fate,
        harm.pierces(weapon, fate, effect),
        ruled(injury, target, "protection") if target.conditions.ruled else injury,
        harm.armour_dice(target.defence.armour, effect),
    )


def hope_bonus(attacker: Fighter, ranged: bool) -> int:
    """F10."""
    favourite = attacker.weapon(ranged).name == attacker.arms.favourite
    return attacker.might.favoured_body if favourite else attacker.might.body


def exchange(table: RuleTable, attack: Attack, attacker: Fighter, target: Fighter) -> Exchange:
    """B2, B3."""
    skill, initiative = attacker.skill(attacker.weapon().skill), target.skill("initiative")
    offence = {"combat": attacker.might.combat, "skill": skill, "shift": -attacker.footing.shift}
    defence = {"reaction": target.reaction} | penalties(table, target, defending=True)
    return Exchange(
        skill,
        offence | penalties(table, attacker, defending=False),
        initiative,
        ruled(defence, attacker, "attack") if attacker.conditions.ruled else defence,
        stakes(table, attack, attacker, target),
    )


def damage(
    table: RuleTable, move: str | None, attacker: Fighter, target: Fighter
) -> tuple[Terms, Terms]:
    """B5. `move` is the one that worked."""
    effect = table.effect(move)
    return brawl.damage(attacker.weapon(), attacker.might.force, target.defence.armour, effect)
