""" "Continue": the saved battle, at the same decision and with the same dice to come."""

from pathlib import Path

from game.battle.record_files import load_record
from game.storage.slots import SaveSlot
from game.ui.app import App
from game.ui.autosave import battle_slot
from game.ui.battle.match import Match
from game.ui.battle.scene import BattleScene
from game.ui.screens.notice import tell_faults
from game.ui.table.match import TableMatch
from game.ui.table.scene import TableScene


def _resumed(path: Path) -> Match:
    record = load_record(path)
    return (TableMatch if record.table else Match).resume(record)


def saved_match(app: App, slot: SaveSlot) -> Match | None:
    """Tells the player of any copy that had to be set aside."""
    match, troubles = slot.load(_resumed)
    tell_faults(app, troubles)
    return match


def resume_battle(app: App) -> None:
    depth = len(app.scenes)
    if match := saved_match(app, battle_slot()):
        scene = TableScene(app, match) if isinstance(match, TableMatch) else BattleScene(app, match)
        scene.show.head.seek(len(match.events))
        app.insert(depth, scene)
