"""The rules' own vocabulary. Plain strings, so that they read the same in code, TOML and JSON."""

from typing import Literal

Rules = Literal["fate", "brawl", "skirmish"]
Role = Literal["defender", "attacker"]
Opening = Literal["defended", "unclear", "ambush"]
Stance = Literal["forward", "open", "defensive", "rearward"]
Quality = Literal["failure", "success", "superior", "extraordinary"]
Grade = Literal["fine", "excellent", "perfect"]
State = Literal["standing", "unconscious", "dying", "dead", "subdued"]
Supply = Literal["hope", "handful", "draught", "bonus-die"]

# "double" and "counter" are the extra close attacks that those moves grant.
AttackKind = Literal["close", "shot", "volley", "double", "counter"]
# "move" is a hit on which the move works; "fended" falls short of the target's reach alone.
Outcome = Literal["move", "hit", "fended", "miss", "answer"]

Condition = Literal["blinded", "prone", "lamed", "disarmed", "held"]
# The five conditions of M5, and the three other things that a fighter can be for a while.
Mark = Literal[Condition, "holding", "knocked-back", "surprised"]

# A number as its named parts, so that it can be explained: {"open": 9, "parry": 4}.
Terms = dict[str, int]

# Raised whenever a rule changes what the same choices and dice lead to.
REVISION = 1
