"""A position as the numbers from which the coach's model tells who will win."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import log, sqrt
from operator import sub
from statistics import fmean
from typing import Literal, NamedTuple

from game.battle.battle import Battle
from game.battle.dice import SeededDice
from game.battle.state import BattleState
from game.coach.fighter_features import (
    Attacking,
    Defending,
    Efforts,
    Reserves,
    Totals,
    abilities,
    fighter_row,
    matchup,
)
from game.coach.fighter_value import FighterValues, fighter_values, fresh
from game.coach.next_blows import Exposure, Race, Standing, exposure, races
from game.rules.effects import SURPRISED
from game.rules.health import Health
from game.rules.stances import rearward_room
from game.rules.types import Rules
from game.systems.targeting import MOST_ATTACKERS, MOST_ATTACKERS_IF_LARGE
from game.world.profile import Profile
from game.world.sheet import Sheet

# What a goal adds: a limit of time for the besieger, or a fighter whom its side must not lose.
Handicap = Literal["time", "vital"]

_GROUPS = (Totals, Attacking, Defending, Reserves, Efforts)
_TOTALS, _ATTACKING, _DEFENDING, _RESERVES, _EFFORTS = (
    slice(*ends) for ends in pairwise([0, *accumulate(len(each._fields) for each in _GROUPS)])
)
_THREAT, _STAMINA = map(Totals._fields.index, ("threat", "stamina"))
_HIT = _ATTACKING.start + Attacking._fields.index("hit")
_DUE = _EFFORTS.start + Efforts._fields.index("due")
# The openings that are rolled to see what a level's first rolls tend to give, with their own dice.
_OPENINGS = range(1 << 42, (1 << 42) + 48)

# Each is one side's less the other's.
LEADS = (
    *(
        "worth",
        "strength",
        "attrition",
        "matchup",
        "count",
        "choice",
        "no_room",
        "in_rear",
        "crowded",
    ),
    *("volleys", "bonus_dice", "wakeable", "acting", "declares_first", "announces"),
    *(name for group in (Race, *_GROUPS[1:], Exposure) for name in group._fields),
    *("usually_due", "usual_due_loss"),
)
HANDICAPS: dict[Handicap, tuple[str, ...]] = {
    "time": ("pace", "count", "foes", "defensive", "draughts", "struck", "rounds", "announces"),
    "vital": (
        *("race", "share", "foes", "defensive", "hides", "covered", "threat", "announces"),
        *("next_loss", "due_loss", "next_falls"),
    ),
}


class Features(NamedTuple):
    rules: Rules
    round: int
    # The first side's advantages, as `LEADS` names them.
    leads: list[float]
    # Grows as the root of the hits still to come, since luck evens out over a long fight.
    scale: float
    # How many more rounds the fight should take.
    rounds: float
    # With a goal: which side it hampers, how, and the numbers that `HANDICAPS` names.
    hampered: int = 0
    handicap: Handicap | None = None
    goal: tuple[float, ...] = ()


class _Start(NamedTuple):
    """What the first rolls give a side. Before they are made, what they give on average."""

    bonus_dice: float
    declares_first: float
    initiative: float
    # For how many volleys each of its archers will shoot.
    volleys: float


class _Side(NamedTuple):
    totals: Totals
    sums: list[float]
    # Of each standing fighter: its profile when fresh, and its row.
    profiles: tuple[Profile, ...]
    rows: list[tuple[float, ...]]
    standing: list[Standing]
    wakeable: int
    acting: float


def features(state: BattleState, turn_over: bool = False) -> Features:
    """Of a battle in which both sides still stand.

    No state tells whether the turn under way is spent, so it counts as to come unless `turn_over`.
    """
    values, level = fighter_values(state), state.level
    actor = None if turn_over else state.actor
    if state.round or state.volley:
        starts = _start(state, 0), _start(state, 1)
    else:
        starts = _usual_starts(values)
    initiative = round(starts[1].initiative)
    sides = _side(state, values, 0, actor, initiative), _side(state, values, 1, actor, initiative)
    first, second = sides[0].totals, sides[1].totals
    announcer = level.announcer
    race = races(values, sides[0].standing, sides[1].standing)
    leads = map(
        sub,
        _advantages(values, sides[0], sides[1], starts[0], announcer == 0, race[0]),
        _advantages(values, sides[1], sides[0], starts[1], announcer == 1, race[1]),
    )
    rounds, longer = sorted((first.stamina / second.threat, second.stamina / first.threat))
    # The hits that each side lands in a round.
    hits = [max(each.sums[_HIT] / each.totals.threat, 0.1) * each.totals.fighters for each in sides]
    scale = sqrt(min(sqrt(rounds * min(longer, 4 * rounds)), 20) * sqrt(hits[0] * hits[1]))
    plain = level.rules, state.round, list(leads), scale, rounds
    if level.goal is None:
        return Features(*plain)
    return Features(*plain, *_goal(state, values, sides, starts))


def fights_on(health: Health) -> bool:
    """A replay shows a fighter's last point gone an event before its fall."""
    return health.state == "standing" and bool(health.endurance or (health.life and health.breath))


def _side(
    state: BattleState, values: FighterValues, side: int, actor: str | None, initiative: int
) -> _Side:
    rows, profiles, standing, wakeable, acting = [], [], [], 0, 0.0
    declaring = not state.order
    for sheet in state.roster(side):
        health, profile = sheet.vitals, sheet.profile
        if not fights_on(health):
            wakeable += health.state == "unconscious"
            continue
        acts = sheet.name == actor
        due = declaring or acts or sheet.due
        row = fighter_row(
            values,
            profile if due else _in_next_round(sheet, state.round),
            health,
            sheet.hope,
            sheet.handfuls,
            sheet.draughts,
            due,
            sheet.failed_struggles if profile.loses_action else 0,
        )
        rows.append(row)
        profiles.append(fresh(profile))
        if declaring and not profile.shooting:
            profile = profile.but("open", 0)
        value, order = values.value(profile, health), profile.order_of_action[initiative]
        standing.append(Standing(profile, health, value, due and not profile.loses_action, order))
        if acts:
            acting = row[_DUE]
    sums: list[float] = list(map(sum, zip(*rows, strict=True)))
    totals = Totals._make(sums[_TOTALS])
    return _Side(totals, sums, tuple(profiles), rows, standing, wakeable, acting)


def _in_next_round(sheet: Sheet, this_round: int) -> Profile:
    """Without the conditions that end with this round."""
    profile = sheet.profile
    for name in profile.marks:
        if sheet.last_round_of(name) == this_round > 0:
            profile = profile.without_effect(name)
    return profile


def _start(state: BattleState, side: int) -> _Start:
    volleys = 0.0
    if not state.round:
        volleys = state.level.volleys - state.volley + 1
        if archers := [each for each in state.standing(side) if each.archer]:
            volleys -= fmean(SURPRISED in each.profile.effects for each in archers)
    first, initiative = state.first_to_declare == side, state.initiative == side
    return _Start(state.bonus_dice(side), first, initiative, volleys)


@lru_cache(64)
def _usual_starts(values: FighterValues) -> tuple[_Start, _Start]:
    """The systems make the first rolls many times, so that no rule of the opening is told twice."""
    seen: tuple[list[_Start], list[_Start]] = [], []
    for seed in _OPENINGS:
        with Battle(values.level, SeededDice(seed)) as battle:
            for side in (0, 1):
                seen[side].append(_start(battle.view, side))
    first, second = (_Start(*map(fmean, zip(*each, strict=True))) for each in seen)
    return first, second


def _advantages(
    values: FighterValues, side: _Side, foes: _Side, start: _Start, announces: bool, race: Race
) -> list[float]:
    own, foe, sums = side.totals, foes.totals, side.sums
    harms, choice = matchup(values, foes.profiles, side.profiles)
    fighters = [
        (row[_STAMINA] / harm / row[_THREAT], row[_THREAT])
        for row, harm in zip(side.rows, harms, strict=True)
    ]
    # The harm that it deals before its last fighter falls, if foes fell the most dangerous first.
    attrition = lived = worth = 0.0
    for ratio, each in sorted(fighters):
        attrition += each * (lived + ratio * each / 2)
        lived += ratio * each
        worth += sqrt(ratio) * each
    threat, stamina = own.threat, own.stamina
    # Half a round's harm is added so that no share grows without bound as a side runs out.
    own_share, foe_share = 1 / (stamina + foe.threat / 2), 1 / (foe.stamina + threat / 2)
    in_rear = own.archers and min(
        rearward_room(int(own.fighters), int(foe.fighters)) / own.archers, 1
    )
    exposed = exposure(values, side.standing, foes.standing)
    # To be due counts only beyond the share of the round that is left. Otherwise the estimate
    # would jump between a round's last turn, with nobody due, and the next round's start.
    round_left = fmean([each.due for each in (*side.standing, *foes.standing)])
    able = sum([each.value.next_threat for each in side.standing if not each.profile.loses_action])
    return [
        log(worth),
        log(threat * lived) / 2,
        log(attrition) / 2,
        log(lived / stamina),
        log(own.fighters),
        choice,
        (1 - in_rear) * own.rear_threat / threat,
        in_rear * own.archers / own.fighters,
        max(log(own.fighters / foe.fighters / MOST_ATTACKERS), 0),
        min(start.volleys * own.volley * foe_share, 1.5),
        min(start.bonus_dice * foe_share, 1.5),
        min(side.wakeable, own.draughts) * own_share,
        side.acting * foe_share,
        start.declares_first,
        announces,
        *race,
        *[each / threat for each in sums[_ATTACKING]],
        *[each / stamina for each in sums[_DEFENDING]],
        *[each * own_share for each in sums[_RESERVES]],
        *[each * foe_share for each in sums[_EFFORTS]],
        *exposed,
        round_left * able * foe_share,
        round_left * exposed.next_loss,
    ]


def _goal(
    state: BattleState,
    values: FighterValues,
    sides: tuple[_Side, _Side],
    starts: tuple[_Start, _Start],
) -> tuple[int, Handicap | None, tuple[float, ...]]:
    if state.rounds_left is not None:
        besieger = 1 - state.level.goal_side
        return besieger, "time", _time_limit(state, besieger, sides, starts[besieger])
    side = state.fighters[state.vital or ""].side
    if sides[side].totals.fighters == 1:
        return side, None, ()
    return side, "vital", _vital_risk(state, values, sides[side], sides[1 - side], starts[1 - side])


def _time_limit(
    state: BattleState, besieger: int, sides: tuple[_Side, _Side], start: _Start
) -> tuple[float, ...]:
    own, holder = sides[besieger], sides[1 - besieger]
    held, later = holder.totals, (state.rounds_left or 1) - 1
    harm = later * own.totals.threat + own.sums[_DUE] + start.volleys * own.totals.volley
    defending = Defending._make(each / held.stamina for each in holder.sums[_DEFENDING])
    return (
        min(log((harm + 0.05) / held.stamina), 3),
        log(held.fighters),
        log(own.totals.fighters),
        defending.harm_when_defensive,
        Reserves._make(holder.sums[_RESERVES]).draughts / (held.stamina + 1),
        defending.struck,
        log(1 + later),
        (state.level.announcer == besieger) - (state.level.announcer == 1 - besieger),
    )


def _vital_risk(
    state: BattleState, values: FighterValues, own: _Side, foes: _Side, start: _Start
) -> tuple[float, ...]:
    vital = state.fighters[state.vital or ""]
    value, able = values.value(vital.profile, vital.vitals), abilities(values, fresh(vital.profile))
    allies, foe = own.totals, foes.totals
    places = (MOST_ATTACKERS_IF_LARGE if vital.large else MOST_ATTACKERS) + foe.archers
    # The harm that can reach it while its side deals with its foes.
    harm = foe.threat * min(places / foe.fighters, 1) * foe.stamina / allies.threat / 2
    harm += start.volleys * foe.volley + foes.acting / 2
    alone = exposure(values, [each for each in own.standing if each.profile.vital], foes.standing)
    return (
        min(log(value.stamina / harm), 3),
        log(value.stamina / allies.stamina),
        log(foe.fighters),
        able.defending.harm_when_defensive,
        "rearward" in vital.profile.stances
        and rearward_room(int(allies.fighters), int(foe.fighters)) > 0,
        any(each.profile.can_cover for each in state.standing(vital.side) if each is not vital),
        value.threat / allies.threat,
        (state.level.announcer == vital.side) - (state.level.announcer == 1 - vital.side),
        alone.next_loss,
        alone.due_loss,
        alone.next_falls,
    )
