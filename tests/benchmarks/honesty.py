"""Do the lab's intervals cover the truth, and does its sequential test keep its error rate?

python tests/benchmarks/honesty.py [JOBS]
python tests/benchmarks/honesty.py means
"""

import sys
from collections import Counter
from contextlib import closing
from itertools import combinations
from random import Random
from statistics import median

from game.content.levels import level_names, load_level
from game.lab.batches import load_policies, play_batch
from game.lab.intervals import ScoreSample
from game.lab.plans import LevelSource, Matchup
from game.lab.scheduler import Scheduler
from game.lab.studies import MARGIN, SEEDS_PER_CHECK, Sim, StudySettings, Tournament

MATCHES = [("mill-race", "trickster", "brute"), ("guard-and-thief", "guardian", "brute")]
LONG_RUN, SHORT_RUNS, SHORT_RUN = 20_000, 200, 60
RESAMPLINGS, SEQUENCES = 5000, 1000


def score_of(match, battles, seed, jobs):
    sim = Sim([match], StudySettings(battles, seed))
    with closing(Scheduler.local(sim.plan, jobs)) as run:
        while not sim.over:
            sim.fold(run.advance(timeout=1))
    return sim.tally.score


def coverage(samples, truth):
    estimates = [sample.estimate() for sample in samples]
    return sum(each.low <= truth <= each.high for each in estimates) / len(estimates)


def drawn(counts, seeds, chance):
    return Counter(chance.choices(list(counts), list(counts.values()), k=seeds))


def until_sure(counts, chance):
    sample = ScoreSample()
    while not (estimate := sample.estimate(sequential=True)).settled(MARGIN):
        sample.counts += drawn(counts, SEEDS_PER_CHECK, chance)
    return estimate.verdict(), 2 * sample.counts.total()


def with_mean(counts, mean):
    """The measured pairs made symmetric, with enough double wins added to reach this mean."""
    even = Counter(counts) + Counter({1 - score: n for score, n in counts.items()})
    even[1.0] += even.total() * (mean - 0.5) / (1 - mean)
    return even


def coverage_of_means(make, read, chance, pool=300, runs=1000):
    """Plays `pool` seeds of a study, and draws shorter runs from them."""
    plan = make().plan
    policies, each = load_policies(plan), plan.battles_per_seed
    seeds = [
        play_batch(plan, policies, range(n * each, (n + 1) * each)).results for n in range(pool)
    ]

    def estimate(drawn):
        study = make()
        study.fold(result for seed in drawn for result in seed)
        return read(study)

    truth = estimate(seeds).mean
    for count in (5, 10, 30, 100):
        found = [estimate(chance.choices(seeds, k=count)) for _ in range(runs)]
        share = sum(one.low <= truth <= one.high for one in found) / runs
        print(f"  -n {2 * count}: {share:.1%} cover {truth:.1%}", flush=True)


def means():
    """The intervals of studies in which a seed is the mean of several levels or pairings."""
    endless, chance = StudySettings(None), Random(0)
    levels = {name: (load_level(name), LevelSource(name)) for name in level_names()}
    print("trickster against brute, on all levels")
    matches = [[Matchup(*level, "trickster", "brute")] for level in levels.values()]
    coverage_of_means(
        lambda: Sim.across(matches, endless), lambda sim: sim.tally.score.estimate(), chance
    )
    print("guardian's lead over brute, in a tournament of four on mill-race")
    pairs = combinations(("random", "brute", "guardian", "trickster"), 2)
    pairings = [Matchup(*levels["mill-race"], *pair) for pair in pairs]
    coverage_of_means(
        lambda: Tournament(pairings, endless), lambda study: study.gap("guardian", "brute"), chance
    )


def main(jobs):
    chance = Random(0)
    for level, a, b in MATCHES:
        match = Matchup(load_level(level), LevelSource(level), a, b)
        long = score_of(match, LONG_RUN, 0, jobs)
        truth = long.estimate().mean
        print(f"{level}, {a} against {b}: {truth:.1%} over {LONG_RUN} battles")
        runs = (score_of(match, SHORT_RUN, seed + 1, 1) for seed in range(SHORT_RUNS))
        print(f"  {SHORT_RUNS} runs of {SHORT_RUN} battles: {coverage(runs, truth):.1%} cover it")
        for battles in (10, 20, 60, 200, 1000):
            samples = (
                ScoreSample(drawn(long.counts, battles // 2, chance)) for _ in range(RESAMPLINGS)
            )
            print(f"  resampled, {battles} battles: {coverage(samples, truth):.1%}", flush=True)
    print(f"The sequential test, {SEQUENCES} times on pairs spread like the last match's")
    for mean in (0.5, 0.5 + MARGIN, 0.55, 0.6, 0.7):
        counts = with_mean(long.counts, mean)
        verdicts, battles = zip(
            *(until_sure(counts, chance) for _ in range(SEQUENCES)), strict=True
        )
        shares = ", ".join(f"{name} {n / SEQUENCES:.1%}" for name, n in Counter(verdicts).items())
        print(
            f"  true score {mean:.0%}: {shares}; median {median(battles):.0f} battles", flush=True
        )


if __name__ == "__main__":
    if sys.argv[1:] == ["means"]:
        means()
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 1)
