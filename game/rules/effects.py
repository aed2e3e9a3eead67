"""Traits and conditions, which are made of the same modifiers, flags and triggers (E1 to E3)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.rules.facts import VOLATILE_FACTS, Clause

Modified = Literal["attack", "defence", "damage", "protection", "threshold", "reach", "reaction"]
Flag = Literal[
    "no-action",
    "no-answer",
    "no-knockback",
    "no-reach",
    "no-weapon",
    "keeps-stance",
    "attacks-giver",
    "ignored",
]
# "hit" is a hit that the bearer lands, and "struck" one that it takes.
Occasion = Literal["round-start", "round-end", "hit", "struck", "ally-falls"]

# The hold is the one condition with rules of its own (M5), so its name is known to the engine.
HELD = "held"


class Modifier(NamedTuple):
    to: Modified
    add: int
    when: tuple[Clause, ...] = ()


class Trigger(NamedTuple):
    on: Occasion
    when: tuple[Clause, ...] = ()
    to: Literal["self", "foe", "allies"] = "self"
    lose: int = 0
    gain: int = 0
    give: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    """A trait or a condition. Each exists once in its rule table, so identity is equality."""

    name: str
    # The id of the rule that explains it.
    rule: str
    modifiers: tuple[Modifier, ...] = ()
    flags: frozenset[Flag] = frozenset()
    triggers: tuple[Trigger, ...] = ()
    # Each `when` under which the bearer takes a blow that is meant for an ally.
    covers: tuple[tuple[Clause, ...], ...] = ()
    trait: bool = False
    # It ends with the round that comes this many after the one in which it is given.
    rounds: int | None = None
    # The bearer's next action is spent ending it.
    takes_action: bool = False
    # Once that is done, it cannot be given again until the bearer has had another action.
    immune_after: bool = False
    outlasts_fall: bool = False
    # How it is shown. The labels are by language, and the three states of the rules have none.
    labels: Mapping[str, str] = field(default_factory=dict)
    icon: str | None = None
    pose: str | None = None

    @property
    def volatile_clauses(self) -> list[Clause]:
        """Its clauses that test a fact which changes with every blow."""
        whens = [each.when for each in self.modifiers] + [each.when for each in self.triggers]
        whens += self.covers
        return [clause for when in whens for clause in when if clause.fact in VOLATILE_FACTS]

    @property
    def disarms(self) -> bool:
        """Whether it is a condition that ends when the bearer picks its weapon up."""
        return "no-weapon" in self.flags and not self.trait

    @property
    def lasting(self) -> bool:
        """Whether only a fall or the end of the battle ends it."""
        ends = self.rounds is not None or self.takes_action or self.disarms
        return not ends and self.name != HELD and self.name not in RULE_STATES


# Three states of the rules work like conditions, but no level can change them or give them.
HOLDING = Effect("holding", "M5", flags=frozenset({"no-answer", "keeps-stance"}), icon="holding")
KNOCKED_BACK = Effect(
    "knocked-back",
    "F12",
    flags=frozenset({"no-action", "no-answer", "no-knockback", "keeps-stance"}),
    takes_action=True,
    icon="knocked-back",
    pose="hurt",
)
SURPRISED = Effect("surprised", "F4", icon="surprised", pose="hurt")
RULE_STATES = {each.name: each for each in (HOLDING, KNOCKED_BACK, SURPRISED)}
