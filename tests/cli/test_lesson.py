import json
import shutil

from jsonschema import Draft202012Validator

from game.content.parsing.reading import read_toml
from game.content.user_files import own_folder
from game.lessons.loading import bundled_lessons
from game.ui.app import App
from tests.support.lessons import STARTER, starter
from tests.support.words import millet, millet_json, refused


def lie(folder):
    path = folder / "lie.toml"
    path.write_text(STARTER.read_text(encoding="utf-8").replace("4 6 2", "1 1 1"), encoding="utf-8")
    return path


def test_check_plays_a_lesson_and_refuses_one_that_lies(tmp_path):
    assert "a valid lesson (2 steps)" in millet("check", STARTER).stdout
    assert "the battle gives “failure”" in refused("check", lie(tmp_path))


def test_the_list_has_the_bundled_lessons_in_order_and_then_the_teachers():
    own_folder("lessons").mkdir(parents=True)
    shutil.copy(STARTER, own_folder("lessons") / "mine.toml")
    lie(own_folder("lessons"))
    listed = millet_json("list", "lessons")
    assert [each["name"] for each in listed] == [*bundled_lessons(), "lie", "mine"]
    assert [each["name"] for each in listed if "faults" in each] == ["lie"]


def test_lessons_fit_their_schema_and_a_misspelt_key_does_not():
    schema = json.loads(millet("schema", "lesson").stdout)
    Draft202012Validator.check_schema(schema)
    lessons = Draft202012Validator(schema)
    for path in (STARTER, *bundled_lessons().values()):
        lessons.validate(read_toml(path))
    misspelt = starter()
    misspelt["level"]["vollies"] = 0
    assert not lessons.is_valid(misspelt)


def test_the_commands_open_their_screens_and_a_bad_name_opens_none(monkeypatch):
    opened = []
    monkeypatch.setattr(App, "run", lambda app: opened.append(type(app.scenes[-1]).__name__))
    for words in (["lesson"], ["lesson", STARTER], ["demo"]):
        assert millet(*words).exit_code == 0
    assert "stances" in refused("lesson", "stanses")
    assert opened == ["LessonList", "LessonScene", "Demo"]
