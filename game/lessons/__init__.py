"""Lessons: scripted battles with questions, each answer checked against the engine."""

from game.lessons.lesson import Lesson
from game.lessons.loading import lesson_from, lesson_paths, load_lesson

__all__ = ["Lesson", "lesson_from", "lesson_paths", "load_lesson"]
