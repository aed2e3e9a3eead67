"""The worker process that the window and the lab share."""

import os
import subprocess
import sys
import time
from contextlib import closing

import psutil

from game.policies.worker import Worker, WorkerDied

PARENT = """
import os, time
from game.policies.worker import Worker
worker = Worker()
pid, hung = worker.submit(os.getpid), worker.submit(time.sleep, 60)
print(pid.result(), flush=True)
input()
"""


def test_a_hung_worker_ends_when_the_game_is_killed():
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
        assert worker.submit(os._exit, 7).exception(timeout=30).status == "7"
        assert worker.submit(abs, -3).result(timeout=30) == 3
        assert isinstance(worker.submit(int, "x").exception(timeout=30), ValueError)


def test_closing_waits_neither_for_a_result_half_sent_nor_for_a_hung_job():
    with closing(Worker()) as worker:
        first, *_ = [worker.submit(bytes, 2_000_000) for _ in range(20)]
        hung = worker.submit(time.sleep, 600)
        first.result(timeout=30)
    assert isinstance(hung.exception(timeout=0), WorkerDied)
