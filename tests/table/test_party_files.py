import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadInput, Battle, ScriptedDice, load_level
from game.builder.drafts import Draft
from game.content.levels import level_from, level_path
from game.records.files import load_record, save_record, verify
from game.records.record import Record
from game.table.enlisting import add_to_draft, enlisted
from game.table.house_rules import read_house_rules
from game.table.lineup import Lineup, Pick
from game.table.party import Party, party_path
from game.world.rulings import AddFighter
from tests.support.files import PARTY, duel, fighter, mutated, refusal, told
from tests.support.words import millet

SWORD = "épée-longue"


@pytest.fixture
def party():
    return Party.read(PARTY)


def read(tmp_path, text):
    (tmp_path / "party.toml").write_text(text, encoding="utf-8")
    return Party.read(tmp_path / "party.toml")


def test_the_samples_open_whole_and_pass_the_check(party, tmp_path):
    assert tomllib.loads(party.text()) == tomllib.loads(PARTY.read_text(encoding="utf-8"))
    throat, cape = read_house_rules(PARTY.with_name("house-rules.toml"))
    assert (throat.like, throat.damage) == (("aim-head", "pierce"), 2)
    assert (cape.on, cape.rounds) == ("self", None)
    checked = millet("check", PARTY, PARTY.with_name("house-rules.toml"))
    assert checked.exit_code == 0 and "heroes: 2; creatures: 1" in checked.output


def test_a_sheet_typed_loosely_is_the_same_party(party, tmp_path):
    text = PARTY.read_text(encoding="utf-8")
    for clean, loose in (
        ("[[heroes]]", "[[Heroes]]"),
        ("hope_now = 9", '"Hope now" = "9"'),
        ("wounded = true", 'wounded = "oui"'),
        ("armour = 3\narmour_bonus = 1", 'armour = "3d+1"'),
        (f'weapon = "{SWORD}"\nspare_weapons = ["knife"]', 'weapon = "Épée longue, Knife"'),
        ('kind = "thief"', 'Kind = " Thief"'),
    ):
        assert clean in text
        text = text.replace(clean, loose)
    assert read(tmp_path, text).text() == party.text()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 2", ["format"]),
        ('[[heros]]\nname = "A"', ["heros", "heroes"]),
        ('[[heroes]]\nname = "A"\nkind = "thief"\nhope_now = -1', ["“A”", "hope_now"]),
        ('[[creatures]]\nname = "A"\nkind = "thief"\nweapon = "knif"', ["“A”", "knife"]),
        ('heroes = [{name = "A", kind = "thief"}, {name = "a", kind = "guard"}]', ["already"]),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(tmp_path, text, words):
    (fault,) = refusal(read, tmp_path, text)
    assert all(word in fault for word in ["party.toml", *words]) and "side" not in fault


def test_a_weapon_whose_skill_its_bearer_lacks_is_warned_of(tmp_path):
    read(tmp_path, PARTY.read_text(encoding="utf-8").replace('skill = "sword"', 'skill = "swrd"'))
    checked = millet("check", tmp_path / "party.toml")
    assert checked.exit_code == 0 and "Éowen" in checked.output and "swrd" in checked.output


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.data())
def test_a_damaged_file_is_refused_in_words_or_saved_as_it_was_read(tmp_path_factory, data):
    folder, whole = tmp_path_factory.mktemp("party"), PARTY.read_text(encoding="utf-8")
    try:
        party = read(folder, tomli_w.dumps(mutated(tomllib.loads(whole), data.draw)))
    except TypeError as error:
        assert "not TOML serializable" in str(error)
    except BadInput as error:
        assert all(map(told, error.faults))
    else:
        assert read(folder, party.text()).text() == party.text()


def test_a_file_that_has_changed_meanwhile_is_not_written_over(party):
    empty = Party.own()
    empty.replaced_by(party)
    assert "changed elsewhere" in refusal(empty.replaced_by, Party())[0]
    assert party_path().read_text(encoding="utf-8") == party.text()


def test_a_hero_joins_a_battle_as_she_was_left_and_the_record_stands_alone(party, tmp_path):
    with Battle(load_level("mill-race"), ScriptedDice()) as battle:
        battle.rule(AddFighter(0, *enlisted(party, party.data["heroes"][0], battle.view.level)))
        hero = battle.view.fighters["Éowen"]
        assert (hero.endurance, hero.max_endurance, hero.hope, hero.wounds) == (19, 26, 9, 1)
        assert (hero.weapon.damage, hero.traits) == (5, ("tenace",))
        save_record(record := Record.of(battle), tmp_path / "joined.json")
    assert load_record(tmp_path / "joined.json") == record and verify(record) is None


def test_her_weapon_and_the_levels_of_the_same_name_each_keep_their_stats(party):
    other = {SWORD: {"skill": "sword", "damage": 1, "edge": 9, "injury": 9}}
    draft = Draft(duel(fighter(weapon=SWORD), weapons=other))
    level = level_from(draft.data)
    lineup = Lineup({1: [Pick("heroes", "Éowen")]})
    add_to_draft(party, party.data["heroes"][0], level, draft, 1)
    for played in (lineup.applied(level, party), level_from(draft.data)):
        pip, hero = played.fighters[0], played.fighters[-1]
        assert [played.weapons[each.weapon].damage for each in (pip, hero)] == [1, 5]
        assert (hero.favourite, hero.hope) == (hero.weapon, 9)


def test_a_hero_keeps_its_name_and_creatures_are_numbered(party):
    wolves = [Pick("creatures", "Loup gris")] * 2
    lineup = Lineup({0: [Pick("level", "Pip"), *wolves], 1: [Pick("heroes", "Pip")]})
    played = lineup.applied(level_from(duel()), party)
    assert [each.name for each in played.fighters] == ["Pip 2", "Loup gris", "Loup gris 2", "Pip"]


def test_a_goal_follows_its_side_and_goes_with_its_fighter(party):
    lineup = Lineup({0: [Pick("heroes", "Éowen")]}, {0: "La compagnie"})
    hold = level_from(duel(goal={"kind": "hold", "side": "Rats", "rounds": 3}))
    protect = level_from(duel(goal={"kind": "protect", "fighter": "Pip"}))
    assert lineup.applied(hold, party).goal.side == "La compagnie"
    assert lineup.applied(protect, party).goal is None


def test_a_hero_without_the_stats_of_the_rules_is_told_of(party):
    lineup, level = (
        Lineup({0: [Pick("heroes", "Éowen")]}),
        load_level(level_path("guard-and-thief")),
    )
    assert "Éowen" in (fault := refusal(lineup.applied, level, party)[0]) and "life" in fault
