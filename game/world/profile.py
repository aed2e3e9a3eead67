"""All that the rules of an attack may know of a fighter, as one immutable value.

An attack's numbers are worked out from two profiles and nothing else, so a cache that is keyed by
profiles cannot go stale. Equal profiles are one object, which makes such keys quick to compare.
"""

from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache

from game.rules.effects import HELD, Effect, Flag, Modified, Modifier
from game.rules.facts import VOLATILE_FACTS, Clause, fighter_fact
from game.rules.harm import LEAST_KNOCKBACK
from game.rules.health import Health, Hurt, suffer, suffer_in_brawl
from game.rules.moves import Circumstances, Move
from game.rules.stances import STANCE_ORDER, STANCES, shoots
from game.rules.table import RuleTable
from game.rules.types import AttackKind, Ruled, Stance, Terms, floored
from game.rules.weapons import BRAWL_HANDS, FATE_HANDS, Weapon
from game.world.attacks import Attack
from game.world.decisions import Restriction


@dataclass(frozen=True, slots=True, eq=False)
class Stats:
    """What does not change in a battle. A number whose component is absent is 0."""

    table: RuleTable
    side: int
    skills: tuple[tuple[str, int], ...]
    combat: int
    body: int
    damage_bonus: int
    favoured_body: int
    favourite: str | None
    favourite_adds_body: bool
    force: int
    parry: int
    shield: int
    armour: int
    armour_bonus: int
    close_weapon: Weapon | None
    # Empty unless the level lets each attack choose its weapon.
    carried_weapons: tuple[Weapon, ...]
    ranged_weapon: Weapon | None
    moves: tuple[Move, ...]
    answers: tuple[Move, ...]
    full_health: Health
    fatigue: int
    large: bool
    minion: bool
    vital: bool
    stanceless: bool


class Profile:
    """A fighter's stats with its stance, shift, effects and weariness. Use `but` to vary one."""

    def __init__(
        self,
        stats: Stats,
        stance: Stance,
        shift: int,
        effects: tuple[Effect, ...],
        weary: bool,
        adjustments: tuple[tuple[Ruled, int], ...],
        true_clauses: frozenset[Clause],
    ) -> None:
        self.stats, self.table = stats, stats.table
        self.stance, self.shift, self.effects, self.weary = stance, shift, effects, weary
        self.adjustments, self.true_clauses = adjustments, true_clauses
        self.large, self.minion, self.vital = stats.large, stats.minion, stats.vital
        self.armour, self.archer = stats.armour, stats.ranged_weapon is not None
        self.effect_names = frozenset(effect.name for effect in effects)
        self.marks = tuple(effect.name for effect in effects if not effect.trait)
        self.flags: frozenset[Flag] = frozenset(flag for each in effects for flag in each.flags)
        self.triggers = tuple(trigger for each in effects for trigger in each.triggers)
        self.shooting = shoots(stance)
        self.loses_action = "no-action" in self.flags
        self.ignored = "ignored" in self.flags
        self.can_pick_up = any(effect.disarms for effect in effects)
        self.can_cover = any(each.covers for each in effects) and not (
            self.loses_action or self.shooting
        )
        self._skills = dict(stats.skills)
        self._modifiers: dict[Modified, list[tuple[str, Modifier]]] = {}
        for effect in effects:
            for modifier in effect.modifiers:
                self._modifiers.setdefault(modifier.to, []).append((effect.name, modifier))
        self.modified = frozenset(self._modifiers)

        self._hands = BRAWL_HANDS if self.table.rules == "brawl" else FATE_HANDS
        self.armed = stats.close_weapon is not None and "no-weapon" not in self.flags
        # A `when` reads reach and Reaction before their modifiers, or one could depend on itself.
        self.reach = 0 if "no-reach" in self.flags else self.weapon().reach
        self.reaction = stats.combat + self.skill("initiative") + shift
        self.modified_reaction = self.reaction + sum(self.modifiers("reaction").values())
        # By the side that has the initiative, a key by which the lower acts first. A stable sort
        # leaves the remaining ties in roster order.
        self.order_of_action = [(*self._precedence(), stats.side != first) for first in (0, 1)]

    def __repr__(self) -> str:
        return f"<Profile {self.stance} {self.shift:+} {sorted(self.effect_names)}>"

    @lru_cache(16384)  # noqa: B019
    def but(
        self,
        stance: Stance | None = None,
        shift: int | None = None,
        effects: tuple[Effect, ...] | None = None,
        weary: bool | None = None,
        adjustments: tuple[tuple[Ruled, int], ...] | None = None,
    ) -> "Profile":
        """The same fighter with these things changed."""
        return shared_profile(
            self.stats,
            stance or self.stance,
            self.shift if shift is None else shift,
            self.effects if effects is None else effects,
            self.weary if weary is None else weary,
            self.adjustments if adjustments is None else adjustments,
            self.true_clauses,
        )

    def with_effect(self, effect: Effect) -> "Profile":
        return self if effect in self.effects else self.but(effects=(*self.effects, effect))

    def without_effect(self, name: str) -> "Profile":
        return self.but(effects=tuple(each for each in self.effects if each.name != name))

    @lru_cache(4096)  # noqa: B019
    def wielding(self, name: str) -> "Profile":
        """The same fighter with this one of its `close_weapons` in hand."""
        if name == self.weapon().name:
            return self
        carried = self.stats.carried_weapons
        changed = replace(
            self.stats,
            close_weapon=next((each for each in carried if each.name == name), None),
            carried_weapons=tuple(each for each in carried if each != self.dropped_weapon),
        )
        return shared_profile(
            shared_stats(*[getattr(changed, each.name) for each in fields(Stats)]),
            self.stance,
            self.shift,
            tuple(each for each in self.effects if not each.disarms),
            self.weary,
            self.adjustments,
            self.true_clauses,
        )

    @property
    def dropped_weapon(self) -> Weapon | None:
        return self.stats.close_weapon if self.can_pick_up else None

    @cached_property
    def close_weapons(self) -> tuple[Weapon, ...]:
        """All that it could make a close attack with, the one in hand first (F11, B3)."""
        never_armed = any("no-weapon" in each.flags and not each.disarms for each in self.effects)
        if self.table.options.one_weapon or never_armed:
            return (self.weapon(),)
        carried = [each for each in self.stats.carried_weapons if each != self.dropped_weapon]
        return tuple(dict.fromkeys((self.weapon(), *carried, self._hands)))

    def skill(self, name: str) -> int:
        return self._skills.get(name, 0)

    def weapon(self, ranged: bool = False) -> Weapon:
        """What it would attack with."""
        if ranged:
            return self.stats.ranged_weapon or self._hands
        return (self.armed and self.stats.close_weapon) or self._hands

    @property
    def strength(self) -> int:
        """A rough measure for tactics: the skill that it fights with, times the weapon's damage."""
        weapon = self.weapon(self.shooting and self.archer)
        return self.skill(weapon.skill) * (weapon.damage or weapon.life + weapon.breath)

    def adjustment(self, what: Ruled) -> int:
        """What the game master has added to this number of its next roll (G5)."""
        return dict(self.adjustments).get(what, 0) if self.adjustments else 0

    def after(self, health: Health, hurt: Hurt) -> Health:
        """How a hurt would leave it."""
        loss, life_loss, wound = hurt
        if self.table.rules == "brawl":
            return suffer_in_brawl(health, life_loss, loss)
        return suffer(health, loss, wound, self.minion)

    # Modifiers (E2).

    def meets(
        self, when: tuple[Clause, ...], foe: "Profile | None" = None, attack: Attack | None = None
    ) -> bool:
        """Whether a `when` holds. A clause about a party that is not given is false."""
        return all(_holds(clause, self, foe, attack) for clause in when)

    def modifiers(
        self, to: Modified, foe: "Profile | None" = None, attack: Attack | None = None
    ) -> Terms:
        """What its effects add to this number, as one term for each effect."""
        terms: Terms = {}
        for name, modifier in self._modifiers.get(to, ()):
            if not modifier.when or self.meets(modifier.when, foe, attack):
                terms[name] = terms.get(name, 0) + modifier.add
        return terms

    def reach_terms(self, foe: "Profile | None" = None, attack: Attack | None = None) -> Terms:
        """Its reach as named terms if a modifier changes it, and otherwise nothing."""
        if "reach" not in self._modifiers or "no-reach" in self.flags or self.table.rules == "fate":
            return {}
        terms = self.modifiers("reach", foe, attack)
        return terms and floored({"reach": self.reach} | terms)

    # What the rules allow it.

    @cached_property
    def stances(self) -> tuple[Stance, ...]:
        """Those that it may take when its side has room in the rear (F7, F8)."""
        allowed = ("open", "rearward") if self.stats.stanceless else STANCES
        return tuple(each for each in STANCES if each in allowed and self._is_armed_for(each))

    @cached_property
    def most_shift(self) -> int:
        """How far it may hurry or delay (B2)."""
        return max([self.skill(weapon.skill) for weapon in self.close_weapons])

    @cached_property
    def usable_weapons(self) -> tuple[Weapon, ...]:
        """Its close weapons whose skill allows this round's shift, or else all of them (B2)."""
        weapons = self.close_weapons
        return tuple(e for e in weapons if self.skill(e.skill) >= abs(self.shift)) or weapons

    @lru_cache(4096)  # noqa: B019
    def shifted(self, shift: int) -> "Profile":
        """With this shift, and with another weapon if the skill of its own does not allow it."""
        moved = self.but(shift=shift)
        usable = moved.usable_weapons
        return moved if moved.weapon() in usable else moved.wielding(usable[0].name)

    def attack_kind(self, in_close_combat: AttackKind = "close") -> AttackKind:
        return "shot" if self.shooting else in_close_combat

    def covers(self, ally: "Profile", attack: Attack) -> str | None:
        """The effect by which it would take an attack on this ally, if it has not yet taken one."""
        covering = (
            e.name for e in self.effects for when in e.covers if self.meets(when, ally, attack)
        )
        return next(covering, None) if self.can_cover else None

    def may_answer(self, shot: bool) -> bool:
        """Whether it may declare an answer to an attack (M5, S4)."""
        return not (shot or self.shooting or self.stance == "forward" or "no-answer" in self.flags)

    def may_take_knockback(self, loss: int, kind: AttackKind) -> bool:
        """Whether it may halve this loss by giving up its next action (F6, F12)."""
        if kind == "volley" and self.table.options.stand_firm_in_volleys:
            return False
        offered = self.table.rules != "brawl" and loss >= LEAST_KNOCKBACK
        return offered and "no-knockback" not in self.flags

    def restriction(
        self, move: Move, foe: "Profile", shot: bool, has_handful: bool = True
    ) -> Restriction | None:
        """What keeps it from declaring a move or an answer that it knows (M4, M5, S3)."""
        return move.restriction(self.circumstances(foe, shot, has_handful))

    def circumstances(self, foe: "Profile", shot: bool, has_handful: bool) -> Circumstances:
        held = HELD in foe.effect_names
        return Circumstances(shot, has_handful, self.weapon(shot).blunt, foe.armed, held)

    def _is_armed_for(self, stance: Stance) -> bool:
        return self.archer or not shoots(stance)

    def _precedence(self) -> tuple[int, ...]:
        """By stance (F7), by Reaction (B1), or by both (S1). A brawler always stands Open."""
        by_stance = (STANCE_ORDER[self.stance],)
        if self.table.rules == "fate":
            return by_stance
        return (*by_stance, -self.modified_reaction, -self.skill("initiative"))


shared_stats = lru_cache(4096)(Stats)
shared_profile = lru_cache(16384)(Profile)


def _holds(clause: Clause, own: Profile, foe: Profile | None, attack: Attack | None) -> bool:
    if clause.subject == "attack":
        return clause.holds(attack and attack.fact(clause.fact))
    # A count of allies or foes, which only a trigger can ask for, is not known to a profile.
    fighter = own if clause.subject == "my" else foe if clause.subject in ("foe", "ally") else None
    if fighter is None:
        return False
    if clause.fact in VOLATILE_FACTS:
        return clause in fighter.true_clauses
    return clause.holds(fighter_fact(clause.fact)(fighter))
