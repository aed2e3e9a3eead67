"""The choices and dice that a lesson writes down, and how they are fed to a battle."""

import re
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from game.battle.dice import possible
from game.content.models import Level
from game.content.parsing.faults import Trail
from game.content.parsing.spelling import find_name, shown, unaccented, unknown
from game.messages import Message, message
from game.rules.fate import SKULL, STAR
from game.text.shown_names import as_fighter, find_shown
from game.world.decisions import NO, NO_ANSWER, PASS, PLAIN, YES, Decision, Option, RollRequest
from game.world.events import Faces

SHIFT = r"[+\-−–]?\d{1,2}"
_FACES = {"skull": SKULL, "crane": SKULL, "star": STAR, "etoile": STAR}
# What a fighter does when the lesson does not say.
_DEFAULTS = (Option("open"), Option("+0"), PASS, PLAIN, NO_ANSWER, NO)


class ScriptError(Exception):
    """The first error in a scene. Later ones would only be its consequences."""

    def __init__(self, trail: Trail, cause: Message) -> None:
        super().__init__(trail, cause)
        self.trail = trail
        self.cause = cause


class Order(NamedTuple):
    """A choice as written: "Barley: attack Skarn"."""

    fighter: str
    words: str
    trail: Trail

    def among(self, decision: Decision, options: Iterable[Option]) -> Option | None:
        if decision.fighter != self.fighter:
            return None
        return option_named(self.words, decision, options)


def option_text(decision: Decision, option: Option) -> str:
    """An option as a lesson writes it. A yes or a no is named by its decision, as in "no hope"."""
    return {YES: decision.kind, NO: f"no {decision.kind}"}.get(option, str(option))


def option_named(words: str, decision: Decision, options: Iterable[Option]) -> Option | None:
    by_name = {option_text(decision, option): option for option in options}
    if re.fullmatch(SHIFT, words):
        return by_name.get(f"{int(re.sub('[−–]', '-', words)):+}")
    return by_name.get(find_name(words, by_name) or "")


def fighter_named(name: str, level: Level, trail: Trail) -> str:
    names = [fighter.name for fighter in level.fighters]
    if found := find_shown(name.strip(), names, as_fighter):
        return found
    raise ScriptError(trail, unknown("fighter", name.strip(), names))


def default_option(decision: Decision) -> Option:
    return next(option for option in (*_DEFAULTS, *decision.options) if option in decision.options)


class _Throw(NamedTuple):
    faces: list[int]
    text: str
    trail: Trail


class LessonDice:
    """A lesson's scripted dice. A fate roll uses one whole entry, so an extra die is caught."""

    seed = None

    def __init__(self, battle_tests: bool) -> None:
        self._battle_tests = battle_tests
        self.left: deque[_Throw] = deque()
        self.faces_added = 0

    def add(self, text: str, trail: Trail) -> None:
        faces = []
        for word in re.findall(r"[^\s,;]+", text):
            face = int(word) if re.fullmatch("[0-9]{1,2}", word) else _FACES.get(unaccented(word))
            if face is None:
                raise ScriptError(trail, message("lesson-fault-face", text=shown(word)))
            faces.append(face)
        self.faces_added += len(faces)
        self.left.append(_Throw(faces, shown(text), trail))

    def roll(self, request: RollRequest, nth: int) -> Faces | None:
        if request.purpose == "battle" and not self._battle_tests:
            # A Skull and ones earn no bonus die, unless the skill is past any real sheet's.
            return (SKULL, *[1] * (len(request.dice) - 1))
        if not self.left:
            return None
        throw = self.left[0]
        faces = tuple(throw.faces[:1] if request.dice == (6,) else throw.faces)
        if not possible(request, faces):
            dice = " ".join(f"d{sides}" for sides in request.dice)
            cause = message(
                "lesson-fault-roll", fighter=request.fighter, dice=dice, text=throw.text
            )
            raise ScriptError(throw.trail, cause)
        del throw.faces[: len(faces)]
        if not throw.faces:
            self.left.popleft()
        return faces
