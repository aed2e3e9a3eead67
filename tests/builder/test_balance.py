import pytest

from game.builder import balance as module
from game.builder.balance import BalanceEstimator
from game.coach.opening import opening_estimate
from game.content.levels import level_from
from tests.support.builder import SKILLS, HandWorker, shelved
from tests.support.files import duel, fighter, told

GIANT = fighter(endurance=900, skills=SKILLS, weapon="knife", armour=12)
WON = level_from(duel(GIANT))
LOST = WON.model_copy(update={"sides": WON.sides[::-1]})


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(module, "BATTLES", 12)
    return HandWorker()


def settle(balance, worker):
    balance.poll()
    while worker.jobs:
        worker.finish()
        balance.poll()


def weighing(worker, level, policy="brute"):
    balance = BalanceEstimator(worker)
    balance.set_level(level, policy)
    balance.poll()
    return balance


def test_the_result_for_a_level_since_edited_is_dropped(worker):
    balance = weighing(worker, WON)
    balance.set_level(LOST, "brute")
    balance.poll()
    assert len(worker.jobs) == 1
    settle(balance, worker)
    assert (balance.battles, balance.estimate.mean) == (12, 0)
    assert 0 < balance.estimate.high < 0.5


def test_another_name_or_place_keeps_the_estimate_and_another_policy_does_not(worker):
    settle(balance := weighing(worker, WON), worker)
    balance.set_level(level_from(duel(GIANT, name="Other", place="sewer")), "brute")
    assert (balance.battles, balance.estimate.mean) == (12, 1)
    balance.set_level(WON, "random")
    assert balance.battles == 0


def test_the_coach_answers_first_for_the_tactician_and_battles_have_the_last_word(worker):
    balance = weighing(worker, level := level_from(duel()), "tactician")
    worker.finish()
    balance.poll()
    coach = opening_estimate(level)
    assert balance.from_coach and balance.estimate == (coach.value, *coach.interval)
    settle(balance, worker)
    assert not balance.from_coach and (balance.estimate.mean * 24) % 1 == pytest.approx(0)


def test_a_stale_job_that_drags_on_is_abandoned(worker, monkeypatch):
    monkeypatch.setattr(module, "_STALE_JOB_SECONDS", 0)
    balance = weighing(worker, WON, "master")
    balance.set_level(WON, "brute")
    balance.poll()
    assert [args[1] for _, _, args in worker.jobs] == ["brute"]


def test_a_broken_tactic_stops_it_with_the_fault(worker):
    shelved("tactics", "bad.toml", "fallback = 'nobody'\nrules = []")
    settle(balance := weighing(worker, WON, "bad"), worker)
    assert "unknown policy" in told(balance.faults[0])
