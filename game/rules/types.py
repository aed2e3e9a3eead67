"""The rules' own vocabulary. Plain strings, so that they read the same in code, TOML and JSON."""

from typing import Literal

Rules = Literal["fate", "brawl", "skirmish"]
Role = Literal["defender", "attacker"]
Opening = Literal["defended", "unclear", "ambush"]
Stance = Literal["forward", "open", "defensive", "rearward"]
Quality = Literal["failure", "success", "superior", "extraordinary"]
Grade = Literal["fine", "excellent", "perfect"]
State = Literal["standing", "unconscious", "dying", "dead", "subdued", "gone"]
Supply = Literal["hope", "handful", "draught", "bonus-die"]
# What a level may set beside leaving no foe standing (G1).
GoalKind = Literal["hold", "protect", "fell"]

# "double" and "counter" are the extra close attacks that those moves grant.
AttackKind = Literal["close", "shot", "volley", "double", "counter"]
# "move" is a hit on which the move works; "fended" falls short of the target's reach alone.
Outcome = Literal["move", "hit", "fended", "miss", "answer"]

# What a game master may change for a fighter's next roll (G5): the TN of its attack (in a brawl,
# its target's defence), its move's or its answer's threshold, or the TN of another roll.
Ruled = Literal["attack", "move", "answer", "protection", "test"]
Stat = Literal["endurance", "wounds", "hope", "life", "breath"]

# A number as its named parts, so that it can be explained: {"open": 9, "parry": 4}.
Terms = dict[str, int]
# The names that the rules give to terms. An effect's term goes by the effect's own name.
TERM_NAMES = frozenset(
    """
    forward open defensive rearward stanceless target-forward target-open target-defensive
    target-rearward parry shield volley raised-shield threshold awkward large haste damage
    superior extraordinary aimed move floor knockback injury force body armour combat skill
    shift reaction unshifted hope fate-die mastery-dice bonus-die die dice roll tn attack
    defence star ruling reach
    """.split()  # noqa: SIM905
)

# Raised whenever a rule changes what the same choices and dice lead to.
REVISION = 1


def added(terms: Terms, more: Terms) -> Terms:
    """Both sets of terms as one, where a name that is in both has the sum."""
    if not more:
        return terms
    return terms | {name: terms.get(name, 0) + value for name, value in more.items()}


def floored(terms: Terms) -> Terms:
    """Keeps a total from going below 0. The shortfall is a term, so the terms still add up."""
    total = sum(terms.values())
    return terms if total >= 0 else {**terms, "floor": -total}
