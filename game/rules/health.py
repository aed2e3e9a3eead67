"""A fighter's health, and the state that a loss leaves it in (F14, B5)."""

from typing import NamedTuple

from game.rules.types import State

DRAUGHT = 6

# The Endurance or Breath lost, the Life lost, and whether it wounds. It is a bare tuple because
# policies cache thousands, and the garbage collector keeps visiting named ones.
Hurt = tuple[int, int, bool]


class Health(NamedTuple):
    """The numbers that the rules in play do not use are 0."""

    endurance: int
    wounds: int
    life: int
    breath: int
    state: State = "standing"


def weary(endurance: int, fatigue: int) -> bool:
    """Whether Endurance is below Fatigue (F14)."""
    return endurance < fatigue


def suffer(before: Health, loss: int, wound: bool, minion: bool) -> Health:
    """After a loss of Endurance (F14). It may be down already, since a whole volley lands."""
    endurance = max(before.endurance - loss, 0)
    wounds = before.wounds + wound
    state = before.state
    if state == "dead" or (wound and before.wounds and not endurance):
        state = "dead"
    elif not endurance:
        state = "dying" if wounds else "unconscious"
    elif wound and (before.wounds or minion):
        state = "unconscious"
    return Health(endurance, wounds, 0, 0, state)


def suffer_in_brawl(before: Health, life_loss: int, breath_loss: int) -> Health:
    """After a loss of Life and Breath (B5)."""
    life, breath = max(before.life - life_loss, 0), max(before.breath - breath_loss, 0)
    state: State = "dead" if not life else "standing" if breath else "unconscious"
    return Health(0, 0, life, breath, state)
