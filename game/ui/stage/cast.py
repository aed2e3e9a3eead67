"""What each fighter of a level looks like."""

from collections import Counter

from game.content.models import Level
from game.ui.art.figures import Look


def looks(level: Level) -> dict[str, Look]:
    """By name. Variants count up among those who would otherwise look alike, on either side."""
    alike: Counter[str | None] = Counter()
    cast = {}
    for entry in level.fighters:
        ranged = None if level.rules == "brawl" else entry.ranged
        model = entry.kind or entry.species
        cast[entry.name] = Look(
            entry.species or "",
            entry.kind,
            entry.weapon,
            level.weapons[entry.weapon].skill if entry.weapon else "",
            ranged,
            level.weapons[ranged].skill if ranged else "",
            shield=entry.shield > 0,
            large=entry.large,
            variant=alike[model],
        )
        alike[model] += 1
    return cast
