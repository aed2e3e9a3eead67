"""Whether skirmish has real choices: no stance or move should be right every time.

python tests/benchmarks/depth.py [habits|uses|millet] [--seeds N] [--first-seed N]
"""

import argparse
from collections import Counter
from collections.abc import Sequence

from strength import BATTLES, FIRST_SEED, score, shown

from game import Battle, Choice, Decision, Option, SeededDice, View, load_level, load_policy
from game.lab.intervals import PairedDifferences, ScoreSample

# The level on which every fighter knows every move but the tricks.
LEVEL = "mill-race"
STANCES = ("forward", "open", "defensive")
TACTICIAN = load_policy("tactician")


class Habit:
    """The tactician, but for one stance, move or answer that it takes whenever it may."""

    def __init__(self, name: str) -> None:
        self._option = Option(name)

    def choose(self, view: View, decision: Decision) -> Choice:
        if self._option in decision.options:
            return Choice(self._option)
        return TACTICIAN.choose(view, decision)


def habits(seeds: range, names: Sequence[str]) -> None:
    level = load_level(LEVEL)
    moves = level.rule_table.moves.items()
    special = [name for name, move in moves if not (move.trick or move.spends_handful)]
    for name in names or (*STANCES, *special):
        sample = ScoreSample()
        for seed in seeds:
            sample.add(score(level, Habit(name), TACTICIAN, seed))
        print(f"always {name}: {shown(sample.estimate())}", flush=True)


def uses(seeds: range) -> None:
    """Counts an option only where it is strictly the best: a tie proves nothing."""
    offered: Counter[tuple[str, str]] = Counter()
    best: Counter[tuple[str, str]] = Counter()
    for level in map(load_level, BATTLES):
        for seed in seeds if level.rules == "skirmish" else ():
            with Battle(level, SeededDice(seed)) as battle:
                while decision := battle.decision:
                    choice = TACTICIAN.choose(battle.view, decision)
                    if decision.kind in ("stance", "move", "answer"):
                        first, second, *_ = sorted(dict(choice.weighed).values(), reverse=True)
                        offered.update((decision.kind, each.name) for each in decision.options)
                        best[decision.kind, choice.option.name] += first > second
                    battle.choose(*choice)
    for (kind, name), times in sorted(offered.items()):
        print(f"{kind} {name}: best {best[kind, name]} times in {times}")


def millet(seeds: range) -> None:
    level = load_level(LEVEL)
    rats = level.sides[0].fighters
    denied = load_level(LEVEL, changes=[f"{rat.name}.handfuls=0" for rat in rats])
    with_it, without, gap = ScoreSample(), ScoreSample(), PairedDifferences()
    for seed in seeds:
        had, lacked = (score(each, TACTICIAN, TACTICIAN, seed, (0,)) for each in (level, denied))
        with_it.add(had)
        without.add(lacked)
        gap.add(lacked - had)
    print(f"the rats with millet: {shown(with_it.estimate())}")
    print(f"without: {shown(without.estimate())}")
    print(f"difference: {shown(gap.estimate())}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["habits", "uses", "millet"])
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--only", nargs="+", default=(), help="these habits alone")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    if args.what == "habits":
        habits(seeds, args.only)
    else:
        (uses if args.what == "uses" else millet)(seeds)


if __name__ == "__main__":
    main()
