"""Names for fighters that nobody has named."""

from collections.abc import Iterable
from itertools import count

from game.content.catalogue import stock
from game.content.parsing.spelling import fold


def free_name(species: str, gender: str, taken: Iterable[str]) -> str:
    """The first that nobody has. A species with no names of its own borrows the rats'."""
    names: list[str] = stock()["orc" if species == "orc" else "rat"][gender]
    used = set(map(fold, taken))
    offers = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
    return next(name for name in offers if fold(name) not in used)
