"""The ways into the window, one for each command that opens it."""

from collections.abc import Callable

from game.battle.finder import load_policy
from game.battle.records import Players, Record
from game.content.models import Level
from game.messages import BadInput
from game.ui.app import App, Scene
from game.ui.battle.match import Match, check_fits
from game.ui.battle.scene import BattleScene
from game.ui.screens.title import Title


def open_window(lang: str | None, scene: Callable[[App], Scene] | None = None) -> None:
    """Leaving the scene leads to the title screen."""
    app = App(lang)
    try:
        app.push(Title(app))
        if scene:
            app.push(scene(app))
        app.run()
    except BadInput:
        raise
    except Exception as error:
        from game.ui.crashes import crash_report

        raise crash_report(app, error) from error
    finally:
        app.close()


def title(lang: str | None) -> None:
    open_window(lang)


def play(lang: str | None, level: Level, side: int, ai: str, seed: int | None) -> None:
    _fight(lang, level, (None, ai) if side == 0 else (ai, None), seed)


def watch(lang: str | None, level: Level, a: str, b: str, seed: int | None) -> None:
    _fight(lang, level, (a, b), seed)


def replay(lang: str | None, record: Record) -> None:
    check_fits(record.level)
    open_window(lang, lambda app: BattleScene(app, Match.replay(record)))


def _fight(lang: str | None, level: Level, players: Players, seed: int | None) -> None:
    # Bad input is told in the terminal, before any window opens.
    check_fits(level)
    for name in filter(None, players):
        load_policy(name)
    open_window(lang, lambda app: BattleScene(app, Match.begin(level, players, seed)))
