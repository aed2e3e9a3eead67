"""The field of battle, drawn from a replay and its events. No rule is applied here."""

from game.ui.stage.highlights import Highlights
from game.ui.stage.looks import looks
from game.ui.stage.routines import move_icon
from game.ui.stage.stage import Stage

__all__ = ["Highlights", "Stage", "looks", "move_icon"]
