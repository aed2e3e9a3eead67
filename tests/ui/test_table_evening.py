"""What a game master meets in an evening's play, in French."""

import pygame
import pytest

from game import Option
from game.builder.draft_fighters import DraftFighter
from game.records.files import save_record
from game.rules.fate import SKULL, STAR
from game.table.party import Party
from game.text.plain_words import harm_words
from game.ui.table.match import TableMatch
from game.ui.table.scene import TableScene
from game.world.rulings import SetCondition, SetStat
from tests.support.table import level
from tests.support.table_window import click, fill, last, settle, sit, type_in
from tests.support.window import Player, layout_faults
from tests.support.words import millet

AS_WRITTEN = ["rules=fate", "as_written=true", "Orcs.stances=false"]


@pytest.fixture
def master():
    with Player("fr", speed="instant") as player:
        yield player


def seat(master, laid):
    match = TableMatch.lay(laid, (None, None), (True, True), seed=1)
    master.app.push(TableScene(master.app, match))
    settle(master)
    return match


def play_until(match, kind, stance="defensive"):
    """Every die shows 1, so nobody is hit on the way."""
    while not (decision := match.live.decision) or decision.kind != kind:
        if decision is None:
            match.enter((1,) * len(match.live.roll_request.dice))
        else:
            match.commit(
                next((o for o in decision.options if o.name == stance), decision.options[0])
            )


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("name", "face"), [("skull", SKULL), ("star", STAR)])
def test_the_letter_under_a_face_gives_it(lang, name, face):
    with Player(lang, speed="instant") as master:
        match = sit(master, "mill-race")
        dice = len(match.live.roll_request.dice)
        master.press(ord(master.app.say(f"table-key-{name}").lower()))
        type_in(master, *[2] * (dice - 1))
        assert match.live.rolls == [(face, *[2] * (dice - 1))]


def test_erasing_an_undone_roll_starts_again_from_the_fate_die(master):
    match = seat(master, level("fate", Ash={"skills": {"battle": 2}}))
    type_in(master, 1, 1, 1)
    click(master, "table:undo")
    for _ in range(3):
        master.press(pygame.K_BACKSPACE)
    type_in(master, 9, 2, 3)
    assert match.live.rolls == [(9, 2, 3)]


@pytest.mark.parametrize(
    ("typed", "armour"),
    [("3d+1", (3, 1)), ("2D6 - 1", (2, -1)), ("4d", (4, 0)), ("3d+1\b2", (3, 2))],
)
def test_armour_is_typed_as_a_sheet_has_it(master, typed, armour):
    click(master, "table", "party", "add:0", "recruit:guard")
    fill(master, "edit:armour_bonus", "5")
    click(master, "edit:armour")
    for character in typed:
        master.write(character)
    click(master, "close")
    hero = DraftFighter(Party.own().data["heroes"][0])
    assert (hero["armour"], hero["armour_bonus"]) == armour


def test_a_new_hero_has_the_default_gender_and_a_reset_is_not_called_redo(master):
    click(master, "table", "party", *["add:0", "recruit:guard"] * 2)
    assert master.sees("Masculin") and master.sees("Réinitialiser") and not master.sees("Rétablir")
    assert not layout_faults(master.page)


def test_a_new_weapon_is_named_at_once_keeps_its_capitals_and_can_be_the_favourite(master):
    click(
        master, "table", "party", "add:0", "recruit:guard", "tab:weapons", "weapons", "new-weapon"
    )
    master.write("Lame d'Arnor")
    click(master, "close", "edit:spare_weapons.0\tback")
    favourites = set()
    for _ in range(5):
        click(master, "edit:favourite")
        favourites.add(DraftFighter(master.scene._editor.part)["favourite"])
    hero = DraftFighter(master.scene._editor.part)
    assert favourites == {"none", "bare-hands", hero["weapon"], "lame-d'arnor"}
    click(master, "close", "level:mill-race", "as-written", "lineup", "heroes:0", "close", "start")
    settle(master)
    assert master.sees("Lame d'Arnor") and not layout_faults(master.page)


def test_the_sheet_has_every_weapon_with_its_edge_and_injury(master):
    gear = {"weapon": ["sword", "spear"], "ranged": "bow"}
    match = seat(master, level("fate", as_written=True, Ash=gear))
    sheet = match.live.view.fighters["Ash"]
    for weapon in (sheet.weapon, *sheet.spare_weapons, sheet.ranged):
        row = master.page.find(f"sheet:weapon:{weapon.name}").rect
        shown = [each.text for each in master.page.written if row.collidepoint(each.rect.center)]
        assert {str(weapon.edge), str(weapon.injury)} <= set(shown)
    assert master.sees("Taille") and not layout_faults(master.page)


def test_a_ruse_is_improvised_under_fate_and_its_record_verifies(master, tmp_path):
    match = sit(master, "mill-race", changes=AS_WRITTEN)
    play_until(match, "move")
    attack = match.live.decision.attack
    master.until(lambda: master.page.find("improvise"))
    master.press(pygame.K_i)
    click(master, "conditions:blinded", "declare")
    while match.live.decision:
        match.commit(match.live.decision.options[0])
    match.enter((9, *[5] * (len(match.live.roll_request.dice) - 1)))
    play_until(match, "action")
    assert last(match, "outcome").outcome == "move"
    assert "blinded" in match.live.view.fighters[attack.target].marks
    save_record(match.record, path := tmp_path / "ruse.json")
    assert millet("replay", path, "--verify").exit_code == 0


def test_a_hold_is_ruled_under_fate_and_struggled_against(master):
    match = seat(master, level("fate"))
    play_until(match, "action")
    actor = match.live.decision.fighter
    foe = match.live.decision.options[0].target
    match.rule(SetCondition(foe, "held", True, actor))
    while match.live.decision:
        match.commit(Option("pass"))
    assert match.live.roll_request.purpose == "struggle"


def test_the_log_says_why_a_fighter_knocked_back_before_round_1_has_no_choice(master):
    match = seat(master, level("fate"))
    match.rule(SetCondition("Ash", "knocked-back", True))
    play_until(match, "action")
    master.until(lambda: master.sees("ne choisit pas"))


def test_as_written_a_foe_hits_at_its_targets_stance_and_misses_by_no_margin(master):
    match = sit(master, "mill-race", changes=AS_WRITTEN)
    play_until(match, "action")
    play_until(match, "stance")
    narrator, events = master.scene.show.narrator, match.events
    told = "\n".join(
        line
        for at, event in enumerate(events)
        for line in (narrator.tell(event), *narrator.working(event, events[:at]))
    )
    assert "12 (cible Défensive) +" in told and "dans la mêlée" in told
    assert "sans position" not in told and "arge" not in told
    master.until(lambda: master.sees("Raté"))
    assert not master.sees("pour le défenseur")
    assert sum(each.name.startswith("column:melee") for each in master.page.controls) == 1


@pytest.mark.parametrize("side", [0, 1])
def test_a_side_flees_from_the_menu_and_the_heroes_are_carried_over(master, side):
    click(master, "table", "party", "add:0", "recruit:guard")
    master.write("Balin")
    click(master, "close", "level:mill-race", "lineup", "heroes:0", "close", "start")
    settle(master)
    match = master.scene.match
    match.rule(SetStat("Balin", "endurance", 7))
    click(master, "menu")
    assert not layout_faults(master.page)
    click(master, "end", f"yield:{side}")
    master.until(lambda: master.page.find("carry"))
    assert match.live.view.winner == 1 - side
    click(master, "carry")
    assert Party.own().members("heroes")["Balin"]["endurance_now"] == 7


def test_a_blow_that_does_nothing_is_not_told_as_minus_0(master):
    match = seat(master, level("brawl", Grub={"armour": 9}))
    assert (
        harm_words(match.live.view.forecast("Ash", "Grub"), master.scene.show.say) == "aucun dégât"
    )


def test_a_wound_is_not_called_likely_beside_a_low_chance(master):
    match = seat(master, level("fate", Grub={"parry": 30, "armour": 0}))
    odds, say = match.live.view.forecast("Ash", "Grub"), master.scene.show.say
    assert "probable" in harm_words(odds, say) and "blessure" not in harm_words(odds, say, True)
