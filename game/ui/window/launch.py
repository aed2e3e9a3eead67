"""The ways into the window, one for each command that opens it."""

import gc
from collections.abc import Callable

from game.campaign.saves import without_campaign_seed
from game.content.models import Level
from game.lessons import Lesson
from game.lessons.progress import progress_slot
from game.messages import BadInput
from game.policies.loading import load_policy
from game.records.record import Players, Record
from game.ui.app import App, Scene
from game.ui.battle.match import Match, check_fits
from game.ui.battle.scene import BattleScene
from game.ui.screens.title import Title


def open_window(lang: str | None, scene: Callable[[App], Scene] | None = None) -> None:
    """Leaving the scene leads to the title screen."""
    app = App(lang)
    try:
        app.push(Title(app))
        # A full collection would else go through every module, and stall a frame for 80 ms.
        gc.freeze()
        if scene:
            app.push(scene(app))
        app.run()
    except BadInput:
        raise
    except Exception as error:
        from game.ui.window.crash_reports import crash_report

        raise crash_report(app, error) from error
    finally:
        app.close()


def title(lang: str | None) -> None:
    """The very first launch offers the campaign and the first lesson."""
    if progress_slot().filled:
        open_window(lang)
    else:
        from game.ui.screens.welcome import welcome

        open_window(lang, welcome)


def lesson(lang: str | None, taught: Lesson | None) -> None:
    """With no lesson, their list."""
    from game.ui.lessons.lesson_list import LessonList
    from game.ui.lessons.scene import LessonScene, check_lesson_fits

    if taught:
        check_lesson_fits(taught)
    open_window(lang, lambda app: LessonScene(app, taught) if taught else LessonList(app))


def demo(lang: str | None) -> None:
    from game.ui.lessons.demo import Demo

    open_window(lang, Demo)


def play(lang: str | None, level: Level, side: int, ai: str, seed: int | None) -> None:
    _fight(lang, level, (None, ai) if side == 0 else (ai, None), seed)


def watch(lang: str | None, level: Level, a: str, b: str, seed: int | None) -> None:
    _fight(lang, level, (a, b), seed)


def table(lang: str | None, level: Level, seed: int | None) -> None:
    from game.ui.table.setup import TableSetup

    check_fits(level)
    open_window(lang, lambda app: TableSetup(app, level, seed))


def replay(lang: str | None, record: Record) -> None:
    check_fits(record.cast)
    open_window(lang, lambda app: BattleScene(app, Match.replay(without_campaign_seed(record))))


def _fight(lang: str | None, level: Level, players: Players, seed: int | None) -> None:
    # Bad input is told in the terminal, before any window opens.
    check_fits(level)
    for name in filter(None, players):
        load_policy(name, level)
    open_window(lang, lambda app: BattleScene(app, Match.begin(level, players, seed)))
