"""What the window costs, with 10 a side at 1920x1080: python -m tests.benchmarks.window

It opens a real window. Memory is read from /proc, so that part needs Linux.
With --frames it stops after the frames.
"""

import gc
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZE = (1920, 1080)
CROWD = "last-harvest"
FIRST_FRAME = """
import os, sys
from game.cli import main
from game.ui.window.display import Display
show = Display.show
Display.show = lambda self, page: (show(self, page), os._exit(0))
sys.argv = ["millet"]
main()
"""


def start_up():
    times = []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", FIRST_FRAME], check=True)
        times.append(time.perf_counter() - began)
    print(f"title on screen: {statistics.median(times):.2f} s (median of 5 launches)")


def frames(player, level, players):
    """Every frame of a battle at normal speed. A person's side presses Enter at each prompt."""
    import pygame

    scene, work, display = player.fight(level, players), [], player.app.display
    show, drawn = display.show, []
    display.show = lambda page: drawn.append(show(page))
    while player.scene is scene:
        began = time.thread_time()
        if scene.prompt and len(work) % 4 == 0:
            player.press(pygame.K_RETURN)
        else:
            player.wait()
        spent = (time.thread_time() - began) * 1000
        # A frame in which nothing is drawn or thought would only flatter the figure.
        if drawn or spent > 1:
            work.append(spent)
        else:
            time.sleep(1 / 60)
        drawn.clear()
    display.show = show
    cuts = statistics.quantiles(work, n=100)
    under = sum(each < 8 for each in work) / len(work)
    print(
        f"{players[0] or 'a person'} against {players[1]}: {len(work)} frames, {under:.1%} under "
        f"8 ms; median {cuts[49]:.1f}, 99th percentile {cuts[98]:.1f}, worst {max(work):.0f} ms"
    )
    player.app.unwind()


def load(player, label, seconds=8):
    import pygame

    pygame.time.set_timer(pygame.QUIT, seconds * 1000, 1)
    began, wall = time.process_time(), time.perf_counter()
    player.app.running = True
    player.app.run()
    print(f"{label}: {(time.process_time() - began) / (time.perf_counter() - wall):.1%} of a core")
    player.app.running = True


def waiting(player, level):
    import pygame

    scene = player.fight(level)
    player.until(lambda: scene.prompt)
    player.wait(120)
    load(player, "waiting for the player")
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    load(player, "minimised")
    player.send(pygame.Event(pygame.WINDOWRESTORED))
    player.app.unwind()


def megabytes():
    pids = [os.getpid(), *(child.pid for child in multiprocessing.active_children())]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text("ascii").split()[1]) for pid in pids)
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory(player, level):
    """Every tenth battle has a worker thinking, and is measured before the worker ends."""
    player.app.change(speed="faster")
    for number in range(1, 51):
        players = ("tactician", "master") if number % 10 == 0 else ("brute", "trickster")
        scene = player.fight(level, players, seed=number)
        while player.scene is scene:
            player.wait(1, 0.5)
        if number % 10 == 0:
            print(f"after {number} battles, worker included: {megabytes():.0f} MB")
        player.app.unwind()


def main():
    from game import load_level
    from tests.support.window import Player

    with tempfile.TemporaryDirectory() as home:
        os.environ["MILLET_HOME"] = home
        start_up()
        level = load_level(CROWD)
        with Player(size=SIZE, paints=True) as player:
            gc.freeze()  # As `open_window` does.
            frames(player, level, ("tactician", "tactician"))
            frames(player, level, (None, "master"))
            if "--frames" not in sys.argv:
                waiting(player, level)
                memory(player, level)


if __name__ == "__main__":
    main()
