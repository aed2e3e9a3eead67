"""How even quick battles are when the tactician plays both sides, and how long each takes to make.

python -m tests.benchmarks.quick_battles [LEVELS] [BATTLES]
"""

import sys
from itertools import islice
from statistics import fmean, median, pvariance
from time import process_time

from game.builder.quick_battles import STRONG_POLICY, quick_level
from game.builder.self_play import scores
from game.content.levels import level_from

# Far from the battles that the search itself looked at.
UNSEEN = 10_000


def main(levels=24, battles=80):
    found, seconds = [], []
    for seed in range(400, 400 + levels):
        started = process_time()
        level = level_from(quick_level(seed))
        seconds.append(process_time() - started)
        found.append(fmean(islice(scores(level, STRONG_POLICY, UNSEEN), battles)))
        sizes = [len(side.fighters) for side in level.sides]
        print(f"{seed} {level.rules} {sizes} {seconds[-1]:.1f} s, rats {found[-1]:.0%}", flush=True)
    noise = fmean(score * (1 - score) / (battles - 1) for score in found)
    spread = max(pvariance(found, 0.5) - noise, 0) ** 0.5
    print(f"mean {fmean(found):.1%}, from {min(found):.0%} to {max(found):.0%}")
    print(f"{sum(0.35 <= score <= 0.65 for score in found)} of {levels} within 35% to 65%")
    print(f"typical gap from even, less this measurement's own noise: {spread:.1%}")
    print(f"CPU to make one: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
