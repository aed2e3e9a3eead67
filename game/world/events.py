"""What happened, as numbers and names with the rule applied. The narrator makes the sentences.

`fighter` is always the one that an event is about, and a total is the sum of its terms.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from game.content.additions import Additions
from game.content.models import FighterEntry
from game.rules.effects import Occasion
from game.rules.types import (
    AttackKind,
    GoalKind,
    Grade,
    Opening,
    Outcome,
    Quality,
    Ruled,
    Rules,
    Stance,
    Stat,
    State,
    Supply,
    Terms,
)
from game.world.decisions import Restriction

Faces = tuple[int, ...]
FallCause = Literal[
    "spent",
    "wounded-again",
    "minion",
    "killed",
    "breath",
    "life",
    "subdued",
    "ruled-dead",
    "removed",
]
Release = Literal["time", "action", "broke-free", "let-go", "ruling", "abandoned"]

EVENTS: dict[str, type["Event"]] = {}
# Why an announced action is not taken. "no-target" is one who has fallen, or cannot be tended.
Lapse = Literal[Restriction, "no-action", "no-target", "used-up"]

# Marks what only an effect or an option fills in. Records and JSON leave it out while empty.
_OPTIONAL = {"optional": True}


class Event:
    __slots__ = ()
    event: ClassVar[str]
    rule: str

    def __init_subclass__(cls) -> None:
        if "event" in vars(cls):
            EVENTS[cls.event] = cls


@dataclass(slots=True)
class Began(Event):
    event = "begin"
    level: str
    rules: Rules
    # None under rules that have no opening.
    opening: Opening | None
    rule: str = "G2"


@dataclass(slots=True)
class FateRolled(Event):
    fighter: str
    faces: Faces
    weary: bool
    total: int


@dataclass(slots=True)
class InitiativeRolled(FateRolled):
    event = "initiative-roll"
    rule: str = "F3"


@dataclass(slots=True)
class InitiativeTaken(Event):
    event = "initiative"
    side: str
    rule: str


@dataclass(slots=True)
class AmbushTested(FateRolled):
    event = "ambush-test"
    skill: str
    tn: int
    quality: Quality
    rule: str = "F4"
    # The part of the TN that the game master added.
    ruled: int = 0


@dataclass(slots=True)
class Warned(Event):
    event = "warning"
    fighter: str
    ally: str
    rule: str = "F4"


@dataclass(slots=True)
class BattleTested(FateRolled):
    event = "battle-test"
    tn: int
    quality: Quality
    earned: int
    pool: int
    rule: str = "F5"
    ruled: int = 0


@dataclass(slots=True)
class VolleyBegan(Event):
    event = "volley"
    number: int
    rule: str = "F6"


@dataclass(slots=True)
class VolleyLanded(Event):
    event = "volley-lands"
    shots: int
    hits: int
    rule: str = "F6"


@dataclass(slots=True)
class RoundBegan(Event):
    event = "round"
    number: int
    rule: str = "G4"


@dataclass(slots=True)
class StanceTaken(Event):
    event = "stance"
    fighter: str
    stance: Stance
    # Kept or lost by the rules rather than chosen.
    forced: bool
    rule: str = "F7"


@dataclass(slots=True)
class Shifted(Event):
    event = "shift"
    fighter: str
    shift: int
    reaction: int
    rule: str = "B2"
    # The part of the Reaction that effects add.
    modifiers: Terms = field(default_factory=dict, metadata=_OPTIONAL)


@dataclass(slots=True)
class Announced(Event):
    event = "announce"
    fighter: str
    action: str
    target: str | None
    move: str | None
    rule: str = "S5"


@dataclass(slots=True)
class Lapsed(Event):
    """The fighter cannot do what it announced. `target` is the one that it named."""

    event = "announcement-lapses"
    fighter: str
    target: str | None
    why: Lapse
    rule: str = "S5"


@dataclass(slots=True)
class Turned(Event):
    """An effect turns the attack that comes next: a cover of `target`'s, or the fighter's own."""

    event = "blow-turned"
    fighter: str
    target: str
    instead_of: str
    effect: str
    by_cover: bool
    rule: str = "E1"


@dataclass(slots=True)
class UsedUp(Event):
    """The place's trick has worked, and nobody can try it again."""

    event = "trick-used-up"
    fighter: str
    move: str
    rule: str = "S6"


@dataclass(slots=True)
class OrderSet(Event):
    event = "order"
    order: tuple[str, ...]
    rule: str


@dataclass(slots=True)
class TurnBegan(Event):
    event = "turn"
    fighter: str
    rule: str = "G4"


@dataclass(slots=True)
class Passed(Event):
    event = "pass"
    fighter: str
    holding: str | None
    rule: str


@dataclass(slots=True)
class WeaponTaken(Event):
    """It changes weapons for the attack that comes next, and keeps this one in hand."""

    event = "weapon"
    fighter: str
    weapon: str
    rule: str


@dataclass(slots=True)
class AttackDeclared(Event):
    event = "attack"
    fighter: str
    target: str
    kind: AttackKind
    weapon: str
    rule: str


@dataclass(slots=True)
class MoveDeclared(Event):
    event = "move"
    fighter: str
    target: str
    move: str
    as_answer: bool
    threshold: int
    terms: Terms
    rule: str = "M2"


@dataclass(slots=True)
class Spent(Event):
    event = "spend"
    fighter: str
    supply: Supply
    left: int
    rule: str
    # The ally to whom it gives a bonus die of its own.
    ally: str | None = field(default=None, metadata=_OPTIONAL)


@dataclass(slots=True)
class AttackRolled(FateRolled):
    """`penalties` are all the modifiers to the roll. The total has them, but no Hope yet."""

    event = "attack-roll"
    target: str
    # Whether the last die is a bonus die.
    bonus: bool
    penalties: Terms
    tn: int
    tn_terms: Terms
    rule: str


@dataclass(slots=True)
class ExchangeRolled(Event):
    """Each total is its dice plus its terms."""

    event = "exchange"
    fighter: str
    target: str
    faces: Faces
    terms: Terms
    total: int
    defence_faces: Faces
    defence_terms: Terms
    defence: int
    rule: str = "B3"


@dataclass(slots=True)
class AttackJudged(Event):
    """`move` and `answer` are what was declared; the outcome says whether one worked."""

    event = "outcome"
    fighter: str
    target: str
    kind: AttackKind
    move: str | None
    answer: str | None
    hope: int
    margin: int
    reach: int
    outcome: Outcome
    quality: Quality | None
    grade: Grade | None
    rule: str
    reach_terms: Terms = field(default_factory=dict, metadata=_OPTIONAL)


@dataclass(slots=True)
class KnockedBack(Event):
    event = "knockback"
    fighter: str
    loss: int
    halved: int
    rule: str = "F12"


@dataclass(slots=True)
class Pierced(Event):
    """`move` is set when the move, not the fate die, made it a piercing blow."""

    event = "piercing-blow"
    fighter: str
    by: str
    fate: int
    edge: int | None
    move: str | None
    rule: str = "F13"


@dataclass(slots=True)
class ProtectionRolled(FateRolled):
    event = "protection-roll"
    bonus: bool
    tn: int
    tn_terms: Terms
    rule: str = "F13"
    # The part of the total that effects add.
    modifiers: Terms = field(default_factory=dict, metadata=_OPTIONAL)


@dataclass(slots=True)
class ProtectionJudged(Event):
    event = "protection"
    fighter: str
    hope: int
    wound: bool
    rule: str = "F13"


@dataclass(slots=True)
class Harmed(Event):
    """Endurance lost, with what is left of it and the wounds so far."""

    event = "harm"
    fighter: str
    by: str
    loss: int
    terms: Terms
    wound: bool
    endurance: int
    wounds: int
    rule: str = "F11"


@dataclass(slots=True)
class Battered(Event):
    """Life and Breath lost, with what is left of each."""

    event = "damage"
    fighter: str
    by: str
    life_loss: int
    life_terms: Terms
    breath_loss: int
    breath_terms: Terms
    life: int
    breath: int
    rule: str = "B5"


@dataclass(slots=True)
class Wearied(Event):
    event = "weary"
    fighter: str
    endurance: int
    fatigue: int
    rule: str = "F14"


@dataclass(slots=True)
class Fell(Event):
    """Also told when a later blow of a volley worsens the state of one who is down."""

    event = "fall"
    fighter: str
    by: str
    state: State
    cause: FallCause
    marks_left: tuple[str, ...]
    rule: str


@dataclass(slots=True)
class Marked(Event):
    event = "condition"
    fighter: str
    mark: str
    by: str | None
    rule: str = "M5"


@dataclass(slots=True)
class Unmarked(Event):
    """`holder` is set when the mark is "held"."""

    event = "condition-ends"
    fighter: str
    mark: str
    cause: Release
    holder: str | None = None
    rule: str = "M5"


@dataclass(slots=True)
class Shrugged(Event):
    """A working move whose condition cannot take."""

    event = "condition-fails"
    fighter: str
    mark: str
    rule: str = "M5"


@dataclass(slots=True)
class Triggered(Event):
    """One of the fighter's effects fires. What it does is told next."""

    event = "trigger"
    fighter: str
    effect: str
    on: Occasion
    rule: str = "E3"


@dataclass(slots=True)
class Lost(Event):
    """Endurance or Breath lost to a trigger, with what is left of it."""

    event = "trigger-loss"
    fighter: str
    # The bearer of the effect, which may be the fighter itself.
    by: str
    effect: str
    stat: Literal["endurance", "breath"]
    loss: int
    left: int
    rule: str = "E3"


@dataclass(slots=True)
class Regained(Event):
    """Endurance or Breath regained from a trigger, with what the fighter now has."""

    event = "trigger-gain"
    fighter: str
    effect: str
    stat: Literal["endurance", "breath"]
    gain: int
    left: int
    rule: str = "E3"


@dataclass(slots=True)
class Struggled(Event):
    event = "struggle"
    fighter: str
    holder: str
    face: int
    total: int
    holder_face: int
    holder_total: int
    freed: bool
    rule: str = "M5"


@dataclass(slots=True)
class Tended(Event):
    event = "tend"
    fighter: str
    target: str
    gain: int
    endurance: int
    woke: bool
    rule: str = "F14"


@dataclass(slots=True)
class Adjusted(Event):
    event = "ruled-number"
    fighter: str
    what: Ruled
    change: int
    rule: str = "G5"


@dataclass(slots=True)
class Edited(Event):
    event = "ruled-stat"
    fighter: str
    stat: Stat
    before: int
    value: int
    rule: str = "G5"


@dataclass(slots=True)
class Woke(Event):
    event = "ruled-awake"
    fighter: str
    rule: str = "G5"


@dataclass(slots=True)
class Joined(Event):
    event = "ruled-in"
    fighter: str
    side: str
    entry: FighterEntry
    rule: str = "G5"
    brings: Additions | None = field(default=None, metadata=_OPTIONAL)


@dataclass(slots=True)
class Improvised(Event):
    """The battle's rules gain this move, which the fighter declares next."""

    event = "ruled-move"
    fighter: str
    move: str
    brings: Additions
    rule: str = "G5"


@dataclass(slots=True)
class SkillTested(FateRolled):
    """`penalties` are all the modifiers to the roll, and the total has them."""

    event = "ruled-test"
    skill: str
    penalties: Terms
    tn: int
    quality: Quality
    rule: str = "G5"


@dataclass(slots=True)
class BrawlTested(Event):
    event = "ruled-brawl-test"
    fighter: str
    skill: str
    faces: Faces
    terms: Terms
    total: int
    tn: int
    passed: bool
    rule: str = "G5"


@dataclass(slots=True)
class BonusDiceSet(Event):
    event = "ruled-bonus-dice"
    fighter: str
    before: int
    value: int
    rule: str = "G5"


@dataclass(slots=True)
class CalledOff(Event):
    event = "ruled-off"
    fighter: str
    target: str
    rule: str = "G5"


@dataclass(slots=True)
class DiceSet(Event):
    """The roll that follows was not thrown."""

    event = "ruled-dice"
    fighter: str
    rule: str = "G5"


@dataclass(slots=True)
class Ended(Event):
    event = "end"
    winner: str | None
    rounds: int
    rule: str = "G1"
    # The level's goal, when that is what ended the battle.
    goal: GoalKind | None = None


# The events in which dice are shown.
ROLLS = (FateRolled, ExchangeRolled, Struggled, BrawlTested)
