import re
import runpy
from copy import deepcopy
from functools import cache

import pytest

from game.content import catalogue
from game.lessons import load_lesson
from game.lessons.lesson import OTHER, Task
from game.lessons.loading import bundled_lessons
from game.storage.folders import bundled
from game.text.language import LANGUAGES, language
from game.text.rulebook import rule_ids
from game.world.events import AttackJudged

MANUAL = bundled("docs", "lessons.md").read_text(encoding="utf-8")


@cache
def lessons():
    return [load_lesson(name) for name in bundled_lessons()]


def steps():
    return [step for lesson in lessons() for step in lesson.steps]


def texts():
    own = [text for lesson in lessons() for text in (lesson.title, lesson.recap)]
    for step in steps():
        own += [step.ask, step.because, *step.wrong.values()] if step.act else []
        own += filter(None, [step.say])
    return own


def test_every_rule_is_taught_or_named_as_reference_only():
    taught = {rule for step in steps() for rule in step.rules}
    reference = re.search(r"^Reference only: (.*)\.$", MANUAL, re.MULTILINE)[1].split(", ")
    assert sorted([*taught, *reference]) == sorted(rule_ids())


def test_the_manual_lists_each_lesson_with_its_rules():
    for lesson in lessons():
        taught = {rule for step in lesson.steps for rule in step.rules}
        rules = ", ".join(rule for rule in rule_ids() if rule in taught)
        assert f"| `{lesson.name}` | {lesson.title['en']} | {rules} |" in MANUAL


def test_every_rule_set_has_a_track():
    assert {lesson.track for lesson in lessons()} == {"fate", "brawl", "skirmish"}


def test_every_text_is_in_every_language():
    assert [text for text in texts() if tuple(text) != LANGUAGES] == []
    assert [text["fr"] for text in texts() if re.search(r" [:;!?»]", text["fr"])] == []


def test_every_step_names_a_rule_and_explains_every_wrong_choice():
    for step in steps():
        assert step.rules
        if isinstance(step.act, Task) and OTHER not in step.wrong:
            assert {*step.wrong, str(step.act.right)} == set(map(str, step.act.decision.options))


def test_the_sources_example_plays_the_guards_thrust_to_all_four_outcomes():
    judged = [
        next(event for event in scene.events if isinstance(event, AttackJudged))
        for scene in load_lesson("guard-and-thief").scenes
    ]
    assert {(each.move, each.answer) for each in judged} == {("throat", "trick")}
    assert [each.outcome for each in judged] == ["hit", "move", "miss", "answer"]


def retuned(data):
    if isinstance(data, dict):
        return {key: retuned(value) for key, value in data.items()}
    return data + (-1 if data > 1 else 1) if type(data) is int else deepcopy(data)


def test_retuning_every_bundled_number_changes_no_lesson(monkeypatch):
    before, asset = lessons(), catalogue._asset
    monkeypatch.setattr(catalogue, "_asset", cache(lambda name: retuned(asset(name))))
    assert catalogue.rule_data() != asset("moves")
    for lesson in before:
        again = load_lesson(lesson.name)
        assert [each.events for each in again.scenes] == [each.events for each in lesson.scenes]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_printed_text_has_all_that_a_learner_reads(code):
    lesson_lines = runpy.run_path(str(bundled("docs", "tools", "lesson_text.py")))["lesson_lines"]
    printed = "\n".join(line for each in lessons() for line in lesson_lines(each, language(code)))
    assert [text[code] for text in texts() if text[code] not in printed] == []
    assert "lesson-" not in printed
