"""Finds where each step of a scene falls in the rehearsed battle, and checks its answers."""

from collections.abc import Callable
from dataclasses import replace

from game.content.parsing.faults import Trail
from game.content.parsing.spelling import find_name, shown, unknown
from game.lessons.answer_words import AnswerReader
from game.lessons.answers import EngineAnswer, allowed, canonical, predicted, turn_end
from game.lessons.lesson import OTHER, Prediction, Step, Task
from game.lessons.models import SceneEntry, StepEntry, Words
from game.lessons.order_words import in_engine_words
from game.lessons.rehearsal import Rehearsal
from game.lessons.script import ScriptError, option_named, option_text
from game.messages import Message, message
from game.text.rulebook import is_all_ruling, rule_ids
from game.world.events import ROLLS, TurnBegan

Complaint = Callable[[Trail, Message], None]

MOST_ANSWERS = 4
_PLACINGS = ("stance", "shift")
# Answers that have an order of their own, from the least to the most.
_RANKED = (
    *("yes", "no", "answer", "miss", "fended", "hit", "move"),
    *("failure", "success", "superior", "extraordinary", "none", "fine", "excellent", "perfect"),
    *("standing", "unconscious", "dying", "dead"),
)


def build_steps(
    scene: SceneEntry, rehearsal: Rehearsal, trail: Trail, unknown_answer: Complaint
) -> tuple[Step, ...]:
    """`unknown_answer` hears of each wrong answer that its question cannot have."""
    steps: list[Step] = []
    for index, entry in enumerate(scene.steps):
        here, start = (*trail, "steps", index), steps[-1].reveal if steps else 0
        acts = sum(map(bool, (entry.choose, entry.predict, entry.may)))
        if acts > 1 or (entry.ask and not acts):
            raise ScriptError(here, message("lesson-fault-one-act"))
        if acts and not entry.ask:
            raise ScriptError((*here, "ask"), message("fault-missing"))
        if entry.choose:
            steps.append(_task(entry, rehearsal, start, here))
        elif acts:
            steps.append(_prediction(entry, rehearsal, start, here, unknown_answer))
        else:
            rolled = rehearsal.rolled[index] if entry.dice else 0
            steps.append(_telling(entry, rehearsal, max(start, rolled), here))
    # An answer is followed to the end of the turn, unless the next question comes first.
    limit = len(rehearsal.events)
    turns = (at for at, event in enumerate(rehearsal.events) if isinstance(event, TurnBegan))
    first_turn = next(turns, 0)
    for index, step in reversed(list(enumerate(steps))):
        # A scene that opens on a mere text has everyone take their places first.
        end = step.reveal if step.act or step.reveal else first_turn
        reveal = min(turn_end(rehearsal.events, end), limit)
        limit = step.stop if step.act else reveal
        steps[index] = replace(step, stop=limit, reveal=reveal)
    return tuple(steps)


def _telling(entry: StepEntry, rehearsal: Rehearsal, start: int, trail: Trail) -> Step:
    """A step with no question shows its own choices and dice as it is read."""
    if any(getattr(entry, key) for key in ("answer", "before", "of", "because", "wrong")):
        raise ScriptError(trail, message("lesson-fault-one-act"))
    if not entry.say:
        raise ScriptError((*trail, "say"), message("fault-missing"))
    played = [each.at for each in rehearsal.decisions if each.trail == (*trail, "play")]
    end = max([start, *played])
    return _step(entry, None, {}, EngineAnswer("", "", end, end), trail)


def _step(
    entry: StepEntry,
    act: Prediction | Task | None,
    wrong: dict[str, Words],
    fact: EngineAnswer,
    trail: Trail,
) -> Step:
    rules = []
    for written in entry.rules:
        if not (rule := find_name(written, rule_ids())):
            raise ScriptError((*trail, "rules"), unknown("value", written, rule_ids()))
        rules.append(rule)
    words = entry.say or {}, entry.ask or {}, entry.because or {}
    ruling = bool(rules) and is_all_ruling(rules[0]) if entry.ruling is None else entry.ruling
    return Step(tuple(dict.fromkeys(rules)), *words, wrong, act, fact.stop, fact.proof, ruling)


def _prediction(
    entry: StepEntry, rehearsal: Rehearsal, start: int, trail: Trail, unknown_answer: Complaint
) -> Step:
    if entry.answer is None:
        raise ScriptError((*trail, "answer"), message("fault-missing"))
    if entry.may:
        fact = allowed(entry.may, rehearsal, start, (*trail, "may"))
    else:
        fact = predicted(entry, rehearsal, start, trail)
    reader = AnswerReader(fact, rehearsal.record.level)
    if canonical(reader.read(entry.answer) or entry.answer) != canonical(fact.value):
        cause = message("lesson-fault-untrue", answer=shown(entry.answer), truth=shown(fact.value))
        raise ScriptError((*trail, "answer"), cause)
    wrong = {}
    for each, why in entry.wrong.items():
        if (meant := reader.read(each)) is None:
            unknown_answer((*trail, "wrong"), reader.why_not(each))
        wrong[meant or each] = why
    if canonical(fact.value) in map(canonical, wrong):
        raise ScriptError((*trail, "wrong"), message("lesson-fault-right", text=shown(fact.value)))
    if not 0 < len(wrong) < MOST_ANSWERS:
        raise ScriptError((*trail, "wrong"), message("lesson-fault-wrong", most=MOST_ANSWERS - 1))
    coming = rehearsal.events[fact.stop] if entry.predict else None
    # A TN is worked out before any die is thrown.
    roll = coming if isinstance(coming, ROLLS) and fact.field != "tn" else None
    answers = tuple(sorted([fact.value, *wrong], key=_rank))
    return _step(entry, Prediction(fact.field, fact.value, answers, roll), wrong, fact, trail)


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
        meant = in_engine_words(words, decision.fighter, rehearsal.record.level)
        option = option_named(meant, decision, set(decision.options) - {right})
        if option is None and canonical(words) not in (OTHER, "autre"):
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
