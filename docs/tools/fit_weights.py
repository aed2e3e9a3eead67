"""Fits the tactician's weights by self-play, and writes ai/weights.toml after every pass.

    python -m docs.tools.fit_weights [--passes N] [--first-pass N] [--jobs N]

Close calls are settled by lot, so what follows each is a fair trial of its two options. A weight
moves when the options that it favours do better, or worse, than their values promised.
"""

import argparse
import tomllib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import tomli_w

from ai.prices import CHANCE_PER_PRICE
from docs.tools.fitting.regression import Array, fit, predict
from docs.tools.fitting.trials import KINDS, Numbers, Trial, as_tables, play

FILE = Path(__file__).parents[2] / "ai" / "weights.toml"
HEADER = "# Written by docs/tools/fit_weights.py. weights.py says what each number weighs.\n\n"
# The battles of one pass: on each bundled level, then on each of some generated ones.
BUNDLED = {
    "mill-race": 160,
    "chieftain": 160,
    "wheat-field": 120,
    "sewer-ambush": 80,
    "granary-brawl": 160,
    "guard-and-thief": 100,
}
GENERATED, BATTLES_EACH = 10, 50
# How much of a call's outcome is what happened after the next round began, not the guess then.
LOOK_AHEAD = 0.55
# How much earlier passes still count, as the play that they judged grows out of date.
MEMORY = 0.85


def outcomes(trials: list[Trial]) -> tuple[Array, Array]:
    """For each call, how much better its side did than expected, and how open the battle was."""
    known = [(each, trial.score) for trial in trials for each in trial.rounds]
    known += [(call.position, trial.score) for trial in trials for call in trial.calls[::5]]
    weights = fit(np.array([each for each, _ in known]), np.array([score for _, score in known]), 5)

    def guess(position: list[float]) -> float:
        return float(predict(weights, np.array(position)))

    gains, openness = [], []
    for trial in trials:
        after = [trial.score]
        for start in reversed(trial.rounds[1:]):
            after.insert(0, (1 - LOOK_AHEAD) * guess(start) + LOOK_AHEAD * after[0])
        for call in trial.calls:
            before = guess(call.position)
            gains.append((after[call.round] - before) * (1 - 2 * call.side))
            openness.append(4 * before * (1 - before))
    return np.array(gains), np.array(openness)


def evidence(trials: list[Trial], now: Array) -> tuple[Array, Array]:
    """The normal equations of a weighted regression of the outcomes on the weights."""
    calls = [call for trial in trials for call in trial.calls]
    gains, openness = outcomes(trials)
    spread = np.sqrt(openness + 0.1)
    scale = CHANCE_PER_PRICE * openness * np.array([call.surprise for call in calls]) / spread
    slopes = np.array([call.slopes for call in calls]) * scale[:, None]
    promised = np.array([call.gap for call in calls]) * scale
    # Values count only against each other, so each kind of decision may have a scale of its own.
    kinds = np.eye(len(KINDS))[[call.kind for call in calls]] * promised[:, None]
    both = np.column_stack([slopes, gains / spread])
    both -= kinds @ np.linalg.lstsq(kinds, both, rcond=None)[0]
    slopes, left = both[:, :-1], both[:, -1]
    information = slopes.T @ slopes / left.var()
    return information, slopes.T @ left / left.var() + information @ now


def play_pass(pool: ProcessPoolExecutor, numbers: Numbers, number: int) -> list[Trial]:
    generated = range(number * GENERATED, (number + 1) * GENERATED)
    battles: list[tuple[str | int, int]] = [*BUNDLED.items()]
    battles += [(each, BATTLES_EACH) for each in generated]
    jobs = [
        pool.submit(play, numbers, name, range(first, first + count))
        for place, (name, count) in enumerate(battles)
        for first in [1000 * (100 * number + place)]
    ]
    return [trial for job in jobs for trial in job.result()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=12)
    parser.add_argument("--first-pass", type=int, default=0, help="another gives other battles")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    tables = tomllib.loads(FILE.read_text(encoding="utf-8"))
    numbers = {(table, name): n for table, each in tables.items() for name, n in each.items()}
    start = now = np.array(list(numbers.values()), dtype=float)
    # Without evidence, a weight stays where it was.
    prior = np.diag((0.3 * abs(start) + 0.1) ** -2)
    information, total = np.zeros_like(prior), np.zeros_like(start)
    with ProcessPoolExecutor(asked.jobs) as pool:
        for number in range(asked.first_pass, asked.first_pass + asked.passes):
            trials = play_pass(pool, numbers, number)
            more, added = evidence(trials, now)
            information, total = MEMORY * information + more, MEMORY * total + added
            now = np.linalg.solve(information + prior, total + prior @ start)
            numbers = dict(zip(numbers, map(float, now.round(3)), strict=True))
            FILE.write_text(HEADER + tomli_w.dumps(as_tables(numbers)), encoding="utf-8")
            calls = sum(len(trial.calls) for trial in trials)
            print(f"pass {number}: {len(trials)} battles, {calls} close calls", flush=True)


if __name__ == "__main__":
    main()
