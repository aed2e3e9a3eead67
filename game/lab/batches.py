"""Plays a range of a plan's battles. This is the job that local and cluster workers run."""

from collections.abc import Callable, Mapping, Sequence
from time import perf_counter
from typing import NamedTuple

from game.battle.battle import Battle, View
from game.battle.choices import Choice
from game.battle.dice import SeededDice
from game.content.user_files import bare_name
from game.lab.costly_choices import NOT_REVIEWED, review
from game.lab.details import Details, ForbidCounter, details_of
from game.lab.plans import Plan, PlannedBattle
from game.messages import Fault, Message
from game.policies.loading import load_policy
from game.policies.protocol import Policy, PolicyFailed, consult, play, unexplained
from game.policies.tactics.tactic import Tactic
from game.world.decisions import Option
from game.world.events import AttackJudged

# Called with the number of each battle as it begins, then with each choice as it is made.
Tracer = Callable[[int | Choice], None]


class BattleResult(NamedTuple):
    match: int
    a_side: int
    seed: int
    winning_side: int | None
    rounds: int
    attacks: int
    # By side: how many still stand, and the share of the side's health that they have left.
    standing: tuple[int, int]
    health: tuple[float, float]
    details: Details | None

    @property
    def score(self) -> float:
        """Policy A's score: 1 for a win, 0.5 for a draw and 0 for a loss."""
        return 0.5 if self.winning_side is None else float(self.winning_side == self.a_side)

    @property
    def lead(self) -> float:
        return abs(self.health[0] - self.health[1])


class FailedBattle(NamedTuple):
    """A battle in which a policy failed, with the choices that reproduce the failure."""

    battle: int
    choices: tuple[Choice, ...]
    cause: Fault


class Batch(NamedTuple):
    battles: range
    # Cut short by a failure, if there is one.
    results: list[BattleResult]
    seconds: float
    failure: FailedBattle | None = None


def load_policies(plan: Plan) -> dict[str, Policy]:
    return {name: unexplained(load_policy(name, plan.levels)) for name in plan.policies}


def play_batch(
    plan: Plan, policies: Mapping[str, Policy], battles: range, trace: Tracer | None = None
) -> Batch:
    started = perf_counter()
    results: list[BattleResult] = []
    for number in battles:
        planned = plan.planned(number)
        match = plan.matches[planned.match]
        players = [policies[name] for name in match.players(planned.a_side)]
        if plan.for_report:
            players = [ForbidCounter(p) if isinstance(p, Tactic) else p for p in players]
        with Battle(match.level, SeededDice(planned.seed)) as battle:
            try:
                if trace:
                    trace(number)
                    _play_traced(battle, players, trace)
                else:
                    play(battle, players)
            except PolicyFailed as error:
                made = tuple(_plain(each.option, each.reason) for each in battle.choices)
                failure = FailedBattle(number, made, error.fault)
                return Batch(battles, results, perf_counter() - started, failure)
            details = details_of(battle, planned.a_side, players) if plan.detailed else None
            if details and plan.reviews(number):
                names = match.players(planned.a_side)
                reviewed = [None if bare_name(n) in NOT_REVIEWED else policies[n] for n in names]
                details.add_review(review(battle, number, planned.a_side, reviewed))
            results.append(_result(battle, planned, details))
    return Batch(battles, results, perf_counter() - started)


def _result(battle: Battle, planned: PlannedBattle, details: Details | None) -> BattleResult:
    view = battle.view
    return BattleResult(
        *planned,
        winning_side=view.winner,
        rounds=view.round,
        attacks=list(map(type, battle.events)).count(AttackJudged),
        standing=(len(view.standing(0)), len(view.standing(1))),
        health=(_health(view, 0), _health(view, 1)),
        details=details,
    )


def _health(view: View, side: int) -> float:
    return sum(sheet.health for sheet in view.standing(side)) / len(view.roster(side))


def _plain(option: Option, reason: object) -> Choice:
    """A policy may give any object as its reason, and only plain data can leave a worker."""
    if type(reason) is Message and all(type(arg) in (str, int) for arg in reason.args.values()):
        return Choice(option, reason)
    return Choice(option, None if reason is None else str(reason))


def _play_traced(battle: Battle, players: Sequence[Policy], trace: Tracer) -> None:
    while decision := battle.decision:
        choice = consult(players[decision.side], battle.view, decision)
        trace(_plain(choice.option, choice.reason))
        battle.choose(*choice)
