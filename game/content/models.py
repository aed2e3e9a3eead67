"""The shape of a level, with its sides, fighters and weapons."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from game.content.effect_models import MOST_EFFECTS, MOST_PARTS, ConditionEntry, TraitEntry
from game.content.field_types import (
    Change,
    Id,
    Model,
    Name,
    Number,
    OrNone,
    Positive,
    UnlessNone,
    Unwritten,
    printable,
)
from game.content.parsing.spelling import LOOSE, Spelt, fold
from game.content.rule_models import MOST_DICE, MoveEntry, OptionsEntry, Place, RuleData, Surcharges
from game.content.rule_table import compile_rules
from game.content.sheet_forms import refuse_other_armour, spelt_out
from game.content.skills import skill_id
from game.rules.table import RuleTable
from game.rules.types import GoalKind, Opening, Role, Rules

FORMAT = 1
MOST_FIGHTERS = 50
MOST_IN_THE_WINDOW = 10
MOST_MOVES = 100
MOST_WEAPONS = 250
MOST_SPARE_WEAPONS = 7
LAST_ROUND = 50
# A stat that is left out follows another: which one, and by how much it exceeds it.
DERIVED_STATS = {
    "damage_bonus": ("body", 0),
    "favoured_body": ("body", 1),
    "endurance_now": ("endurance", 0),
}


def _printable_lines(text: str) -> str:
    printable(text.replace("\n", "").replace("\t", ""))
    return text


def _list_or_none(text: str) -> str:
    return "" if fold(text) == "none" else text


def _move_list(text: str) -> str | None:
    return None if fold(text) == "all" else _list_or_none(text)


Dice = Annotated[int, Field(ge=0, le=MOST_DICE, strict=True)]
Skill = Annotated[Name, Spelt(skill_id)]
Appearance = Annotated[Id | None, UnlessNone]
AmbushSkill = Literal["awareness", "battle", "hunting"]


class WeaponEntry(Model):
    label: Annotated[Name | None, UnlessNone] = None
    skill: Skill
    reach: Number = 0
    blunt: bool = False
    awkward: tuple[Id, ...] = ()
    damage: Number | None = None
    edge: Annotated[int, Field(ge=1, le=12, strict=True)] | None = None
    injury: Number | None = None
    life: Number | None = None
    breath: Number | None = None


class FighterEntry(Model):
    """A stat left as None is not needed by the rules in play, or has a derived default."""

    name: Name
    kind: Id | None = None
    species: Id | None = None
    look: Appearance = None
    colour: Appearance = None
    gender: Literal["m", "f"] = "m"
    count: Annotated[int, Field(ge=1, le=MOST_FIGHTERS, strict=True)] = 1
    skills: dict[Skill, Dice] = {}
    moves: Annotated[tuple[Id, ...] | None, Spelt(_move_list, ("all", "none"))] = None
    weapon: Annotated[Id | None, OrNone] = None
    spare_weapons: Annotated[
        tuple[Id, ...],
        Field(max_length=MOST_SPARE_WEAPONS),
        Spelt(_list_or_none, ("none",)),
        Unwritten,
    ] = ()
    ranged: Annotated[Id | None, OrNone] = None
    armour: Annotated[Dice, BeforeValidator(refuse_other_armour)] = 0
    armour_bonus: Annotated[Change, Unwritten] = 0
    handfuls: Number = 0
    large: bool = False
    traits: Annotated[
        tuple[Id, ...], Field(max_length=MOST_PARTS), Spelt(_list_or_none, ("none",))
    ] = ()

    body: Number | None = None
    parry: Number | None = None
    endurance: Positive | None = None
    fatigue: Number = 0
    hope: Number = 0
    shield: Number = 0
    damage_bonus: Number | None = None
    favourite: Annotated[Id | None, OrNone] = None
    favoured_body: Number | None = None
    favourite_adds_body: Annotated[bool, Unwritten] = False
    draughts: Number = 0
    minion: bool = False
    endurance_now: Number | None = None
    wounded: bool = False

    combat: Number = 0
    force: Number | None = None
    life: Positive | None = None
    breath: Positive | None = None

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, data: object, info: ValidationInfo) -> object:
        # While the spelling is mended, the data stays in the form in which it was written.
        if isinstance(data, dict) and info.context is not LOOSE:
            return data | spelt_out(data)
        return data

    @property
    def close_weapons(self) -> tuple[str, ...]:
        """Each once, the one in hand first."""
        return tuple(dict.fromkeys(filter(None, (self.weapon, *self.spare_weapons))))

    def stat(self, key: str) -> int | None:
        """A number as it is written, or else as it follows from another."""
        value: int | None = getattr(self, key)
        if value is None and key in DERIVED_STATS:
            source, more = DERIVED_STATS[key]
            return (getattr(self, source) or 0) + more
        return value


class SideEntry(Model):
    name: Name
    role: Role
    stances: bool = True
    unprepared: bool = False
    announces: bool = False
    fighters: Annotated[tuple[FighterEntry, ...], Field(min_length=1, max_length=MOST_FIGHTERS)]


class Goal(Model):
    """`hold` names a side and its rounds, and `protect` and `fell` a fighter (G1)."""

    kind: GoalKind
    side: Name | None = None
    rounds: Annotated[int, Field(ge=1, le=LAST_ROUND, strict=True)] | None = None
    fighter: Name | None = None


class Level(Model):
    """A battle's set-up. Once loaded it is resolved: it needs no other file to be played."""

    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    name: Name
    rules: Rules = "skirmish"
    as_written: Annotated[bool, Unwritten] = False
    opening: Opening = "defended"
    ambush_skill: Annotated[AmbushSkill, Spelt(skill_id)] = "awareness"
    volleys: Annotated[int, Field(ge=0, le=3, strict=True)] = 1
    place: Place = "mill-race"
    place_trick: bool = False
    # Every move and answer is asked for, even of one who knows none, for a game master to make up.
    improvising: Annotated[bool, Field(exclude_if=lambda on: not on)] = False
    briefing: Annotated[str, AfterValidator(_printable_lines)] | None = None
    goal: Goal | None = None
    weapons: Annotated[dict[Id, WeaponEntry], Field(max_length=MOST_WEAPONS)] = {}
    moves: Annotated[dict[Id, MoveEntry], Field(max_length=MOST_MOVES)] = {}
    traits: Annotated[dict[Id, TraitEntry], Field(max_length=MOST_EFFECTS)] = {}
    conditions: Annotated[dict[Id, ConditionEntry], Field(max_length=MOST_EFFECTS)] = {}
    surcharges: Surcharges = Surcharges()
    options: Annotated[OptionsEntry, Field(exclude_if=lambda each: not each.model_dump())] = (
        OptionsEntry()
    )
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

    @property
    def announcer(self) -> int | None:
        """The side that announces its blows, which only `skirmish` knows of (S5)."""
        first, second = self.sides
        if self.rules != "skirmish" or not (first.announces or second.announces):
            return None
        return int(second.announces)

    @property
    def offered_trick(self) -> str | None:
        """The trick that the place offers to every fighter, under `skirmish` (S6)."""
        offered = (name for name, move in self.moves.items() if move.place == self.place)
        # The level's own come after the bundled ones, and prevail.
        return [None, *offered][-1] if self.place_trick and self.rules == "skirmish" else None

    @cached_property
    def rule_table(self) -> RuleTable:
        return compile_rules(self.model_dump_json(include=set(RuleData.model_fields)))

    @property
    def move_table(self) -> RuleTable:
        """The name that `rule_table` was released under."""
        return self.rule_table

    def effect_entry(self, name: str) -> TraitEntry | None:
        """The trait or the condition of this name."""
        return self.conditions.get(name) or self.traits.get(name)
