import shutil

import pytest

from game import load_level
from game.builder.autosave import autosave_draft, autosaved_draft
from game.builder.draft_checks import DraftCheck
from game.builder.draft_fighters import DraftFighter
from game.builder.drafts import Draft
from game.builder.level_files import path_for, safe_stem
from game.content.levels import level_from, level_names, level_path
from game.content.user_files import own_folder
from game.records.replay import ReplayState
from game.storage.folders import home
from tests.support.builder import shelved
from tests.support.files import FIXTURES, duel, fighter, fought, told


def blank():
    return Draft.blank("Mine", "Rats", "Orcs")


def saved(draft):
    draft.save(path := draft.destination())
    return load_level(path)


@pytest.mark.parametrize("path", [*map(level_path, level_names()), FIXTURES / "level.toml"])
def test_a_level_opened_and_saved_is_the_same_battle(path):
    assert saved(Draft.of_file(path)).model_dump() == load_level(path).model_dump()


def test_loose_spelling_and_what_was_taken_away_survive_the_round_trip():
    guard = {"Name": "Pip", "KIND": "Spear Rat", "weapon": "None", "moves": "ALL", "Hope": "4"}
    path = shelved("levels", "x.toml", duel(guard, Moves={"Trick": {"As Answer": "none"}}))
    before, draft = load_level(path), Draft.of_file(path)
    assert DraftFighter(draft.fighters[0])["parry"] == before.fighters[0].parry
    assert saved(draft) == before


def test_only_what_differs_from_the_kind_is_written():
    recruit = DraftFighter(blank().fighters[0])
    untouched, hope, sword = dict(recruit.table), recruit["hope"], recruit.skill("sword")
    moves = blank().moves
    recruit["hope"] = hope + 1
    recruit.set_skill("sword", 0)
    recruit.toggle_move("stun", moves)
    assert (recruit.table["skills"], recruit.known_moves(moves)[-1]) == ({"sword": 0}, "stun")
    recruit["hope"] = hope
    recruit.set_skill("sword", sword)
    recruit.toggle_move("stun", moves)
    assert recruit.table == untouched


@pytest.mark.parametrize("rules", ["skirmish", "brawl"])
@pytest.mark.parametrize("kind", ["thief", None])
def test_the_ticked_moves_and_traits_are_those_of_the_battle(rules, kind):
    draft = blank()
    draft["rules"] = rules
    recruit = DraftFighter(draft.add_fighter(0, kind, "rat"), rules)
    untouched = dict(recruit.table)
    for name in (None, "feint", "throat", "mob", "opportunist") * 2:
        if name in draft.moves:
            recruit.toggle_move(name, draft.moves)
        elif name:
            recruit.toggle_trait(name)
        fighter = ReplayState(level_from(draft.data)).fighters[recruit["name"]].profile
        known = {move.name for move in (*fighter.stats.moves, *fighter.stats.answers)}
        assert known == set(recruit.known_moves(draft.moves))
        assert {each.name for each in fighter.effects} == set(recruit["traits"])
    assert recruit.table == untouched


def test_a_stat_left_out_is_shown_as_the_battle_will_have_it():
    recruit = DraftFighter((data := duel(fighter(body=7)))["sides"][0]["fighters"][0])
    recruit.table |= {"weapon": "knife", "favourite": "knife", "hope": 1, "skills": {"dagger": 2}}
    left_out = fought(level_from(data)).events
    recruit.table |= {
        key: recruit[key] for key in ("damage_bonus", "favoured_body", "endurance_now")
    }
    assert fought(level_from(data)).events == left_out


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_recruits_have_names_of_their_own_and_the_stats_of_any_rules(rules):
    draft = blank()
    draft["rules"] = rules
    for _ in range(15):
        draft.add_fighter(0, kind="thief")
        draft.add_fighter(1, species="badger")
    review = DraftCheck.of(draft)
    assert (len(review.level.fighters), review.warnings) == (32, ())


def test_a_goal_follows_its_fighter_through_a_name_that_is_anothers():
    data = duel(fighter("Pip"), fighter("Pi"), goal={"kind": "protect", "fighter": "pip"})
    draft = Draft.of_file(shelved("levels", "x.toml", data))
    pip, other = draft.fighters[:2]
    for name in ("Pi", "P", "Po"):
        draft.rename(pip, name)
    draft.rename(other, "Bo")
    assert saved(draft).goal.fighter == "Po"
    assert [draft.can_remove_fighter(0, each) for each in (pip, other)] == [False, True]


def test_a_fault_is_laid_at_its_part_and_its_key():
    draft = Draft.of_file(level_path("guard-and-thief"))
    draft["rules"] = "fate"
    thief, guard = draft.fighters
    thief |= {"body": 1, "parry": 1, "endurance": 5, "endurance_now": 6}
    draft.rename(draft.sides[1], "")
    review = DraftCheck.of(draft)
    assert "endurance_now" in review.keys_at_fault(draft, thief)
    assert review.keys_at_fault(draft, guard) == {"body", "parry", "endurance"}
    assert [bool(review.faults_of(draft, side)) for side in draft.sides] == [False, True]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Échauffourée au cœur", "echauffouree-au-coeur"),
        ("../../x", "x"),
        ('C:\\a<b>:"?*|. ', "c-a-b"),
        ("NUL", "nul-level"),
        ("com¹", "com1-level"),
        ("鼠", "level"),
        ("ﬃ" * 60, "ffi" * 16),
    ],
)
def test_a_file_name_is_safe_whatever_the_levels(name, stem):
    assert safe_stem(name) == stem


def test_a_saved_level_never_takes_a_bundled_ones_name():
    assert path_for("Mill Race") == own_folder("levels") / "my-mill-race.toml"


def test_only_what_the_draft_itself_wrote_may_be_replaced_unasked():
    other, draft = shelved("levels", "MINE.toml", duel()), blank()
    assert draft.destination() == other and draft.would_lose(other)
    draft.save(other)
    draft["volleys"] = 2
    assert not draft.would_lose(draft.destination())
    other.write_text(other.read_text(encoding="utf-8") + "# My note\n", encoding="utf-8")
    assert draft.would_lose(draft.destination())


def test_a_draft_is_kept_with_its_faults():
    draft = blank()
    draft.rename(draft.fighters[0], "")
    assert autosave_draft(draft) is None
    again, troubles = autosaved_draft()
    assert (again.data, again.unsaved, troubles) == (draft.data, True, [])


def test_the_sample_draft_of_format_1_opens():
    home().mkdir()
    shutil.copy(FIXTURES / "draft.toml", home())
    draft, _ = autosaved_draft()
    assert draft.unsaved and DraftCheck.of(draft).level.name == "Unfinished"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format = 1\n\n[level]", "format = 2\n\n[level]", "format 2 is newer"),
        ("hope = 5", 'hope = "lots"', "whole number"),
        ("hope = 5", 'HOPE = "5"', "not a draft"),
    ],
)
def test_a_draft_that_cannot_be_shown_is_set_aside(old, new, words):
    home().mkdir()
    text = (FIXTURES / "draft.toml").read_text(encoding="utf-8").replace(old, new)
    (home() / "draft.toml").write_text(text, encoding="utf-8")
    draft, troubles = autosaved_draft()
    assert draft is None and words in told(troubles[0])
    assert (home() / "draft.damaged-1.toml").read_text(encoding="utf-8") == text
