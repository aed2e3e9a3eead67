"""What it is worth to heed the announced blows, on each bundled battle that has them.

python -m tests.benchmarks.announcing [LEVEL...] [-n BATTLES] [--seed FIRST] [--set CHANGE]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from game import Battle, SeededDice, load_level, load_policy, play
from game.content.levels import level_names
from game.policies.worker import collect_rarely


class Deaf:
    """The tactician, with the announcements hidden from it."""

    class _View:
        intents = {}  # noqa: RUF012

        def __init__(self, view):
            self._view = view

        def __getattr__(self, name):
            return getattr(self._view, name)

    def choose(self, view, decision):
        return load("tactician").choose(self._View(view), decision)


POLICIES = {"deaf": Deaf()}


def load(name):
    return POLICIES.get(name) or POLICIES.setdefault(name, load_policy(name))


def score(level, rats, seed, orcs="tactician"):
    with Battle(level, SeededDice(seed)) as battle:
        play(battle, [load(rats) if isinstance(rats, str) else rats, load(orcs)])
        winner = battle.view.winner
        chosen = Counter(
            each.option.name
            for each in battle.choices
            if battle.view.fighters[each.fighter].side == 0
        )
    return (0.5 if winner is None else 1.0 - winner), chosen


def margin(view, side):
    """The share of its Endurance that a side has left, less its foes'."""
    own, other = (
        sum(one.health for one in view.standing(each)) / len(view.roster(each))
        for each in (side, 1 - side)
    )
    return own - other


def shown(scores, places=0):
    error = 196 * stdev(scores) / len(scores) ** 0.5
    return f"{100 * fmean(scores):.{places}f} ±{error:.{places}f}"


def main():
    announcing = [name for name in level_names() if load_level(name).announcer is not None]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=announcing)
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--rats", default="tactician,deaf,greedy")
    parser.add_argument("--choices", action="store_true", help="also count the rats' choices")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.n)
    with ProcessPoolExecutor(initializer=collect_rarely) as pool:
        for name in asked.levels:
            level, first = load_level(name, changes=asked.set), None
            for rats in asked.rats.split(","):
                results = list(pool.map(partial(score, level, rats), seeds, chunksize=25))
                scores = [each for each, _ in results]
                gap = (
                    first and f", {shown([a - b for a, b in zip(first, scores, strict=True)])} less"
                )
                print(f"{name}: {rats} {shown(scores)}{gap or ''}", flush=True)
                first = first or scores
                if asked.choices:
                    print("  ", dict(sum((each for _, each in results), Counter()).most_common()))


if __name__ == "__main__":
    main()
