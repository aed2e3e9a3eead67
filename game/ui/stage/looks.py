"""What each fighter of a level looks like."""

from collections import Counter
from dataclasses import replace

from game.content.models import Level
from game.ui.art.figures import Look, is_beast, known_kind


def looks(level: Level) -> dict[str, Look]:
    """By name. Variants count up among those who would otherwise look alike, on either side."""
    alike: Counter[str | None] = Counter()
    cast = {}
    for entry in level.fighters:
        ranged = None if level.rules == "brawl" else entry.ranged
        kind = entry.look or entry.kind or known_kind(entry.name, entry.species)
        model = kind or entry.species
        look = Look(
            entry.species or "",
            kind,
            entry.weapon,
            level.weapons[entry.weapon].skill if entry.weapon else "",
            ranged,
            level.weapons[ranged].skill if ranged else "",
            shield=entry.shield > 0,
            large=entry.large,
            variant=alike[model],
            colour=entry.colour or "",
        )
        # A beast's weapon is its teeth, which never lie on the ground.
        cast[entry.name] = replace(look, weapon=None) if is_beast(look) else look
        alike[model] += 1
    return cast


def handful_of(look: Look) -> str:
    return "ash" if look.species == "orc" else "millet"
