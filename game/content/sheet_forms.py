"""Two ways in which a published sheet writes gear: a list of weapons, and armour such as 3d+1."""

import re

from game.content.parsing.faults import Table
from game.content.parsing.spelling import fold, plain_spaces, shown
from game.messages import message

ARMOUR_FORM = r"([0-9]{1,3}) *[dD]6?(?: *([-+−–]) *([0-9]{1,3}))?"


def spelt_out(fighter: Table) -> Table:
    """The keys that those forms are short for. Anything ill-formed is left for validation."""
    keys: Table = {}
    weapons, spare = fighter.get("weapon"), fighter.get("spare_weapons", ())
    if _are_names(weapons) and _are_names(spare):
        names = [name for name in map(fold, map(str, weapons or ())) if name not in ("none", "")]
        keys["weapon"] = names[0] if names else None
        if names[1:]:
            keys["spare_weapons"] = (*names[1:], *spare)
    armour, bonus = fighter.get("armour"), fighter.get("armour_bonus", 0)
    found = isinstance(armour, str) and re.fullmatch(ARMOUR_FORM, plain_spaces(armour).strip())
    if found and isinstance(bonus, int):
        keys["armour"] = int(found[1])
        if found[2]:
            keys["armour_bonus"] = bonus + int(found[3]) * (1 if found[2] == "+" else -1)
    return keys


def refuse_other_armour(value: object) -> object:
    """Dice in any other form get a fault that shows the right one."""
    if isinstance(value, str) and "d" in value.lower():
        raise ValueError(message("fault-armour-form", value=shown(value)))
    return value


def split_weapons(fighter: Table, known: Table) -> None:
    """Reads one text with commas as a list, unless a weapon has that very name."""
    text = fighter.get("weapon")
    if isinstance(text, str) and text not in known and re.search(r"[,;\[]", text):
        fighter["weapon"] = [each.strip("-") for each in re.split("[,;]", text.strip("[]"))]
        fighter.update(spelt_out(fighter))


def _are_names(value: object) -> bool:
    return isinstance(value, list | tuple) and all(type(each) in (str, int) for each in value)
