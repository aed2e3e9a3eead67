"""The shape of a level's house rules: its moves, effects, surcharges and options."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.effect_models import ConditionEntry, TraitEntry
from game.content.field_types import Change, Id, Model, Name, Number, OrNone, Positive, UnlessNone
from game.rules.moves import Armour, MoveEffect, Piercing
from game.rules.options import RuleOptions
from game.rules.types import Rules

MOST_DICE = 12

Place = Literal["granary", "mill-race", "sewer", "wheat-field", "orc-camp"]


class MoveEntry(Model):
    # The name shown, where that is not the move's id.
    label: Annotated[Name | None, Field(exclude_if=lambda label: label is None)] = None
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
    conditions: tuple[Id, ...] = ()
    extra_attack: bool = False
    own_conditions: tuple[Id, ...] = ()
    trick: bool = False
    place: Annotated[Place | None, OrNone] = None

    @property
    def effect(self) -> MoveEffect:
        return MoveEffect(*(getattr(self, field) for field in MoveEffect._fields))


class Surcharges(Model):
    awkward: Number = 0
    large: Number = 0
    forward: Number = 0


class OptionsEntry(Model):
    """One that is left out follows the level's `as_written`."""

    shield_in_close_combat: Annotated[bool | None, UnlessNone] = None
    limit_attackers: Annotated[bool | None, UnlessNone] = None
    pooled_bonus_dice: Annotated[bool | None, UnlessNone] = None
    warn_by_roster: Annotated[bool | None, UnlessNone] = None
    stand_firm_in_volleys: Annotated[bool | None, UnlessNone] = None
    one_weapon: Annotated[bool | None, UnlessNone] = None

    def in_play(self, as_written: bool) -> RuleOptions:
        return RuleOptions(**dict.fromkeys(RuleOptions._fields, not as_written) | self.model_dump())


class RuleData(Model):
    """The keys of a level from which its rule table is compiled."""

    rules: Rules
    moves: dict[str, MoveEntry]
    traits: dict[str, TraitEntry]
    conditions: dict[str, ConditionEntry]
    surcharges: Surcharges
    as_written: bool = False
    options: OptionsEntry = OptionsEntry()
