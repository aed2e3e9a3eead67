"""Finds lesson files and loads them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.content.levels import level_from, level_names, level_path, load_level, own_levels
from game.content.models import Level
from game.content.parsing.faults import Faults, at_key
from game.content.parsing.reading import read_toml
from game.content.parsing.spelling import find_name, match_name, unknown
from game.content.parsing.validation import validated
from game.content.user_files import own_files
from game.lessons.lesson import Lesson, RehearsedScene
from game.lessons.models import LessonEntry, SceneEntry
from game.lessons.rehearsal import rehearse
from game.lessons.script import ScriptError
from game.lessons.steps import build_steps
from game.messages import BadInput, Fault, escaped, message
from game.storage.folders import bundled
from game.text.language import Language
from game.text.shown_names import find_shown


def bundled_lessons() -> dict[str, Path]:
    """By name, in the order of the numbers that their files begin with."""
    paths = sorted(bundled("levels", "lessons").glob("*.toml"))
    return {path.stem.partition("-")[2]: path for path in paths}


def own_lessons() -> dict[str, Path]:
    return own_files("lessons", taken=bundled_lessons())


def lesson_paths() -> dict[str, Path]:
    return bundled_lessons() | own_lessons()


def lesson_path(lesson: str | Path) -> Path:
    """A bundled lesson's exact name comes first, then a file, then a number or a loose name."""
    if isinstance(lesson, Path) or (lesson not in bundled_lessons() and os.path.isfile(lesson)):  # noqa: PTH113
        return Path(lesson)
    known = lesson_paths()
    numbered = {str(number): path for number, path in enumerate(bundled_lessons().values(), 1)}
    if name := find_name(lesson, known) or find_name(lesson.removesuffix(".toml"), known):
        return known[name]
    if any(sign in lesson for sign in "./\\"):
        return Path(lesson)
    return numbered.get(lesson.lstrip("0")) or known[match_name(lesson, known, "value")]


def lesson_name(path: Path) -> str:
    """The name under which a lesson is marked as finished."""
    names = {each: name for name, each in bundled_lessons().items()}
    whole = Path(os.path.abspath(path))  # noqa: PTH100
    return names.get(whole, escaped(str(whole)))


def load_lesson(lesson: str | Path) -> Lesson:
    path = lesson_path(lesson)
    return lesson_from(read_toml(path), escaped(str(path)), lesson_name(path))


def is_lesson(data: Mapping[str, Any]) -> bool:
    return any(find_name(key, data) for key in ("scenes", "title")) and not find_name("sides", data)


def lesson_from(data: Mapping[str, Any], file: str = "", name: str = "") -> Lesson:
    """Plays every scene, so a lesson that loads says nothing that the engine would not do."""
    entry = validated(LessonEntry, data, file)
    faults, warnings, scenes = Faults(file), Faults(file), []
    # A lesson that names no format may be older than format 2.
    strict = "format" in entry.model_fields_set and entry.format > 1
    unknown_answer = (faults if strict else warnings).add
    for index, scene in enumerate(entry.scenes):
        try:
            level = _level(entry, scene, index, file)
            rehearsal = rehearse(scene, level, ("scenes", index))
            steps = build_steps(scene, rehearsal, ("scenes", index), unknown_answer)
            scenes.append(RehearsedScene(rehearsal.record, rehearsal.events, steps))
        except ScriptError as error:
            faults.add(error.trail, error.cause)
        except BadInput as error:
            faults.extend(error.faults)
    faults.raise_any()
    return Lesson(name, entry.title, entry.recap or {}, tuple(scenes), tuple(warnings.found()))


def _level(lesson: LessonEntry, scene: SceneEntry, index: int, file: str) -> Level:
    written = lesson.level if scene.level is None else scene.level
    changes = lesson.set + scene.set if scene.level is None else scene.set
    at_scene = message("at-scene", number=index + 1)
    try:
        if isinstance(written, Mapping):
            named = written if find_name("name", written) else {"name": "Lesson", **written}
            return level_from(named, file, changes=changes)
        if written is None:
            raise BadInput(Fault(message("fault-missing"), file))
        return load_level(_level_file(str(written), file), changes=changes)
    except BadInput as error:
        own = (at_key("level"),) if scene.level is None else (at_scene, at_key("level"))
        # The faults of a change come with no file, and those of a level's own file keep it.
        places = {"": (at_scene,), file: own}
        placed = (
            Fault(each.cause, file, (*places[each.file], *each.place))
            if each.file in places
            else each
            for each in error.faults
        )
        raise BadInput(*placed) from error


def _level_file(name: str, lesson_file: str) -> Path:
    """A bundled level, one beside the lesson, or one in the user's folder, in that order.

    A path is never followed: a lesson from somebody else must not reach all over the disk.
    """
    given = {each: level_path(each) for each in level_names()}
    if name in given:
        return given[name]
    beside = Path(lesson_file).parent.glob("*.toml") if lesson_file else ()
    known = own_levels() | {path.stem: path for path in beside if path != Path(lesson_file)} | given

    def titles(say: Language, level: str) -> list[str]:
        return [say.name(read_toml(given[level])["name"])] if level in given else []

    if found := find_shown(name.removesuffix(".toml"), known, titles):
        return known[found]
    raise BadInput(Fault(unknown("level", name, known), lesson_file))
