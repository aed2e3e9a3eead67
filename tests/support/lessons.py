"""Takes a lesson through the window's events, as a learner would."""

import tomllib

from game.lessons.lesson import Task
from game.storage.folders import bundled
from game.ui.lessons.summary import LessonSummary

STARTER = bundled("assets", "starters", "en", "lesson.toml")


def starter():
    return tomllib.loads(STARTER.read_text(encoding="utf-8"))


def until_asked(player):
    def asked():
        names = [control.name for control in player.page.controls]
        return any(name.startswith(("answer:", "option:", "confirm", "continue")) for name in names)

    player.until(asked)
    return player.scene.step


def wrong_answers(step):
    act = step.act
    if act is None:
        return []
    known = act.decision.options if isinstance(act, Task) else act.answers
    return [each for each in known if each != act.right]


def give(player, step, answer):
    if not isinstance(step.act, Task):
        player.click(f"answer:{answer}")
    elif player.page.find("confirm"):
        player.click(f"card:{answer}")
        player.click("confirm")
    else:
        player.click(f"option:{answer}")


def steps_of(player):
    """Each step as it is asked. It is then answered rightly, unless the caller has done so."""
    while not isinstance(player.scene, LessonSummary):
        step = until_asked(player)
        yield step
        if not player.scene.answered:
            give(player, step, step.act.right)
        player.click("continue")
