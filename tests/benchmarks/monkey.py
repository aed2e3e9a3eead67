"""The window's soak: python -m tests.benchmarks.monkey [INPUTS] [SEED]"""

import os
import sys
import tempfile


def main(inputs=20_000, seed=1):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.support.monkey import rampage
    from tests.support.window import Player

    with tempfile.TemporaryDirectory() as home:
        os.environ["MILLET_HOME"] = home
        with Player(paints=True) as player:
            visited = rampage(player, seed, inputs)
    print(f"{visited.total()} inputs raised nothing:", dict(visited.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
