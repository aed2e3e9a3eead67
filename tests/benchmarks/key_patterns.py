"""What habits of the hand score through the real battle screen, beside a tactic that reads it.

python -m tests.benchmarks.key_patterns TACTIC [LEVEL...] [-n BATTLES] [--patterns A,B] [--jobs N]

The rats are played with no display, at the default settings, on the same seeds as the tactic.
"""

import argparse
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import pygame

from game import load_level, load_policy
from game.content.levels import level_names
from game.ui.kit.widgets import DIGITS
from tests.benchmarks.announcing import score, shown
from tests.support.window import Player

LAST = -1
# By kind of decision, the digits to press. Where none of them answers the prompt, Enter does.
# Those for a stance are pressed for every fighter.
PATTERNS = {
    "enter": {},
    "blow-2": {"move": [2]},
    "blow-3": {"move": [3]},
    "blow-4": {"move": [4]},
    "plain": {"move": [LAST]},
    "all-2": {kind: [2] for kind in ("volley", "action", "move", "answer", "hope", "knockback")},
    "last-target": {"volley": [LAST], "action": [LAST]},
    "forward": {"stance": [1]},
    "defensive": {"stance": [3]},
    "rear": {"stance": [4]},
    "rear-blow-2": {"stance": [4], "move": [2]},
    "rear-forward": {"stance": [1, 4]},
    "rear-defensive": {"stance": [3, 4]},
}


def press_digit(player, digit):
    if digit == LAST:
        usable = [each.keys[0] for each in player.page.controls if each.keys and each.action]
        if usable:
            player.press(0, usable[-1])
    else:
        player.press(0, DIGITS[digit - 1])


def play_pattern(player, level, pattern, opponent, seed):
    """Returns the rats' score: 1, 0, or a half for a draw."""
    scene = player.fight(level, (None, opponent), seed)
    while prompt := player.until_asked():
        digits, replies = pattern.get(prompt.decision.kind, ()), scene.match.replies
        tabs = sum(each.name.startswith("tab:") for each in player.page.controls)
        for _ in range(tabs if digits else 0):
            for digit in digits:
                press_digit(player, digit)
            player.press(pygame.K_PAGEDOWN)
        if digits and not tabs:
            press_digit(player, digits[0])
        if scene.match.replies == replies:
            player.press(pygame.K_RETURN)
    winner = scene.show.field.winner
    player.app.unwind()
    return 0.5 if winner is None else 1.0 - winner


def pattern_scores(name, pattern, opponent, seeds):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MILLET_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        level = load_level(name)
        with Player(speed="instant") as player:
            return [play_pattern(player, level, PATTERNS[pattern], opponent, n) for n in seeds]


def tactic_scores(name, tactic, opponent, seeds):
    level = load_level(name)
    policy = load_policy(tactic, level)
    return [score(level, policy, seed, opponent)[0] for seed in seeds]


def main():
    announcing = [name for name in level_names() if load_level(name).announcer is not None]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tactic", help="a policy's name, or a tactic's file")
    parser.add_argument("levels", nargs="*", default=announcing)
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--orcs", default="tactician")
    parser.add_argument("--patterns", default=",".join(PATTERNS))
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.n)
    shares = [seeds[job :: asked.jobs] for job in range(asked.jobs)]
    with ProcessPoolExecutor(asked.jobs, get_context("spawn")) as pool:

        def scores(function, name, rats):
            parts = pool.map(partial(function, name, rats, asked.orcs), shares)
            return [each for part in parts for each in part]

        for name in asked.levels:
            bar = scores(tactic_scores, name, asked.tactic)
            print(f"{name}: the tactic {shown(bar)}", flush=True)
            for pattern in asked.patterns.split(","):
                own = scores(pattern_scores, name, pattern)
                lead = shown([a - b for a, b in zip(own, bar, strict=True)])
                print(f"{name}: {pattern} {shown(own)}, a lead of {lead}", flush=True)


if __name__ == "__main__":
    main()
