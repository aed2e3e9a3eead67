"""Handles that keep an entity's components together, to spare a query at every use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from game.rules import harm
from game.rules.types import Stat
from game.rules.weapons import Weapon
from game.world.components import (
    Arms,
    Banner,
    BonusDice,
    Conditions,
    Defence,
    Endurance,
    Footing,
    Identity,
    Might,
    Skills,
    Supplies,
    Turn,
    Vitals,
)
from game.world.decisions import Option


@dataclass(slots=True, eq=False)
class Fighter:
    identity: Identity
    skills: Skills
    might: Might
    arms: Arms
    defence: Defence
    endurance: Endurance
    vitals: Vitals
    supplies: Supplies
    footing: Footing
    conditions: Conditions
    turn: Turn
    name: str = field(init=False)
    side: int = field(init=False)
    # The option to attack it, which every foe is offered at every turn.
    as_target: Option = field(init=False)

    def __post_init__(self) -> None:
        self.name = self.identity.name
        self.side = self.identity.side
        self.as_target = Option("attack", self.name)

    @property
    def components(self) -> tuple[Any, ...]:
        return _COMPONENTS(self)

    def clone(self) -> "Fighter":
        """A copy that belongs to no world, to ask "what if" of."""
        return Fighter(*[component.clone() for component in self.components])

    @property
    def standing(self) -> bool:
        return self.footing.state == "standing"

    @property
    def weary(self) -> bool:
        return harm.weary(self.endurance.now, self.endurance.fatigue)

    @property
    def health(self) -> harm.Aftermath:
        return harm.Aftermath(self.endurance.now, self.endurance.wounds, self.footing.state)

    @property
    def armed(self) -> bool:
        return self.weapon() is not self.arms.hands

    @property
    def reaction(self) -> int:
        """B1, B2."""
        return self.might.combat + self.skill("initiative") + self.footing.shift

    def edit(self, stat: Stat, value: int) -> int:
        """Sets one number and nothing else. Returns what it was."""
        holder, key = _EDITABLE[stat]
        before: int = getattr(getattr(self, holder), key)
        setattr(getattr(self, holder), key, value)
        return before

    def skill(self, name: str) -> int:
        return self.skills.levels.get(name, 0)

    def weapon(self, ranged: bool = False) -> Weapon:
        """What it would attack with now."""
        arms = self.arms
        if ranged:
            return arms.ranged or arms.hands
        return arms.close if arms.close and "disarmed" not in self.conditions.marks else arms.hands


_EDITABLE: dict[Stat, tuple[str, str]] = {
    "endurance": ("endurance", "now"),
    "wounds": ("endurance", "wounds"),
    "hope": ("supplies", "hope"),
    "life": ("vitals", "life"),
    "breath": ("vitals", "breath"),
}
_COMPONENTS: Callable[[Fighter], tuple[Any, ...]] = attrgetter(*Fighter.__match_args__)


@dataclass(slots=True, eq=False)
class Side:
    banner: Banner
    bonus_dice: BonusDice
    roster: list[Fighter]

    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.roster if fighter.footing.state == "standing"]
