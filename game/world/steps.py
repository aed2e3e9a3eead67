"""The small pieces of work that a battle stacks up. Each is owned by one system."""

from typing import NamedTuple

from game.rules.fate import FateRoll
from game.world.attacks import Aim, Attack, Blow, Exchange


class Begin(NamedTuple):
    pass


class Open(NamedTuple):
    pass


class RollInitiative(NamedTuple):
    """The second side's roll carries the first's."""

    first: FateRoll | None = None


class RollAmbush(NamedTuple):
    waiting: tuple[str, ...]
    failed: tuple[str, ...] = ()
    # One entry for each warning that a fighter can give.
    warners: tuple[str, ...] = ()


class RollBattle(NamedTuple):
    fighter: str


class Prepare(NamedTuple):
    pass


class BeginVolley(NamedTuple):
    number: int


class AimVolley(NamedTuple):
    fighter: str


class LooseVolley(NamedTuple):
    pass


class LandVolley(NamedTuple):
    pass


class BeginRound(NamedTuple):
    pass


class Arrange(NamedTuple):
    side: int


class TakeStance(NamedTuple):
    waiting: tuple[str, ...]
    rearward_room: int


class Shift(NamedTuple):
    fighter: str


class SetOrder(NamedTuple):
    pass


class BeginTurn(NamedTuple):
    fighter: str


class Act(NamedTuple):
    fighter: str


class EndTurn(NamedTuple):
    fighter: str


class Struggle(NamedTuple):
    """The holder's roll carries the held fighter's."""

    fighter: str
    face: int | None = None


class EndRound(NamedTuple):
    pass


class DeclareMove(NamedTuple):
    attack: Attack


class DeclareAnswer(NamedTuple):
    attack: Attack


class Strike(NamedTuple):
    attack: Attack


class RollAttack(NamedTuple):
    attack: Attack
    aim: Aim
    bonus: bool


class JudgeAttack(NamedTuple):
    attack: Attack
    aim: Aim
    roll: FateRoll


class RollExchange(NamedTuple):
    attack: Attack
    exchange: Exchange
    faces: tuple[int, ...] = ()
    defence_faces: tuple[int, ...] = ()


class OfferKnockback(NamedTuple):
    blow: Blow


class Protect(NamedTuple):
    blow: Blow


class RollProtection(NamedTuple):
    blow: Blow
    bonus: bool


class JudgeProtection(NamedTuple):
    blow: Blow
    roll: FateRoll
