"""The builder's options and weapons, and a published sheet entered as it stands."""

import pygame

from game import load_level
from game.builder.draft_weapons import DraftWeapons
from game.builder.drafts import Draft
from game.content.levels import level_from
from game.rules.options import RuleOptions
from tests.support.builder import shelved
from tests.support.files import duel, fighter


def clicks(player, *names):
    for name in names:
        player.click(name)


def name_it(player, name):
    player.click("edit:name")
    for _ in range(20):
        player.press(pygame.K_BACKSPACE)
    for letter in name:
        player.write(letter)


def test_each_option_has_a_switch_and_one_sets_them_all(player):
    def in_play():
        return level_from(player.scene.draft.data).rule_table.options

    clicks(player, "builder", "tab:options")
    for name in RuleOptions._fields:
        player.click(f"edit:options.{name}")
        assert in_play() == RuleOptions(**{name: False})
        player.click(f"edit:options.{name}")
    clicks(player, "edit:as_written", "edit:options.one_weapon")
    assert in_play() == (*[False] * 5, True)
    clicks(player, "edit:as_written", "edit:as_written")
    assert not player.scene.draft.unsaved


def test_a_sheet_with_a_new_weapon_is_entered_and_taken_to_the_table(player):
    clicks(player, "builder", "fighter:0:0", "edit:armour_bonus\tright", "tab:weapons")
    clicks(player, "edit:favourite_adds_body", "weapons", "new-weapon")
    # On its way, this name is that of another weapon.
    name_it(player, "pike of oak")
    clicks(player, "edit:damage\tright", "edit:blunt", "edit:awkward.power", "close")
    clicks(player, "edit:spare_weapons.0\tback", "edit:spare_weapons.1", "table", "start")
    level = player.scene.match.level
    guard, weapon = level.fighters[0], level.weapons["pike-of-oak"]
    assert guard.close_weapons[:2] == (guard.weapon, "pike-of-oak")
    assert (guard.armour_bonus, guard.favourite_adds_body) == (1, True)
    assert (weapon.damage, weapon.blunt) == (level.weapons[guard.weapon].damage + 1, True)
    assert "power" in weapon.awkward
    player.app.unwind()
    player.wait()
    player.click("builder")
    assert level_from(player.scene.draft.data).fighters == level.fighters


def test_a_changed_weapon_of_the_armoury_is_reset(player):
    clicks(player, "builder", "weapons", "weapon:knife", "edit:damage\tright", "close")
    assert level_from(player.scene.draft.data).weapons["knife"].damage == 4
    clicks(player, "weapons", "weapon:knife", "remove-weapon", "close")
    assert not player.scene.draft.unsaved


def test_a_renamed_weapon_stays_with_its_bearers_and_keeps_its_own_skill():
    glaive = {"skill": "glaive", "damage": 5, "edge": 9, "injury": 14, "life": 1, "breath": 1}
    sheet = fighter(weapon=["knife", "Glaive"], favourite="glaive", skills={"glaive": 3})
    draft = Draft.of_file(shelved("levels", "own.toml", duel(sheet, weapons={"glaive": glaive})))
    weapons = DraftWeapons(draft)
    assert not weapons.can_remove("glaive") and not weapons.is_free("Needle Sword")
    weapons.rename("glaive", "Vouge")
    first = level_from(draft.data).fighters[0]
    assert (first.spare_weapons, first.favourite, first.skills) == (
        ("vouge",),
        "vouge",
        {"vouge": 3},
    )
    weapons.set("vouge", "skill", "spear")
    assert level_from(draft.data).fighters[0].skills == {}


def test_a_sheet_from_a_file_is_saved_as_the_same_sheet():
    path = shelved("levels", "own.toml", duel(fighter(weapon="pike, knife", armour="3D + 1")))
    before = load_level(path)
    Draft.of_file(path).save(path)
    assert load_level(path) == before
