"""A move that a game master makes up, and the level data that it stands for (G5)."""

import re
from functools import reduce
from itertools import count
from typing import Annotated, Literal

from pydantic import Field

from game.content.additions import Additions
from game.content.effect_models import MOST_PARTS, ConditionEntry, Label, ModifierEntry
from game.content.field_types import AsList, Id, Model, Name, OrNone
from game.content.models import LAST_ROUND, Level
from game.content.parsing.spelling import unaccented, unknown
from game.content.rule_models import MOST_DICE, MoveEntry
from game.messages import Message
from game.rules.effects import Modified
from game.rules.moves import MoveEffect

MOST_THRESHOLD = 30
MOST_CHANGE = 20
_LONGEST_STEM = 40

Names = Annotated[tuple[Id, ...], Field(max_length=MOST_PARTS), AsList]
Small = Annotated[int, Field(ge=-MOST_CHANGE, le=MOST_CHANGE, strict=True)]
Changed = Literal["attack-and-defence", "attack", "defence", "damage", "protection"]


class Improvisation(Model):
    """With none of `like`, `conditions`, `damage` and `change`, it changes only the story."""

    name: Name
    threshold: Annotated[int, Field(ge=0, le=MOST_THRESHOLD, strict=True)]
    # The moves whose effects it has. It takes on none of their demands, such as a handful.
    like: Names = ()
    conditions: Names = ()
    # More Endurance lost, or more Life in a brawl.
    damage: Small = 0
    # A bonus or a penalty: how much, to what, for whom, and for how long (None is all battle).
    change: Small = 0
    to: Changed = "attack-and-defence"
    on: Literal["foe", "self"] = "foe"
    rounds: Annotated[Annotated[int, Field(ge=0, le=LAST_ROUND, strict=True)] | None, OrNone] = 1


def lacking(level: Level, idea: Improvisation) -> Message | None:
    """Says which of its parts the level does not have, as with a house rule made elsewhere."""
    for what, names, known in (
        ("move", idea.like, level.moves),
        ("condition", idea.conditions, level.conditions),
    ):
        for name in names:
            if name not in known:
                return unknown(what, name, known)
    return None


def as_rules(level: Level, idea: Improvisation) -> tuple[str, Additions]:
    """The move's id, and its entries. One that the level already has is used again."""
    # The number keeps it apart from every bundled name, and from the words that rules reserve.
    stem = "-".join(re.findall(r"\w+", unaccented(idea.name)[:_LONGEST_STEM])) or "move"
    for number in count(1):
        name = f"{stem}-{number}"
        rules = _entries(level, idea, name)
        present = level.moves.get(name), level.effect_entry(name)
        if present in ((None, None), (rules.moves[name], rules.conditions.get(name))):
            return name, rules
    raise AssertionError


def _entries(level: Level, idea: Improvisation, name: str) -> Additions:
    given = (name,) * bool(idea.change)
    own = MoveEffect(
        life=idea.damage,
        loss=idea.damage,
        conditions=idea.conditions + given * (idea.on == "foe"),
        own_conditions=given * (idea.on == "self"),
    )
    effect = reduce(MoveEffect.together, map(level.rule_table.effect, idea.like), MoveEffect())
    effect = effect.together(own)
    effect = effect._replace(armour_dice=min(max(effect.armour_dice, -MOST_DICE), MOST_DICE))
    # As a trick, it is known to no fighter who joins later. `first_fault` checks its numbers.
    move = MoveEntry.model_construct(
        label=idea.name,
        as_move=idea.threshold,
        as_answer=max(idea.threshold, 1),
        as_shot=True,
        trick=True,
        **effect._asdict(),
    )
    return Additions(moves={name: move}, conditions=dict.fromkeys(given, _condition(idea)))


def _condition(idea: Improvisation) -> ConditionEntry:
    changed: list[Modified] = (
        ["attack", "defence"] if idea.to == "attack-and-defence" else [idea.to]
    )
    modifiers = tuple(ModifierEntry(to=each, add=idea.change) for each in changed)
    # The general icon of a condition is a warning, which would misread a bonus.
    icon = "star" if idea.change > 0 else None
    return ConditionEntry(
        label=Label(en=idea.name), icon=icon, modifiers=modifiers, rounds=idea.rounds
    )
