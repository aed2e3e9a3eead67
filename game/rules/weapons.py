"""What the rules know of a weapon."""

from typing import NamedTuple


class Weapon(NamedTuple):
    name: str
    skill: str
    reach: int = 0
    blunt: bool = False
    awkward: tuple[str, ...] = ()
    damage: int = 0
    # None for a weapon that never makes a piercing blow.
    edge: int | None = None
    injury: int = 0
    life: int = 0
    breath: int = 0


# The two systems disagree about what fists do (F11, B3).
FATE_HANDS = Weapon("bare-hands", "dagger", blunt=True, damage=1)
BRAWL_HANDS = Weapon("bare-hands", "brawling", blunt=True, life=0, breath=1)
