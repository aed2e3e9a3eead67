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


# The rule that each option changes under the fate dice, and in a brawl if it counts there.
OPTION_RULES: dict[str, tuple[str, str | None]] = {
    "shield_in_close_combat": ("F8", None),
    "limit_attackers": ("G3", "G3"),
    "pooled_bonus_dice": ("F5", None),
    "warn_by_roster": ("F4", None),
    "stand_firm_in_volleys": ("F6", None),
    "one_weapon": ("F11", "B3"),
}
