"""The numbers of an attack, from its two fighters' profiles. Play and the forecast both use it."""

from typing import NamedTuple

from game.rules import brawl, harm
from game.rules.fate import STAR, FateRoll
from game.rules.moves import Move, MoveEffect, Stakes, lands
from game.rules.stances import stance_tn, volley_tn
from game.rules.types import Outcome, Quality, Ruled, Stance, Terms, added
from game.rules.weapons import Weapon
from game.world.attacks import Aim, Attack, Blow, Exchange
from game.world.profile import Profile

RULING = "ruling"


class Impact(NamedTuple):
    """All that decides what a hit costs under the fate dice, apart from the roll and the move."""

    weapon: Weapon
    damage_bonus: int
    armour: int
    # The game master's change to the TN of the protection roll.
    ruling: int
    # The modifiers, as pairs so that the forecast can use this as a cache key.
    damage: tuple[tuple[str, int], ...]
    protection: tuple[tuple[str, int], ...]


def with_ruling(terms: Terms, fighter: Profile, what: Ruled) -> Terms:
    """The terms with the game master's change to this number, if there is one (G5)."""
    change = fighter.adjustment(what)
    return {**terms, RULING: change} if change else terms


def threshold(attack: Attack, attacker: Profile, target: Profile, as_answer: bool) -> Terms:
    """The margin that the attack's move needs, or the shortfall that its answer does (M3, S3)."""
    table = attacker.table
    move: Move = table.moves[(attack.answer if as_answer else attack.move) or ""]
    user, foe = (target, attacker) if as_answer else (attacker, target)
    terms = {"threshold": (move.as_answer if as_answer else move.as_move) or 0}
    if move.name in user.weapon(attack.ranged and not as_answer).awkward:
        terms["awkward"] = table.awkward
    if move.harder_on_large and foe.large:
        terms["large"] = table.large
    if user.stance == "forward":
        terms["haste"] = table.forward
    if "threshold" in user.modified:
        # A move's threshold is told before the answer is known, and the answer cannot change it.
        known = attack if as_answer else attack._replace(answer=None)
        terms |= user.modifiers("threshold", foe, known)
    return with_ruling(terms, user, "answer" if as_answer else "move")


def _stakes(attack: Attack, attacker: Profile, target: Profile) -> tuple[Stakes, Terms]:
    """The margins that the attack is played for, and the terms of a modified reach."""
    move = sum(threshold(attack, attacker, target, False).values()) if attack.move else None
    answer = sum(threshold(attack, attacker, target, True).values()) if attack.answer else None
    if attack.ranged:
        return Stakes(0, move, answer), {}
    terms = target.reach_terms(attacker, attack)
    return Stakes(sum(terms.values()) if terms else target.reach, move, answer), terms


def _counted_stance(fighter: Profile) -> Stance | None:
    return None if fighter.stats.stanceless else fighter.stance


def aim(attack: Attack, attacker: Profile, target: Profile) -> Aim:
    """An attack under the fate dice. Every modifier is judged now, before the dice (F6, F8, E2)."""
    parry, shield = target.stats.parry, target.stats.shield
    if attack.kind == "volley":
        tn = volley_tn(parry, shield)
    else:
        counted = shield if target.table.options.shield_in_close_combat else None
        tn = stance_tn(_counted_stance(attacker), _counted_stance(target), parry, counted)
    to_attack, to_damage, to_protection = {}, {}, {}
    if attacker.modified:
        to_attack = attacker.modifiers("attack", target, attack)
        to_damage = attacker.modifiers("damage", target, attack)
    if target.modified:
        tn |= target.modifiers("defence", attacker, attack)
        to_protection = target.modifiers("protection", attacker, attack)
    weapon, own = attacker.weapon(attack.ranged), attacker.stats
    if own.favourite_adds_body and weapon.name == own.favourite:
        to_attack = {"body": own.body} | to_attack
    if target.stats.armour_bonus:
        to_protection = {"armour": target.stats.armour_bonus} | to_protection
    return Aim(
        attacker.skill(weapon.skill),
        attacker.weary,
        to_attack,
        to_damage,
        to_protection,
        with_ruling(tn, attacker, "attack"),
        *_stakes(attack, attacker, target),
    )


def judge(roll: FateRoll, needed: int, hope: int, at: Stakes) -> tuple[int, Outcome, Quality]:
    """The margin of a fate roll, its outcome and its quality (F1, F2, S2)."""
    margin = roll.margin(needed, hope)
    outcome = at.judge(margin, roll.fate == STAR)
    return margin, outcome, roll.quality(lands(outcome))


def impact(
    attack: Attack, attacker: Profile, target: Profile, damage: Terms, protection: Terms
) -> Impact:
    """`damage` and `protection` are the modifiers that were judged before the dice."""
    return Impact(
        attacker.weapon(attack.ranged),
        attacker.stats.damage_bonus,
        target.armour,
        target.adjustment("protection"),
        tuple(damage.items()),
        tuple(protection.items()),
    )


def blow(
    attack: Attack, hit: Impact, move: str | None, effect: MoveEffect, fate: int, quality: Quality
) -> Blow:
    """The loss and the piercing blow of a hit. `move` is the one that worked (F11, F13)."""
    injury = harm.injury(hit.weapon, effect)
    return Blow(
        attack,
        move,
        harm.loss(hit.weapon, hit.damage_bonus, quality, effect, dict(hit.damage)),
        fate,
        harm.pierces(hit.weapon, fate, effect),
        injury | {RULING: hit.ruling} if hit.ruling else injury,
        harm.armour_dice(hit.armour, effect),
        False,
        dict(hit.protection),
    )


def hope_bonus(attacker: Profile, ranged: bool) -> int:
    """What a point of Hope adds to an attack (F10)."""
    stats = attacker.stats
    return stats.favoured_body if attacker.weapon(ranged).name == stats.favourite else stats.body


def exchange(attack: Attack, attacker: Profile, target: Profile) -> Exchange:
    """An attack in a brawl. Every modifier is judged now, before the dice (B2, B3, E2)."""
    skill = attacker.skill(attacker.weapon().skill)
    offence = {"combat": attacker.stats.combat, "skill": skill, "shift": -attacker.shift}
    defence = {"reaction": target.reaction} | target.modifiers("reaction", attacker, attack)
    defence = added(defence, target.modifiers("defence", attacker, attack))
    return Exchange(
        skill,
        offence | attacker.modifiers("attack", target, attack),
        target.skill("initiative"),
        with_ruling(defence, attacker, "attack"),
        attacker.modifiers("damage", target, attack),
        *_stakes(attack, attacker, target),
    )


def brawl_damage(
    move: str | None, attacker: Profile, target: Profile, modifiers: Terms
) -> tuple[Terms, Terms]:
    """The Life and the Breath that a hit costs. `move` is the one that worked (B5)."""
    effect = attacker.table.effect(move)
    return brawl.damage(attacker.weapon(), attacker.stats.force, target.armour, effect, modifiers)
