"""Runs batches on a Dask cluster, which reschedules them when a worker is lost."""

import logging
import pickle
import tempfile
import threading
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from functools import lru_cache
from importlib import import_module
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from game.content.models import Level
from game.lab.batches import Batch, play_batch
from game.lab.plans import Plan, policy_file
from game.lab.workers import ProcessRunner
from game.messages import BadInput, Fault, message
from game.policies.loading import load_policy
from game.policies.protocol import Policy
from game.policies.tactics.parameters import split_settings
from game.rules.types import REVISION

# How long to wait for the scheduler to answer, and then for it to have a worker.
CONNECT_SECONDS = 5.0

# A Dask worker has several threads, and esper's worlds are the whole process's.
_ESPER = threading.Lock()


class PackedPolicy(NamedTuple):
    """A policy with its file's contents, as a worker on another machine lacks the file."""

    name: str
    contents: bytes | None

    @classmethod
    def of(cls, name: str) -> "PackedPolicy":
        file = policy_file(name)
        return cls(name, Path(file[0]).expanduser().read_bytes() if file else None)


class ClusterRunner:
    # Dask spends some milliseconds on each task.
    batch_seconds = 0.5

    def __init__(self, plan: Plan, address: str) -> None:
        self._plan = plan
        self._address = address
        # Pickled once: Dask would search every task's level for futures, field by field.
        self._payload = pickle.dumps((plan, [PackedPolicy.of(name) for name in plan.policies]))
        self._client = _connect(address)
        self._executor = self._client.get_executor(pure=False)
        self._in_flight: dict[Future[Batch], range] = {}
        self._local_runner: ProcessRunner | None = None
        # Threads add nothing, given the lock; the spare batches cover the network's delay.
        self.room = 3 * len(self._client.nthreads())

    def send(self, battles: range) -> None:
        try:
            future = self._executor.submit(_play, REVISION, self._payload, battles)
        except RuntimeError as error:
            raise self._broken(error) from error
        self._in_flight[future] = battles

    def collect(self, timeout: float) -> list[Batch]:
        batches = (
            self._local_runner.collect(0 if self._in_flight else timeout)
            if self._local_runner
            else []
        )
        if self._client.status != "running":
            raise _refused("lost", address=self._address)
        for future in wait(self._in_flight, timeout, FIRST_COMPLETED).done:
            batches += self._result(future, self._in_flight.pop(future))
        return batches

    def _result(self, future: Future[Batch], battles: range) -> list[Batch]:
        try:
            return [future.result()]
        except _dask().KilledWorker:
            # It has killed one worker after another. A worker here can tell at which decision.
            self._local_runner = self._local_runner or ProcessRunner(self._plan, 1)
            self._local_runner.send(battles)
            return []
        except BadInput:
            raise
        except (Exception, CancelledError) as error:
            raise self._broken(error) from error

    def _broken(self, error: BaseException) -> BadInput:
        if self._client.status != "running" or isinstance(error, CancelledError):
            return _refused("lost", address=self._address)
        return _refused("failed", address=self._address, detail=f"{type(error).__name__}: {error}")

    def close(self) -> None:
        if self._local_runner:
            self._local_runner.close()
        self._client.close()


def _dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError as error:
        raise _refused("missing") from error


def _connect(address: str) -> Any:
    dask = _dask()
    if not address.strip():
        raise _refused("silent", address='""')
    # Whatever goes wrong is told once, in the user's language, and not as Dask's tracebacks.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL + 1)
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise _refused("silent", address=address) from error
    try:
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except TimeoutError as error:
        client.close()
        raise _refused("empty", address=address) from error
    return client


def _refused(why: str, **args: str) -> BadInput:
    return BadInput(Fault(message(f"lab-cluster-{why}", **args)))


def _play(revision: int, payload: bytes, battles: range) -> Batch:
    if revision != REVISION:
        raise _refused("revision")
    with _ESPER:
        return play_batch(*_load(payload), battles)


@lru_cache(8)
def _load(payload: bytes) -> tuple[Plan, dict[str, Policy]]:
    plan, policies = pickle.loads(payload)
    return plan, {packed.name: _unpack(packed, plan.levels) for packed in policies}


def _unpack(packed: PackedPolicy, levels: list[Level]) -> Policy:
    if packed.contents is None:
        return load_policy(packed.name, levels)
    # A tactic that goes by name is in the user's folder, which a worker may lack.
    settings = split_settings(packed.name)[1]
    file = policy_file(packed.name) or ("own.toml", settings and f":{settings}")
    with tempfile.TemporaryDirectory() as folder:
        # A Windows path's name, even on a worker that is not Windows.
        path = Path(folder, PureWindowsPath(file[0]).name)
        path.write_bytes(packed.contents)
        return load_policy(f"{path}{file[1]}", levels)
