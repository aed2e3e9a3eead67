"""The three rule sets, each a list of systems."""

from functools import cache

from game.rules.options import RuleOptions
from game.rules.types import Rules
from game.systems import (
    actions,
    announcing,
    conditions,
    exchanges,
    fate_attacks,
    holds,
    knockback,
    opening,
    protection,
    rounds,
    special_moves,
    stances,
    triggers,
    volleys,
    weapon_choice,
)
from game.systems.game_master import skill_tests
from game.systems.system import System

# Under `fate` nobody has a special move, but a game master may make one up, or rule a hold (G5).
_EVERY_BATTLE: list[System] = [
    rounds.Rounds(),
    rounds.OrderOfAction(),
    actions.Turns(),
    actions.Actions(),
    special_moves.Moves(),
    special_moves.Answers(),
    holds.Struggles(),
    triggers.TriggerSearch(),
    triggers.TriggerFiring(),
    conditions.Expiry(),
    rounds.RoundEnd(),
]

_FATE_DICE: list[System] = [
    opening.FateOpening(),
    opening.Initiative(),
    opening.InitiativeRoll(),
    opening.Ambush(),
    opening.BattleTests(),
    opening.BattleTest(),
    volleys.Volleys(),
    volleys.VolleyTargets(),
    volleys.VolleyRolls(),
    volleys.VolleyLanding(),
    stances.KeptStances(),
    stances.Stances(),
    fate_attacks.AttackBonusDie(),
    fate_attacks.AttackRoll(),
    knockback.Knockback(),
    protection.ProtectionBonusDie(),
    protection.ProtectionRoll(),
    protection.ProtectionOutcome(),
    skill_tests.FateSkillTest(),
]

# Systems keep no state, so every battle's world is given these same ones.
_SYSTEMS: dict[Rules, list[System]] = {
    "fate": [*_EVERY_BATTLE, *_FATE_DICE, fate_attacks.AttackOutcome("F1", graded=False)],
    "brawl": [
        *_EVERY_BATTLE,
        opening.BrawlOpening(),
        stances.Shifts(),
        stances.HurryOrDelay(),
        exchanges.ExchangeStart(),
        exchanges.Exchanges(),
        skill_tests.BrawlSkillTest(),
    ],
    "skirmish": [
        *_EVERY_BATTLE,
        *_FATE_DICE,
        fate_attacks.AttackOutcome("S2", graded=True),
        announcing.Announcements(),
        announcing.AnnouncedActions(),
        announcing.AnnouncedMoves(),
    ],
}


@cache
def systems_for(rules: Rules, options: RuleOptions) -> list[System]:
    """Those of an option are added only when it is in play, since every fork registers them all."""
    optional: dict[System, bool] = {
        opening.Warnings(): options.warn_by_roster,
        weapon_choice.WeaponChoice(): options.one_weapon,
    }
    return [*_SYSTEMS[rules], *(system for system, unused in optional.items() if not unused)]
