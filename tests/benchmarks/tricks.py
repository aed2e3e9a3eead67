"""Whether each trick is a real choice, and whether each kind's trait changes a battle.

python -m tests.benchmarks.tricks [tricks] [traits] [-n BATTLES] [--only NAME...]

The battles are shared between the few levels where the most of a side has the trick or the trait,
of some bundled, quick and campaign ones. Differences are in points of score, then of margin: the
share of its Endurance that the side has left, less its foes'.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from heapq import nlargest
from itertools import chain, count, islice, product
from math import ceil
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from game import Battle, Choice, Option, SeededDice, load_level, load_policy
from game.builder.level_files import level_text
from game.builder.quick_battles import quick_level, random_level
from game.campaign.progress import Campaign
from game.policies.worker import collect_rarely
from tests.benchmarks.announcing import margin, shown
from tests.benchmarks.campaign import trial_data
from tests.benchmarks.strength import FIRST_SEED

BUNDLED, GENERATED = ("chieftain", "wheat-field"), 20
# The campaign has foes that no quick battle has: three more kinds, and rabble in numbers.
ENCOUNTERS = ("drum", "boar", "net", "bow", "hunt", "snare", "parade", "stampede")
LEVELS_EACH = 4
TACTICIAN = load_policy("tactician")


@cache
def level_with(name, changes=()):
    return load_level(name, changes=changes)


def battle(case):
    """By side, the score and the margin. Then how often each option was legal, and was best.

    `habit` is a side and the trick that it plays whenever it may, or None.
    """
    (name, changes, habit), seed = case
    legal, best = Counter(), Counter()
    with Battle(level_with(name, changes), SeededDice(seed)) as played:
        view = played.view
        while decision := played.decision:
            choice = TACTICIAN.choose(view, decision)
            if decision.kind in ("move", "answer"):
                first, second, *_ = sorted(dict(choice.weighed).values(), reverse=True)
                legal.update(option.name for option in decision.options)
                best[choice.option.name] += first > second
                if habit and decision.side == habit[0] and Option(habit[1]) in decision.options:
                    choice = Choice(Option(habit[1]))
            played.choose(choice)
        scores = [0.5 if view.winner is None else float(view.winner == side) for side in (0, 1)]
        return [(scores[side], margin(view, side)) for side in (0, 1)], legal, best


class Runner:
    """Plays each battle once, so that every trick and trait shares the unchanged ones."""

    def __init__(self, pool, battles):
        self._pool, self._battles, self._known = pool, battles, {}

    def results(self, setups):
        seeds = range(FIRST_SEED, FIRST_SEED + ceil(self._battles / len(setups)))
        cases = list(product(setups, seeds))
        new = [case for case in dict.fromkeys(cases) if case not in self._known]
        self._known.update(zip(new, self._pool.map(battle, new, chunksize=25), strict=True))
        return [[self._known[setup, seed] for seed in seeds] for setup in setups]

    def difference(self, sides, before, after):
        """What the change from each setup to the next gives its side: in score, then in margin."""
        pairs = [
            (one[0][side], other[0][side])
            for side, *both in zip(sides, self.results(before), self.results(after), strict=True)
            for one, other in zip(*both, strict=True)
        ]
        return ", ".join(shown([b[part] - a[part] for a, b in pairs], 1) for part in (0, 1))


def bearers(levels, has):
    """The levels and sides where the largest share of the fighters have it, with their names."""
    found = []
    for name in levels:
        with Battle(level_with(name), SeededDice(0)) as start:
            for side, roster in enumerate(map(start.view.roster, (0, 1))):
                if names := [each.name for each in roster if has(name, each)]:
                    found.append((len(names) / len(roster), (name, side, names)))
    return [each for _, each in nlargest(LEVELS_EACH, found, key=itemgetter(0))]


def tricks(runner, levels, only):
    for trick, move in level_with(BUNDLED[0]).rule_table.moves.items():
        if not (move.trick or move.spends_handful) or (only and trick not in only):
            continue

        def has(name, fighter, trick=trick, place=move.place):
            known = trick in fighter.moves + fighter.answers
            return level_with(name).place == place if place else known

        found = bearers(levels, has)
        choosing = [(name, (), None) for name, *_ in found]
        always = [(name, (), (side, trick)) for name, side, _ in found]
        cost = runner.difference([side for _, side, _ in found], choosing, always)
        played = list(chain(*runner.results(choosing)))
        legal, best = (sum(each[part][trick] for each in played) for part in (1, 2))
        print(f"{trick}: best {best / legal:.1%} of {legal}; always {cost}", flush=True)


def traits(runner, levels, only):
    for trait, effect in level_with(BUNDLED[0]).rule_table.effects.items():
        if not effect.trait or (only and trait not in only):
            continue
        found = bearers(levels, lambda _, fighter, known=trait: known in fighter.traits)
        kept = [(name, (), None) for name, *_ in found]
        lost = [
            (name, tuple(f"{each}.traits=[]" for each in names), None) for name, _, names in found
        ]
        cost = runner.difference([side for _, side, _ in found], kept, lost)
        print(f"{trait}: without it {cost}", flush=True)


def written(folder, name):
    """The file of a campaign's encounter, or of the quick battle with this seed."""
    if name in ENCOUNTERS:
        level = trial_data(Campaign.begin(0, "normal", "watch"), name)
    else:
        level = quick_level(name)
    path = Path(folder, f"{name}.toml")
    path.write_text(level_text(level), encoding="utf-8")
    return str(path)


def main():
    parts = {"tricks": tricks, "traits": traits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=parts, nargs="+")
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--only", nargs="+", default=())
    asked = parser.parse_args()
    skirmishes = (seed for seed in count(FIRST_SEED) if random_level(seed)["rules"] == "skirmish")
    with ProcessPoolExecutor(initializer=collect_rarely) as pool, TemporaryDirectory() as folder:
        generated = pool.map(
            partial(written, folder), [*islice(skirmishes, GENERATED), *ENCOUNTERS]
        )
        levels = [*BUNDLED, *generated]
        runner = Runner(pool, asked.n)
        for what in asked.what:
            parts[what](runner, levels, asked.only)


if __name__ == "__main__":
    main()
