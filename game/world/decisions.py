"""The two things that a battle waits for: a choice and a roll."""

from typing import Literal, NamedTuple

from game.rules.moves import MoveRestriction
from game.rules.types import Outcome
from game.world.attacks import Attack, Blow

DecisionKind = Literal[
    "volley", "stance", "shift", "action", "move", "answer", "bonus-die", "hope", "knockback",
    "warn", "weapon",
]  # fmt: skip
# The decisions in which a game master can make up one more option (G5).
OPEN_ENDED = ("move", "answer")
Purpose = Literal[
    "initiative", "ambush", "battle", "attack", "defence", "protection", "struggle", "skill"
]
# Why an option is not open.
Restriction = Literal[
    "crowded",
    "screened",
    "ignored",
    "drawn",
    "no-ranged-weapon",
    "outnumbered",
    "no-screen",
    "shifted-too-far",
    MoveRestriction,
]


class Option(NamedTuple):
    """One thing to choose. The names, by kind of decision:

    volley: attack (with a target), pass        stance: forward, open, defensive, rearward
    shift: -2, -1, +0, +1...                    action: attack, tend (with a target), pick-up, pass
    move: plain, or a move's name               answer: none, or a move's name
    bonus-die, hope, knockback: yes, no

    Only a level's options bring these:

    warn: warn (with a target)                  weapon: a weapon's name, or bare-hands
    bonus-die: yes, with the ally who gives the die as its target
    """

    name: str
    target: str | None = None

    def __str__(self) -> str:
        return self.name if self.target is None else f"{self.name} {self.target}"


YES = Option("yes")
NO = Option("no")
PASS = Option("pass")
PICK_UP = Option("pick-up")
PLAIN = Option("plain")
NO_ANSWER = Option("none")


class HopeOutcome(NamedTuple):
    """What a point of Hope would do to an attack."""

    without: Outcome
    with_hope: Outcome


class Decision(NamedTuple):
    kind: DecisionKind
    side: int
    fighter: str
    options: tuple[Option, ...]
    barred: tuple[tuple[Option, Restriction], ...] = ()
    # The attack under way, for a weapon, a move, an answer, a bonus die, Hope or knockback.
    attack: Attack | None = None
    # The blow about to land: for Hope on an attack, the one that the Hope would land.
    blow: Blow | None = None
    # The roll that a bonus die or Hope would join.
    roll: Literal["attack", "protection"] | None = None
    turnabout: HopeOutcome | None = None
    # Whether the action or the move is only announced now, to be made on the fighter's turn (S5).
    announcing: bool = False
    # Whether an attack chosen now is a plain blow, since what was announced has lapsed (S5).
    plain: bool = False


class RollRequest(NamedTuple):
    fighter: str
    purpose: Purpose
    # The number of sides of each die, the fate die first.
    dice: tuple[int, ...]
