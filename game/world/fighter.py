"""Handles on the entities of fighters and sides.

A handle keeps its entity's components at hand. That spares a lookup at every use, and lets a view
be read while another battle's world is esper's current one. Only `World` changes a handle.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from game.rules.effects import Effect
from game.rules.facts import Clause, fighter_fact
from game.rules.health import Health, weary
from game.rules.table import RuleTable
from game.world import components as c
from game.world.decisions import Option
from game.world.profile import Profile, Stats, shared_profile, shared_stats
from game.world.sheet import Sheet

_NO_CLAUSES: frozenset[Clause] = frozenset()


@cache
def attribute_for(component_type: Any) -> str:
    """The attribute of `Fighter` that holds components of this type."""
    return re.sub(r"\B(?=[A-Z])", "_", component_type.__name__).lower()


@dataclass(slots=True, eq=False)
class Fighter:
    """Each component is None while the fighter lacks it."""

    entity: int
    table: RuleTable
    identity: c.Identity
    skills: c.Skills
    combat: c.Combat
    body: c.Body | None = None
    parry: c.Parry | None = None
    endurance: c.Endurance | None = None
    wounds: c.Wounds | None = None
    hope: c.Hope | None = None
    own_bonus_dice: c.OwnBonusDice | None = None
    in_stance: c.InStance | None = None
    force: c.Force | None = None
    life: c.Life | None = None
    breath: c.Breath | None = None
    shift: c.Shift | None = None
    close_weapon: c.CloseWeapon | None = None
    carried_weapons: c.CarriedWeapons | None = None
    ranged_weapon: c.RangedWeapon | None = None
    shield: c.Shield | None = None
    armour: c.Armour | None = None
    handfuls: c.Handfuls | None = None
    draughts: c.Draughts | None = None
    special_moves: c.SpecialMoves | None = None
    large: c.Large | None = None
    minion: c.Minion | None = None
    stanceless: c.Stanceless | None = None
    vital: c.Vital | None = None
    due: c.Due | None = None
    thrown: c.Thrown | None = None
    has_covered: c.HasCovered | None = None
    intent: c.Intent | None = None
    down: c.Down | None = None
    attackers: c.Attackers | None = None
    held: c.Held | None = None
    holding: c.Holding | None = None
    immune: c.Immune | None = None
    adjustments: c.Adjustments | None = None
    # From the entities of its effects: its traits, then its conditions in the order gained.
    effects: tuple[Effect, ...] = ()
    last_rounds: dict[str, int] = field(default_factory=dict)
    givers: dict[str, str] = field(default_factory=dict)
    # The volatile clauses that some effect in this battle may ask of it.
    clauses: tuple[Clause, ...] = ()

    # These follow from the rest. `refresh` keeps those that change up to date.
    standing: bool = field(init=False)
    health: Health = field(init=False)
    profile: Profile = field(init=False)
    name: str = field(init=False)
    side: int = field(init=False)
    stats: Stats = field(init=False)
    # The option to attack it, which every foe is offered at every turn.
    as_target: Option = field(init=False)

    def __post_init__(self) -> None:
        self.name, self.side, _ = self.identity
        self.as_target = Option("attack", self.name)
        self.refresh_stats()

    @classmethod
    def of(cls, entity: int, table: RuleTable, components: Iterable[Any]) -> "Fighter":
        return cls(entity, table, **{attribute_for(each.__class__): each for each in components})

    def refresh_stats(self) -> None:
        self.stats = _stats(self)
        self.refresh()

    def refresh(self) -> None:
        endurance, state = self.endurance, self.down.state if self.down else "standing"
        self.standing = self.down is None
        if endurance:
            wounds = self.wounds.number if self.wounds else 0
            self.health = Health(endurance.now, wounds, 0, 0, state)
        elif self.life and self.breath:
            self.health = Health(0, 0, self.life.now, self.breath.now, state)
        clauses = self.clauses
        self.profile = shared_profile(
            self.stats,
            # It stands Open until it has taken a stance, and always in a brawl.
            self.in_stance.stance if self.in_stance else "open",
            self.shift.value if self.shift else 0,
            self.effects,
            endurance is not None and weary(endurance.now, endurance.fatigue),
            self.adjustments.changes if self.adjustments else (),
            frozenset(filter(self.meets, clauses)) if clauses else _NO_CLAUSES,
        )

    @property
    def grip(self) -> str | None:
        """The other party to a hold, whichever of the two this fighter is."""
        return self.held.holder if self.held else self.holding.held if self.holding else None

    def meets(self, clause: Clause) -> bool:
        """Whether a clause of an effect is true of this fighter."""
        found = fighter_fact(clause.fact)(Sheet(self))
        # A handful counts until its attack is rolled, so declaring a move does not change its odds.
        if clause.fact == "handfuls" and self.thrown:
            found += 1
        return clause.holds(found)

    def immune_to(self, condition: str) -> bool:
        return self.immune is not None and condition in self.immune.conditions


@lru_cache(1024)
def clauses_asked(
    table: RuleTable, own: tuple[str, ...], allies: frozenset[str], foes: frozenset[str]
) -> tuple[Clause, ...]:
    """Of a fighter, given these traits. Any other clause would only multiply its profiles."""
    traits: dict[str, Collection[str]] = {"my": own, "ally": allies, "foe": foes}
    asked = (
        clause
        for effect in table.effects.values()
        for clause in effect.volatile_clauses
        if not effect.trait or effect.name in traits.get(clause.subject, ())
    )
    return tuple(dict.fromkeys(asked))


def _stats(fighter: Fighter) -> Stats:
    endurance, life, breath = fighter.endurance, fighter.life, fighter.breath
    return shared_stats(
        fighter.table,
        fighter.identity.side,
        fighter.skills.levels,
        fighter.combat.value,
        *(fighter.body or c.Body(0, 0, 0, None)),
        fighter.force.value if fighter.force else 0,
        fighter.parry.value if fighter.parry else 0,
        fighter.shield.value if fighter.shield else 0,
        *(fighter.armour or (0, 0)),
        fighter.close_weapon.weapon if fighter.close_weapon else None,
        fighter.carried_weapons.weapons if fighter.carried_weapons else (),
        fighter.ranged_weapon.weapon if fighter.ranged_weapon else None,
        *(fighter.special_moves or c.SpecialMoves((), ())),
        Health(
            endurance.maximum if endurance else 0,
            0,
            life.maximum if life else 0,
            breath.maximum if breath else 0,
        ),
        endurance.fatigue if endurance else 0,
        fighter.large is not None,
        fighter.minion is not None,
        fighter.vital is not None,
        fighter.stanceless is not None,
    )


@dataclass(slots=True, eq=False)
class Side:
    identity: c.SideIdentity
    bonus_dice: c.BonusDice
    roster: list[Fighter]

    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.roster if fighter.standing]
