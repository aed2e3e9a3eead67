"""Sound effects and music."""

from game.ui.sound.player import EFFECTS, MUSIC, Sound

__all__ = ["EFFECTS", "MUSIC", "Sound"]
