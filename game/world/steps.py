"""The small pieces of work that a battle stacks up. Each is owned by one system.

Forks share steps, so none is ever changed. They are not frozen, or tuples, as those are slower.
"""

from dataclasses import dataclass

from game.rules.effects import Effect, Occasion, Trigger
from game.rules.fate import FateRoll
from game.world.attacks import Aim, Attack, Blow, Exchange
from game.world.rulings import CallTest


@dataclass(slots=True)
class Begin:
    pass


@dataclass(slots=True)
class DecideInitiative:
    pass


@dataclass(slots=True)
class RollInitiative:
    """The second side's roll carries the first's."""

    first: FateRoll | None = None


@dataclass(slots=True)
class RollAmbush:
    waiting: tuple[str, ...]
    failed: tuple[str, ...] = ()
    # One entry for each warning that a fighter can give.
    warners: tuple[str, ...] = ()


@dataclass(slots=True)
class Warn:
    """The first of the warners is to choose among those who failed."""

    failed: tuple[str, ...]
    warners: tuple[str, ...]


@dataclass(slots=True)
class RollBattle:
    fighter: str


@dataclass(slots=True)
class BeginBattleTests:
    pass


@dataclass(slots=True)
class BeginVolley:
    number: int


@dataclass(slots=True)
class AimVolley:
    fighter: str


@dataclass(slots=True)
class RollVolley:
    pass


@dataclass(slots=True)
class LandVolley:
    pass


@dataclass(slots=True)
class BeginRound:
    pass


@dataclass(slots=True)
class ArrangeSide:
    side: int


@dataclass(slots=True)
class TakeStance:
    waiting: tuple[str, ...]
    rearward_room: int


@dataclass(slots=True)
class ChooseShift:
    fighter: str


@dataclass(slots=True)
class BeginAnnouncing:
    side: int


@dataclass(slots=True)
class AnnounceAction:
    fighter: str


@dataclass(slots=True)
class AnnounceMove:
    attack: Attack


@dataclass(slots=True)
class SetOrder:
    pass


@dataclass(slots=True)
class BeginTurn:
    fighter: str


@dataclass(slots=True)
class Act:
    fighter: str
    # Its announcement has lapsed, so an attack is a plain blow (S5).
    plain: bool = False


@dataclass(slots=True)
class ChooseWeapon:
    """For an attack on this target, which the `action` step has just chosen."""

    action: Act | AnnounceAction
    target: str


@dataclass(slots=True)
class Struggle:
    """The holder's roll carries the held fighter's."""

    fighter: str
    face: int | None = None


@dataclass(slots=True)
class FindTriggers:
    """For the start or the end of a round, or else for a hit, a fall or both."""

    on: Occasion | None = None
    hit: Attack | None = None
    fallen: str | None = None


@dataclass(slots=True)
class FireTrigger:
    fighter: str
    effect: Effect
    trigger: Trigger
    # The other party to the hit, or the ally who fell.
    other: str | None = None
    hit: Attack | None = None


@dataclass(slots=True)
class ExpireConditions:
    pass


@dataclass(slots=True)
class EndRound:
    pass


@dataclass(slots=True)
class DeclareMove:
    attack: Attack


@dataclass(slots=True)
class DeclareAnswer:
    attack: Attack


@dataclass(slots=True)
class Strike:
    attack: Attack


@dataclass(slots=True)
class RollAttack:
    attack: Attack
    aim: Aim
    bonus: bool


@dataclass(slots=True)
class JudgeAttack:
    attack: Attack
    aim: Aim
    roll: FateRoll


@dataclass(slots=True)
class RollExchange:
    attack: Attack
    exchange: Exchange
    faces: tuple[int, ...] = ()
    defence_faces: tuple[int, ...] = ()


@dataclass(slots=True)
class OfferKnockback:
    blow: Blow


@dataclass(slots=True)
class Protect:
    blow: Blow


@dataclass(slots=True)
class RollProtection:
    blow: Blow
    bonus: bool


@dataclass(slots=True)
class JudgeProtection:
    blow: Blow
    roll: FateRoll


@dataclass(slots=True)
class RollSkill:
    """It interrupts whatever the battle was waiting for. In a brawl, it carries the 6s so far."""

    test: CallTest
    faces: tuple[int, ...] = ()
