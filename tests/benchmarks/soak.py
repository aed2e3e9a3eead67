"""Plays random battles over generated levels and effects, checking invariants and records.

python -m tests.benchmarks.soak [BATTLES] [--seed FIRST]
"""

import argparse
import sys
import traceback
from collections import Counter

import esper

from game import Battle, SeededDice
from game.records.record import Record
from tests.support.invariants import play_checked
from tests.support.levels import random_level


def soak(seed):
    with Battle(random_level(seed, effects=seed % 2), SeededDice(seed)) as battle:
        play_checked(battle, seed)
        record = Record.of(battle)
    with record.resume() as replayed:
        assert Record.of(replayed) == record
    assert esper.list_worlds() == ["default"]
    return record


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    tally = Counter()
    for seed in range(asked.seed, asked.seed + asked.battles):
        try:
            record = soak(seed)
        except Exception:
            traceback.print_exc()
            sys.exit(f"To see it again: python -m tests.benchmarks.soak 1 --seed {seed}")
        tally.update({record.level.rules: 1, "choices": len(record.choices)})
        tally["events"] += len(record.events)
    print("No fault:", ", ".join(f"{count:,} {name}" for name, count in sorted(tally.items())))


if __name__ == "__main__":
    main()
