"""Millet & Steel. What is exported here is enough to write a policy and run a battle."""

from game.battle.battle import Battle, BattleClosed, View
from game.battle.choices import Choice, IllegalChoice
from game.battle.dice import Dice, ImpossibleRoll, ScriptedDice, SeededDice
from game.battle.forecast import Odds
from game.battle.sheet import Sheet
from game.content.levels import load_level
from game.messages import BadInput
from game.policies.loading import load_policy
from game.policies.protocol import Policy, PolicyFailed, play
from game.world.decisions import Decision, Option

__all__ = [
    "BadInput",
    "Battle",
    "BattleClosed",
    "Choice",
    "Decision",
    "Dice",
    "IllegalChoice",
    "ImpossibleRoll",
    "Odds",
    "Option",
    "Policy",
    "PolicyFailed",
    "ScriptedDice",
    "SeededDice",
    "Sheet",
    "View",
    "load_level",
    "load_policy",
    "play",
]
