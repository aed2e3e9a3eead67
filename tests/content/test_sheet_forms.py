"""A published sheet, entered as it stands."""

import pytest

from game import load_level
from game.content.levels import level_from, level_warnings
from game.messages import BadInput
from game.text.faults import explain
from game.text.language import language


def level(weapons=None, changes=(), **sheet):
    sides = [
        {"name": "Us", "role": "defender", "fighters": [{"name": "Ash", "kind": "guard"} | sheet]},
        {"name": "Them", "role": "attacker", "fighters": [{"name": "Grub", "kind": "rabble"}]},
    ]
    return level_from({"name": "L", "sides": sides, "weapons": weapons or {}}, changes=changes)


@pytest.mark.parametrize(
    "written",
    [
        ["pike", "needle-sword"],
        ["Pike ", "NEEDLE SWORD", "pike"],
        "pike, Needle sword",
        "[pike; needle-sword]",
    ],
)
def test_a_list_of_weapons(written):
    ash = level(weapon=written).fighters[0]
    assert (ash.weapon, ash.close_weapons) == ("pike", ("pike", "needle-sword"))


def test_a_weapon_whose_name_has_a_comma_is_still_one():
    sword = {"skill": "sword", "damage": 5, "edge": 10, "injury": 14}
    assert len(level({"épée, longue": sword}, weapon="épée, longue").fighters[0].close_weapons) == 1


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("3d", (3, 0)),
        ("3d+1", (3, 1)),
        ("3D6 + 4", (3, 4)),
        ("0d+2", (0, 2)),
        ("2\u00a0d−1", (2, -1)),
    ],
)
def test_armour_as_dice(written, meant):
    ash = level(armour=written).fighters[0]
    assert (ash.armour, ash.armour_bonus) == meant


def test_a_change_replaces_the_whole_of_either():
    ash = level(
        changes=["Ash.armour=1", "Ash.weapon=club"], armour="3d+1", weapon=["pike", "knife"]
    )
    assert (ash.fighters[0].armour_bonus, ash.fighters[0].close_weapons) == (0, ("club",))
    changed = load_level("mill-race", changes=["Barley.armour=3d+1", "Barley.weapon=pike,knife"])
    assert (changed.fighters[0].armour_bonus, changed.fighters[0].spare_weapons) == (1, ("knife",))


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        ({"armour": "3d8"}, ["armour", "3d8", "3d+1"]),
        ({"armour": "13d+1"}, ["armour", "12"]),
        ({"weapon": ["pike", "knive"]}, ["weapon", "knife"]),
        ({"weapon": ["pike", {}]}, ["weapon"]),
        ({"weapon": ["pike", "x" * 70]}, ["weapon", "60"]),
    ],
)
def test_a_fault_names_the_fighter_the_key_and_the_cause(sheet, told):
    with pytest.raises(BadInput) as raised:
        level(**sheet)
    (fault,) = raised.value.faults
    assert all(word in explain(fault, language("en")) for word in ["Ash", *told])


def test_body_for_a_favourite_weapon_that_is_not_named_is_warned_of():
    warnings = level_warnings(level(favourite="none", favourite_adds_body=True))
    assert [each.cause.key for each in warnings] == ["fault-no-favourite"]
