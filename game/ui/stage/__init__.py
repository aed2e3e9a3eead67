"""The field of battle, drawn from a replay and its events. No rule is applied here."""

from game.ui.stage.cast import looks
from game.ui.stage.cues import Cues
from game.ui.stage.stage import Stage

__all__ = ["Cues", "Stage", "looks"]
