import pytest

from game import load_level
from tests.support.table import SWORD


def test_b1_the_highest_reaction_acts_first_then_initiative_defender_and_roster(arrange):
    table = arrange(
        "brawl",
        rats=["Ash", "Birch", "Cob"],
        orcs=["Grub", "Hob", "Irk"],
        Rats={"role": "attacker"},
        Orcs={"role": "defender"},
        Cob={"combat": 3, "skills": {"initiative": 1}},
        Grub={"combat": 1, "skills": {"initiative": 2}},
    )
    table.until_round(1)
    assert table.view.order == ("Cob", "Hob", "Irk", "Ash", "Birch", "Grub")
    assert table["Cob"].reaction == 4


def test_b2_a_fighter_shifts_by_up_to_the_skill_it_fights_with(arrange):
    fists = {"weapon": None, "skills": {"brawling": 1}}
    table = arrange("brawl", Ash={"skills": {"sword": 2}}, Birch=fists)
    assert table.options("shift", "Ash") == ["-2", "-1", "+0", "+1", "+2"]
    assert table.options("shift", "Birch") == ["-1", "+0", "+1"]


@pytest.mark.parametrize("shift", [-2, 1])
def test_b2_a_shift_moves_the_order_and_the_defence_and_the_attack_the_other_way(arrange, shift):
    table = arrange("brawl", shifts={"Birch": shift})
    assert table.attack("Birch", "Grub", 3, 3).margin == -shift
    assert table.attack("Grub", "Birch", 3, 3).margin == -shift
    assert table.events("order")[0].order.index("Birch") == (0 if shift > 0 else 3)


def test_b2_a_shift_lasts_one_round_and_counts_on_a_counter(arrange):
    table = arrange("brawl", shifts={"Grub": -2})
    table.attack("Ash", "Grub", 3, 3, by=-5, answer="counter")
    assert table.last("outcome").margin == 2
    table.shifts.clear()
    table.until_round(2)
    assert table.attack("Grub", "Ash", 3, 3).margin == 0


def test_b3_attack_is_combat_and_skill_and_defence_is_reaction(arrange):
    ash = {"combat": 4, "skills": {"sword": 2}}
    table = arrange("brawl", Ash=ash, Grub={"combat": 2, "skills": {"initiative": 1}})
    table.attack("Ash", "Grub", 5, 4)
    assert (table.last("exchange").total, table.last("exchange").defence) == (11, 7)


@pytest.mark.parametrize(
    ("skill", "faces"), [(1, (6, 6)), (0, (6,)), (2, (6, 6, 6)), (3, (6, 2)), (3, (5,))]
)
def test_b3_a_six_adds_another_die_at_most_as_often_as_the_skill(arrange, skill, faces):
    ash, grub = {"skills": {"sword": skill}}, {"skills": {"initiative": skill, "sword": 5}}
    table = arrange("brawl", Ash=ash, Grub=grub)
    table.attack("Ash", "Grub", *faces, *faces)
    exchange = table.last("exchange")
    assert exchange.total == exchange.defence == sum(faces) + skill


def test_b3_bare_hands_use_brawling_and_do_0_life_and_1_breath(arrange):
    table = arrange("brawl", Ash={"weapon": None, "skills": {"brawling": 4, "dagger": 1}})
    assert table.attack("Ash", "Grub", 3, 3).margin == 1
    assert (table["Grub"].life, table["Grub"].breath) == (20, 19)


@pytest.mark.parametrize(("margin", "outcome"), [(0, "hit"), (-1, "miss")])
def test_b4_an_even_exchange_hits(arrange, margin, outcome):
    table = arrange("brawl")
    assert table.attack("Ash", "Grub", 5, 5 - margin, *[1] * -margin).outcome == outcome
    assert table.last("exchange").total == 8


@pytest.mark.parametrize(("margin", "outcome"), [(0, "fended"), (1, "fended"), (2, "hit")])
def test_b4_s2_reach_keeps_off_low_margins_and_earns_nothing(arrange, rules, margin, outcome):
    table = arrange(rules, Grub={"weapon": "spear"}, moves={"counter": {"as_answer": 1}})
    assert table.attack("Ash", "Grub", by=margin, answer="counter").outcome == outcome
    assert (table["Grub"].health < 1) == (outcome == "hit")


def test_b4_the_attackers_own_reach_is_no_help(arrange, rules):
    table = arrange(rules, Ash={"weapon": "spear"}, Birch={"weapon": "spear"})
    assert table.attack("Ash", "Grub", by=0).outcome == "hit"
    assert table.attack("Birch", "Grub", by=-1).outcome == "miss"


@pytest.mark.parametrize(("move", "penalty"), [("aim-arm", 0), ("knockdown", 3), ("grapple", 3)])
def test_b4_the_disarmed_prone_and_held_have_no_reach(arrange, rules, move, penalty):
    table = arrange(rules, Grub={"weapon": "spear"})
    table.attack("Ash", "Grub", by=6, move=move)
    judged = table.attack("Birch", "Grub", by=-penalty)
    assert (judged.margin, judged.outcome) == (0, "hit")


def test_b5_life_and_breath_each_lose_the_weapon_and_force_less_armour(arrange):
    table = arrange("brawl", Ash={"force": 4}, Grub={"armour": 1})
    table.attack("Ash", "Grub", by=0)
    assert (table["Grub"].life, table["Grub"].breath) == (14, 15)


def test_b5_armour_never_heals(arrange):
    weak = {"sword": SWORD | {"life": 1, "breath": 0}}
    table = arrange("brawl", weapons=weak, Ash={"force": 0}, Grub={"armour": 3})
    table.attack("Ash", "Grub", by=0)
    assert (table["Grub"].life, table["Grub"].breath) == (20, 20)


def test_b5_m4_every_term_is_added_before_the_floor(arrange):
    table = arrange("brawl", Grub={"armour": 6})
    table.attack("Ash", "Grub", by=3, move="stun")
    assert (table["Grub"].life, table["Grub"].breath) == (20, 19)


@pytest.mark.parametrize(
    ("life", "breath", "state"),
    [(4, 3, "standing"), (4, 2, "unconscious"), (3, 3, "dead"), (1, 1, "dead")],
)
def test_b5_no_breath_is_unconscious_and_no_life_dead(arrange, life, breath, state):
    table = arrange("brawl", Grub={"life": life, "breath": breath})
    table.attack("Ash", "Grub", by=0)
    grub = table["Grub"]
    assert (grub.state, grub.life, grub.breath) == (state, max(life - 3, 0), max(breath - 2, 0))


@pytest.mark.parametrize(
    ("dice", "margin", "outcome"),
    [
        ((6, 1, 1), 7, "move"),
        ((6, 1, 2), 6, "move"),
        ((5, 1), 5, "hit"),
        ((1, 2), 0, "hit"),
        ((1, 3), -1, "miss"),
        ((1, 4), -2, "miss"),
        ((1, 5), -3, "answer"),
        ((1, 6, 1), -5, "answer"),
    ],
)
def test_m2_the_guard_and_the_thief(arrange, dice, margin, outcome):
    table = arrange(load_level("guard-and-thief"))
    assert table.until("action").fighter == "Guard"
    judged = table.attack("Guard", "Queue-Tranchée", *dice, move="throat", answer="trick")
    assert (judged.margin, judged.outcome) == (margin, outcome)
    thief = table["Queue-Tranchée"]
    lost = (9 - thief.life, 12 - thief.breath)
    if outcome == "move":
        assert lost[0] > 4 and lost[1] < 2
    else:
        assert lost == ((4, 2) if outcome == "hit" else (0, 0))
    assert ("blinded" in table["Guard"].marks) == (outcome == "answer")
    assert thief.handfuls == 1
