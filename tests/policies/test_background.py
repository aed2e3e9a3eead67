"""The worker that thinks for the window."""

import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing

import psutil

from game.policies.background import Worker

PARENT = """
import os
from game.policies.background import Worker
worker = Worker()
print(worker.submit(os.getpid).result(), flush=True)
input()
"""


def test_a_worker_ends_when_the_game_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as game:
        worker = psutil.Process(int(game.stdout.readline()))
        game.kill()
        try:
            # The worker shares this pipe, which closes only when it has gone.
            assert game.communicate(timeout=30)[0] == b""
        finally:
            if worker.is_running():
                worker.kill()


def test_a_worker_that_died_is_replaced_for_the_next_job():
    with closing(Worker()) as worker:
        assert isinstance(worker.submit(os._exit, 1).exception(timeout=30), BrokenExecutor)
        assert worker.submit(abs, -3).result(timeout=30) == 3
