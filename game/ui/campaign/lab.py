"""Takes a battle of the campaign to the lab, with the band as it stands."""

from functools import partial
from pathlib import Path

from game.battle.dice import digest
from game.builder.level_files import level_text, safe_stem
from game.content.parsing.faults import Table
from game.content.user_files import own_folder
from game.messages import BadInput, escaped
from game.storage.writing import write_atomically
from game.ui.app import App
from game.ui.screens.lab_screen import LabScreen
from game.ui.screens.notice import tell_faults


def open_in_lab(app: App, level: Table) -> None:
    """Saves it among the player's own levels, where the builder and the commands find it too."""
    text = level_text(level)
    # Named by its contents, so that another band's battle is never overwritten.
    stem = safe_stem(app.say.name(level["name"]))
    path = own_folder("levels") / f"{stem}-{digest(text) % 16**4:04x}.toml"
    try:
        app.writes.call(partial(_keep, path, text))
        app.push(LabScreen(app, path))
    except BadInput as error:
        tell_faults(app, error.faults)
    else:
        app.toasts.show(app.say("campaign-lab-saved", level=escaped(path.stem)))


def _keep(path: Path, text: str) -> None:
    """One that is already there may have been edited since."""
    if not path.exists():
        write_atomically(path, text)
