import pytest

from game.content.catalogue import armoury, bestiary
from game.content.levels import level_from, level_names, level_warnings, load_level, match_name
from tests.support.files import FIXTURES, duel, fighter, fought, refusal, told

PIP = "side “Rats”, fighter “Pip”"


def pip(**keys):
    return level_from(duel(fighter(**keys))).fighters[0]


@pytest.mark.parametrize("name", level_names())
def test_every_bundled_level_loads_without_a_warning(name):
    assert level_warnings(load_level(name)) == []


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_every_kind_and_weapon_has_the_stats_of_every_rule_set(rules):
    kinds = [{"name": kind, "kind": kind} for kind in bestiary()]
    armed = [fighter(f"With {weapon}", weapon=weapon) for weapon in armoury()]
    assert level_warnings(level_from(duel(*kinds, rules=rules))) == []
    assert len(level_from(duel(*armed, rules=rules)).sides[0].fighters) == len(armoury())


def test_a_level_of_format_1_still_opens_and_plays():
    level = load_level(FIXTURES / "level.toml")
    assert [each.name for each in level.fighters] == ["Épeautre", "Lout 1", "Lout 2"]
    assert fought(level).events[-1].event == "end"


@pytest.mark.parametrize("name", ["Mill Race", "MILL_RACE", "mill-race.toml"])
def test_a_level_is_found_however_its_name_is_typed(name):
    assert load_level(name) == load_level("mill-race")


def test_an_unknown_level_gets_the_nearest_names_and_a_missing_path_is_a_missing_file():
    assert refusal(load_level, "mil-race")[0].startswith("unknown level “mil-race”. Nearest: mill-")
    assert refusal(load_level, "mine.toml") == ["mine.toml: there is no such file"]


def test_names_match_without_case_or_accents_unless_two_would_fit():
    assert match_name("queue tranchee", ["Queue-Tranchée", "Guard"]) == "Queue-Tranchée"
    assert match_name("PÈPE", ["Pépé", "Pèpe"]) == "Pèpe"
    assert "unknown fighter “pepe”" in refusal(match_name, "pepe", ["Pépé", "Pèpe"], "fighter")[0]


def test_all_the_faults_of_a_file_are_told_at_once_with_their_places():
    broken = fighter(parry=..., hopes=1, armour=13, weapon="knif", skills={"sord": 1})
    faults = refusal(level_from, duel(broken, place="sewr"), "mine.toml")
    assert {fault.partition(". Nearest")[0] for fault in faults} == {
        f"mine.toml: {PIP}, key hopes: unknown key “hopes”",
        f"mine.toml: {PIP}, key armour: 13 is over the limit of 12",
        f"mine.toml: {PIP}, key weapon: unknown weapon “knif”",
        f"mine.toml: {PIP}, key skills.sord: unknown skill “sord”",
        f"mine.toml: {PIP}: the skirmish rules need a key that is missing: parry",
        "mine.toml: key place: unknown place “sewr”",
    }


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"kind": "theif", "body": ...}, "key kind: unknown kind “theif”. Nearest: thief"),
        ({"species": ...}, "needs a kind or a species"),
        ({"moves": ["powr"]}, "key moves: unknown move “powr”. Nearest: power"),
        ({"favourite": "knive"}, "key favourite: unknown weapon “knive”. Nearest: knife"),
        ({"gender": "x"}, "key gender: unknown value “x”. Nearest: m, f"),
        ({"endurance_now": 13}, "13 is more than the fighter's endurance of 12"),
        ({"body": 1000}, "key body: 1000 is over the limit of 999"),
        ({"body": -1}, "-1 is too low: the least is 0"),
        ({"body": 2.5}, "expected a whole number, not “2.5”"),
        ({"body": True}, "expected a whole number, not “true”"),
        ({"body": "1,000"}, "expected a whole number, not “1,000”"),
        ({"large": "very"}, "expected true or false"),
        ({"skills": {"dagger": 13}}, "key skills.dagger: 13 is over the limit of 12"),
        ({"skills": {"awareness": 1, "Vigilance": 2}}, "“awareness” and “Vigilance” mean the same"),
        ({"Body": 4}, "“body” and “Body” mean the same"),
        ({"count": 51}, "51 is over the limit of 50"),
        ({"name": "x" * 61}, "limit of 60 characters"),
        ({"name": "x" * 59, "count": 2}, "with its copy's number"),
        ({"name": "Pip\x1b[2J"}, r"fighter 1, key name: the control character \x1b"),
        ({"name": " "}, "fighter 1, key name: this cannot be empty"),
        ({"name": ...}, "fighter 1, key name: this key is missing"),
        ({"name": "UG"}, "another fighter is already called “UG”"),
    ],
)
def test_one_mistake_in_a_fighter_is_one_fault(keys, words):
    (fault,) = refusal(level_from, duel(fighter(**keys)))
    assert words in fault


@pytest.mark.parametrize(
    ("fighters", "words"),
    [
        ([fighter(count=2), fighter("pip 2")], "already called “Pip 2”"),
        ([fighter("Blé"), fighter("Ble\u0301")], "already called “Blé”"),
        ([fighter(count=30), fighter("Pop", count=21)], "51 fighters are over the limit of 50"),
        ([fighter(f"Pip {number}") for number in range(51)], "limit of 50"),
    ],
)
def test_a_roster_is_checked_with_its_copies_numbered(fighters, words):
    (fault,) = refusal(level_from, duel(*fighters))
    assert words in fault


def test_the_sides_differ_in_role_and_in_name():
    data = duel()
    data["sides"][1].update(name="RATS", role="defender")
    role, name = refusal(level_from, data)
    assert "both sides are the defender" in role
    assert "already called “Rats”" in name


def test_a_newer_format_is_the_only_fault_told():
    (fault,) = refusal(level_from, duel(Format="2", weather="rain"))
    assert "format 2 is newer" in fault


def test_a_flood_of_faults_is_cut_short():
    faults = refusal(level_from, duel(**{f"key{number}": 1 for number in range(20_000)}))
    assert len(faults) == 101
    assert "stopped after 100" in faults[-1]


def test_other_rules_list_the_stats_that_fighters_and_their_weapons_lack():
    faults = refusal(load_level, "guard-and-thief", "Fate")
    assert "“Guard”: the fate rules need keys that are missing: body, parry, endurance" in faults[2]
    assert faults[3].endswith(
        "weapons.needle-sword: the fate rules need keys that are missing: damage, edge, injury"
    )


def test_a_weapon_that_the_rules_never_use_needs_no_stats():
    weapons = {"dart": {"skill": "dart"}}
    data = duel(fighter(ranged="dart"), weapons=weapons)
    assert level_from(data, rules="brawl").fighters[0].ranged == "dart"
    assert "damage, edge, injury" in refusal(level_from, data)[0]


def test_a_kind_gives_defaults_and_its_skills_are_overridden_one_by_one():
    entry = {"name": "Pip", "kind": "Spear Rat", "body": 9, "skills": {"spear": 5}}
    resolved, kind = level_from(duel(entry)).fighters[0], bestiary()["spear-rat"]
    assert (resolved.body, resolved.parry, resolved.species) == (9, kind["parry"], "rat")
    assert resolved.skills == {**kind["skills"], "spear": 5}


@pytest.mark.parametrize("word", ["none", "Bare hands", ""])
def test_a_kind_can_lose_its_weapons(word):
    resolved = pip(kind="slinger", weapon=word, ranged=word)
    assert (resolved.weapon, resolved.ranged) == (None, None)


def test_a_kind_can_have_all_moves_or_none():
    assert pip(kind="thief", moves="all").moves is None
    assert pip(kind="thief", moves="none").moves == ()


def test_french_skill_names_are_read():
    skills = {"Art de la Guerre": 1, "vigilance": 2, "bagarre": 3, "Épée": 4}
    level = level_from(duel(fighter(skills=skills), ambush_skill="Chasse"))
    assert level.fighters[0].skills == {"battle": 1, "awareness": 2, "brawling": 3, "sword": 4}
    assert level.ambush_skill == "hunting"


def test_loose_spelling_gives_the_same_level():
    clean = duel(
        fighter("Blé noir", weapon="short-bow", large=True, endurance_now=3), place="orc-camp"
    )
    keys = {"WEAPON": "Short Bow", "Large": "TRUE", "endurance now": " 3 ", "species": "Rat"}
    assert level_from(
        duel(fighter("Ble\u0301\u00a0noir ", **keys), Place="orc_camp")
    ) == level_from(clean)


def test_no_skill_in_ones_weapon_and_no_combat_in_a_brawl_are_warned_of():
    data = duel(fighter(weapon="pike", combat=...))
    unskilled = f"{PIP}: no spear skill for its weapon pike, so it fights at 0"
    assert list(map(told, level_warnings(level_from(data)))) == [unskilled]
    warnings = level_warnings(level_from(data, rules="brawl"))
    assert list(map(told, warnings)) == [unskilled, f"{PIP}: no combat is given, so it is 0"]


@pytest.mark.parametrize(("knows", "warnings"), [("power", 1), ("sweep", 0)])
def test_a_house_move_that_nobody_knows_gets_a_warning(knows, warnings):
    data = duel(fighter(moves=[knows]), moves={"sweep": {"as_move": 8, "combines": ["power"]}})
    data["sides"][1]["fighters"][0]["moves"] = []
    causes = [each.cause.key for each in level_warnings(level_from(data))]
    assert causes.count("fault-unused-move") == warnings
