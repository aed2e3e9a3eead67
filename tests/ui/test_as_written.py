"""The rules as written, through the window."""

import pytest

from game import Option
from game.lessons.loading import bundled_lessons, load_lesson
from game.ui.lessons.scene import open_lesson
from game.ui.table.match import TableMatch
from game.ui.table.scene import TableScene
from tests.support.table import level
from tests.support.window import Player, layout_faults


def test_one_click_lays_the_table_as_written_and_another_takes_it_back():
    with Player(speed="instant") as player:
        player.click("table")
        player.click("level:mill-race")
        usual = player.scene.level
        player.click("as-written")
        player.click("as-written")
        assert player.scene.level == usual
        player.click("as-written")
        player.click("start")
        laid = player.scene.match.level
    assert laid.rules == "fate" and not any(laid.rule_table.options)
    assert [side.stances for side in laid.sides] == [True, False]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_warning_a_weapon_and_an_allys_die_are_asked_for(lang):
    sheets = {
        "Ash": {"weapon": ["sword", "spear"], "skills": {"awareness": 2}},
        "Cedar": {"skills": {"battle": 1}},
    }
    ambush = level("fate", ("Ash", "Birch", "Cedar"), as_written=True, opening="ambush", **sheets)
    match = TableMatch.lay(ambush, (None, None), (True, True), seed=1)

    def roll(*rolls):
        for faces in rolls:
            match.enter(faces)

    def pick(option):
        player.until(lambda: player.page.find(f"option:{option}"))
        assert not layout_faults(player.page)
        player.click(f"option:{option}")

    with Player(lang, speed="instant") as player:
        player.app.push(TableScene(player.app, match))
        roll((9, 6, 1), (1,), (1,))
        pick("warn Cedar")
        roll((1,), (9, 5), (1,), (1,))
        while match.battle.decision.kind == "stance":
            match.commit(Option("open"))
        for option in ("attack Grub", "spear", "plain", "none", "yes Cedar"):
            pick(option)
        assert match.battle.view.fighters["Ash"].weapon.name == "spear"
        assert len(match.battle.roll_request.dice) == 5


@pytest.mark.parametrize(
    ("name", "marked"), [("stances", True), ("skirmish", True), ("damage", False)]
)
def test_a_lesson_marks_a_ruling_when_it_teaches_one(name, marked):
    with Player(speed="instant") as player:
        open_lesson(player.app, load_lesson(bundled_lessons()[name]))
        player.until(lambda: player.page.find("rule:" + player.scene.step.rules[0]))
        assert player.sees("Our ruling") == marked
