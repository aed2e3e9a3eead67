""" "Continue": the saved battle, at the same decision and with the same dice to come."""

from functools import partial
from pathlib import Path

from game.campaign.saves import without_campaign_seed
from game.messages import BadInput, message
from game.records.files import load_record
from game.storage.locks import claim
from game.ui.app import App
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.saving.autosave import battle_slot
from game.ui.screens.notice import tell_faults
from game.ui.table.match import TableMatch
from game.ui.table.scene import TableScene


def _resumed(path: Path) -> Match:
    record = without_campaign_seed(load_record(path))
    return (TableMatch if record.table else Match).resume(record)


def _saved_match(app: App) -> Match | None:
    """Tells the player of any copy that had to be set aside, or that another window has it."""
    slot = battle_slot()
    try:
        with app.writes.call(partial(claim, slot.path, message("window-battle-open-elsewhere"))):
            match, troubles = slot.load(_resumed)
    except BadInput as error:
        match, troubles = None, list(error.faults)
    tell_faults(app, troubles)
    return match


def resume_battle(app: App) -> None:
    depth = len(app.scenes)
    if match := _saved_match(app):
        scene = TableScene(app, match) if isinstance(match, TableMatch) else BattleScene(app, match)
        scene.show.head.seek(len(match.events))
        app.insert(depth, scene)
