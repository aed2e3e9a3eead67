"""A study as JSON, the same in every language."""

from itertools import pairwise
from typing import Any

from game.lab.costly_choices import costliest
from game.lab.costly_summary import MOST_HABITS, example_command
from game.lab.intervals import Estimate
from game.lab.studies import Comparison, Study, Sweep, Tournament
from game.lab.tallies import Tally
from game.lab.tuning import Tuning
from game.lab.watch_command import watch_command

Json = dict[str, Any]


def study_json(study: Study) -> Json:
    levels = zip(study.level_names, study.by_level or [study], strict=True)
    return {
        **_figures(study),
        "seconds": study.seconds,
        "settled": study.settled,
        "interrupted": study.interrupted,
        "by_level": {name: _figures(each) for name, each in levels},
    }


def tuning_json(tuning: Tuning, check: Study) -> Json:
    """Scores are from the check alone, and null if it has not begun."""
    levels = zip(check.level_names, check.by_level or [check], strict=True)
    return {
        "level": ",".join(check.level_names),
        "policy": tuning.policy,
        "parameters": {name: amount.value for name, amount in tuning.best.items()},
        "original": {name: amount.value for name, amount in tuning.original.items()},
        **_checked(check),
        "by_level": {name: _checked(each) for name, each in levels},
        "battles": check.tallies[-1].battles,
        "seed": check.plan.first_seed,
        "search_battles": tuning.battles,
        "interrupted": check.interrupted,
    }


def _checked(check: Study) -> Json:
    if not check.battles:
        return {"score": None, "interval": None, "gain": None}
    gain = check.estimate(check.differences[0]) if isinstance(check, Comparison) else None
    score = check.estimate(check.tallies[-1].score)
    return {**_estimate(score), "gain": _difference(gain) if gain else None}


def _figures(study: Study) -> Json:
    rules = {level.rules for level in study.plan.levels}
    return {
        "level": ",".join(study.level_names),
        "rules": rules.pop() if len(rules) == 1 else None,
        **_findings(study),
        "battles": study.battles,
        "seeds": study.seeds,
        "seed": study.plan.first_seed,
        "attacks": sum(tally.attacks for tally in study.tallies),
        "sequential": study.margin is not None,
    }


def _findings(study: Study) -> Json:
    matches = [_match(study, tally) for tally in study.tallies]
    if isinstance(study, Sweep):
        points = [
            {"value": value.value, **m} for value, m in zip(study.values, matches, strict=True)
        ]
        own, first_side = (_difference(study.estimate(each)) for each in study.gaps)
        return {"vary": study.key, "points": points, **own, "first_side": first_side}
    if isinstance(study, Comparison):
        gaps = [study.estimate(each) for each in study.differences]
        differences = [{"variant": n, **_difference(gap)} for n, gap in enumerate(gaps, 1)]
        side = None if study.side is None else study.side + 1
        return {"side": side, "variants": matches, "differences": differences}
    if isinstance(study, Tournament):
        ranks = study.standings()
        return {
            "standings": [{"policy": name, **_estimate(its)} for name, its in ranks.items()],
            "differences": [
                {"policies": list(pair), **_difference(study.gap(*pair))}
                for pair in pairwise(ranks)
            ],
            "cross_table": {
                row: {other: study.score(row, other).mean for other in ranks if other != row}
                for row in ranks
            },
            "matches": matches,
        }
    return matches[0]


def _estimate(estimate: Estimate, name: str = "score") -> Json:
    return {name: estimate.mean, "interval": [estimate.low, estimate.high]}


def _difference(gap: Estimate) -> Json:
    return {**_estimate(gap, "difference"), "verdict": gap.verdict(even=0)}


def _costly(study: Study, tally: Tally) -> list[Json]:
    battles = tally.details.reviewed
    return [
        {
            **habit._asdict(),
            "advised": cost.example.advised.name,
            "times": cost.times.total() / battles,
            "cost": cost.cost / battles,
            "round": cost.example.round,
            "fighter": cost.example.fighter,
            "command": example_command(study.played_in, cost),
        }
        for policy in (0, 1)
        for habit, cost in costliest(tally.details.costs, policy)[:MOST_HABITS]
    ]


def _match(study: Study, tally: Tally) -> Json:
    match, estimate = tally.match, study.estimate(tally.score)
    return {
        "policies": [match.a, match.b],
        "set": list(match.source.changes),
        "battles": tally.battles,
        "wins": tally.wins,
        "draws": tally.draws,
        **_estimate(estimate),
        "verdict": estimate.verdict(),
        "by_side": [
            {"side": side + 1, **_estimate(study.estimate(sample))}
            for side, sample in tally.by_side.items()
        ],
        "first_side": _estimate(study.estimate(tally.first_side)),
        "rounds": tally.mean_rounds,
        "attacks": tally.attacks,
        **({"costly": _costly(study, tally)} if tally.details.reviewed else {}),
        "notable": {
            name: watch_command(study.plan.matches[each.match], each)
            for name, each in tally.notable().items()
        },
    }
