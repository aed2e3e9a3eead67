"""Opens a dropped file over whatever is on screen, which stays as it was beneath."""

from pathlib import Path

from game.builder.file_type import file_type
from game.campaign.saves import without_campaign_seed
from game.messages import BadInput, Fault, escaped, message
from game.policies.loading import load_policy
from game.records.files import load_record
from game.storage.folders import home
from game.ui.app import App
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.screens.notice import tell_faults
from game.ui.screens.setup import Setup


def open_dropped(app: App, path: Path) -> None:
    for scene in app.scenes:
        if isinstance(scene, BattleScene):
            scene.keep()
    try:
        _open(app, path.absolute())
    except BadInput as error:
        tell_faults(app, error.faults)
    app.refresh()


def _open(app: App, path: Path) -> None:
    sort = file_type(path)
    if sort == "python":
        raise BadInput(Fault(message("builder-dropped-python"), escaped(str(path))))
    if sort in ("party", "house-rules"):
        cause = message("table-dropped", name=f"{sort}.toml", folder=escaped(str(home())))
        raise BadInput(Fault(cause, escaped(str(path))))
    if sort == "record":
        app.push(BattleScene(app, Match.replay(without_campaign_seed(load_record(path)))))
    elif sort == "lesson":
        from game.lessons import load_lesson
        from game.ui.lessons import open_lesson

        open_lesson(app, load_lesson(path))
    else:
        _set_up(app, path, as_opponent=sort == "tactic")


def _set_up(app: App, path: Path, as_opponent: bool) -> None:
    """On the screen already open, if it is: a level and a tactic may be dropped together."""
    shown = app.scenes[-1]
    setup = shown if isinstance(shown, Setup) else Setup(app)
    if as_opponent:
        load_policy(path, setup.level)
        setup.offer_opponent(str(path))
    else:
        setup.offer_level(path)
    if setup is not shown:
        app.push(setup)
