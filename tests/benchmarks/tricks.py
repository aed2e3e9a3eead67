"""Whether each trick is a real choice, and whether each kind's trait changes a battle.

python -m tests.benchmarks.tricks [tricks] [traits] [-n BATTLES] [--only NAME...]

The battles are shared between every level that has the trick or the trait, of two bundled ones and
some quick battles. Differences are in points of score, then of margin: the share of its Endurance
that the side has left, less its foes'.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game import Battle, Choice, Option, SeededDice, load_level, load_policy
from game.builder.level_files import level_text
from game.builder.quick_battles import quick_level, random_level
from tests.benchmarks.announcing import margin, shown
from tests.benchmarks.strength import FIRST_SEED

BUNDLED, GENERATED = ("chieftain", "wheat-field"), 20
TACTICIAN = load_policy("tactician")


@cache
def level_with(name, changes=()):
    return load_level(name, changes=changes)


def battle(trick, always, case):
    """The side's score and margin, how often the trick was legal, and how often it was best."""
    (name, changes, side), seed = case
    legal = best = 0
    with Battle(level_with(name, changes), SeededDice(seed)) as played:
        view = played.view
        while decision := played.decision:
            choice = TACTICIAN.choose(view, decision)
            if decision.side == side and Option(trick) in decision.options:
                first, second, *_ = sorted(dict(choice.weighed).values(), reverse=True)
                legal += 1
                best += choice.option == Option(trick) and first > second
                choice = Choice(Option(trick)) if always else choice
            played.choose(choice)
        score = 0.5 if view.winner is None else float(view.winner == side)
        return score, margin(view, side), legal, best


def bearers(levels, has):
    """For each level and side with fighters who have it, their names."""
    for name in levels:
        with Battle(level_with(name), SeededDice(0)) as start:
            for side in (0, 1):
                if found := [each.name for each in start.view.roster(side) if has(name, each)]:
                    yield name, side, found


def difference(first, second):
    pairs = list(zip(first, second, strict=True))
    return ", ".join(shown([b[part] - a[part] for a, b in pairs]) for part in (0, 1))


def tricks(run, levels, only):
    for trick, move in level_with(BUNDLED[0]).rule_table.moves.items():
        if not (move.trick or move.spends_handful) or (only and trick not in only):
            continue

        def has(name, fighter, trick=trick, place=move.place):
            known = trick in fighter.moves + fighter.answers
            return level_with(name).place == place if place else known

        cases = [(name, (), side) for name, side, _ in bearers(levels, has)]
        choosing, always = (run(trick, each, cases) for each in (False, True))
        legal, best = (sum(each[part] for each in choosing) for part in (2, 3))
        print(f"{trick}: best {best} of {legal}; always {difference(choosing, always)}", flush=True)


def traits(run, levels, only):
    for trait, effect in level_with(BUNDLED[0]).rule_table.effects.items():
        if not effect.trait or (only and trait not in only):
            continue
        found = list(bearers(levels, lambda _, fighter, known=trait: known in fighter.traits))
        if not found:
            print(f"{trait}: nobody in these levels has it")
            continue
        kept = [(name, (), side) for name, side, _ in found]
        lost = [(name, tuple(f"{n}.traits=[]" for n in names), side) for name, side, names in found]
        results = (run("", False, cases) for cases in (kept, lost))
        print(f"{trait}: without it {difference(*results)}", flush=True)


def written(folder, seed):
    path = Path(folder, f"{seed}.toml")
    path.write_text(level_text(quick_level(seed)), encoding="utf-8")
    return str(path)


def main():
    parts = {"tricks": tricks, "traits": traits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=parts, nargs="+")
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--only", nargs="+", default=())
    asked = parser.parse_args()
    skirmishes = (seed for seed in count(FIRST_SEED) if random_level(seed)["rules"] == "skirmish")
    with ProcessPoolExecutor() as pool, TemporaryDirectory() as folder:
        levels = [*BUNDLED, *pool.map(partial(written, folder), islice(skirmishes, GENERATED))]

        def run(trick, always, cases):
            seeded = zip(cycle(cases), range(FIRST_SEED, FIRST_SEED + asked.n))
            return list(pool.map(partial(battle, trick, always), seeded, chunksize=25))

        for what in asked.what:
            parts[what](run, levels, asked.only)


if __name__ == "__main__":
    main()
