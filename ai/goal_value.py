"""How a level's goal changes what each fighter is worth. Both sides count it the same way."""

from game import View

# The share of its whole side's worth that the fighter named by a goal carries, beside its own.
VITAL = 1.0
# Against a side that only has to last, harm counts in full with this many fights' time to go.
LONG_SIEGE = 2.0
LEAST = 0.05


def besieger_weight(view: View, side: int, rounds: float) -> float:
    """What harm to this side still counts for, given the rounds that a fight would take.

    Hurting those who besiege a hold only spares it the blows that they have time left to strike.
    """
    left = view.rounds_left
    if left is None or side == view.level.goal_side:
        return 1.0
    return min(max((left - 0.5) / (LONG_SIEGE * rounds), LEAST), 1.0)


def vital_weight(share: float) -> float:
    """How many times its ordinary worth the goal's fighter has, given its share of its side's."""
    return 1 + VITAL / share
