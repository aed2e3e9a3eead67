import json

import pygame
import pytest

from game import Battle, SeededDice, load_level, load_policy, play
from game.content.recruits import of_kind
from game.policies.background import BackgroundChooser
from game.records.files import load_record, verify
from game.records.undo import UndoPoint
from game.ui.battle.match import Match
from game.ui.table.dice_prompt import FACE_KEYS
from game.ui.table.match import TableMatch
from game.ui.table.setup import TableSetup
from game.world.rulings import AddFighter, Adjust
from tests.support.files import FIXTURES
from tests.support.table_window import ROLLED, THIEF, TYPED, click, fill, last, settle, sit, type_in
from tests.support.window import Player, layout_faults
from tests.support.words import millet, refused

SAMPLE = FIXTURES / "table.json"


@pytest.fixture
def master():
    with Player(speed="instant") as player:
        yield player


def to_the_guards_thrust(master):
    click(master, "confirm", "confirm", f"option:attack {THIEF}", "option:throat", "option:trick")
    settle(master)


@pytest.mark.parametrize(
    ("dice", "outcome", "life", "breath", "marks"),
    [
        ((6, 2, 3), "move", 0, 12, ()),
        ((3, 3), "hit", 5, 10, ()),
        ((2, 5), "miss", 9, 12, ()),
        ((1, 5), "answer", 9, 12, ("blinded",)),
    ],
)
def test_the_guards_example_typed_in_as_real_dice_gives_each_of_its_four_outcomes(
    master, dice, outcome, life, breath, marks
):
    click(master, "table")
    while not master.page.find("level:guard-and-thief"):
        master.press(pygame.K_PAGEDOWN)
    click(master, "level:guard-and-thief", "start")
    settle(master)
    to_the_guards_thrust(master)
    scene = master.scene
    for face in dice:
        type_in(master, face)
    match = scene.match
    thief, guard = (scene.show.field.fighters[name] for name in (THIEF, "Guard"))
    assert last(match, "outcome").outcome == outcome
    assert (thief.life, thief.breath, guard.marks) == (life, breath, marks)
    assert match.record.rolls == tuple(zip(dice))


def test_it_says_whose_die_it_needs_and_asks_again_for_a_six(master):
    sit(master, "guard-and-thief")
    to_the_guards_thrust(master)
    assert master.sees(f"Guard rolls to attack {THIEF}") and master.sees("against d6 + Reaction 4")
    click(master, "face:6", "confirm")
    assert master.sees("A 6! Guard rolls it again")
    click(master, "face:2", "confirm")
    assert master.sees(f"{THIEF} rolls to defend") and master.sees("against 13")


def test_an_impossible_face_is_refused_and_a_wrong_one_can_be_corrected(master):
    match = sit(master, "mill-race")
    dice = len(match.live.roll_request.dice)
    master.press(pygame.K_k)
    for impossible in (7, 10, 12):
        master.press(0, FACE_KEYS[impossible][0])
        assert master.sees("only 1 to 6")
    master.press(pygame.K_RETURN)
    assert not match.live.rolls
    master.press(0, FACE_KEYS[5][0])
    master.press(pygame.K_BACKSPACE)
    click(master, *["face:2"] * (dice - 1), "slot:0")
    type_in(master, 10)
    assert match.live.rolls == [(10, *[2] * (dice - 1))]


def test_the_games_dice_are_those_of_the_seed_under_any_other_command(master):
    match = sit(master, "guard-and-thief", ROLLED, ("brute", "trickster"))
    with Battle(match.level, SeededDice(3)) as battle:
        play(battle, [load_policy("brute"), load_policy("trickster")])
        assert match.events == battle.events


def test_two_people_are_asked_what_standing_orders_would_decide(master):
    master.app.change(answer="never")
    match = sit(master, "guard-and-thief")
    click(master, "confirm", "confirm", f"option:attack {THIEF}", "option:plain")
    assert match.question.kind == "answer" and not master.page.find("standing-order")
    assert [chosen.option.name for chosen in match.choices[:2]] == ["+0", "+0"]


def test_after_an_undo_the_games_dice_can_be_turned_to_other_faces(master):
    match = sit(master, "guard-and-thief", ROLLED)
    to_the_guards_thrust(master)
    while match.live.rolls:
        master.press(pygame.K_u)
        master.wait(2)
    face = 1 if match.undone_faces == (6,) else 6
    type_in(master, face)
    assert last(match, "exchange").faces[0] == face
    assert last(match, "ruled-dice").fighter == "Guard"
    assert verify(match.record) is None


def test_the_game_can_be_stopped_before_its_next_roll(master):
    match = sit(master, "guard-and-thief", ROLLED)
    click(master, "table:rulings", "set-dice")
    to_the_guards_thrust(master)
    assert master.scene.dice_prompt and not match.live.rolls
    click(master, "throw")
    settle(master)
    assert last(match, "exchange") and not match.live.rulings


def test_dice_that_were_to_be_set_are_still_asked_for_after_continuing(master):
    sit(master, "guard-and-thief", ROLLED)
    click(master, "table:rulings", "set-dice")
    to_the_guards_thrust(master)
    master.app.unwind()
    master.wait()
    click(master, "continue")
    settle(master)
    assert master.scene.dice_prompt and not master.scene.match.live.rolls


def test_a_ruling_changes_the_odds_shown_and_an_impossible_one_says_why(master):
    match = sit(master, "guard-and-thief")
    to_the_guards_thrust(master)
    assert master.sees("hits 69%")
    click(master, "table:rulings", "number:attack\tright", "holder", "apply")
    assert master.sees("finish it or undo it first") and not match.live.rulings
    click(master, "holder", "apply")
    assert match.live.rulings[0].ruling == Adjust("Guard", "attack", 1)
    assert master.sees("game master 1") and not master.sees("hits 69%")


def test_a_changed_defence_is_named_while_a_target_is_being_chosen(master):
    sit(master, "guard-and-thief")
    click(master, "confirm", "confirm", "table:rulings", "number:attack\tright", "apply")
    assert master.sees("+ game master 1")


def rule_variously(master):
    click(master, "table:rulings", "add", "kind:rabble")
    click(master, "table:rulings", "who:Rabble", "mark:prone", "stat:life\tleft", "apply")
    click(master, "table:rulings", "add", f"copy:{THIEF}")
    click(master, "table:rulings", f"who:{THIEF} 2", "remove")
    settle(master)


def test_every_step_can_be_undone_back_to_the_start_even_after_continuing(master):
    match = sit(master, "guard-and-thief", (True, False), ("brute", None))
    master.app.change(assisted="never")
    rule_variously(master)
    while len(match.live.rolls) < 3:
        master.press(pygame.K_r if master.scene.dice_prompt else pygame.K_RETURN)
        settle(master)
    record = match.record
    master.app.unwind()
    master.wait()
    click(master, "continue")
    match = master.scene.match
    assert (match.record, match.dice) == (record, ((True, False), 3, False, None))
    seen = [UndoPoint.of(match.live)]
    while match.can_undo:
        click(master, "table:undo")
        seen.append(UndoPoint.of(match.live))
    assert seen[-1][:3] == (0, 0, 0)
    assert {moment.rolls for moment in seen} == set(range(len(record.rolls) + 1))
    assert {moment.rulings for moment in seen} == set(range(len(record.rulings) + 1))


def test_an_undone_choice_of_the_ai_can_be_made_in_its_place(master):
    match = sit(master, "guard-and-thief", players=("brute", None))
    click(master, "table:undo", "step-in", "card:+3", "confirm")
    assert match.live.view.fighters[THIEF].shift == 3


def test_a_slow_ai_thinks_about_the_battle_as_it_was_ruled():
    match = TableMatch.lay(load_level("guard-and-thief"), (None, None), TYPED)
    match.rule(AddFighter(0, of_kind(match.level, "rabble", "Late")))
    while match.live.decision.kind == "shift":
        match.commit(match.live.decision.options[0])
    thinker, choice = BackgroundChooser(), None
    try:
        while not choice:
            choice = thinker.choice(match.live, (None, "master"))
        assert {option for option, _ in choice.weighed} == set(match.live.decision.options)
        assert "Late" in [option.target for option, _ in choice.weighed]
    finally:
        thinker.close()
        match.close()


def test_the_sample_opens_verifies_and_is_replayed_on_the_stage():
    assert millet("replay", SAMPLE, "--verify").exit_code == 0
    record = load_record(SAMPLE)
    assert len({type(each.ruling) for each in record.rulings}) == 6
    with Player(paints=True, speed="faster") as viewer:
        show = viewer.open(Match.replay(record)).show
        while not show.head.caught_up:
            viewer.wait(seconds=0.1)
        assert "Rabble" in show.stage._scene.puppets
        viewer.hover("fighter:Rabble")
        show.head.seek(0)
        viewer.wait(2)
        assert list(show.entries) == [THIEF, "Guard"]


@pytest.mark.parametrize(
    ("key", "change", "status", "words"),
    [
        ("rulings", {"ruling": {"kind": "wish"}}, 2, "ruling 1"),
        ("rulings", {"ruling": {"kind": "remove", "fighter": "Nobody"}}, 1, "not on the field"),
        ("rulings", {"rolls": 99}, 1, "event"),
        ("events", {"event": "ruled-awake", "fighter": "Rabble"}, 2, "Rabble"),
    ],
)
def test_a_damaged_record_is_refused_or_does_not_verify(tmp_path, key, change, status, words):
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))
    data[key][0] = change if key == "events" else data[key][0] | change
    (tmp_path / "bad.json").write_text(json.dumps(data), encoding="utf-8")
    result = millet("replay", tmp_path / "bad.json", "--verify")
    assert result.exit_code == status and words in result.output


def test_the_command_refuses_a_level_that_the_window_cannot_show():
    assert "at most 10" in refused("table", "mill-race", "--set", "Barley.count=11")


@pytest.mark.parametrize(("lang", "projector"), [("en", True), ("fr", True), ("fr", False)])
def test_every_screen_fits_with_the_largest_text(lang, projector):
    with Player(lang, speed="instant", text_size=125, projector=projector) as master:
        master.app.push(TableSetup(master.app))
        master.wait()
        faults = layout_faults(master.page)
        match = sit(master, "mill-race", changes=["volleys=0"])
        for name in ("table:rulings", "add", "close", "close", "table:test", "close"):
            click(master, name)
            faults += layout_faults(master.page)
        while match.live.view.round < 2 and len(match.live.rolls) < 10:
            master.press(pygame.K_r if master.scene.dice_prompt else pygame.K_RETURN)
            settle(master)
            faults += layout_faults(master.page)
        assert faults == []


@pytest.mark.parametrize("closing", [("add", "kind:rabble"), ("set-dice",)])
def test_whatever_closes_the_desk_applies_the_changes_in_hand(master, closing):
    match = sit(master, "guard-and-thief", typed=(True, False))
    click(master, "table:rulings", "who:Guard", "number:attack\tright", *closing)
    assert match.live.rulings[0].ruling == Adjust("Guard", "attack", 1)


@pytest.mark.parametrize(("dice", "words"), [((6, 2, 3), "“Throat” works"), ((3, 3), "“Throat”")])
def test_the_projector_says_how_the_move_went_and_what_it_cost(master, dice, words):
    master.app.change(projector=True)
    sit(master, "guard-and-thief", changes=[f"{THIEF}.life=20"])
    to_the_guards_thrust(master)
    for face in dice:
        type_in(master, face)
    assert master.sees(words) and master.sees(f"{THIEF} loses")
    click(master, "table:rulings", "who:Guard", "mark:prone", "apply")
    assert not master.sees("Guard is prone")


def test_redo_retraces_what_was_undone_until_something_new_is_done(master):
    match = sit(master, "guard-and-thief", ROLLED)
    click(master, "table:rulings", "who:Guard", "mark:lamed", "apply")
    to_the_guards_thrust(master)
    record, steps = match.record, 0
    assert record.rolls and not match.can_redo
    while match.can_undo:
        click(master, "table:undo")
        steps += 1
    for _ in range(steps):
        click(master, "table:redo")
    assert match.record == record and not match.can_redo and not match.held
    click(master, "table:undo", "table:rulings", "who:Guard", "mark:lamed", "apply")
    assert not match.can_redo


def test_damage_healing_bonus_dice_surprise_and_the_initiative_are_typed_in(master):
    match = sit(master, "mill-race", changes=["opening=unclear", "Wren.endurance_now=3"])
    click(master, "table:rulings", "who:Barley")
    fill(master, "takes:endurance", "7")
    fill(master, "bonus-dice", "2")
    click(master, "who:Wren")
    fill(master, "heals:endurance", "50")
    click(master, "mark:surprised", "initiative", "initiative", "apply")
    view = match.live.view
    barley, wren = view.fighters["Barley"], view.fighters["Wren"]
    assert (barley.max_endurance - barley.endurance, wren.endurance) == (7, wren.max_endurance)
    assert (view.bonus_dice(0), view.initiative, wren.marks) == (2, 1, ("surprised",))
    assert match.live.roll_request.purpose == "battle"


def test_the_projector_shows_every_move_the_tns_and_everyones_points_but_hidden_ones(master):
    master.app.change(projector=True)
    changes = ["volleys=0", "Gruzh.endurance=77", "Barley.hope=13", f"{THIEF}.moves=all"]
    match = sit(master, "mill-race", ROLLED, changes=[*changes, f"{THIEF}.combat=9"])
    assert {"TN 6", "TN 9", "TN 12", "77/77", "13"} <= set(master.texts)
    click(master, "table:hide", "confirm", "confirm")
    assert not master.sees("77") and "13" in master.texts
    assert master.page.find("tray") and not master.page.find("more")
    click(master, "option:attack Gruzh")
    assert len(match.question.options) > 12 and not master.page.find("more")
    assert all(master.page.find(f"option:{each}") for each in match.question.options)
    click(master, "table:rulings", "who:Gruzh")
    fill(master, "takes:endurance", "10")
    assert not master.sees("77") and not master.sees("67")
    click(master, "apply", "table:projector")
    master.hover("fighter:Gruzh")
    assert not master.sees("77") and not master.sees("67")
    master.press(pygame.K_l)
    assert master.sees("Gruzh goes from Endurance ? to ?")
