"""Whether each trick is a real choice, and whether each kind's trait changes a battle.

python -m tests.benchmarks.tricks [tricks|traits] [-n BATTLES] [--only NAME...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from game import Battle, Choice, Option, SeededDice, load_level, load_policy
from tests.benchmarks.announcing import shown

LEVELS = ("chieftain", "wheat-field")
FIRST_SEED = 7_000_000
TACTICIAN = load_policy("tactician")


@cache
def level_with(name, changes=()):
    return load_level(name, changes=changes)


def battle(name, changes, side, trick, always, seed):
    """The side's score, how often it could declare the trick, and how often that was best."""
    legal = best = 0
    with Battle(level_with(name, changes), SeededDice(seed)) as played:
        while decision := played.decision:
            choice = TACTICIAN.choose(played.view, decision)
            if decision.side == side and Option(trick) in decision.options:
                first, second, *_ = sorted(dict(choice.weighed).values(), reverse=True)
                legal += 1
                best += choice.option == Option(trick) and first > second
                choice = Choice(Option(trick)) if always else choice
            played.choose(choice)
        winner = played.view.winner
    return 0.5 if winner is None else float(winner == side), legal, best


def bearers(has):
    """The first level with fighters who have it, and those fighters' side and names."""
    for name in LEVELS:
        with Battle(level_with(name), SeededDice(0)) as start:
            if found := [each for each in start.view.fighters.values() if has(each)]:
                return name, found[0].side, [each.name for each in found]
    raise LookupError("nobody in these levels has it")


def difference(first, second):
    return shown([b[0] - a[0] for a, b in zip(first, second, strict=True)])


def tricks(run, only):
    for trick, move in level_with(LEVELS[0]).rule_table.moves.items():
        if not (move.trick or move.spends_handful) or (only and trick not in only):
            continue
        name, side, changes = LEVELS[0], 0, (f"place={move.place}",)
        if not move.place:
            changes = ()
            name, side, _ = bearers(lambda each, known=trick: known in each.moves + each.answers)
        choosing, always = (run(name, changes, side, trick, each) for each in (False, True))
        legal, best = (sum(each[part] for each in choosing) for part in (1, 2))
        print(f"{trick}, {name}: best {best} of {legal}; always {difference(choosing, always)}")


def traits(run, only):
    for trait, effect in level_with(LEVELS[0]).rule_table.effects.items():
        if effect.trait and (not only or trait in only):
            try:
                name, side, names = bearers(lambda each, known=trait: known in each.traits)
            except LookupError:
                continue
            without = tuple(f"{each}.traits=[]" for each in names)
            results = (run(name, changes, side, "", False) for changes in ((), without))
            print(f"{trait}, {name}: without it {difference(*results)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["tricks", "traits"])
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--only", nargs="+", default=())
    asked = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + asked.n)
    with ProcessPoolExecutor() as pool:

        @cache
        def run(*settings):
            return list(pool.map(partial(battle, *settings), seeds, chunksize=25))

        (tricks if asked.what == "tricks" else traits)(run, asked.only)


if __name__ == "__main__":
    main()
