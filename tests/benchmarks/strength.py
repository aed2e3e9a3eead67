"""How strong the built-in policies are, and whether both sides of each level can win.

python tests/benchmarks/strength.py [tactician|master|sides] [--seeds N] [--first-seed N]
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time

from game import Battle, Choice, Decision, Policy, SeededDice, View, load_level, load_policy, play
from game.content.models import Level
from game.lab.intervals import Estimate, ScoreSample
from game.policies.worker import collect_rarely

BATTLES = (
    "mill-race",
    "guard-and-thief",
    "granary-brawl",
    "sewer-ambush",
    "wheat-field",
    "chieftain",
    "last-harvest",
)
SIMPLE = ("random", "brute", "guardian", "trickster")
# Tuning used seeds below a million.
FIRST_SEED = 7_000_000


class Timed:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.times: list[float] = []

    def choose(self, view: View, decision: Decision) -> Choice:
        started = process_time()
        choice = self._policy.choose(view, decision)
        self.times.append(1000 * (process_time() - started))
        return choice

    def __str__(self) -> str:
        times = sorted(self.times)
        mean, high = sum(times) / len(times), times[len(times) * 99 // 100]
        return f"{mean:.2f} ms a decision, 99% under {high:.1f}, at most {times[-1]:.0f}"


def score(level: Level, a: Policy, b: Policy, seed: int, sides: Sequence[int] = (0, 1)) -> float:
    """A's, over one battle on each of these sides."""
    total = 0.0
    for side in sides:
        with Battle(level, SeededDice(seed)) as battle:
            play(battle, (b, a) if side else (a, b))
            winner = battle.view.winner
        total += 0.5 if winner is None else winner == side
    return total / len(sides)


def shown(estimate: Estimate) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*estimate)


def level_match(a: str, b: str, name: str, seeds: range) -> tuple[list[float], str]:
    """A's score on each seed, and how long it thought."""
    collect_rarely()
    level, timed, opponent = load_level(name), Timed(load_policy(a)), load_policy(b)
    return [score(level, timed, opponent, seed) for seed in seeds], str(timed)


def match(a: str, b: str, seeds: range, levels: Sequence[str], jobs: int | None) -> None:
    """Every level has as many seeds, so the pooled score is also their average.

    Each level has a new process, so that the times include a start with nothing cached.
    """
    pooled, count = ScoreSample(), len(seeds)
    own = [range(seeds.start + n * count, seeds.stop + n * count) for n in range(len(levels))]
    with ProcessPoolExecutor(jobs, max_tasks_per_child=1) as pool:
        played = pool.map(partial(level_match, a, b), levels, own)
        for name, (results, times) in zip(levels, played, strict=True):
            sample = ScoreSample()
            for result in results:
                sample.add(result)
                pooled.add(result)
            print(f"{a} against {b}, {name}: {shown(sample.estimate())}; {times}", flush=True)
    print(f"{a} against {b}, on average: {shown(pooled.estimate())}\n", flush=True)


def sides(seeds: range, levels: Sequence[str]) -> None:
    tactician = load_policy("tactician")
    for name in levels:
        level, sample = load_level(name), ScoreSample()
        for seed in seeds:
            sample.add(score(level, tactician, tactician, seed, sides=(0,)))
        print(f"{name}, the first side: {shown(sample.estimate())}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["tactician", "master", "sides"])
    parser.add_argument("--seeds", type=int, default=50, help="for each level")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--levels", nargs="+", default=BATTLES)
    parser.add_argument("--against", nargs="+", default=SIMPLE, help="the tactician's opponents")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    collect_rarely()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    if args.what == "sides":
        sides(seeds, args.levels)
    elif args.what == "master":
        match("master", "tactician", seeds, args.levels, args.jobs)
    else:
        for opponent in args.against:
            match("tactician", opponent, seeds, args.levels, args.jobs)


if __name__ == "__main__":
    main()
