import multiprocessing

import pytest

from game.lab import runs
from game.lab.crews import Alone, Pool
from game.lab.runs import Run
from game.lab.studies import Sim, Terms
from tests.support.lab import finish, match


class Backwards(Alone):
    """Returns the latest batch first."""

    room = 5

    def collect(self, timeout):
        self._waiting.reverse()
        return [batch for _ in range(len(self._waiting)) for batch in Alone.collect(self, timeout)]


def outcome(terms, crew, meanwhile=lambda: None):
    sim = Sim(match(), terms)
    return finish(sim, Run(sim.plan, crew(sim.plan)), meanwhile), sim.tally.details, sim.history


@pytest.mark.parametrize("terms", [Terms(120, detailed=True), Terms(None, margin=0.1)])
def test_results_do_not_depend_on_who_fights_or_in_what_order_batches_return(terms):
    alone = outcome(terms, Alone)
    assert outcome(terms, Backwards) == alone
    assert outcome(terms, lambda plan: Pool(plan, 2)) == alone
    assert not multiprocessing.active_children()


def test_a_worker_killed_from_outside_is_replaced_and_changes_nothing():
    sim, killed = Sim(match(), Terms(200)), []

    def kill_one():
        if sim.battles and not killed:
            killed.append(multiprocessing.active_children()[0])
            killed[0].kill()

    assert finish(sim, Run(sim.plan, Pool(sim.plan, 1)), kill_one) == outcome(Terms(200), Alone)[0]
    assert killed[0].exitcode


def workers_seen(battles):
    sim, seen = Sim(match(), Terms(battles)), set()
    found = finish(
        sim, Run.local(sim.plan, 2), lambda: seen.update(multiprocessing.active_children())
    )
    return len(seen), found


def test_a_tiny_run_starts_no_worker():
    assert workers_seen(2)[0] == 0


def test_a_run_that_proves_long_moves_to_workers_and_loses_no_battle(monkeypatch):
    alone = outcome(Terms(20), Alone)[0]
    monkeypatch.setattr(runs, "_TRIAL", 1e-9)
    monkeypatch.setattr(runs, "_WORKER_START", 1e-9)
    assert workers_seen(20) == (2, alone)
