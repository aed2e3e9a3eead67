"""Stances, and the target numbers that come of them (F6 to F9)."""

from functools import lru_cache

from game.rules.types import Stance, Terms

STANCE_TN: dict[Stance, int] = {"forward": 6, "open": 9, "defensive": 12, "rearward": 12}
STANCE_ORDER: dict[Stance, int] = {"forward": 1, "open": 2, "defensive": 3, "rearward": 4}
STANCES = tuple(STANCE_TN)
VOLLEY_TN = 12
SCREEN = 2


def rearward_room(standing: int, enemies: int) -> int:
    """How many of a side may stand Rearward (F7)."""
    return 0 if outnumbered(standing, enemies) else max(standing - SCREEN, 0)


def outnumbered(standing: int, enemies: int) -> bool:
    return enemies > 2 * standing


def shoots(stance: Stance) -> bool:
    """Whether the attacks made from this stance are shots (F9)."""
    return stance == "rearward"


@lru_cache(4096)
def reachable(attacker: Stance, foes: tuple[Stance, ...]) -> tuple[bool, ...]:
    """For each standing foe, whether it can be attacked. A line screens those behind it (F9)."""
    in_line = tuple(not shoots(foe) for foe in foes)
    return in_line if any(in_line) and not shoots(attacker) else (True,) * len(foes)


def fallback(stanceless: bool) -> Stance:
    """Where a fighter stands when the rules place it (F7, F14)."""
    return "open" if stanceless else "defensive"


def stance_tn(
    attacker: Stance | None, target: Stance | None, parry: int, shield: int | None
) -> Terms:
    """The TN of an attack (F8). A fighter of a side without stances is None, and counts as Open."""
    neutral = STANCE_TN["open"]
    terms: Terms = {attacker: STANCE_TN[attacker]} if attacker else {"stanceless": neutral}
    if target and target != "open":
        terms[f"target-{target}"] = STANCE_TN[target] - neutral
    terms["parry"] = parry
    if shield is not None:
        terms["shield"] = shield
    return terms


def volley_tn(parry: int, shield: int) -> Terms:
    """The TN of a shot in a volley (F6)."""
    return {"volley": VOLLEY_TN, "parry": parry, "raised-shield": 2 * shield}
