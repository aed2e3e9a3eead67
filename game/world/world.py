"""One battle's esper world."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any
from weakref import finalize

import esper

from game.content.models import FighterEntry, Level
from game.rules.effects import Effect
from game.world import components as c
from game.world.apply_event import STATE_CHANGES
from game.world.attacks import Attack
from game.world.create_fighter import fighter_components, starting_fighters
from game.world.events import Event
from game.world.fighter import Fighter, Side, attribute_for, clauses_asked
from game.world.profile import Profile

_NUMBERS = count(1)
_NO_BATTLE = "default"
# These change at every turn, and only a `when` can make a profile depend on them.
_TURN_KEEPING = frozenset({c.Due, c.Attackers, c.Intent, c.HasCovered})
# The worlds whose owners are gone. The garbage collector may run in the middle of another battle,
# or on another thread, so it only lists them here, and the next new world deletes them.
_abandoned: list[str] = []


class World:
    """Systems read it and `emit` events. Only `apply_event.py` calls the methods that change it."""

    def __init__(self, level: Level, entities: Iterable[Sequence[Any]]) -> None:
        """The entities come in this order: the battle, the two sides, then any others."""
        self.level = level
        self.table = level.rule_table
        self.events: list[Event] = []
        self._name = f"battle-{next(_NUMBERS)}"
        self._finalizer = finalize(self, _abandoned.append, self._name)
        self.enter()
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        battle, *_ = [esper.create_entity(*components) for components in entities]
        self.progress = esper.component_for_entity(battle, c.Progress)
        self.volley = esper.component_for_entity(battle, c.Volley)
        self.roll_counts = esper.component_for_entity(battle, c.RollCounts)
        self.steps = esper.component_for_entity(battle, c.Steps).stack
        self.push = self.steps.append
        sides = sorted(esper.get_components(c.SideIdentity, c.BonusDice))
        self.sides = [Side(identity, bonus_dice, []) for _, (identity, bonus_dice) in sides]
        self.fighters: dict[str, Fighter] = {}
        for entity, _ in sorted(esper.get_component(c.Identity)):
            self._add_handle(entity)
        self._note_clauses()
        for entity, (name, effect) in sorted(esper.get_component(c.ActiveEffect)):
            self._note_effect(self.fighters[name], effect, entity)

    @classmethod
    def of(cls, level: Level) -> "World":
        """As the level starts, before any roll."""
        battle = c.Progress(), c.Volley(), c.RollCounts(), c.Steps()
        sides = [
            (c.SideIdentity(s.name, s.role, s.unprepared, level.announcer == number), c.BonusDice())
            for number, s in enumerate(level.sides)
        ]
        world = cls(level, [battle, *sides, *starting_fighters(level)])
        for fighter in world.fighters.values():
            world._add_traits(fighter)
        return world

    def fork(self) -> "World":
        """A separate world in the same state, with no processors."""
        self.enter()
        entities: list[Sequence[Any]] = [*map(esper.components_for_entity, esper.get_entities())]
        # Only the battle and the two sides have components that change in place.
        entities[:3] = [
            [each.copy() if isinstance(each, c.Mutable) else each for each in components]
            for components in entities[:3]
        ]
        fork = World(self.level, entities)
        fork.events.extend(self.events)
        return fork

    def enter(self) -> None:
        """esper has one current world per process, and another battle may have taken it."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def close(self) -> None:
        if self._finalizer.detach():
            esper.switch_world(_NO_BATTLE)
            esper.delete_world(self._name)

    # What systems use.

    def emit(self, event: Event) -> None:
        """Records an event and makes its change to the state, in a battle and in a replay alike."""
        self.events.append(event)
        if change := STATE_CHANGES.get(type(event)):
            change(self, event)

    def then(self, *steps: Any) -> None:
        """Do these next, in this order. `push` is quicker for a single step."""
        self.steps.extend(steps[::-1])

    def fighters_with(self, component_type: type) -> list[Fighter]:
        """In the order of their arrival, since that of an esper query depends on its history."""
        found: list[tuple[int, tuple[c.Identity, Any]]]
        found = esper.get_components(c.Identity, component_type)
        return [self.fighters[identity.name] for _, (identity, _) in sorted(found)]

    def profiles(self, attack: Attack) -> tuple[Profile, Profile]:
        """The attacker's and the target's, as they are now."""
        return self.fighters[attack.attacker].profile, self.fighters[attack.target].profile

    def side_named(self, name: str) -> int:
        return 0 if self.sides[0].identity.name == name else 1

    def side_in_role(self, role: str) -> int:
        return 0 if self.sides[0].identity.role == role else 1

    def declaring_order(self) -> tuple[int, int]:
        """A side that announces is first (S5), or else the one without the initiative (G2)."""
        first = self.level.announcer
        if first is None:
            first = 1 - self.progress.initiative
        return first, 1 - first

    # What changes the state.

    def change_level(self, level: Level) -> None:
        """To one with more in it. Moves and effects go by identity, so each is looked up anew."""
        self.level, table = level, level.rule_table
        if table is self.table:
            return
        self.table = table
        for entity, (name, effect) in esper.get_component(c.ActiveEffect):
            esper.add_component(entity, c.ActiveEffect(name, table.effects[effect.name]))
        for fighter in self.fighters.values():
            fighter.table = table
            fighter.effects = tuple(table.effects[each.name] for each in fighter.effects)
            if known := fighter.special_moves:
                again = (tuple(table.moves[move.name] for move in each) for each in known)
                self.set(fighter, c.SpecialMoves(*again))
            fighter.refresh_stats()

    def add_fighter(self, side: int, entry: FighterEntry) -> None:
        entity = esper.create_entity(*fighter_components(self.level, side, entry))
        fighter = self._add_handle(entity)
        self._note_clauses()
        self._add_traits(fighter)
        self.forget_used_tricks(fighter)

    def forget_used_tricks(self, fighter: Fighter) -> None:
        if known := fighter.special_moves:
            used = self.progress.used_up
            kept = (tuple(move for move in each if move.name not in used) for each in known)
            self.set(fighter, c.SpecialMoves(*kept))
            fighter.refresh_stats()

    def set(self, fighter: Fighter, component: Any) -> None:
        """Gives a fighter this component, in place of any other of its type."""
        esper.add_component(fighter.entity, component)
        self._note(fighter, component.__class__, component)

    def remove(self, fighter: Fighter, component_type: type) -> None:
        """Takes a component from a fighter, if it has it."""
        if esper.has_component(fighter.entity, component_type):
            esper.remove_component(fighter.entity, component_type)
            self._note(fighter, component_type, None)

    def add_effect(self, fighter: Fighter, effect: Effect, giver: str | None = None) -> None:
        """A condition that the fighter already has starts afresh (M5)."""
        active = c.ActiveEffect(fighter.name, effect)
        entity = self._entity_of(active) or esper.create_entity(active)
        if effect.rounds is not None:
            esper.add_component(entity, c.Duration(self.progress.round + effect.rounds))
        if giver and "attacks-giver" in effect.flags:
            esper.add_component(entity, c.Giver(giver))
        if effect.triggers:
            esper.add_component(entity, c.Triggers(frozenset(each.on for each in effect.triggers)))
        self._note_effect(fighter, effect, entity)

    def remove_effect(self, fighter: Fighter, effect: Effect) -> None:
        if entity := self._entity_of(c.ActiveEffect(fighter.name, effect)):
            esper.delete_entity(entity, immediate=True)
            fighter.effects = tuple(each for each in fighter.effects if each is not effect)
            fighter.last_rounds.pop(effect.name, None)
            fighter.givers.pop(effect.name, None)
            fighter.refresh()

    def _entity_of(self, active: c.ActiveEffect) -> int | None:
        if active.effect not in self.fighters[active.fighter].effects:
            return None
        return next(
            entity for entity, each in esper.get_component(c.ActiveEffect) if each == active
        )

    def _add_traits(self, fighter: Fighter) -> None:
        for trait in fighter.identity.entry.traits:
            self.add_effect(fighter, self.table.effects[trait])

    def _add_handle(self, entity: int) -> Fighter:
        fighter = Fighter.of(entity, self.table, esper.components_for_entity(entity))
        self.fighters[fighter.name] = fighter
        self.sides[fighter.side].roster.append(fighter)
        return fighter

    def _note_clauses(self) -> None:
        traits = [
            frozenset([trait for each in side.roster for trait in each.identity.entry.traits])
            for side in self.sides
        ]
        for fighter in self.fighters.values():
            own, side = tuple(fighter.identity.entry.traits), fighter.side
            clauses = clauses_asked(self.table, own, traits[side], traits[1 - side])
            if clauses != fighter.clauses:
                fighter.clauses = clauses
                fighter.refresh()

    def _note(self, fighter: Fighter, component_type: Any, component: object) -> None:
        setattr(fighter, attribute_for(component_type), component)
        if component_type not in _TURN_KEEPING or fighter.clauses:
            fighter.refresh()

    def _note_effect(self, fighter: Fighter, effect: Effect, entity: int) -> None:
        if effect not in fighter.effects:
            fighter.effects += (effect,)
        if duration := esper.try_component(entity, c.Duration):
            fighter.last_rounds[effect.name] = duration.last_round
        if giver := esper.try_component(entity, c.Giver):
            fighter.givers[effect.name] = giver.name
        fighter.refresh()
