import pygame
import pytest

from game.records.files import load_record, save_record
from game.table.house_rules import house_rules_path, own_house_rules
from game.ui.battle.match import Match
from tests.support.table_window import ROLLED, THIEF, click, fill, last, settle, sit, type_in
from tests.support.window import Player, layout_faults
from tests.support.words import millet

UNSCHOOLED = ["Guard.moves=none", f"{THIEF}.moves=none", f"{THIEF}.handfuls=0"]


@pytest.fixture
def master():
    with Player(speed="instant") as player:
        yield player


def to_the_guards_move(master, **how):
    match = sit(master, "guard-and-thief", changes=UNSCHOOLED, **how)
    while not master.page.find("improvise"):
        master.press(pygame.K_RETURN)
        settle(master)
    return match


def improvise(master, name, *picks):
    click(master, "improvise")
    master.write(name)
    click(master, *picks)


@pytest.mark.parametrize(
    ("dice", "outcome", "life", "marks"),
    [
        ((6, 2, 3), "move", 0, ()),
        ((3, 3), "hit", 5, ()),
        ((2, 5), "miss", 9, ()),
        ((1, 5), "answer", 9, ("blinded",)),
    ],
)
def test_the_guards_example_is_improvised_and_gives_each_of_its_four_outcomes(
    master, tmp_path, dice, outcome, life, marks
):
    match = to_the_guards_move(master)
    improvise(master, "Planter la gorge", "threshold:6", "like:aim-head", "like:pierce")
    fill(master, "damage", "2")
    click(master, "declare")
    improvise(master, "Millet concassé", "like:trick", "declare")
    settle(master)
    assert master.sees("Planter la gorge at +6") and master.sees("Millet concassé at +3")
    scene = master.scene
    for face in dice:
        type_in(master, face)
    fighters = scene.show.field.fighters
    assert last(match, "outcome").outcome == outcome
    assert (fighters[THIEF].life, fighters["Guard"].marks) == (life, marks)
    save_record(match.record, path := tmp_path / "evening.json")
    assert millet("replay", path, "--verify").exit_code == 0
    master.app.unwind()
    show = master.open(Match.replay(load_record(path))).show
    master.until(lambda: show.head.caught_up)
    assert (show.field.fighters[THIEF].life, show.field.fighters["Guard"].marks) == (life, marks)


def test_the_odds_follow_each_change_and_are_those_of_the_roll(master):
    match = to_the_guards_move(master)
    improvise(master, "Feinte")
    assert "31%" in master.texts and "11%" not in master.texts
    click(master, "threshold:6")
    assert "11%" in master.texts and not match.live.rulings
    click(master, "declare", "option:none")
    assert master.sees("Feinte at +6, 11%")


def test_it_is_one_step_to_undo_and_is_offered_again_afterwards(master):
    match = to_the_guards_move(master)
    before = match.record
    improvise(master, "Feinte", "declare", "improvise", "idea:0", "declare")
    assert last(match, "move").move == "feinte-1" and last(match, "move").as_answer
    click(master, "table:undo", "table:undo")
    assert match.record == before and "feinte-1" not in match.live.view.level.moves


def test_one_that_cannot_be_declared_says_why(master):
    match = to_the_guards_move(master)
    click(master, "table:rulings", f"who:{THIEF}", "mark:disarmed", "apply")
    improvise(master, "Encore", "conditions:disarmed", "declare")
    master.click("name")
    master.press(pygame.K_RETURN)
    assert master.sees("no weapon") and len(match.live.rulings) == 1


def test_a_player_facing_the_ai_is_asked_for_answers_whatever_the_standing_order(master):
    master.app.change(answer="always")
    match = to_the_guards_move(master, players=(None, "brute"), typed=ROLLED)
    if match.question.kind == "move":
        click(master, "option:plain")
        settle(master)
    assert match.question.kind == "answer" and not master.page.find("standing-order")


def test_a_house_rule_keeps_its_name_as_text_and_is_there_the_next_evening():
    name = '<b>{ $x } "100%" \\ [é]'
    with Player(speed="instant") as master:
        to_the_guards_move(master)
        improvise(master, name, "threshold:9")
        fill(master, "change", "-4")
        click(master, "rounds\tback", "rounds\tback", "keep")
    (rule,) = own_house_rules()
    assert (rule.name, rule.threshold, rule.change, rule.rounds) == (name, 9, -4, None)
    with Player(speed="instant") as master:
        match = to_the_guards_move(master)
        click(master, "improvise", "idea:0", "declare", "option:none")
        for face in (6, 6, 6, 1):
            type_in(master, face)
        assert match.live.view.forecast(THIEF, "Guard").attack_terms["b-x-100-e-1"] == -4
        assert master.sees(name)
        click(master, "option:attack Guard", "improvise", f"forget:{name}")
        assert own_house_rules() == ()
        click(master, "keep")
    assert own_house_rules() == (rule,)


def test_a_faulty_file_of_house_rules_is_told_of_and_never_written_over(master):
    house_rules_path().parent.mkdir(parents=True, exist_ok=True)
    house_rules_path().write_text(text := '[[house_rules]]\nname = "A"\ntreshold = 3\n')
    to_the_guards_move(master)
    improvise(master, "B")
    assert master.sees("treshold")
    click(master, "keep")
    assert master.sees("treshold") and house_rules_path().read_text() == text


def test_a_skill_roll_interrupts_the_battle_which_then_goes_on(master):
    match = sit(master, "mill-race", ROLLED, changes=["volleys=0", "Wren.skills.hunting=2"])
    asked = match.question
    click(master, "menu", "dice:0", "table:test", f"who:{asked.fighter}", "who:Wren")
    click(master, "skill:hunting", "who:Barley")
    fill(master, "tn", "16")
    click(master, "call")
    assert master.sees("Barley tests Hunting") and master.sees("against TN 16")
    click(master, "throw")
    type_in(master, 7, 6, 3)
    assert master.sees("Wren tests Hunting: [7] + [6][3] = 16 against 16, superior")
    assert match.question == asked


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_dialog_fits_with_the_largest_text_and_its_moves_are_staged(lang):
    with Player(lang, speed="instant", text_size=125, paints=True) as master:
        match, faults = to_the_guards_move(master), []
        for picks in (("like:fell", "like:double", "conditions:blinded"), ("like:counter",)):
            improvise(master, "Sable", *picks, "change\tleft")
            faults += layout_faults(master.page)
            click(master, "declare")
        for face in (6, 6, 6, 1):
            type_in(master, face)
        master.app.change(speed="faster")
        show = master.open(Match.replay(match.record)).show
        while not show.head.caught_up:
            master.wait(seconds=0.1)
        assert faults == [] and "sable-1" in show.field.fighters[THIEF].marks
