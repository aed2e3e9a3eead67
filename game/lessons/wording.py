"""A lesson's texts, answers and verdicts in one language."""

from typing import NamedTuple

from game.lessons.lesson import OTHER, Prediction, Step, Task
from game.lessons.models import Words
from game.text.language import Language
from game.text.narrator import Narrator
from game.text.numbers import number, signed
from game.world import events as told
from game.world.decisions import Option

# The topic that has the words for each field's values.
_TOPICS = {"outcome": "lesson-outcome", "move": "move", "answer": "move"}


def read(words: Words, language: Language) -> str:
    """The text in the reader's language, or else in the first language that it was written in."""
    wanted = (text for code, text in words.items() if code == language.code)
    return next(wanted, next(iter(words.values()), ""))


def answer_label(prediction: Prediction, answer: str, language: Language) -> str:
    return value_label(prediction.field, answer, language)


def value_label(field: str, answer: str, language: Language) -> str:
    if answer.removeprefix("-").isdecimal():
        return (signed if field in ("margin", "threshold") else number)(int(answer))
    for topic in (_TOPICS.get(field, field), "lesson-answer"):
        if language.has(f"{topic}-{answer}"):
            word = language.word(topic, answer, gender="m")
            return word[:1].upper() + word[1:]
    return ", ".join(map(language.name, answer.split(", ")))


def why_not(step: Step, task: Task, option: Option, narrator: Narrator) -> str:
    if why := step.wrong.get(str(option)) or step.wrong.get(OTHER):
        return read(why, narrator.language)
    kind, _, fighter = task.decision[:3]
    chosen, wanted = (narrator.option(kind, fighter, each) for each in (option, task.right))
    return narrator.language("lesson-not-that", chosen=chosen, wanted=wanted)


def verdict(step: Step, narrator: Narrator) -> str:
    act, language = step.act, narrator.language
    if act is None:
        return ""
    if isinstance(act, Prediction):
        return language("lesson-right", answer=answer_label(act, act.right, language))
    option = narrator.option(act.decision.kind, act.decision.fighter, act.right)
    return language("lesson-chosen", answer=option)


class FighterDice(NamedTuple):
    fighter: str
    fate: int | None
    sixes: told.Faces


def bare_dice(roll: told.Event) -> list[FighterDice]:
    if isinstance(roll, told.FateRolled):
        return [FighterDice(roll.fighter, roll.faces[0], roll.faces[1:])]
    if isinstance(roll, told.ExchangeRolled):
        return [
            FighterDice(roll.fighter, None, roll.faces),
            FighterDice(roll.target, None, roll.defence_faces),
        ]
    if not isinstance(roll, told.Struggled):
        return []
    return [
        FighterDice(roll.fighter, None, (roll.face,)),
        FighterDice(roll.holder, None, (roll.holder_face,)),
    ]
