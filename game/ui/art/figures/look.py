"""What the rest of the window says about a fighter to have it drawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    species: str
    kind: str | None = None
    weapon: str | None = None
    """The close weapon's id, or None for bare hands."""
    weapon_skill: str = ""
    """Chooses the picture when the weapon has none of its own."""
    ranged: str | None = None
    ranged_skill: str = ""
    shield: bool = False
    large: bool = False
    variant: int = 0
    """Tells fighters of one kind apart. 0 is the canonical one."""
    aiming: bool = False
    """Idle, walk and guard hold the ranged weapon instead of the close one."""
    grit: str = ""
    """What is caked over its eyes in every pose: "millet" or "ash"."""
    colour: str = ""
    """Of its clothes, or of a wolf's coat, in place of the variant's."""
