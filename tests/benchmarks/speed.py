"""What an attack costs on one core, in turns of a bare loop that only rolls and subtracts.

python -m tests.benchmarks.speed [--rounds N] [--profile]
"""

import argparse
import cProfile
import platform
import pstats
from random import randint
from statistics import median
from time import process_time

from game import Battle, SeededDice, load_level, load_policy, play
from game.policies.protocol import unexplained

SIMPLE = [load_policy("brute"), load_policy("guardian")]
TACTICIAN = load_policy("tactician")
TURNS = 40_000


def bare_turn():
    """Seconds for one turn of the bare loop."""
    start, endurance = process_time(), 0
    for _ in range(TURNS):
        if randint(1, 12) + randint(1, 6) + randint(1, 6) + randint(1, 6) >= 14:
            endurance -= 5
    return (process_time() - start) / TURNS


def attacks_of(battle):
    return sum(event.event == "outcome" for event in battle.events)


def attack_costs(level, seeds, policies=SIMPLE):
    """Seconds an attack: with the policies thinking, and with their choices played back."""
    attacks = 0
    scripts = []
    start = process_time()
    for seed in seeds:
        with Battle(level, SeededDice(seed)) as battle:
            play(battle, policies[:: 1 if seed % 2 else -1])
            attacks += attacks_of(battle)
            scripts.append([chosen.option for chosen in battle.choices])
    whole = process_time() - start
    for seed, script in zip(seeds, scripts, strict=True):
        with Battle(level, SeededDice(seed)) as battle:
            for option in script:
                battle.choose(option)
    engine = process_time() - start - whole
    return whole / attacks, engine / attacks


def measure(small, large, rounds, tactician):
    """Each round times the loop beside the battles, so that a busy machine slows both alike."""
    rows = []
    for number in range(rounds + 1):
        before = bare_turn()
        whole, engine = attack_costs(small, range(100 * number, 100 * number + 100))
        turn = (before + bare_turn()) / 2
        crowd, crowd_engine = attack_costs(large, range(6 * number, 6 * number + 6))
        careful, _ = attack_costs(small, range(20 * number, 20 * number + 20), [tactician] * 2)
        ratios = whole / turn, engine / turn, crowd / whole, crowd_engine / engine, careful / turn
        rows.append((turn, *ratios))
    # The first round fills the caches of the odds.
    return [median(column) for column in zip(*rows[1:], strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--profile", action="store_true")
    parser.add_argument("--reasons", action="store_true", help="the tacticians give theirs")
    asked = parser.parse_args()
    small = load_level("mill-race")
    large = load_level("mill-race", changes=[f"{each.name}.count=10" for each in small.fighters])
    if asked.profile:
        with cProfile.Profile() as profile:
            attack_costs(small, range(200))
        pstats.Stats(profile).sort_stats("tottime").print_stats(45)
        return
    tactician = TACTICIAN if asked.reasons else unexplained(TACTICIAN)
    figures = measure(small, large, asked.rounds, tactician)
    turn, whole, engine, crowd, crowd_engine, careful = figures
    print(
        f"Python {platform.python_version()}, {platform.machine()}: a turn is {turn * 1e6:.2f} us"
    )
    print(f"an attack at 4 a side: {whole:.1f} turns")
    print(
        f"  the engine {engine:.1f}, the policies {whole - engine:.1f} ({1 - engine / whole:.0%})"
    )
    print(f"at 40 a side: {crowd:.2f} times as much (the engine alone: {crowd_engine:.2f})")
    print(f"an attack between tacticians: {careful:.0f} turns")


if __name__ == "__main__":
    main()
