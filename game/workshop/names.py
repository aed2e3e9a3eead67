"""Names for fighters and battles that nobody has named."""

import tomllib
from collections.abc import Iterable
from functools import cache
from itertools import count

from game.content.faults import Table
from game.content.spelling import fold
from game.folders import bundled


@cache
def stock() -> Table:
    return tomllib.loads(bundled("assets", "quick.toml").read_text(encoding="utf-8"))


def free_name(species: str, gender: str, taken: Iterable[str]) -> str:
    """The first that nobody has. A species with no names of its own borrows the rats'."""
    names: list[str] = stock()["orc" if species == "orc" else "rat"][gender]
    used = set(map(fold, taken))
    offers = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
    return next(name for name in offers if fold(name) not in used)
