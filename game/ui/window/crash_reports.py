"""An error that nobody expected leaves what is needed to reproduce it."""

import traceback
from datetime import datetime

from game.messages import BadInput, Fault, message
from game.records.files import save_record
from game.storage.folders import home
from game.storage.writing import write_atomically
from game.ui.app import App
from game.ui.battle.scene import BattleScene


def crash_report(app: App, error: Exception) -> BadInput:
    stem = home() / "crashes" / f"{datetime.now():%Y-%m-%dT%H-%M-%S}"
    trace = "".join(traceback.format_exception(error))
    faults = [Fault(message("window-crashed", cause=f"{type(error).__name__}: {error}"))]
    try:
        write_atomically(stem.with_suffix(".txt"), trace)
        faults.append(Fault(message("window-crash-trace"), str(stem.with_suffix(".txt"))))
        for scene in app.scenes:
            if isinstance(scene, BattleScene):
                save_record(scene.match.record, stem.with_suffix(".json"))
                faults.append(Fault(message("window-crash-record"), str(stem.with_suffix(".json"))))
    except BadInput as unwritten:
        faults += unwritten.faults
    return BadInput(*faults)
