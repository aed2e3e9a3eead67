"""What must hold of any battle, checked as it is played with random legal choices."""

import gc
from collections import Counter
from contextlib import closing
from operator import attrgetter
from random import Random

import esper

from game import Sheet, load_level
from game.records.replay import ReplayState
from game.rules.stances import STANCES

RULE_IDS = [
    f"{letter}{number + 1}"
    for letter, count in {"G": 5, "F": 14, "B": 5, "M": 5, "S": 6, "E": 4, "O": 1}.items()
    for number in range(count)
]
_STATS = [name for name, value in vars(Sheet).items() if isinstance(value, property)]
# The rest of a sheet is fixed or follows from these, and is too slow to read at every decision.
_CHANGING = [
    "profile",
    "vitals",
    "grip",
    "due",
    "hope",
    "bonus_dice",
    "handfuls",
    "draughts",
    "failed_struggles",
]
# Each total that an event tells, with the field that holds its terms.
_SUMS = {
    "move": {"threshold": "terms"},
    "attack-roll": {"tn": "tn_terms"},
    "protection-roll": {"tn": "tn_terms"},
    "harm": {"loss": "terms"},
    "damage": {"life_loss": "life_terms", "breath_loss": "breath_terms"},
}


def live_worlds():
    """esper's worlds, once those of unused replays have been swept by making a new one."""
    gc.collect()
    ReplayState(load_level("guard-and-thief")).close()
    return set(esper.list_worlds())


def snapshot(state, stats=_STATS):
    """All that a view or a replay shows."""
    sheets = [*map(attrgetter(*stats), state.fighters.values())]
    conditions = [
        (name, sheet.last_round_of(name), sheet.immune_to(name))
        for sheet in state.fighters.values()
        for name in state.level.conditions
        if name in sheet.marks or state.level.conditions[name].immune_after
    ]
    # Who can be attacked depends on the attacker's stance alone, so one of each stance will do.
    attackers = {(sheet.side, sheet.stance): name for name, sheet in state.fighters.items()}
    targets = [state.targets(name) for name in attackers.values()]
    progress = state.round, state.initiative, state.order, state.actor, state.over, state.winner
    progress += dict(state.intents), state.place_trick
    return progress, state.bonus_dice(0), state.bonus_dice(1), sheets, conditions, targets


def whim(chance, decision):
    """Any legal option, but seldom a pass, so that battles come to blows."""
    option = chance.choice(decision.options)
    return chance.choice(decision.options) if option.name == "pass" else option


def play_randomly(battle, seed, most=None):
    chance = Random(seed)
    while battle.decision and len(battle.choices) != most:
        battle.choose(whim(chance, battle.decision))


def play_checked(battle, seed, every=1):
    """Plays to the end, checking each decision and event, and the state `every` so many choices."""
    chance, seen = Random(seed), 0
    with closing(ReplayState(battle.level)) as replay:
        while True:
            for event in battle.events[seen:]:
                check_event(event, replay)
                replay.apply(event)
            seen = len(battle.events)
            if not battle.decision:
                break
            if len(battle.choices) % every == 0:
                check_fighters(battle.view)
                assert snapshot(replay, _CHANGING) == snapshot(battle.view, _CHANGING)
            check_decision(battle.decision, replay)
            battle.choose(whim(chance, battle.decision))
        check_fighters(battle.view)
        assert snapshot(replay) == snapshot(battle.view)
    check_end(battle)
    check_rounds(battle)


def check_decision(decision, view):
    options = decision.options
    assert len(set(options)) == len(options) >= 2 - view.level.improvising
    assert not set(options) & {option for option, _ in decision.barred}
    assert view.fighters[decision.fighter].standing
    assert view.fighters[decision.fighter].side == decision.side
    if decision.kind == "action":
        attacks = [option.target for option in options if option.name == "attack"]
        assert attacks == view.targets(decision.fighter)
    for option in options:
        if option.name == "attack":
            target = view.fighters[option.target]
            assert target.standing and target.side != decision.side


def check_fighters(view):
    for sheet in view.fighters.values():
        assert 0 <= sheet.endurance <= sheet.max_endurance
        assert 0 <= sheet.life <= sheet.max_life and 0 <= sheet.breath <= sheet.max_breath
        assert min(sheet.hope, sheet.handfuls, sheet.draughts, view.bonus_dice(sheet.side)) >= 0
        marks = set(sheet.marks)
        assert len(marks) == len(sheet.marks)
        if sheet.standing:
            assert sheet.points > 0
        else:
            assert not sheet.due and all(
                view.level.conditions[each].outlasts_fall for each in marks
            )
        assert len(marks & {"held", "holding"}) == (sheet.grip is not None)
        if "holding" in marks:
            held = view.fighters[sheet.grip]
            assert held.grip == sheet.name and "held" in held.marks
            assert not marks & {"prone", "knocked-back"}


def check_event(event, before):
    """`before` is the field as the event found it."""
    assert event.rule in RULE_IDS
    for total, terms in _SUMS.get(event.event, {}).items():
        assert getattr(event, total) == sum(getattr(event, terms).values()), event
    if hasattr(event, "weary"):
        fate, *mastery = event.faces
        dice = fate * (fate != 11) + sum(face for face in mastery if face > 3 or not event.weary)
        added = getattr(event, "penalties", None) or getattr(event, "modifiers", {})
        assert event.total == dice + sum(added.values()), event
        assert event.weary == before.fighters[event.fighter].weary
    match event.event:
        case "exchange":
            assert event.total == sum(event.faces) + sum(event.terms.values())
            assert event.defence == sum(event.defence_faces) + sum(event.defence_terms.values())
        case "harm":
            had = before.fighters[event.fighter].endurance
            assert event.loss >= 0 and event.endurance == max(had - event.loss, 0)
        case "damage":
            sheet = before.fighters[event.fighter]
            assert event.life == max(sheet.life - event.life_loss, 0) <= sheet.life
            assert event.breath == max(sheet.breath - event.breath_loss, 0) <= sheet.breath
        case "trigger-loss" | "trigger-gain":
            sheet = before.fighters[event.fighter]
            change = event.gain if event.event == "trigger-gain" else -event.loss
            assert sheet.standing and event.left == max(getattr(sheet, event.stat) + change, 0)
        case "outcome" if event.reach_terms:
            assert event.reach == sum(event.reach_terms.values()) >= 0
        case "order":
            _check_order(event.order, before)


def _check_order(order, field):
    assert sorted(order) == sorted(each.name for side in (0, 1) for each in field.standing(side))
    ranks = [STANCES.index(field.fighters[name].stance) for name in order]
    assert ranks == sorted(ranks)
    for side in (0, 1):
        own, foes = field.standing(side), field.standing(1 - side)
        rear = [sheet for sheet in own if sheet.stance == "rearward"]
        assert not rear or (len(own) - len(rear) >= 2 and len(foes) <= 2 * len(own))
        assert all(sheet.ranged for sheet in rear)


def check_end(battle):
    view, end = battle.view, battle.events[-1]
    assert view.over and battle.roll_request is None
    assert [event for event in battle.events if event.event == "end"] == [end]
    left = [side for side in (0, 1) if view.standing(side)]
    if view.vital and not view.fighters[view.vital].standing:
        left = [side for side in left if side != view.fighters[view.vital].side]
    elif end.goal == "hold":
        assert end.rounds == view.level.goal.rounds and len(left) == 2
        left = [view.level.goal_side]
    assert view.winner == (left[0] if len(left) == 1 else None)
    assert end.rounds == 50 if len(left) == 2 else end.rounds <= 50


def check_rounds(battle):
    """Nobody acts twice in a round or is set upon by too many, and each margin is its roll's."""
    limited = battle.level.rule_table.options.limit_attackers
    turns, crowds, lead, star = Counter(), Counter(), 0, False
    for event in battle.events:
        match event.event:
            case "round":
                turns, crowds = Counter(), Counter()
            case "turn":
                turns[event.fighter] += 1
                assert turns[event.fighter] == 1
            case "attack" if event.kind == "close" and limited:
                crowds[event.target] += 1
                assert crowds[event.target] <= (
                    5 if battle.view.fighters[event.target].large else 3
                )
            case "attack-roll":
                lead, star = event.total - event.tn, event.faces[0] == 12
            case "exchange":
                lead = event.total - event.defence
            case "outcome":
                assert event.margin == (max(lead + event.hope, 0) if star else lead + event.hope)
