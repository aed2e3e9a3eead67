"""Plays a scene's script on the engine, with no window, to record what happens."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from game.battle.battle import Battle
from game.content.models import Level
from game.content.parsing.faults import Trail
from game.content.parsing.spelling import shown
from game.lessons.models import SceneEntry
from game.lessons.order_words import read_order, refuse_misspelt
from game.lessons.script import LessonDice, Order, ScriptError, default_option
from game.lessons.wording import bare_dice
from game.messages import message
from game.records.record import Record
from game.world import events as told
from game.world.decisions import Decision, Option

# The last question may be about the round after the script's last.
_SPARE_ROUNDS = 2


class RehearsedDecision(NamedTuple):
    """A decision, how many shown events came before it, and how it was settled."""

    decision: Decision
    at: int
    option: Option
    # Where the lesson wrote it, unless it was left to the default.
    trail: Trail | None


class Rehearsal(NamedTuple):
    record: Record
    events: tuple[told.Event, ...]
    decisions: tuple[RehearsedDecision, ...]
    # For each step, how many of the events it takes to roll its dice and those before them.
    rolled: tuple[int, ...]


def rehearse(scene: SceneEntry, level: Level, trail: Trail) -> Rehearsal:
    orders, dice, faces = _script(scene, level, trail)
    with Battle(level, dice) as battle:
        try:
            decisions = _play(battle, orders, dice)
        finally:
            # A misspelt order derails the battle, so it is the cause of whatever else went wrong.
            for order in orders:
                refuse_misspelt(order, level)
        record, awaited = Record.of(battle), battle.roll_request
    if awaited and orders:
        cause = message("lesson-fault-no-dice", fighter=awaited.fighter)
        raise ScriptError(orders[0].trail, cause)
    if orders:
        fighter, words, where = orders[0]
        raise ScriptError(where, message("lesson-fault-never", fighter=fighter, text=shown(words)))
    if dice.left:
        raise ScriptError(dice.left[0].trail, message("lesson-fault-spare", text=dice.left[0].text))
    # The lesson has its own title, and a test that earned nothing would only be in the way.
    kept = [at for at, event in enumerate(record.events) if _shown(event, scene)]
    decisions = [each._replace(at=bisect_left(kept, each.at)) for each in decisions]
    events = tuple(record.events[at] for at in kept)
    thrown = list(accumulate((_faces_of(event, scene) for event in events), initial=0))
    rolled = tuple(min(bisect_left(thrown, count), len(events)) for count in faces)
    return Rehearsal(record, events, tuple(decisions), rolled)


def _faces_of(event: told.Event, scene: SceneEntry) -> int:
    """How many of the lesson's dice an event shows."""
    unscripted = isinstance(event, told.BattleTested) and not scene.battle_tests
    if unscripted or not isinstance(event, told.ROLLS):
        return 0
    return sum(len(hand.sixes) + (hand.fate is not None) for hand in bare_dice(event))


def _shown(event: told.Event, scene: SceneEntry) -> bool:
    if isinstance(event, told.BattleTested):
        return scene.battle_tests or event.earned > 0
    return not isinstance(event, told.Began)


def _script(
    scene: SceneEntry, level: Level, trail: Trail
) -> tuple[list[Order], LessonDice, list[int]]:
    """The orders, the dice, and how many faces have been written by the end of each step."""
    orders, dice, faces = [], LessonDice(scene.battle_tests), []
    for index, step in enumerate(scene.steps):
        here = (*trail, "steps", index)
        orders += [read_order(text, level, (*here, "play")) for text in step.play]
        if step.choose:
            orders.append(read_order(step.choose, level, (*here, "choose")))
        for text in step.dice:
            dice.add(text, (*here, "dice"))
        faces.append(dice.faces_added)
    return orders, dice, faces


def _play(battle: Battle, orders: list[Order], dice: LessonDice) -> list[RehearsedDecision]:
    """Each fighter carries out its next order as soon as the rules let it."""
    decisions: list[RehearsedDecision] = []
    last_round = _SPARE_ROUNDS
    while (decision := battle.decision) and battle.view.round <= last_round:
        order = next((each for each in orders if each.fighter == decision.fighter), None)
        option, trail = order and order.among(decision, decision.options), None
        if order and option:
            orders.remove(order)
            trail = order.trail
        decisions.append(
            RehearsedDecision(
                decision, len(battle.events), option or default_option(decision), trail
            )
        )
        before, number = len(dice.left), battle.view.round
        battle.choose(decisions[-1].option)
        if trail or len(dice.left) != before:
            last_round = number + _SPARE_ROUNDS
    return decisions
