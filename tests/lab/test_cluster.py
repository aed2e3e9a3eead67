import os
import signal
import socket
import sys
from importlib.util import find_spec

import pytest

from game.lab import cluster
from game.lab.cluster import ClusterRunner
from game.lab.scheduler import Scheduler
from game.lab.studies import Sim, StudySettings
from game.lab.workers import InProcessRunner
from tests.support.lab import DUEL, TACTIC, TIMID_TACTIC, finish, match, policy_that
from tests.support.words import millet_json, refused

needs_dask = pytest.mark.skipif(not find_spec("distributed"), reason="needs the cluster extra")
LOOPBACK = "127.0.0.1"


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    """Two processes of two threads each."""
    import dask
    from distributed import Client, LocalCluster

    settings = {
        "temporary-directory": str(tmp_path_factory.mktemp("dask")),
    }
    with (
        dask.config.set(settings),
        LocalCluster(
            n_workers=2,
            threads_per_worker=2,
            host=LOOPBACK,
            dashboard_address=f"{LOOPBACK}:0",
            worker_dashboard_address=f"{LOOPBACK}:0",
            scheduler_kwargs={"dashboard": False},
            silence_logs=100,
        ) as local,
        Client(local, set_as_default=False) as client,
    ):
        yield local.scheduler_address, client


@needs_dask
def test_the_command_gives_the_same_results_on_a_cluster(scheduler):
    command = ("sim", DUEL, "brute", "random", "--until-sure")
    here, there = millet_json(*command), millet_json(*command, "--cluster", scheduler[0])
    assert {**there, "seconds": 0} == {**here, "seconds": 0}


@needs_dask
def test_a_tactics_settings_travel_with_it(scheduler, tmp_path):
    (tmp_path / "timid.toml").write_text(TIMID_TACTIC, encoding="utf-8")
    command = ("sim", DUEL, tmp_path / "timid.toml", "random", "--vary", "hurt", "-n", 4)
    assert (
        millet_json(*command, "--cluster", scheduler[0])["points"]
        == millet_json(*command)["points"]
    )


@needs_dask
def test_a_policy_that_raises_on_the_cluster_is_told_as_it_is_here(scheduler, tmp_path):
    command = ("sim", DUEL, policy_that("1 / 0", tmp_path), "random", "--cluster", scheduler[0])
    assert "mine.py: line 8: ZeroDivisionError: division by zero" in refused(*command)


@needs_dask
def test_workers_need_no_tactic_file_and_one_lost_half_way_changes_nothing(scheduler, tmp_path):
    address, client = scheduler
    tactic = tmp_path / "mine.toml"
    tactic.write_text(TACTIC, encoding="utf-8")
    here, there = (Sim([match(str(tactic))], StudySettings(400, detailed=True)) for _ in range(2))
    expected = finish(here, Scheduler(here.plan, InProcessRunner(here.plan)))
    run = Scheduler(there.plan, ClusterRunner(there.plan, address))
    tactic.unlink()
    workers, killed_at = client.run(os.getpid), []

    def lose_a_worker():
        if there.battles >= 60 and not killed_at:
            os.kill(workers[min(workers)], getattr(signal, "SIGKILL", signal.SIGTERM))
            killed_at.append(there.battles)

    assert finish(there, run, lose_a_worker) == expected
    assert there.tally.details == here.tally.details
    assert killed_at[0] < 400


@needs_dask
def test_a_closed_port_is_told_plainly(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        address = f"tcp://{LOOPBACK}:{closed.getsockname()[1]}"
        said = refused("sim", DUEL, "brute", "random", "--cluster", address)
    assert said.startswith(f"No Dask scheduler answers at {address}")


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '"cluster" extra' in refused("sim", DUEL, "brute", "random", "--cluster", "")
