"""Finds where each step of a scene falls in the rehearsed battle, and checks its answers."""

from dataclasses import replace

from game.content.parsing.faults import Trail
from game.content.parsing.spelling import find_name, shown, unknown
from game.lessons.answers import EngineAnswer, allowed, canonical, predicted, turn_end
from game.lessons.lesson import OTHER, Prediction, Step, Task
from game.lessons.models import SceneEntry, StepEntry, Words
from game.lessons.rehearsal import Rehearsal
from game.lessons.script import ScriptError, option_named, option_text
from game.messages import message
from game.text.rulebook import is_all_ruling, rule_ids
from game.world.events import ROLLS

MOST_ANSWERS = 4
_PLACINGS = ("stance", "shift")
# Answers that have an order of their own, from the least to the most.
_RANKED = (
    *("yes", "no", "answer", "miss", "fended", "hit", "move"),
    *("failure", "success", "superior", "extraordinary", "none", "fine", "excellent", "perfect"),
    *("standing", "unconscious", "dying", "dead"),
)


def build_steps(scene: SceneEntry, rehearsal: Rehearsal, trail: Trail) -> tuple[Step, ...]:
    steps: list[Step] = []
    for index, entry in enumerate(scene.steps):
        here, start = (*trail, "steps", index), steps[-1].reveal if steps else 0
        if sum(map(bool, (entry.choose, entry.predict, entry.may))) != 1:
            raise ScriptError(here, message("lesson-fault-one-act"))
        pin = _task if entry.choose else _prediction
        steps.append(pin(entry, rehearsal, start, here))
    # An answer is followed to the end of the turn, unless the next question comes first.
    limits = [*(step.stop for step in steps[1:]), len(rehearsal.events)]
    return tuple(
        replace(step, reveal=min(turn_end(rehearsal.events, step.reveal), limit))
        for step, limit in zip(steps, limits, strict=True)
    )


def _step(
    entry: StepEntry,
    act: Prediction | Task,
    wrong: dict[str, Words],
    fact: EngineAnswer,
    trail: Trail,
) -> Step:
    rules = []
    for written in entry.rules:
        if not (rule := find_name(written, rule_ids())):
            raise ScriptError((*trail, "rules"), unknown("value", written, rule_ids()))
        rules.append(rule)
    words = entry.say or {}, entry.ask, entry.because or {}
    ruling = bool(rules) and is_all_ruling(rules[0]) if entry.ruling is None else entry.ruling
    return Step(tuple(dict.fromkeys(rules)), *words, wrong, act, fact.stop, fact.proof, ruling)


def _prediction(entry: StepEntry, rehearsal: Rehearsal, start: int, trail: Trail) -> Step:
    if entry.answer is None:
        raise ScriptError((*trail, "answer"), message("fault-missing"))
    if entry.may:
        fact = allowed(entry.may, rehearsal, start, (*trail, "may"))
    else:
        fact = predicted(entry, rehearsal, start, trail)
    if canonical(entry.answer) != canonical(fact.value):
        cause = message("lesson-fault-untrue", answer=shown(entry.answer), truth=shown(fact.value))
        raise ScriptError((*trail, "answer"), cause)
    wrong = {_in_engine_spelling(each, rehearsal): why for each, why in entry.wrong.items()}
    if canonical(fact.value) in map(canonical, wrong):
        raise ScriptError((*trail, "wrong"), message("lesson-fault-right", text=shown(fact.value)))
    if not 0 < len(wrong) < MOST_ANSWERS:
        raise ScriptError((*trail, "wrong"), message("lesson-fault-wrong", most=MOST_ANSWERS - 1))
    coming = rehearsal.events[fact.stop] if entry.predict else None
    # A TN is worked out before any die is thrown.
    roll = coming if isinstance(coming, ROLLS) and fact.field != "tn" else None
    answers = tuple(sorted([fact.value, *wrong], key=_rank))
    return _step(entry, Prediction(fact.field, fact.value, answers, roll), wrong, fact, trail)


def _in_engine_spelling(answer: str, rehearsal: Rehearsal) -> str:
    """Spells a wrong answer as the engine would, so that it does not stand out."""
    plain, level = canonical(answer), rehearsal.record.level
    if plain in _RANKED or plain.removeprefix("-").isdecimal():
        return plain
    names = [each.name for each in level.fighters] + [side.name for side in level.sides]
    return ", ".join(find_name(part, names) or part.strip() for part in answer.split(","))


def _rank(answer: str) -> tuple[int, int, str]:
    if answer.removeprefix("-").isdecimal():
        return 0, int(answer), ""
    return (1, _RANKED.index(answer), "") if answer in _RANKED else (2, 0, answer)


def _task(entry: StepEntry, rehearsal: Rehearsal, start: int, trail: Trail) -> Step:
    for key in ("answer", "before", "of"):
        if getattr(entry, key):
            raise ScriptError((*trail, key), message("lesson-fault-not-for-choose"))
    decisions = rehearsal.decisions
    own = next(at for at, each in enumerate(decisions) if each.trail == (*trail, "choose"))
    decision, at, right, _ = decisions[own]
    together = _confirmed_together(rehearsal, own)
    stop = decisions[together.start].at
    if stop < start:
        raise ScriptError((*trail, "choose"), message("lesson-fault-late"))
    wrong = {}
    for words, why in entry.wrong.items():
        option = option_named(words, decision, set(decision.options) - {right})
        if option is None and canonical(words) != OTHER:
            known = [option_text(decision, each) for each in decision.options if each != right]
            raise ScriptError((*trail, "wrong"), unknown("value", words, [*known, OTHER]))
        wrong[str(option or OTHER)] = why
    settled = {decisions[n].decision.fighter: decisions[n].option for n in together}
    task = Task(decision, right, together.start, settled)
    return _step(entry, task, wrong, EngineAnswer("", "", stop, at), trail)


def _confirmed_together(rehearsal: Rehearsal, own: int) -> range:
    decisions, decision = rehearsal.decisions, rehearsal.decisions[own].decision
    first = last = own
    if decision.kind in _PLACINGS:
        while first and decisions[first - 1].decision[:2] == decision[:2]:
            first -= 1
        while last + 1 < len(decisions) and decisions[last + 1].decision[:2] == decision[:2]:
            last += 1
    return range(first, last + 1)
