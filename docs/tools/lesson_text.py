"""Prints everything that a learner reads in the lessons, in the order in which it comes.

python docs/tools/lesson_text.py [en|fr] [LESSON...]
"""

import argparse
import io
import sys
from collections.abc import Iterator, Sequence

from game.lessons import Lesson, load_lesson
from game.lessons.lesson import Prediction, Step, Task
from game.lessons.loading import bundled_lessons
from game.lessons.wording import answer_label, bare_dice, read, verdict, why_not
from game.text.language import LANGUAGES, Language, language
from game.text.narrator import Narrator
from game.text.numbers import fate_die
from game.world.events import Event


def lesson_lines(lesson: Lesson, say: Language) -> Iterator[str]:
    yield f"# {read(lesson.title, say)} ({say.word('rules', lesson.track)})"
    number = 0
    for scene in lesson.scenes:
        narrator, seen = Narrator(scene.record.level, say), 0
        for step in scene.steps:
            number += 1
            count = say("lesson-step", number=number, steps=len(lesson.steps))
            yield f"\n## {count} [{' '.join(step.rules)}]"
            yield from _log(scene.events[seen : step.stop], narrator)
            yield from filter(None, (read(step.say, say), read(step.ask, say)))
            if isinstance(step.act, Task):
                yield from _options(step, step.act, narrator)
            elif step.act:
                yield from _answers(step, step.act, say)
            if step.act:
                yield f"  + {verdict(step, narrator)}. {read(step.because, say)}"
            yield from _log(scene.events[step.stop : step.reveal], narrator)
            seen = step.reveal
    yield f"\n## {say('lesson-finished')}\n{read(lesson.recap, say)}\n"


def _log(events: Sequence[Event], narrator: Narrator) -> list[str]:
    return [f"    | {narrator.tell(event)}" for event in events if not narrator.minor(event)]


def _options(step: Step, task: Task, narrator: Narrator) -> Iterator[str]:
    kind, _, fighter, options = task.decision[:4]
    for option in options:
        if option != task.right:
            label = narrator.option(kind, fighter, option)
            yield f"  x {label}: {why_not(step, task, option, narrator)}"


def _answers(step: Step, prediction: Prediction, say: Language) -> Iterator[str]:
    for hand in bare_dice(prediction.roll) if prediction.roll else ():
        faces = [*([fate_die(hand.fate, say)] if hand.fate else []), *map(str, hand.sixes)]
        yield f"  {say('lesson-dice', fighter=hand.fighter)}: {', '.join(faces)}"
    for answer in prediction.answers:
        if answer != prediction.right:
            yield f"  x {answer_label(prediction, answer, say)}: {read(step.wrong[answer], say)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=LANGUAGES, default=LANGUAGES[0])
    parser.add_argument("lessons", nargs="*", help="names or files; the bundled ones by default")
    given = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    for name in given.lessons or bundled_lessons():
        print(*lesson_lines(load_lesson(name), language(given.language)), sep="\n")


if __name__ == "__main__":
    main()
