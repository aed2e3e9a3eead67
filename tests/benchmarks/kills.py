"""Kills the game at random moments of play: python -m tests.benchmarks.kills [TIMES]

Each run presses Continue, says where that left it, and then says each decision as it makes it.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from random import Random

_STURDY = [f"{side}.{stat}=999" for side in ("Rats", "Orcs") for stat in ("life", "breath")]


def own_decisions(match):
    return sum(chosen.reason is None for chosen in match.choices)


def victim():
    from game import load_level
    from game.records.files import load_record
    from game.ui.saving.recent_battles import recent_battles
    from tests.support.window import Player

    player = Player(speed="instant", flush=False)
    if player.page.find("continue"):
        player.click("continue")
        assert len(player.app.scenes) == 2, "a save was damaged"
        print("at", own_decisions(player.scene.match), flush=True)
    else:
        # A battle that has ended is not continued, but must be whole among the recent ones.
        ended = [own_decisions(load_record(path)) for path in recent_battles()[:1]]
        print("at", *ended or [0], flush=True)
    while True:
        if len(player.app.scenes) == 1:
            print("made", 0, flush=True)
            # A long battle, so that most kills fall in mid-battle.
            player.fight(load_level("mill-race", "brawl", _STURDY))
        if player.until_asked():
            player.page.find(player.page.first_focus).action()
            print("made", own_decisions(player.scene.match), flush=True)
        else:
            player.app.unwind()


def main(times=100):
    random, tally, allowed = Random(1), Counter(), [0, 0]
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {
            "MILLET_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        for run in range(times + 1):
            command = [sys.executable, "-m", "tests.benchmarks.kills", "victim"]
            with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as game:
                at = int(game.stdout.readline().split()[1])
                time.sleep(random.uniform(0, 0.4))
                game.kill()
                made = [int(line.split()[1]) for line in game.stdout if line.endswith("\n")]
            if run:
                places = {allowed[0]: "the one before", allowed[1]: "the last"}
                tally[places.get(at, f"LOST ({at} for {allowed})")] += 1
            allowed = [at, at, *made][-2:]
    print(f"killed {times} times; continued from:", dict(tally))
    sys.exit(any(place.startswith("LOST") for place in tally))


if __name__ == "__main__":
    victim() if sys.argv[1:] == ["victim"] else main(*map(int, sys.argv[1:]))
