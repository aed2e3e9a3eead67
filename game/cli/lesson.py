"""`millet lesson` and `millet demo`: learning the rules, in the window."""

from game.cli.options import asked_language
from game.cli.parameters import argument


@argument("name", "LESSON", "help-lesson", required=False)
def lesson(name: str | None) -> None:
    from game.lessons import load_lesson

    loaded = None if name is None else load_lesson(name)
    from game.ui.window import launch

    launch.lesson(asked_language.get(), loaded)


def demo() -> None:
    from game.ui.window import launch

    launch.demo(asked_language.get())
