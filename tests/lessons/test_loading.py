import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from game.content.user_files import own_folder
from game.lessons import lesson_from, load_lesson
from game.lessons.progress import load_progress, mark_finished, read_progress
from game.lessons.wording import read
from game.messages import BadInput
from game.storage.folders import bundled, home
from game.text.faults import explain
from game.text.language import LANGUAGES, language
from tests.support.lessons import STARTER, starter

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


def changed(number, **keys):
    data = starter()
    step = data["scenes"][0]["steps"][number - 1]
    step.update(keys)
    for key in [key for key, value in keys.items() if value is None]:
        del step[key]
    return data


def faults(data):
    with pytest.raises(BadInput) as refusal:
        lesson_from(data, "mine.toml")
    for code in LANGUAGES:
        told = [explain(fault, language(code)) for fault in refusal.value.faults]
        assert not any(re.search(r"fault-|[{}]", each) for each in told)
    return [explain(fault, language("en")) for fault in refusal.value.faults]


def test_an_answer_that_the_battle_does_not_bear_out_is_refused_with_the_truth():
    [fault] = faults(changed(2, dice=["4 5 3"]))
    assert "scene 1, step 2, key answer" in fault
    assert "The lesson answers “superior”, but the battle gives “success”." in fault


@pytest.mark.parametrize(
    ("number", "keys", "words"),
    [
        (2, {"dice": ["4 6"]}, "Barley rolls d12 d6 d6 here"),
        (2, {"dice": ["4 6 2 1"]}, "Barley rolls d12 d6 d6 here"),
        (2, {"dice": ["4 7 2"]}, "cannot show “4 7 2”"),
        (2, {"dice": ["4 moon 2"]}, "“moon” is not the face of a die"),
        (2, {"dice": ["4 6 2", "3 3"]}, "Nobody ever rolls the dice “3 3”"),
        (2, {"dice": []}, "No “attack-roll” event follows"),
        (2, {"dice": [], "play": ["Skarn: attack Barley"]}, "Barley must roll first"),
        (2, {"predict": "outcom.quality"}, "outcome"),
        (2, {"predict": "outcome.__class__"}, "key predict"),
        (2, {"predict": "piercing-blow", "before": None}, "name the event that the battle waits"),
        (2, {"answer": None}, "key answer"),
        (2, {"wrong": {}}, "from 1 to 3 wrong answers"),
        (2, {"wrong": {"Superior": "No."}}, "it is the right answer"),
        (2, {"rules": ["F99"]}, "F99"),
        (2, {"may": "Barley: rearward"}, "exactly one of choose, predict and may"),
        (2, {"ask": {"de": "Wie gut?"}}, "key ask.de"),
        (2, {"ask": "a" * 401}, "400"),
        (2, {"ask": "\x1b[2J"}, "key ask"),
        (1, {"choose": "Barley attack Skarn"}, "a fighter, a colon and a choice"),
        (1, {"choose": "Barly: attack Skarn"}, "Barley"),
        (1, {"choose": "Barley: rearward"}, "Barley is never offered “rearward”"),
        (1, {"wrong": {"flee": "No."}}, "pass, other"),
        (1, {"answer": "yes"}, "belongs to a question"),
        (1, {"sya": "Hello."}, "say"),
    ],
)
def test_a_miswritten_step_is_one_fault_that_says_where_and_why(number, keys, words):
    [fault] = faults(changed(number, **keys))
    assert f"scene 1, step {number}" in fault
    assert words in fault


@pytest.mark.parametrize("key", ["choose", "play", "may"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("fourbrie", "unknown move “fourbrie”. Nearest: trick"),
        ("countr", "unknown move “countr”. Nearest: counter"),
        ("Milet", "unknown move “Milet”. Nearest: trick"),
        ("rearwrd", "unknown stance “rearwrd”. Nearest: rearward"),
        ("attack Gard", "unknown fighter “Gard”. Nearest: Guard"),
        ("atack Guard", "unknown value “atack Guard”. Nearest: attack Guard"),
        ("no hpe", "unknown value “no hpe”. Nearest: no hope"),
        ("zzz", "unknown value “zzz”. Nearest: forward"),
    ],
)
def test_a_misspelt_order_gets_the_nearest_and_not_what_follows_from_it(key, words, cause):
    order = f"Queue-Tranchée: {words}"
    step = {"ask": "?", "play": ["Guard: attack Queue-Tranchée"]}
    step |= {
        "choose": {"choose": order},
        "play": {"play": [*step["play"], order], "choose": "Guard: power"},
        "may": {"may": order, "answer": True},
    }[key]
    [fault] = faults({"title": "T", "level": "guard-and-thief", "scenes": [{"steps": [step]}]})
    assert f"key {key}" in fault
    assert cause in fault


def test_a_choice_that_comes_before_the_step_above_it_is_refused():
    data = starter()
    data["scenes"][0]["steps"].reverse()
    assert "Swap the two steps" in faults(data)[0]


def test_a_fault_in_the_lessons_level_is_told_once_however_many_scenes_use_it():
    data = starter()
    data["scenes"] *= 3
    data["level"]["sides"][0]["fighters"][0]["body"] = "strong"
    [fault] = faults(data)
    assert "key level, side “Rats”, fighter “Barley”, key body" in fault


def telling(level, **step):
    return {"format": 2, "title": "T", "level": level, "scenes": [{"steps": [{"say": "S"} | step]}]}


def test_a_level_is_bundled_or_beside_the_lesson_or_the_teachers_own_but_never_a_path(tmp_path):
    own_folder("levels").mkdir(parents=True)
    (class_folder := tmp_path / "class").mkdir()
    for copy in (tmp_path / "far", class_folder / "near", own_folder("levels") / "ma-taverne"):
        copy.with_suffix(".toml").write_text(
            bundled("levels", "mill-race.toml")
            .read_text("utf-8")
            .replace("The mill race", copy.name),
            encoding="utf-8",
        )
    file = str(class_folder / "lesson.toml")
    for name, title in [
        ("near.toml", "near"),
        ("Ma taverne", "ma-taverne"),
        ("Le garde et le voleur", "The guard and the thief"),
    ]:
        assert lesson_from(telling(name), file).scenes[0].record.level.name == title
    for name in ("far", "../far.toml", str(tmp_path / "far.toml")):
        with pytest.raises(BadInput, match="unknown-level"):
            lesson_from(telling(name), file)


def test_a_fault_in_the_teachers_level_names_that_file():
    own_folder("levels").mkdir(parents=True)
    (own_folder("levels") / "inn.toml").write_text("name = 'Inn'", encoding="utf-8")
    assert "inn.toml" in faults(telling("inn"))[0]


def test_a_step_with_no_question_shows_its_own_choices_and_dice_and_no_more():
    data = telling("guard-and-thief", play=["Guard: attack Queue-Tranchée"], dice=["5 1"])
    data["scenes"][0]["steps"].append(
        {"say": "S", "play": ["Queue-Tranchée: attack Guard"], "dice": ["1 5"]}
    )
    [scene] = lesson_from(data).scenes
    shown = [
        [e.outcome for e in scene.events[: s.stop] if e.event == "outcome"] for s in scene.steps
    ]
    assert shown == [["hit"], ["hit", "miss"]]
    assert "exactly one of" in faults(telling("guard-and-thief", ask="Why?"))[0]


def test_the_french_that_the_screen_shows_gives_the_same_lesson():
    def lesson(play, choose, other, answer, wrong):
        steps = [
            {"ask": "?", "play": play, "choose": choose, "wrong": {other: "Non."}},
            {"ask": "?", "dice": ["1 5"], "predict": "outcome.outcome", "answer": answer},
        ]
        steps[1]["wrong"] = {wrong: "Non."}
        return lesson_from(telling("guard-and-thief") | {"scenes": [{"steps": steps}]}).steps

    english = ["Guard: +1", "Guard: attack Queue-Tranchée", "Guard: throat"]
    french = [
        "Le garde : Accélérer +1",
        "Garde: attaquer queue tranchee",
        "garde : Coup à la gorge",
    ]
    label = language("fr")("lesson-outcome-answer")
    assert lesson(
        french, "Queue-Tranchée : Millet", "contre-attaque", label, "Simplement manqué"
    ) == (lesson(english, "Queue-Tranchée: trick", "counter", "answer", "miss"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"wrong": {"sucess": "No."}}, "Nearest: success"),
        ({"predict": "outcome.margin", "answer": 0, "wrong": {"l2": "No."}}, "is a number"),
        ({"predict": "outcome.target", "answer": "Skarn", "wrong": {"Barly": "No."}}, "Barley"),
    ],
)
def test_a_misspelt_wrong_answer_is_a_fault_but_a_released_lesson_still_opens(keys, words):
    [fault] = faults(changed(2, **keys))
    assert "step 2, key wrong" in fault and words in fault
    [warning] = lesson_from(changed(2, **keys) | {"format": 1}).warnings
    assert words in explain(warning, language("en"))


def test_the_sample_of_format_2_opens():
    steps = load_lesson(FIXTURES.with_name("format-2") / "lesson.toml").steps
    assert steps[0].act is None
    assert steps[2].act.answers == ("failure", "success", "superior")


def test_a_newer_lesson_is_refused_by_its_format_alone():
    [fault] = faults(starter() | {"format": 3, "quiz": True})
    assert "key format" in fault


def test_loose_spelling_gives_the_same_lesson():
    loose = changed(2, dice="4  6 2", predict="Outcome.Quality", answer="SUPERIOR", rules="f1, f2")
    loose["scenes"][0]["steps"][0]["choose"] = "barley : Attack skarn"
    loose["Title"] = loose.pop("title")
    assert lesson_from(loose).steps == lesson_from(starter()).steps


def test_a_text_in_one_language_is_shown_in_both():
    lesson = lesson_from(starter() | {"title": {"fr": "Ma leçon"}})
    assert {read(lesson.title, language(code)) for code in LANGUAGES} == {"Ma leçon"}


def test_a_lesson_is_found_by_name_by_number_and_in_the_teachers_folder():
    own_folder("lessons").mkdir(parents=True)
    shutil.copy(STARTER, own_folder("lessons") / "Tuesday.toml")
    assert load_lesson("2").name == load_lesson("Stances").name == "stances"
    assert load_lesson("tuesday").title == {"en": "My lesson", "fr": "Ma leçon"}


def test_the_manuals_example_is_a_lesson():
    manual = bundled("docs", "lessons.md").read_text(encoding="utf-8")
    example = tomllib.loads(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert lesson_from(example).steps[2].act.answers == ("answer", "miss")


def test_the_samples_of_format_1_open():
    assert load_lesson(FIXTURES / "lesson.toml").steps[1].act.right == "superior"
    assert read_progress(FIXTURES / "lessons.json").finished == ("fate-roll", "stances")


def test_progress_from_a_newer_release_is_set_aside_and_not_overwritten():
    newer = json.dumps({"format": 2, "finished": {"stances": 3}})
    home().mkdir(parents=True, exist_ok=True)
    (home() / "lessons.json").write_text(newer, encoding="utf-8")
    with pytest.raises(BadInput) as told:
        mark_finished("reach")
    assert told.value.faults[0].cause.key == "fault-newer-format"
    assert load_progress()[0].finished == ("reach",)
    assert newer in [path.read_text(encoding="utf-8") for path in home().iterdir()]
