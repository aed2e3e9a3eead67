import multiprocessing
import threading
import time

from game import Battle, SeededDice, load_level, load_policy, play
from game.lab.live import LiveMatch
from tests.support.lab import DUEL


def to_the_end(live):
    while not (standing := live.poll()).over:
        time.sleep(0.002)
    return standing


def test_a_live_match_converges_and_its_notable_battles_can_be_fought_again():
    level, threads = load_level(DUEL), threading.active_count()
    live = LiveMatch(level, "brute", "random", workers=1)
    standing = to_the_end(live)
    assert threading.active_count() <= threads
    assert standing.verdict == "better"
    assert standing.history[-1] == (standing.battles, standing.score, *standing.interval)
    assert standing.history[0].low < standing.interval[0]
    seed, swapped = standing.notable["typical"]
    policies = [load_policy("brute"), load_policy("random")]
    with Battle(level, SeededDice(seed)) as battle:
        play(battle, policies[::-1] if swapped else policies)
        assert battle.view.winner == swapped
    assert not multiprocessing.active_children()


def test_closing_ends_the_workers_and_polling_stays_safe():
    live = LiveMatch(load_level(DUEL), "brute", "random", workers=2, battles=10**9)
    assert (live.poll().over, len(multiprocessing.active_children())) == (False, 2)
    live.close()
    live.close()
    assert not multiprocessing.active_children()
    assert (live.poll().over, live.poll().interval) == (True, (0, 1))


def test_a_policy_that_cannot_be_loaded_is_a_fault_and_not_an_exception():
    (fault,) = to_the_end(LiveMatch(load_level(DUEL), "brutus", "random", workers=1)).faults
    assert fault.cause.args["name"] == "brutus"
