import pytest

from ai.prices import Prices
from tests.support.ai import picks
from tests.support.table import ARCHER

POLICIES = ["brute", "guardian", "trickster", "tactician", "master"]
# Weaker and more dangerous than Hob, so every policy's first choice.
TEMPTING = {"endurance": 12, "skills": {"sword": 4}}


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("kind", ["fell", "protect"])
def test_a_policy_goes_for_the_foe_whom_the_goal_names(arrange, policy, kind):
    assert "Grub" in picks(policy, arrange("fate", Grub=TEMPTING), "action", "Ash")
    table = arrange("fate", Grub=TEMPTING, goal={"kind": kind, "fighter": "Hob"})
    assert "Hob" in picks(policy, table, "action", "Ash")


@pytest.mark.parametrize("policy", POLICIES)
def test_a_policy_shoots_at_the_leader_and_tells_it_from_its_twin(arrange, policy):
    table = arrange("fate", volleys=1, Ash=ARCHER, goal={"kind": "fell", "fighter": "Hob"})
    assert "Hob" in picks(policy, table, "volley", "Ash")
    assert "Hob" in picks(policy, table, "action", "Ash")


@pytest.mark.parametrize("policy", ["tactician", "master"])
@pytest.mark.parametrize(
    "goal", [{"kind": "hold", "side": "Rats", "rounds": 1}, {"kind": "protect", "fighter": "Ash"}]
)
def test_one_who_must_not_fall_stands_on_the_defensive(arrange, policy, goal):
    assert picks("tactician", arrange("fate"), "stance", "Ash") != "defensive"
    assert picks(policy, arrange("fate", goal=goal), "stance", "Ash") == "defensive"


def test_harm_to_besiegers_counts_for_less_as_the_hold_nears_its_end(arrange):
    table, worths = arrange("fate", goal={"kind": "hold", "side": "Rats", "rounds": 4}), []
    for number in (1, 4):
        table.until_round(number)
        prices = Prices(table.view)
        worths.append(prices.fighter("Grub").price)
        assert prices.fighter("Ash").price >= 50
    assert 50 > worths[0] > worths[1] > 0
