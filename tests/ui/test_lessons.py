import shutil

import pygame
import pytest

from game.content.levels import load_level
from game.content.user_files import own_folder
from game.lessons import load_lesson
from game.lessons.lesson import OTHER, Prediction
from game.lessons.loading import bundled_lessons
from game.lessons.progress import load_progress
from game.storage.folders import home
from game.ui.app import App
from game.ui.lessons import open_lesson
from game.ui.lessons.lesson_list import LessonList
from game.ui.screens.rule_pages import RulePages
from game.ui.screens.title import Title
from game.ui.screens.welcome import Welcome, welcome
from game.ui.window import launch
from tests.support.lessons import STARTER, give, steps_of, until_asked, wrong_answers
from tests.support.window import Player, layout_faults


def take(player, name):
    lesson = load_lesson(name)
    open_lesson(player.app, lesson)
    player.wait()
    return lesson


def finish(player):
    return list(steps_of(player))


@pytest.mark.parametrize("name", bundled_lessons())
def test_a_lesson_is_played_to_its_end_through_every_wrong_answer(name):
    """In French with the largest text, where room is shortest."""
    with Player("fr", speed="instant", text_size=125) as player:
        lesson, asked = take(player, name), []
        for step in steps_of(player):
            if not step.act:
                assert player.sees(step.say["fr"])
                continue
            asked.append(step)
            for wrong in wrong_answers(step):
                give(player, step, wrong)
                assert player.sees((step.wrong.get(str(wrong)) or step.wrong[OTHER])["fr"])
                assert len(player.scene.match.events) == step.stop
            assert not player.sees(step.because["fr"])
            assert layout_faults(player.page) == []
            give(player, step, step.act.right)
            assert player.sees(step.because["fr"])
            assert layout_faults(player.page) == []
        assert asked == [step for step in lesson.steps if step.act]
        assert player.sees(f"{len(asked)} étapes ont demandé un autre essai")
        assert layout_faults(player.page) == []
        assert load_progress()[0].finished == (name,)


@pytest.mark.parametrize("projector", [False, True])
def test_a_wrong_answer_is_explained_beside_answers_that_stay_in_place(projector):
    with Player("fr", speed="instant", projector=projector) as player:
        take(player, "fate-roll")
        step = next(each for each in steps_of(player) if isinstance(each.act, Prediction))
        answer = player.page.find("answer:failure").rect
        give(player, step, "failure")
        why = next(each for each in player.page.written if each.text == step.wrong["failure"]["fr"])
        assert player.page.find("answer:failure").rect == answer
        assert why.rect.left > answer.right and why.rect.top < answer.bottom
        assert layout_faults(player.page) == []


def test_steps_are_skipped_and_gone_back_to_across_scenes():
    with Player(speed="instant") as player:
        lesson = take(player, "fate-roll")
        for key, position in [(pygame.K_PAGEDOWN, n) for n in (1, 2, 3)] + [
            (pygame.K_PAGEUP, n) for n in (2, 1, 0, 0)
        ]:
            player.press(key)
            assert until_asked(player) is lesson.steps[position]
            assert player.scene.show.head.position == lesson.steps[position].stop
        player.click("lesson-skip")
        finish(player)
        assert player.sees("One step was skipped")
        assert load_progress()[0].finished == ()


def test_the_first_lesson_opens_with_a_blow_and_a_handful_of_millet():
    with Player(speed="instant") as player:
        take(player, "fate-roll")
        steps = steps_of(player)
        _, throw = next(steps), next(steps)
        give(player, throw, throw.act.right)
        player.wait(3)
        skarn = player.scene.show.field.fighters["Skarn"]
        assert skarn.endurance < skarn.max_endurance and "blinded" in skarn.marks


def test_the_screen_holds_no_answer_until_it_is_given():
    with Player(speed="faster") as player:
        take(player, "fate-roll")
        steps = steps_of(player)
        total = [next(steps) for _ in range(5)][-1]
        assert isinstance(total.act, Prediction)
        player.wait(5, 0.1)
        player.press(pygame.K_l)
        assert not player.sees("= 13")
        player.click("close")
        give(player, total, "13")
        player.until(lambda: player.sees("= 13"))


def test_the_keyboard_alone_takes_a_lesson_and_opens_its_rules():
    with Player(speed="instant", text_size=125) as player:
        take(player, "stances")
        until_asked(player)
        player.press(pygame.K_r)
        assert isinstance(player.scene, RulePages)
        assert player.sees("Stances are chosen anew every round")
        player.press(pygame.K_ESCAPE)
        player.press(pygame.K_1, pygame.KSCAN_1)
        player.press(pygame.K_RETURN)
        assert player.sees("Done: Forward")
        player.press(pygame.K_RETURN)
        until_asked(player)
        player.press(pygame.K_2, pygame.KSCAN_2)
        assert player.sees("Right: 11")
        assert layout_faults(player.page) == []


def test_moving_another_fighter_is_undone_and_explained():
    with Player(speed="instant") as player:
        take(player, "volleys")
        step = next(each for each in steps_of(player) if "F9" in each.rules)
        player.click("card:rearward")
        player.click("tab:Barley")
        give(player, step, "forward")
        assert player.sees("This step is only about Wren")
        give(player, step, "rearward")
        assert player.scene.answered


def test_the_next_lesson_follows_and_the_list_remembers():
    with Player(speed="instant") as player:
        player.click("lessons")
        player.click("lesson:fate-roll")
        finish(player)
        assert player.sees("Right first time")
        player.click("next")
        assert player.scene.lesson.name == "stances"
        player.press(pygame.K_ESCAPE)
        player.click("leave")
        assert player.sees("1 of 14 finished")
    with Player() as player:
        player.click("lessons")
        assert player.app.pointer.focus == "lesson:stances"


def test_a_lesson_leaves_the_saved_battle_and_the_recent_ones_alone():
    def kept():
        player.app.writes.flush()
        paths = [*home().glob("battle*"), *home().glob("recent/*")]
        return {path: path.read_bytes() for path in paths}

    with Player(speed="instant", hope="never", knockback="never") as player:
        battle = player.fight(load_level("guard-and-thief"))
        player.until_asked()
        battle.leave()
        before = kept()
        take(player, "wounds")
        assert len(finish(player)) == 7
        player.click("leave")
    assert len(before) >= 2
    assert kept() == before


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_teachers_lessons_are_listed_and_a_faulty_one_says_why(lang):
    own_folder("lessons").mkdir(parents=True)
    shutil.copy(STARTER, own_folder("lessons") / "good.toml")
    lie = STARTER.read_text(encoding="utf-8").replace("4 6 2", "1 1 1")
    (own_folder("lessons") / "lie.toml").write_text(lie, encoding="utf-8")
    with Player(lang, speed="instant", text_size=125) as player:
        player.click("lessons")
        assert layout_faults(player.page) == []
        player.click("lesson:lie.toml")
        assert player.sees("failure")
        player.click("close")
        player.click("lesson:good.toml")
        assert len(finish(player)) == 2
        assert player.page.find("next") is None


def test_only_the_first_launch_offers_the_first_lesson(monkeypatch):
    opened = []
    monkeypatch.setattr(App, "run", lambda app: opened.append(type(app.scenes[-1])))
    launch.title("en")
    launch.title("en")
    assert opened == [Welcome, Title]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_offer_is_declined_with_escape_or_taken_with_enter(lang):
    with Player(lang, text_size=125) as player:
        for key in (pygame.K_ESCAPE, pygame.K_RETURN):
            assert isinstance(player.scene, Title)
            player.app.push(welcome(player.app))
            player.wait()
            assert layout_faults(player.page) == []
            assert player.page.first_focus == "campaign"
            player.tab_to("accept")
            player.press(key)
        assert player.scene.lesson.name == "fate-roll"
        player.scene.leave()
        assert isinstance(player.scene, LessonList)


def test_the_key_that_opens_the_rulebook_is_not_typed_into_its_search():
    with Player(speed="instant") as player:
        take(player, "stances")
        until_asked(player)
        key = pygame.Event(pygame.KEYDOWN, key=pygame.K_r, scancode=0, mod=0, unicode="r")
        player.send(key, pygame.Event(pygame.TEXTINPUT, text="r"))
        assert player.sees("F7 · ") and "r" not in player.texts
        player.send(key, pygame.Event(pygame.TEXTINPUT, text="r"))
        assert "r" in player.texts


def test_the_guard_has_a_french_name_in_french():
    with Player("fr", speed="instant") as player:
        take(player, "guard-and-thief")
        for _ in steps_of(player):
            assert player.sees("garde") and not player.sees("Guard")
