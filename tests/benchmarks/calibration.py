"""Is the coach right about the play that it assumes?

python -m tests.benchmarks.calibration [chances] [coverage] [luck]
"""

import sys
from collections import defaultdict
from math import hypot
from random import Random
from statistics import fmean
from unittest.mock import patch

from game import Battle, SeededDice, load_level, load_policy, play
from game.coach.estimates import approximate, estimated_chance
from game.coach.evaluator import score
from game.coach.review import BattleReview
from game.coach.rollouts import ROLLOUT_POLICY, RolloutStart, rollouts
from game.records.record import Record

LEVELS = ("mill-race", "granary-brawl", "sewer-ambush", "chieftain")


def fought(level, players, seed):
    with Battle(level, SeededDice(seed)) as battle:
        play(battle, [load_policy(name) for name in players])
        return Record.of(battle, players), score(battle.view)


def reviewed(record):
    review = BattleReview(record, 0, passes=1)
    for job in review.jobs():
        job.take(job.work())
        if review.done == 1:
            break
    return review


def calibration(battles):
    """One position a battle, so that the results are independent."""
    bins = defaultdict(list)
    for name in LEVELS:
        level = load_level(name)
        for seed in range(battles):
            record, result = fought(level, (ROLLOUT_POLICY, ROLLOUT_POLICY), seed)
            # Not a share of the battle's length, which would tell how it is going to end.
            start = RolloutStart(Random(seed).randrange(20 * len(level.fighters) // 2))
            if start.choices < len(record.choices):
                chance = fmean(rollouts(record, [start], range(seed * 32, seed * 32 + 32))[0])
                favourite = (chance, result) if chance >= 0.5 else (1 - chance, 1 - result)
                bins[round(favourite[0], 1)].append(favourite)
    for _, cases in sorted(bins.items()):
        won = approximate([result for _, result in cases])
        given = fmean(chance for chance, _ in cases)
        print(f"given {given:.1%}: won {won.value:.1%} ± {won.half_width:.1%} of {len(cases)}")


def coverage(positions):
    """How often the bar's interval meets that of 400 trials played to the end."""
    held, misses, policy = [], [], load_policy(ROLLOUT_POLICY)
    for name in LEVELS:
        level = load_level(name)
        for seed in range(positions):
            record, _ = fought(level, ("tactician", ROLLOUT_POLICY)[:: (-1) ** seed], seed)
            number = Random(seed).randrange(len(record.choices))
            quick, exact = (
                estimated_chance(rollouts(record, [RolloutStart(number)], range(160))[0]),
                [],
            )
            with record.resume(number) as battle:
                for trial in range(400):
                    with battle.fork(SeededDice(10**9 + trial)) as fork:
                        play(fork, [policy, policy])
                        exact.append(score(fork.view))
            whole = approximate(exact)
            misses.append(abs(quick.value - whole.value))
            held.append(misses[-1] <= hypot(quick.half_width, whole.half_width))
    print(
        f"the bar holds in {sum(held)} of {len(held)} positions; "
        f"it is out by {fmean(misses):.1%} on average, and {max(misses):.1%} at worst"
    )


def luck(battles):
    level = load_level("mill-race")
    for players in ((ROLLOUT_POLICY, ROLLOUT_POLICY), ("tactician", ROLLOUT_POLICY)):
        reviews = []
        for seed in range(battles):
            # With the same few trials for every battle, their own luck would never average out.
            with patch("game.coach.rollouts._FIRST_SEED", (1 << 41) + 100 * seed):
                reviews.append(reviewed(fought(level, players, seed)[0]))
        dice, choices = (
            approximate([r.total(c).value for r in reviews]) for c in ("dice", "choices")
        )
        print(
            f"{' against '.join(players)}: mean luck {dice.value:+.1%} ± {dice.half_width:.1%}, "
            f"choices {choices.value:+.1%} ± {choices.half_width:.1%}"
        )


if __name__ == "__main__":
    parts = {"chances": (calibration, 600), "coverage": (coverage, 40), "luck": (luck, 200)}
    for measure, count in map(parts.get, sys.argv[1:] or parts):
        measure(count)
