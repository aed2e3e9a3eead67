"""Millet & Steel. What is exported here is enough to write a policy, run a battle and record it."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from game import battle, records
from game.battle.battle import Battle, BattleClosed, View
from game.battle.choices import Choice, IllegalChoice
from game.battle.dice import Dice, ImpossibleRoll, ScriptedDice, SeededDice
from game.battle.forecast import Odds
from game.content.levels import load_level
from game.content.recruits import of_kind
from game.messages import BadInput
from game.policies.loading import load_policy
from game.policies.protocol import Policy, PolicyFailed, play
from game.records.files import load_record, save_record, verify, verify_file
from game.records.record import Record
from game.world.decisions import Decision, Option
from game.world.rulings import AddFighter, Adjust, RemoveFighter, SetCondition, SetFaces, SetStat
from game.world.sheet import Sheet

if TYPE_CHECKING:
    from game.lab.notebook import env, simulate

__all__ = [
    "AddFighter",
    "Adjust",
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
    "Record",
    "RemoveFighter",
    "ScriptedDice",
    "SeededDice",
    "SetCondition",
    "SetFaces",
    "SetStat",
    "Sheet",
    "View",
    "env",
    "load_level",
    "load_policy",
    "load_record",
    "of_kind",
    "play",
    "save_record",
    "simulate",
    "verify",
    "verify_file",
]


def __getattr__(name: str) -> object:
    """Imports the lab on demand, so that the title screen does not wait for it."""
    if name in ("env", "simulate"):
        return getattr(import_module("game.lab.notebook"), name)
    raise AttributeError(f"module 'game' has no attribute {name!r}")


# Two modules were released under `game.battle`, and programs import them by those names. They are
# aliases rather than files there, which would have to import upwards.
for _name, _module in (("records", "record"), ("record_files", "files")):
    sys.modules[f"game.battle.{_name}"] = getattr(records, _module)
    setattr(battle, _name, getattr(records, _module))
