import multiprocessing

import pytest

from game.lab import scheduler
from game.lab.scheduler import Scheduler
from game.lab.studies import Sim, StudySettings
from game.lab.workers import InProcessRunner, ProcessRunner
from tests.support.lab import finish, match


class Backwards(InProcessRunner):
    """Returns the latest batch first."""

    room = 5

    def collect(self, timeout):
        self._waiting.reverse()
        return [
            batch
            for _ in range(len(self._waiting))
            for batch in InProcessRunner.collect(self, timeout)
        ]


def outcome(settings, runner, meanwhile=lambda: None):
    sim = Sim([match()], settings)
    return (
        finish(sim, Scheduler(sim.plan, runner(sim.plan)), meanwhile),
        sim.tally.details,
        sim.history,
    )


@pytest.mark.parametrize(
    "settings", [StudySettings(120, detailed=True), StudySettings(None, margin=0.1)]
)
def test_results_do_not_depend_on_who_fights_or_in_what_order_batches_return(settings):
    alone = outcome(settings, InProcessRunner)
    assert outcome(settings, Backwards) == alone
    assert outcome(settings, lambda plan: ProcessRunner(plan, 2)) == alone
    assert not multiprocessing.active_children()


def test_a_worker_killed_from_outside_is_replaced_and_changes_nothing():
    sim, killed = Sim([match()], StudySettings(200)), []

    def kill_one():
        if sim.battles and not killed:
            killed.append(multiprocessing.active_children()[0])
            killed[0].kill()

    assert (
        finish(sim, Scheduler(sim.plan, ProcessRunner(sim.plan, 1)), kill_one)
        == outcome(StudySettings(200), InProcessRunner)[0]
    )
    assert killed[0].exitcode


def workers_seen(battles):
    sim, seen = Sim([match()], StudySettings(battles)), set()
    found = finish(
        sim, Scheduler.local(sim.plan, 2), lambda: seen.update(multiprocessing.active_children())
    )
    return len(seen), found


def test_a_tiny_run_starts_no_worker():
    assert workers_seen(2)[0] == 0


def test_a_run_that_proves_long_moves_to_workers_and_loses_no_battle(monkeypatch):
    alone = outcome(StudySettings(20), InProcessRunner)[0]
    monkeypatch.setattr(scheduler, "_WARM_UP_SECONDS", 1e-9)
    monkeypatch.setattr(scheduler, "_WORKER_START_SECONDS", 1e-9)
    assert workers_seen(20) == (2, alone)
