"""From a look to a body: its parts, proportions and colours, as kinds.toml gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.ui.art.figures.look import Look
from game.ui.art.figures.parts import LARGE, Swap, part, table
from game.ui.art.figures.pieces import Piece, stack

OTHER_SPECIES = "traveller"


@dataclass(frozen=True, slots=True)
class Limb:
    length: float
    widths: tuple[int, ...]
    """At the root, the joint and the end."""
    ramps: Sequence[str]
    """Of the upper bone and the lower."""
    end: str
    """The hand or the foot."""


@dataclass(frozen=True, slots=True)
class Anatomy:
    species: str
    large: bool
    swap: Swap
    arm: Limb
    leg: Limb
    skull: str
    headgear: Sequence[str]
    torso: str
    shield: str
    back: Sequence[str] = ()
    shoulder: Sequence[str] = ()
    whiskers: Sequence[str] = ()
    tail: bool = False
    crouch: int = 0
    four_legged: bool = False

    @property
    def scale(self) -> float:
        return LARGE if self.large else 1

    def part(self, name: str) -> Piece:
        return part(name, self.large, self.swap)

    def dyed(self, ramp: str) -> str:
        return ramp.translate(str.maketrans(dict(self.swap)))

    def head(self, face: str = "") -> Piece:
        """The outlined head with its eye on the origin. A face is painted under the headgear."""
        faces = [f"{self.species}-{feature}" for feature in face.split()]
        head = stack(*map(self.part, [self.skull, *faces, *self.headgear])).outlined()
        # Whiskers come after the outline, which would make them as thick as fingers.
        return stack(head, *map(self.part, self.whiskers))


def grit_dye(grit: str) -> Swap:
    ramps = table("kinds")["grit"]
    return tuple(zip(ramps["millet"], ramps[grit or "millet"], strict=True))


def known_kind(name: str, species: str | None) -> str | None:
    """The kind that a well-known name is drawn as, unless it is of another species.

    A species that is the name of a figure, such as "dwarf", is drawn as that figure.
    """
    kinds = table("kinds")
    if species in kinds["kind"].keys() - kinds["species"].keys():
        return species
    kind: str | None = kinds["known"].get(name)
    return kind if kind and species in (None, kinds["kind"][kind]["species"]) else None


@lru_cache(maxsize=256)
def body_of(look: Look) -> Anatomy:
    kinds = table("kinds")
    kind = kinds["kind"].get(look.kind, {})
    species = kind.get("species", look.species)
    if species not in kinds["species"]:
        species = OTHER_SPECIES
    spec = kinds["species"][species] | kind
    if not kind:
        spec |= spec["variants"][look.variant % len(spec["variants"])]
    large = look.large or spec.get("large", False)

    def dye(material: str, drawn_in: str) -> Swap:
        choices = spec[f"{material}s"]
        name = choices[(choices.index(spec[material]) + look.variant) % len(choices)]
        if look.colour and material == spec.get("coloured", "cloth"):
            name = look.colour
        return tuple(zip(drawn_in, kinds["ramps"][name], strict=True))

    def limb(name: str) -> Limb:
        given = kinds["species"][species][name] | spec[name]
        scale = LARGE if large else 1
        widths = tuple(round(width * scale) for width in given["widths"])
        return Limb(given["length"] * scale, widths, given["ramps"], given["end"])

    swap = dye("skin", spec["skin-drawn-in"]) + dye("cloth", kinds["cloth-drawn-in"])
    names = ("skull", "headgear", "torso", "shield")
    extras = ("back", "shoulder", "whiskers", "tail", "crouch", "four_legged")
    parts = {name: spec[name] for name in names + extras if name in spec}
    return Anatomy(species, large, swap, limb("arm"), limb("leg"), **parts)


def is_beast(look: Look) -> bool:
    return body_of(look).four_legged
