"""The three rule sets, each a list of systems."""

from game.rules.types import Rules
from game.systems import actions, damage, exchanges, fate_attacks, opening, rounds, stances, volleys
from game.systems.holds import Struggles
from game.systems.special_moves import Answers, Moves
from game.systems.system import System

# Under `fate` nobody is mustered with a move, so Moves and Answers never have anything to ask.
_EVERY_BATTLE: list[System] = [
    rounds.Rounds(),
    actions.Turns(),
    actions.Actions(),
    Moves(),
    Answers(),
    actions.TurnEnd(),
    rounds.RoundEnd(),
]

_FATE_DICE: list[System] = [
    opening.Approach(),
    opening.Initiative(),
    opening.OpposedBattle(),
    opening.Ambush(),
    opening.Preparation(),
    opening.BattleTest(),
    volleys.Volleys(),
    volleys.VolleyTargets(),
    volleys.VolleyFlight(),
    volleys.VolleyLanding(),
    stances.Formation(),
    stances.Stances(),
    fate_attacks.AttackBonusDie(),
    fate_attacks.AttackRoll(),
    damage.Knockback(),
    damage.ProtectionBonusDie(),
    damage.ProtectionRoll(),
    damage.ProtectionOutcome(),
]

_SYSTEMS: dict[Rules, list[System]] = {
    "fate": [
        *_EVERY_BATTLE,
        *_FATE_DICE,
        rounds.OrderOfAction(rounds.by_stance, "F7"),
        fate_attacks.AttackOutcome("F1", graded=False),
    ],
    "brawl": [
        *_EVERY_BATTLE,
        opening.NoApproach(),
        stances.Readiness(),
        stances.HurryOrDelay(),
        rounds.OrderOfAction(rounds.by_reaction, "B1"),
        exchanges.Engagement(),
        exchanges.Exchanges(),
        Struggles(),
    ],
    "skirmish": [
        *_EVERY_BATTLE,
        *_FATE_DICE,
        rounds.OrderOfAction(rounds.by_stance_then_reaction, "S1"),
        fate_attacks.AttackOutcome("S2", graded=True),
        Struggles(),
    ],
}

# Systems keep no state, so every battle shares them.
OWNERS: dict[Rules, dict[type, System]] = {
    rules: {system.owns: system for system in systems} for rules, systems in _SYSTEMS.items()
}
