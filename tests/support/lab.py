"""Small studies for the lab's tests, and users' policies that go wrong."""

from contextlib import closing

from game.content.levels import load_level
from game.lab.batches import BattleResult
from game.lab.json_output import study_json
from game.lab.plans import BOTH_SIDES, LevelSource, Matchup

# One against one, so that a battle takes a fraction of a millisecond.
DUEL = "guard-and-thief"

TACTIC = """
fallback = "random"
[[rules]]
decision = "action"
choose = "attack"
[[rules]]
decision = "move"
when = "battle.round > 60"
choose = "power"
"""

BULLY_LEVEL = """
name = "The back alley"
traits.bully = { label = "Bully", attack = 1 }
[[sides]]
name = "Rats"
role = "defender"
fighters = [{ name = "Bran", kind = "guard", traits = ["bully"] }]
[[sides]]
name = "Orcs"
role = "attacker"
fighters = [{ name = "Lout", kind = "rabble" }]
"""
# Only its first rule can fire on that level, which has a single bully.
BULLY_TACTIC = """
fallback = "random"
[[rules]]
decision = "action"
when = "my.bully"
choose = "attack"
[[rules]]
decision = "action"
when = "allies.bully > 1"
choose = "pass"
"""

# The higher `hurt` is, the sooner it stops fighting. No rule uses `idle`.
TIMID_TACTIC = """
fallback = "brute"
[parameters]
hurt = { value = "100%", min = "0%", max = "100%", step = "50%" }  # when to give up
idle = { value = 1, min = 0, max = 2 }
[[rules]]
decision = "action"
when = "my.health <= hurt"
choose = "pass"
"""

_POLICY = """
import os
from game import Choice, Option

class Mine:
    def choose(self, view, decision):
        if view.round == 2:
            {in_round_two}
        return Choice(decision.options[0], reason=lambda: "no pickle takes this")
"""


def policy_that(in_round_two, folder):
    path = folder / "mine.py"
    path.write_text(_POLICY.format(in_round_two=in_round_two), encoding="utf-8")
    return f"{path}:Mine"


def match(a="brute", b="random", level=DUEL, sides=BOTH_SIDES):
    return Matchup(load_level(level), LevelSource(level), a, b, sides)


def fought(seed, a_side, winning_side, rounds=3, health=(0.5, 0.0), number=0):
    return BattleResult(number, a_side, seed, winning_side, rounds, 10, (1, 0), health, None)


def finish(study, run, meanwhile=lambda: None):
    """The study's figures, in which nothing is left that depends on the clock."""
    with closing(run):
        while not study.over:
            study.fold(run.advance(timeout=0.1))
            meanwhile()
    return study_json(study)
