"""Is the coach right about the tacticians' play, on levels that its model was not fitted on?

    python -m tests.benchmarks.calibration FOLDER [openings] [positions] [luck] [speed]

FOLDER keeps the battles of `openings`. Give an empty one once the tactician or a level has changed.
"""

import sys
from collections import defaultdict
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, variance
from time import process_time

from docs.tools.fitting.played import played, replayed
from docs.tools.fitting.varied_levels import varied_level
from game import Battle, SeededDice, load_level, load_policy, play
from game.builder.quick_battles import quick_level
from game.coach.chance import chance, estimate, score
from game.coach.estimates import Approximation, approximate
from game.coach.opening import correction, opening_estimate, rounds_played
from game.coach.review import BattleReview
from game.content.levels import level_from
from game.policies.worker import collect_rarely
from game.records.record import Record
from game.storage.folders import bundled

# Far past the numbers of the levels that the model is fitted on.
UNSEEN = 1_000_000


def unseen_levels(folder):
    """By group, each level with its battles."""
    names, numbers = (
        sorted(file.stem for file in bundled("levels").glob("*.toml")),
        range(UNSEEN, UNSEEN + 40),
    )
    yield "bundled", [played(folder, name, partial(load_level, name), 120) for name in names]
    yield "generated", [played(folder, f"{n}", partial(varied_level, n), 40) for n in numbers]
    quick = [(f"quick-{n}", lambda n=n: level_from(quick_level(n))) for n in numbers[:24]]
    yield "quick", [played(folder, name, make, 50) for name, make in quick]


def result(level, seed, choices):
    return next(score(it.view) for it in replayed(level, seed, choices) if it.view.over)


def report(name, cases):
    """Each case is an estimate, and the scores of battles that were played from there."""
    gaps = [abs(given.value - fmean(scores)) for given, scores in cases]
    noise = fmean(variance(scores) / len(scores) for _, scores in cases)
    held = sum(gap <= given.half_width for gap, (given, _) in zip(gaps, cases, strict=True))
    print(
        f"{name}: out by {fmean(gaps):.1%} on average and {max(gaps):.1%} at worst; "
        f"root mean square less the dice's noise "
        f"{sqrt(max(fmean(gap**2 for gap in gaps) - noise, 0)):.1%}; "
        f"±{fmean(given.half_width for given, _ in cases):.1%} holds {held} of {len(cases)}",
        flush=True,
    )


def openings(folder):
    everything = []
    for group, levels in unseen_levels(folder):
        cases = []
        for level, battles in levels:
            given, scores = opening_estimate(level), [result(level, *each) for each in battles]
            cases.append((given, scores))
            print(f"  {level.name}: {given.value:.0%} ±{given.half_width:.0%}, {fmean(scores):.0%}")
        report(group, cases)
        if group == "quick":
            report("quick, against even", [(Approximation(0.5, 0.15), each) for _, each in cases])
        everything += cases
    report("all", everything)


def positions(folder):
    """One decision on each level, played out 30 times. Then every decision against its result."""
    cases, bins, policy = [], defaultdict(list), load_policy("tactician")
    for level, battles in (each for _, levels in unseen_levels(folder) for each in levels):
        judged = partial(corrected, correction(level))
        for number, (seed, choices) in enumerate(battles[:10]):
            tried, seen = Random(seed).randrange(len(choices)) if number == 0 else None, []
            for place, battle in enumerate(replayed(level, seed, choices)):
                if place % 5 == 0 or battle.view.over:
                    seen.append(judged(battle.view).value)
                if place == tried:
                    scores = [played_out(battle, policy, trial) for trial in range(30)]
                    cases.append((judged(battle.view), scores))
            for given in seen[:-1]:
                favourite = (given, seen[-1]) if given >= 0.5 else (1 - given, 1 - seen[-1])
                bins[min(int(10 * favourite[0]), 9)].append(favourite)
    report("decisions", cases)
    for _, found in sorted(bins.items()):
        given, won = map(fmean, zip(*found, strict=True))
        print(f"given {given:.1%}: won {won:.1%} of {len(found)}")


def corrected(found, view):
    return found.applied(estimate(view), rounds_played(view))


def played_out(battle, policy, seed):
    with battle.fork(SeededDice(10**9 + seed)) as fork:
        play(fork, [policy, policy])
        return score(fork.view)


def fought(name, players, seed):
    with Battle(load_level(name), SeededDice(seed)) as battle:
        play(battle, [load_policy(each) for each in players])
        return Record.of(battle, players), score(battle.view)


def luck(_):
    """Luck averages out, so the choices' total should be all that a weaker player gives away."""
    players, totals = ("tactician", "trickster"), []
    for seed in range(30):
        review = BattleReview(fought("mill-race", players, seed)[0], 0, passes=1)
        for job in review.jobs():
            job.take(job.work())
            if review.done == 1:
                break
        totals.append(review.total("choices").value)
    mean, even = (
        fmean(fought("mill-race", pair, seed)[1] for seed in range(300))
        for pair in (players, ("tactician", "tactician"))
    )
    found = approximate(totals)
    print(f"choices {found.value:+.1%} ± {found.half_width:.1%}; really {mean - even:+.1%}")


def speed(_):
    """The record's players use no forecast of the coach's, so its caches start cold."""
    for name in ("last-harvest", "mill-race"):
        record, _ = fought(name, ("brute", "brute"), 1)
        started = process_time()
        BattleReview(record, 0)
        graph = process_time() - started
        started = process_time()
        correction(record.level)
        print(f"{name}: its correction {process_time() - started:.2f} s")
        with record.resume(len(record.choices) // 4) as battle:
            view, started = battle.view, process_time()
            for _ in range(2000):
                chance(view)
        call = (process_time() - started) / 2000
        print(f"{name}: first graph {graph:.2f} s, one warm estimate {1e6 * call:.0f} µs")
    started = process_time()
    for seed in range(4):
        quick_level(seed)
    print(f"a quick battle: {(process_time() - started) / 4:.2f} s")


if __name__ == "__main__":
    collect_rarely()
    parts = {each.__name__: each for each in (speed, openings, positions, luck)}
    for part in sys.argv[2:] or parts:
        parts[part](Path(sys.argv[1]))
