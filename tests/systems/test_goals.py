import pytest

from game.text.language import language
from game.text.narrator import Narrator
from game.world.events import Ended
from tests.support.table import ARCHER

HIT = (9, 5, 5, 5)
FRAIL = {"endurance": 1, "life": 1}


def hold(side, rounds):
    return {"kind": "hold", "side": side, "rounds": rounds}


@pytest.mark.parametrize(("side", "rounds"), [("Rats", 1), ("Orcs", 3), ("Orcs", 50)])
def test_g1_a_side_that_holds_wins_as_its_last_round_ends(arrange, rules, side, rounds):
    table = arrange(rules, goal=hold(side, rounds))
    assert table.view.rounds_left == rounds
    table.until_round(rounds)
    assert not table.view.over and table.view.rounds_left == 1
    table.until_round(rounds + 1)
    assert table.last("end") == Ended(side, rounds, goal="hold")


def test_g1_a_side_that_falls_in_its_last_round_has_not_held(arrange, rules):
    table = arrange(rules, orcs=["Grub"], Grub=FRAIL, goal=hold("Orcs", 1))
    table.attack("Ash", "Grub", by=1)
    assert table.last("end") == Ended("Rats", 1)


@pytest.mark.parametrize(("kind", "whose"), [("protect", 1), ("fell", 0)])
def test_g1_a_side_loses_with_the_fighter_that_the_goal_names(arrange, rules, kind, whose):
    table = arrange(rules, Grub=FRAIL, goal={"kind": kind, "fighter": "Grub"})
    table.attack("Ash", "Grub", by=1)
    assert table["Hob"].standing and table.view.level.goal_side == whose
    assert table.last("end") == Ended("Rats", 1, goal=kind)


def test_g1_another_fighter_s_fall_does_not_end_it(arrange, rules):
    table = arrange(rules, Hob=FRAIL, goal={"kind": "fell", "fighter": "Grub"})
    table.attack("Ash", "Hob", by=1)
    assert not table["Hob"].standing and not table.view.over


def test_g1_a_leader_who_falls_in_the_same_volley_as_the_last_foe_draws(arrange):
    frail, goal = ARCHER | FRAIL, {"kind": "fell", "fighter": "Grub"}
    table = arrange("fate", rats=["Ash"], volleys=1, Ash=frail, Grub=frail, goal=goal)
    table.volley({"Grub": "Ash", "Ash": "Grub"}, *HIT, *HIT)
    assert table.last("end") == Ended(None, 0, goal="fell")


@pytest.mark.parametrize(
    ("code", "opening", "ending"),
    [("en", "fell Grub", "With Grub down"), ("fr", "abattre Asticot", "Asticot tombe")],
)
def test_the_narrator_gives_the_goal_first_and_as_the_reason_last(arrange, code, opening, ending):
    table = arrange("brawl", Grub=FRAIL, goal={"kind": "fell", "fighter": "Grub"})
    table.attack("Ash", "Grub", by=1)
    narrator = Narrator(table.view.level, language(code))
    assert opening in narrator.tell(table.battle.events[0])
    assert narrator.tell(table.last("end")).startswith(ending)
