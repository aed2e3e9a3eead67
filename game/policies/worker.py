"""A worker process that runs jobs one at a time. The window and the lab both use it.

ProcessPoolExecutor will not do: it hangs if its worker is killed half-way through sending a
result, and gives no exit status. So a thread waits on a pipe, which breaks when the worker dies.
"""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any, TypeVar

from game.messages import Fault, message
from game.policies.protocol import blame

Result = TypeVar("Result")
# Set in a worker process only.
_to_parent: Connection


class WorkerDied(Exception):
    def __init__(self, process: BaseProcess) -> None:
        super().__init__()
        self._process = process

    @property
    def status(self) -> str:
        """The exit status. The caller's thread reads it, as two threads cannot both wait for it."""
        self._process.join()
        return str(self._process.exitcode)


def job_fault(error: BaseException) -> Fault:
    """Why a job that ran a policy failed."""
    if isinstance(error, WorkerDied):
        return Fault(message("policy-fault-died", status=error.status))
    return blame(error)


class Worker:
    """The process is spawned for the first job, and again for the first job after it has died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None

    def submit(
        self, job: Callable[..., Result], *args: Any, progress: list[Any] | None = None
    ) -> Future[Result]:
        """Never waits for a job. What this one gives `send_progress` is appended to `progress`."""
        if self._process is None or self._pipe.closed or not self._process.is_alive():
            self.close()
            self._process = self._start()
        sent = [] if progress is None else progress
        return self._thread.submit(self._call, self._process, (job, args), sent)

    def close(self) -> None:
        """Kills the process, since a job may never end. Unfinished jobs fail with WorkerDied."""
        if self._process:
            self._process.kill()
            self._process.join()
            self._thread.shutdown()
            self._pipe.close()
            self._process = None

    def _start(self) -> BaseProcess:
        spawn = multiprocessing.get_context("spawn")
        self._thread = ThreadPoolExecutor(1)
        self._pipe, far_end = spawn.Pipe()
        process = spawn.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, _interrupts_ignored(), _main_hidden():
            process.start()
        return process

    def _call(self, process: BaseProcess, request: object, progress: list[Any]) -> Any:
        try:
            self._pipe.send(request)
            while (reply := self._pipe.recv())[0] == "progress":
                progress.append(reply[1])
        except (EOFError, OSError):
            self._pipe.close()
            process.kill()
            raise WorkerDied(process) from None
        if reply[0] == "error":
            raise reply[1]
        return reply[1]


def send_progress(item: object) -> None:
    """For a job to call. The parent gets the item even if the worker then dies."""
    _to_parent.send(("progress", item))


def collect_rarely() -> None:
    """The policies' caches are large, and the garbage collector would keep walking through them.

    Survivors move soon to the oldest generation, since a pause grows with what has gathered.
    """
    gc.set_threshold(20_000, 1, 2000)


def _serve(pipe: Connection) -> None:
    global _to_parent
    _to_parent = pipe
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # A policy may start processes of its own, but none may keep the pipe open.
    multiprocessing.current_process().daemon = False
    if sys.platform != "win32":
        os.set_inheritable(pipe.fileno(), False)
        os.register_at_fork(after_in_child=pipe.close)
    with suppress(EOFError, ConnectionError):
        while True:
            job, args = pipe.recv()
            try:
                pipe.send(("result", job(*args)))
            except Exception as error:
                pipe.send(("error", error))


def _end_with_parent() -> None:
    """Without this, a hung job would outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A spawned child would run its parent's script again, even one that calls `simulate`."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A child inherits this, so Ctrl-C cannot break it even while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_console_interrupts(True)
    try:
        yield
    finally:
        _ignore_console_interrupts(False)
        signal.signal(signal.SIGINT, before)


def _ignore_console_interrupts(ignored: bool) -> None:
    """On Windows a child inherits this setting of the console, but not an ignored signal."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignored)
