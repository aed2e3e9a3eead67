"""The window's soak: python -m tests.benchmarks.monkey [INPUTS] [SEED]

INPUTS is for each screen at each extreme of window and text size.
"""

import faulthandler
import os
import sys
import tempfile
import traceback
from collections import Counter
from itertools import product


def main(inputs=100, seed=1):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.support.monkey import EXTREMES, rampage
    from tests.support.screens import SCREENS
    from tests.support.window import Player

    visited, failures = Counter(), 0
    for screen, (number, settings) in product(SCREENS, enumerate(EXTREMES)):
        # A frozen window raises nothing, so a start that takes far too long ends the run.
        faulthandler.dump_traceback_later(60 + inputs, exit=True)
        with tempfile.TemporaryDirectory() as home:
            os.environ["MILLET_HOME"] = home
            try:
                with Player(("en", "fr")[(seed + number) % 2], paints=True) as player:
                    visited += rampage(player, screen, settings, f"{seed}.{number}", inputs)
            except Exception:
                failures += 1
                print(f"From {screen}, with {settings}:\n{traceback.format_exc()}", flush=True)
    print(f"{failures} failures in {visited.total()} inputs:", dict(visited.most_common()))
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
