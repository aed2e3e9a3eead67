"""Who fights on each side, and how the battle opens, as a game master lays them over a level."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from game.content.additions import first_fault, with_additions
from game.content.models import FighterEntry, Level
from game.content.recruits import free_name, of_kind, with_fighter
from game.messages import BadInput, Fault, message
from game.table.enlisting import enlisted
from game.table.party import GROUPS, Group, Party


class Pick(NamedTuple):
    """A fighter of the level or of the party by its name, or a kind with the name to give it."""

    source: Literal["level", "kind", Group]
    name: str
    kind: str = ""


@dataclass
class Lineup:
    # By side. One that is absent is as the level has it.
    picks: dict[int, list[Pick]] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    defender: int | None = None
    # The level's own keys, such as `opening`.
    changes: dict[str, Any] = field(default_factory=dict)

    def side(self, level: Level, side: int) -> list[Pick]:
        own = [Pick("level", each.name) for each in level.sides[side].fighters]
        return self.picks.get(side, own)

    @property
    def needs_party(self) -> bool:
        return any(each.source in GROUPS for picks in self.picks.values() for each in picks)

    def for_another_level(self) -> "Lineup":
        """Only a side that is led by her heroes follows them there."""
        sides = [n for n, picks in self.picks.items() if any(p.source == "heroes" for p in picks)]
        return Lineup(
            {n: [each for each in self.picks[n] if each.source != "level"] for n in sides},
            {n: name for n, name in self.names.items() if n in sides},
        )

    def forget_missing(self, party: Party) -> None:
        """Drops those who have been renamed or deleted."""
        for picks in self.picks.values():
            picks[:] = [
                each
                for each in picks
                if each.source in ("level", "kind") or each.name in party.members(each.source)
            ]

    def applied(self, level: Level, party: Party) -> Level:
        """Raises `BadInput` if that is no level that could be played."""
        if self == Lineup():
            return level
        cast = self._cast(level, party) if self.picks else level
        sides = [
            side.model_copy(update={"name": self.names.get(number, "").strip() or side.name})
            for number, side in enumerate(cast.sides)
        ]
        if self.defender is not None:
            roles = ("defender", "attacker")[:: -1 if self.defender else 1]
            sides = [s.model_copy(update={"role": r}) for s, r in zip(sides, roles, strict=True)]
        goal = level.goal
        if goal and goal.side:
            goal = goal.model_copy(update={"side": sides[level.goal_side].name})
        elif goal and not any(
            Pick("level", goal.fighter or "") in self.side(level, n) for n in (0, 1)
        ):
            goal = None
        changes = self.changes | {"sides": tuple(sides), "goal": goal}
        # A briefing tells of the level's own fighters.
        played = cast.model_copy(update=changes | ({"briefing": None} if self.picks else {}))
        if cause := first_fault(played):
            raise BadInput(Fault(cause))
        return played

    def _cast(self, level: Level, party: Party) -> Level:
        picks = [(side, pick) for side in (0, 1) for pick in self.side(level, side)]
        if {side for side, _ in picks} != {0, 1}:
            raise BadInput(Fault(message("table-empty-side")))
        empty = tuple(side.model_copy(update={"fighters": ()}) for side in level.sides)
        cast = level.model_copy(update={"sides": empty})
        # Heroes come first, so that where two names are alike it is the other that is numbered.
        for side, pick in sorted(picks, key=lambda each: each[1].source != "heroes"):
            entry: FighterEntry
            if pick.source == "kind":
                entry = of_kind(cast, pick.kind, pick.name)
            elif pick.source == "level":
                entry = next(each for each in level.fighters if each.name == pick.name)
                entry = entry.model_copy(update={"name": free_name(cast, entry.name)})
            else:
                entry, brings = enlisted(party, party.members(pick.source)[pick.name], cast)
                cast = with_additions(cast, brings)
            cast = with_fighter(cast, side, entry)
        return cast
