import shutil

import pytest

from game.table.party import Party, party_path
from game.ui.table.party_screen import PartyScreen
from game.world.rulings import RemoveFighter, SetStat
from tests.support.files import PARTY
from tests.support.table_window import click, fill, settle, sit
from tests.support.window import Player, layout_faults

HEROES = {"Éowen": "knight", "Gimlor": "dwarf", "<i>{ $x }</i>": "elf", 'O\'Brien "2"': "wizard"}


def own_the_sample():
    party_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(PARTY, party_path())


def enter(master, name, look):
    click(master, "add:0", "recruit:traveller")
    master.write(name)
    click(master, f"look:{look}", "colour")
    fill(master, "edit:endurance", "24")
    fill(master, "edit:hope", "10")


def left_with(view):
    sheets = [view.fighters[name] for name in HEROES]
    return [(each.endurance, each.wounds, each.hope) for each in sheets]


def fight(master, **hurts):
    """The first two heroes are hurt, and then the foes flee."""
    click(master, "start")
    settle(master)
    view = master.scene.match.live.view
    before = left_with(view)
    click(master, "table:rulings")
    for name in list(HEROES)[:2]:
        click(master, f"who:{name}", "stat:hope\tleft")
        fill(master, "takes:endurance", str(hurts["loss"]))
    click(master, *["stat:wounds\tright"] * hurts["wound"], "apply")
    for foe in view.roster(1):
        click(master, "table:rulings", f"who:{foe.name}", "remove")
    settle(master)
    return before


def test_four_heroes_are_entered_fight_twice_with_carry_over_and_are_there_next_time():
    with Player("fr", speed="instant") as master:
        click(master, "table", "party")
        for name, look in HEROES.items():
            enter(master, name, look)
        click(master, "close", "lineup", "heroes:0", "close")
        assert fight(master, loss=5, wound=True) == [(24, 0, 10)] * 4
        assert master.sees("Endurance 19/24 · Espoir 9 · 1 blessure")
        click(master, "carry", "level:sewer-ambush")
        assert fight(master, loss=3, wound=False) == [(19, 0, 9), (19, 1, 9), *[(24, 0, 10)] * 2]
        click(master, "carry")
    with Player("fr", speed="instant") as master:
        click(master, "table", "lineup", "heroes:0", "close", "start")
        show = master.scene.show
        assert left_with(show.field) == [(16, 0, 8), (16, 1, 8), *[(24, 0, 10)] * 2]
        assert [(show.looks[name].kind, show.looks[name].colour) for name in HEROES] == [
            (look, "red") for look in HEROES.values()
        ]
        assert set(HEROES) <= set(master.texts)
        master.app.unwind()
        master.wait()
        click(master, "table", "party", "rest-all", "close", "lineup", "heroes:0", "close", "start")
        assert left_with(master.scene.show.field) == [(24, 0, 10)] * 4


@pytest.fixture
def master():
    own_the_sample()
    with Player(speed="instant") as player:
        yield player


def test_a_faulty_edit_is_not_saved_and_a_removal_can_be_undone(master):
    before = party_path().read_bytes()
    click(master, "table", "party")
    fill(master, "edit:name", "Pip")
    click(master, "close")
    assert master.sees("already called") and party_path().read_bytes() == before
    click(master, "close", "undo", "remove")
    master.wait(8, 0.1)
    assert list(Party.own().members("heroes")) == ["Pip"]
    click(master, "undo", "close")
    assert list(Party.own().members("heroes")) == ["Éowen", "Pip"]


def test_a_faulty_file_is_told_of_and_never_opened_for_writing(master):
    party_path().write_text(text := '[[heroes]]\nname = "A"\nkind = "theif"\n')
    click(master, "table", "party")
    assert master.sees("theif") and not any(isinstance(s, PartyScreen) for s in master.app.scenes)
    click(master, "close", "lineup")
    assert master.sees("theif") and party_path().read_text() == text


def test_a_side_left_empty_does_not_start(master):
    click(master, "table", "lineup", "clear:1", "close", "start")
    assert master.sees("at least one fighter") and not master.page.find("table:undo")


def test_the_party_is_offered_in_the_middle_of_a_battle_and_in_the_builder(master):
    match = sit(master, "mill-race")
    click(master, "table:rulings", "add", "heroes:Éowen", "table:rulings", "add")
    assert not master.page.find("heroes:Éowen")
    click(master, "creatures:Loup gris")
    assert {"Éowen", "Loup gris"} <= match.live.view.fighters.keys()
    master.app.unwind()
    master.wait()
    click(master, "builder", "add:1", "party", "heroes:Éowen")
    assert master.scene.draft.sides[1]["fighters"][-1]["name"] == "Éowen"
    assert master.scene.draft.weapons["épée-longue"]["damage"] == 5


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_screen_fits_with_the_largest_text(lang):
    own_the_sample()
    with Player(lang, speed="instant", text_size=125) as master:
        faults = []
        for name in (
            "table",
            "party",
            "tab:weapons",
            "close",
            "lineup",
            "heroes:0",
            "close",
            "start",
        ):
            click(master, name)
            faults += layout_faults(master.page)
        match = master.scene.match
        foes = (RemoveFighter(each.name) for each in match.live.view.roster(1))
        match.rule(SetStat("Éowen", "endurance", 0), *foes)
        master.until(lambda: master.page.find("carry"))
        assert faults + layout_faults(master.page) == []
