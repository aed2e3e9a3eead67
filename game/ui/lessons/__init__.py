"""The lessons' screens."""

from game.ui.lessons.scene import open_lesson

__all__ = ["open_lesson"]
