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

Condition = Literal["blinded", "prone", "lamed", "disarmed", "held"]
# The five conditions of M5, and the three other things that a fighter can be for a while.
Mark = Literal[Condition, "holding", "knocked-back", "surprised"]

# G5. What a game master may change for a fighter's next roll: the TN of its attack (in a brawl,
# its target's defence), its move's or its answer's threshold, or the TN of another roll.
Ruled = Literal["attack", "move", "answer", "protection", "test"]
Stat = Literal["endurance", "wounds", "hope", "life", "breath"]

# A number as its named parts, so that it can be explained: {"open": 9, "parry": 4}.
Terms = dict[str, int]

# Raised whenever a rule changes what the same choices and dice lead to.
REVISION = 1
