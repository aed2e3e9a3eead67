import pytest

from game.content.catalogue import armoury
from game.content.levels import level_from, load_level
from tests.support.files import duel, fighter, refusal


def mill_race(*changes):
    return load_level("mill-race", changes=changes)


def changed(fighters, *changes):
    return level_from(duel(*fighters), "mine.toml", changes=changes).sides[0].fighters


def test_a_change_touches_only_what_it_names():
    before, after = mill_race(), mill_race("barley.Skills.spear=3", "Barley.weapon = Pike")
    assert after.fighters[0].skills == {**before.fighters[0].skills, "spear": 3}
    assert after.fighters[0].weapon == "pike"
    assert after.fighters[1:] == before.fighters[1:]


def test_the_level_a_side_and_the_house_rules_can_be_changed():
    level = mill_race("volleys=2", "Rats.stances=false", "moves.power.as_move=40")
    assert (level.volleys, level.sides[0].stances, level.sides[1].stances) == (2, False, True)
    assert level.rule_table.moves["power"].as_move == 40


def test_a_weapon_is_changed_whether_it_is_the_levels_or_the_armourys():
    level = mill_race("weapons.knife.damage=40", "weapons.pike.damage=50")
    assert (level.weapons["knife"].damage, level.weapons["pike"].damage) == (40, 50)
    assert level.weapons["pike"].reach == armoury()["pike"]["reach"]
    assert mill_race().weapons["pike"].damage != 50


@pytest.mark.parametrize("value", ["power,trick", "[power, trick]", '["power", "trick"]'])
def test_a_list_needs_no_brackets(value):
    assert mill_race(f"Barley.moves={value}").fighters[0].moves == ("power", "trick")


def test_a_fighters_key_on_a_side_is_set_for_all_its_fighters():
    rats, orcs = mill_race("Rats.handfuls=7").sides
    assert {each.handfuls for each in rats.fighters} == {7}
    assert orcs == mill_race().sides[1]


def test_a_group_is_changed_as_a_whole_and_a_copy_by_its_number():
    fighters = changed(
        [fighter(count=2)], "Pip 3.hope=5", "Pip.count=3", "Pip.hope=1", "pip-1.hope=2"
    )
    assert [(each.name, each.hope) for each in fighters] == [
        ("Pip 1", 2),
        ("Pip 2", 1),
        ("Pip 3", 5),
    ]


@pytest.mark.parametrize("name", ["Dr. J. Rat", "=1+1", "Moves", "Rats", "Ug.hope"])
def test_any_name_can_be_aimed_at(name):
    first, second = changed([fighter(name), fighter()], f"{name}.hope=4")
    assert (first.hope, second.hope) == (4, 0)


def test_a_change_can_mend_a_file():
    assert changed([fighter(body=..., armour=99)], "Pip.body=1", "Pip.armour=2")[0].armour == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("Barly.hope=1", "no fighter, side or table is called “Barly”. Nearest: Barley"),
        ("Barley.hop=1", "unknown key “hop”. Nearest: hope"),
        ("Rats.stance=no", "unknown key “stance”. Nearest: stances"),
        ("voleys=1", "unknown key “voleys”. Nearest: volleys"),
        ("Barley.hope", "expected PATH=VALUE"),
        ("volleys", "expected PATH=VALUE"),
        ("Barley.hope=lots", "expected a whole number"),
        ("Barley.hope.more=1", "expected a whole number"),
        ("Barley.skills.spere=1", "unknown skill “spere”. Nearest: spear"),
        ("Rats.armour=13", "13 is over the limit of 12"),
        ("weapons.knif.damage=1", "unknown weapon “knif”. Nearest: knife"),
        ("moves.powr.as_move=1", "unknown move “powr”"),
    ],
)
def test_a_bad_change_is_blamed_rather_than_the_file(change, words):
    (fault,) = refusal(mill_race, change)
    assert fault.startswith(f"--set {change}: {words}")


def test_faults_stay_with_their_fighter_when_a_copy_before_it_is_set_apart():
    fighters = [fighter(count=3), fighter("Pop", hop=1)]
    key, limit = refusal(changed, fighters, "Pop.armour=13", "Pip 2.hope=1")
    assert key.startswith("mine.toml: side “Rats”, fighter “Pop”, key hop")
    assert limit.startswith("--set Pop.armour=13")
