"""The rulings that go against the letter of a source, and can be switched off (O1)."""

from typing import NamedTuple


class RuleOptions(NamedTuple):
    """Each is true for our ruling, and false for the rule as written."""

    shield_in_close_combat: bool = True
    limit_attackers: bool = True
    pooled_bonus_dice: bool = True
    warn_by_roster: bool = True
    stand_firm_in_volleys: bool = True
    one_weapon: bool = True
