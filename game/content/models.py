"""The shape of a level and of the bestiary, armoury and move table that it draws on."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.content.parsing.spelling import LONGEST_NAME, Spelt, fold, plain_spaces, shown
from game.content.skills import skill_id
from game.messages import CONTROL, message
from game.rules.moves import Armour, Move, MoveEffect, Penalty, Piercing, RuleTable
from game.rules.types import Condition, GoalKind, Opening, Role, Rules

FORMAT = 1
MOST_FIGHTERS = 50
MOST_IN_THE_WINDOW = 10
MOST_MOVES = 100
MOST_WEAPONS = 250
MOST_DICE = 12
LAST_ROUND = 50


def printable(text: str) -> str:
    if found := CONTROL.search(text):
        raise ValueError(message("fault-control-character", character=shown(found[0])))
    return text


def _printable_lines(text: str) -> str:
    printable(text.replace("\n", "").replace("\t", ""))
    return text


def _unless_none(text: str) -> str | None:
    """TOML has no way to write that a default is taken away."""
    return None if fold(text) in ("none", "") else text


def _move_list(text: str) -> str | None:
    return {"all": None, "none": ""}.get(fold(text), text)


Number = Annotated[int, Field(ge=0, le=999, strict=True)]
Positive = Annotated[int, Field(ge=1, le=999, strict=True)]
Change = Annotated[int, Field(ge=-999, le=999, strict=True)]
Dice = Annotated[int, Field(ge=0, le=MOST_DICE, strict=True)]
Name = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_NAME),
    AfterValidator(printable),
    Spelt(plain_spaces),
]
Id = Annotated[Name, Spelt(fold)]
Skill = Annotated[Name, Spelt(skill_id)]
OrNone = Spelt(_unless_none, ("none",))
AmbushSkill = Literal["awareness", "battle", "hunting"]
Place = Literal["granary", "mill-race", "sewer", "wheat-field", "orc-camp"]


class Model(BaseModel):
    # A misspelt key is an error, never ignored.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class WeaponEntry(Model):
    skill: Skill
    reach: Number = 0
    blunt: bool = False
    awkward: tuple[Id, ...] = ()
    damage: Number | None = None
    edge: Annotated[int, Field(ge=1, le=12, strict=True)] | None = None
    injury: Number | None = None
    life: Number | None = None
    breath: Number | None = None


class MoveEntry(Model):
    as_move: Annotated[Number | None, OrNone] = None
    as_answer: Annotated[Positive | None, OrNone] = None
    as_shot: bool = False
    combines: tuple[Id, ...] = ()
    needs_point: bool = False
    spends_handful: bool = False
    harder_on_large: bool = False
    life: Change = 0
    breath: Change = 0
    armour: Armour = "whole"
    loss: Change = 0
    damage_bonus: Number = 0
    injury: Change = 0
    armour_dice: Annotated[int, Field(ge=-MOST_DICE, le=MOST_DICE, strict=True)] = 0
    piercing: Piercing = "by-edge"
    conditions: tuple[Condition, ...] = ()
    extra_attack: bool = False

    @property
    def effect(self) -> MoveEffect:
        return MoveEffect(*(getattr(self, field) for field in MoveEffect._fields))


class ConditionEntry(Model):
    attack: Change = 0
    defence: Change = 0


class Surcharges(Model):
    awkward: Number = 0
    large: Number = 0
    forward: Number = 0


class FighterEntry(Model):
    """A stat left as None is not needed by the rules in play, or has a derived default."""

    name: Name
    kind: Id | None = None
    species: Id | None = None
    gender: Literal["m", "f"] = "m"
    count: Annotated[int, Field(ge=1, le=MOST_FIGHTERS, strict=True)] = 1
    skills: dict[Skill, Dice] = {}
    moves: Annotated[tuple[Id, ...] | None, Spelt(_move_list, ("all", "none"))] = None
    weapon: Annotated[Id | None, OrNone] = None
    ranged: Annotated[Id | None, OrNone] = None
    armour: Dice = 0
    handfuls: Number = 0
    large: bool = False

    body: Number | None = None
    parry: Number | None = None
    endurance: Positive | None = None
    fatigue: Number = 0
    hope: Number = 0
    shield: Number = 0
    damage_bonus: Number | None = None
    favourite: Annotated[Id | None, OrNone] = None
    favoured_body: Number | None = None
    draughts: Number = 0
    minion: bool = False
    endurance_now: Number | None = None
    wounded: bool = False

    combat: Number = 0
    force: Number | None = None
    life: Positive | None = None
    breath: Positive | None = None


class SideEntry(Model):
    name: Name
    role: Role
    stances: bool = True
    unprepared: bool = False
    fighters: Annotated[tuple[FighterEntry, ...], Field(min_length=1, max_length=MOST_FIGHTERS)]


class Goal(Model):
    """G1. `hold` names a side and its rounds, `protect` and `fell` a fighter."""

    kind: GoalKind
    side: Name | None = None
    rounds: Annotated[int, Field(ge=1, le=LAST_ROUND, strict=True)] | None = None
    fighter: Name | None = None


class Level(Model):
    """A battle's set-up. Once loaded it is resolved: it needs no other file to be played."""

    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    name: Name
    rules: Rules = "skirmish"
    opening: Opening = "defended"
    ambush_skill: Annotated[AmbushSkill, Spelt(skill_id)] = "awareness"
    volleys: Annotated[int, Field(ge=0, le=3, strict=True)] = 1
    place: Place = "mill-race"
    briefing: Annotated[str, AfterValidator(_printable_lines)] | None = None
    goal: Goal | None = None
    weapons: Annotated[dict[Id, WeaponEntry], Field(max_length=MOST_WEAPONS)] = {}
    moves: Annotated[dict[Id, MoveEntry], Field(max_length=MOST_MOVES)] = {}
    conditions: dict[Condition, ConditionEntry] = {}
    surcharges: Surcharges = Surcharges()
    sides: Annotated[tuple[SideEntry, ...], Field(min_length=2, max_length=2)]

    @property
    def fighters(self) -> tuple[FighterEntry, ...]:
        return self.sides[0].fighters + self.sides[1].fighters

    @property
    def too_many_to_show(self) -> SideEntry | None:
        """The first side that the window has no room for."""
        return next((side for side in self.sides if len(side.fighters) > MOST_IN_THE_WINDOW), None)

    @property
    def goal_side(self) -> int:
        """Whose goal it is: the side that holds, that protects, or that has a leader to fell."""
        assert self.goal is not None
        if self.goal.kind == "hold":
            return int(self.goal.side == self.sides[1].name)
        second = any(each.name == self.goal.fighter for each in self.sides[1].fighters)
        return int(second == (self.goal.kind == "protect"))

    @cached_property
    def rule_table(self) -> RuleTable:
        penalties = {
            str(name): Penalty(entry.attack, entry.defence)
            for name, entry in self.conditions.items()
        }
        moves = {name: self._move(name) for name in self.moves}
        return RuleTable(moves, penalties, **self.surcharges.model_dump())

    def _move(self, name: str) -> Move:
        """A move takes on the effects and the demands of those it combines."""
        entry = self.moves[name]
        combined = ingredients(name, lambda move: self.moves[move].combines)
        parts = [entry, *(self.moves[part] for part in combined)]
        effect = entry.effect
        for part in parts[1:]:
            effect = effect.together(part.effect)
        return Move(
            name,
            entry.as_move,
            entry.as_answer,
            effect,
            entry.as_shot,
            needs_point=any(part.needs_point for part in parts),
            spends_handful=any(part.spends_handful for part in parts),
            harder_on_large=any(part.harder_on_large for part in parts),
        )


def ingredients(move: str, combines: Callable[[str], Iterable[str]]) -> list[str]:
    """Every move that this one combines, at any depth, once each. It is among them in a cycle."""
    found = list(dict.fromkeys(combines(move)))
    for part in found:
        found.extend(each for each in dict.fromkeys(combines(part)) if each not in found)
    return found
