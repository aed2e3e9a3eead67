"""One battle's esper world."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

import esper

from game.content.models import Level
from game.world.components import Agenda, Banner, BonusDice, Identity, Luck, Progress, Volley
from game.world.create_fighter import muster, newcomer
from game.world.events import Event
from game.world.fighter import Fighter, Side

_NUMBERS = count(1)
_NO_BATTLE = "default"


class World:
    """Creates the entities, and keeps the roster that esper's unordered queries cannot give."""

    def __init__(self, level: Level, entities: Iterable[Sequence[Any]]) -> None:
        self.level = level
        self.table = level.rule_table
        self.events: list[Event] = []
        self.emit = self.events.append
        self._name = f"battle-{next(_NUMBERS)}"
        self.enter()
        self._entities = [esper.create_entity(*components) for components in entities]
        battle = self._entities[0]
        self.progress = esper.component_for_entity(battle, Progress)
        self.volley = esper.component_for_entity(battle, Volley)
        self.luck = esper.component_for_entity(battle, Luck)
        self.steps = esper.component_for_entity(battle, Agenda).steps
        self.push = self.steps.append
        self.sides = [
            Side(banner, esper.component_for_entity(entity, BonusDice), [])
            for entity, banner in sorted(esper.get_component(Banner))
        ]
        self.fighters: dict[str, Fighter] = {}
        for entity, identity in sorted(esper.get_component(Identity)):
            fighter = self.fighters[identity.name] = Fighter(*esper.components_for_entity(entity))
            self.sides[identity.side].roster.append(fighter)

    @classmethod
    def of(cls, level: Level) -> "World":
        sides = muster(level)
        entities: list[Sequence[Any]] = [(Progress(), Volley(), Luck(), Agenda())]
        entities += [(side.banner, side.bonus_dice) for side in sides]
        entities += [fighter.components for side in sides for fighter in side.roster]
        return cls(level, entities)

    def fork(self) -> "World":
        self.enter()
        entities: list[Sequence[Any]] = [esper.components_for_entity(e) for e in self._entities]
        clones = [[component.clone() for component in components] for components in entities]
        fork = World(self.level, clones)
        fork.events.extend(self.events)
        return fork

    def enlist(self, level: Level, side: int) -> Fighter:
        """Goes on under a level that has one more fighter, at the end of that side."""
        self.level, fighter = level, newcomer(level, side)
        self._entities.append(esper.create_entity(*fighter.components))
        self.fighters[fighter.name] = fighter
        self.sides[side].roster.append(fighter)
        return fighter

    def enter(self) -> None:
        """esper has one current world per process, and another battle may have taken it."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def delete(self) -> None:
        esper.switch_world(_NO_BATTLE)
        esper.delete_world(self._name)

    def then(self, *steps: Any) -> None:
        """Do these next, in this order. `push` is quicker for a single step."""
        self.steps.extend(steps[::-1])

    def side_in_role(self, role: str) -> int:
        return 0 if self.sides[0].banner.role == role else 1

    def declaring_order(self) -> tuple[int, int]:
        """G2. The side without the initiative declares first."""
        return 1 - self.progress.initiative, self.progress.initiative
