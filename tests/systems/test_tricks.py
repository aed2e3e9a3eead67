"""Each bundled trick (S6), and the problem that it solves. The orcs announce their blows."""

import pytest

from game import Option, SetCondition, load_level
from game.records.replay import ReplayState
from tests.support.table import ARCHER
from tests.support.tricks import GIVEN, TRICKS, with_tricks

TRIO = ("Ash", "Birch", "Cob")
# Margins that meet any trick's threshold, as a move and as an answer.
WELL, BADLY = 9, -7
PLACES = {name: move["place"] for name, move in TRICKS.items() if "place" in move}


@pytest.fixture
def knowing(arrange):
    """A table where Ash knows this trick, or where the place offers it."""

    def knowing(trick, ash=None, **changes):
        place = {"place": PLACES[trick], "place_trick": True} if trick in PLACES else {}
        own = {"moves": ["power"] if place else [trick], **(ash or {})}
        orcs = {"announces": True}
        return arrange("skirmish", Ash=own, Orcs=orcs, **with_tricks(), **place, **changes)

    return knowing


def hit_chance(table, attacker, target):
    return table.view.forecast(attacker, target).hit


def test_a_taunt_draws_an_announced_blow_with_its_move_and_weakens_it(knowing):
    table = knowing("taunt")
    table.announce("Grub", "Birch", "power")
    table.attack("Ash", "Grub", by=WELL, move="taunt")
    [blow] = table.view.incoming()
    assert (blow.attack.target, blow.attack.move, blow.turned_by) == ("Ash", "power", "taunted")
    outcome = table.as_announced("Grub", by=0)
    assert (outcome.target, outcome.move, outcome.outcome) == ("Ash", "power", "miss")
    table.until("action", "Grub")
    assert table.view.targets("Grub") == ["Ash", "Birch"]


def test_a_turned_blow_drops_a_move_that_cannot_be_made_on_its_new_target(knowing):
    table = knowing("taunt", {"weapon": None, "skills": {"brawling": 3, "dagger": 3}})
    table.announce("Grub", "Birch", "aim-arm")
    table.attack("Ash", "Grub", by=WELL, move="taunt")
    outcome = table.as_announced("Grub", by=0)
    assert (outcome.target, outcome.move) == ("Ash", None)


def test_a_taunt_binds_nobody_once_its_maker_has_fallen(knowing):
    table = knowing("taunt", {"endurance_now": 1})
    table.announce("Grub", "Ash")
    table.announce("Hob", "Birch")
    table.attack("Ash", "Hob", by=WELL, move="taunt")
    table.as_announced("Grub", by=0)
    assert table.as_announced("Hob", by=0).target == "Birch"


def test_a_feint_opens_a_foe_to_an_ally_for_the_round(knowing):
    table = knowing("feint", Grub={"weapon": "spear"})
    table.attack("Ash", "Grub", by=WELL, move="feint")
    assert table.attack("Birch", "Grub", by=-1).outcome == "hit"
    assert table.offers("answer") == []
    table.until_round(2)
    assert table["Grub"].marks == ()


def test_playing_dead_sends_the_next_blow_elsewhere_and_costs_an_action(knowing):
    table = knowing("play-dead")
    table.announce("Grub", "Ash")
    table.announce("Hob", "Ash", "power")
    table.as_announced("Grub", by=BADLY, answer="play-dead")
    assert table.options("action", "Hob") == ["attack Birch", "pass"]
    assert table.last("announcement-lapses").why == "ignored"
    table.until_round(2)
    assert table.battle.decision.fighter == "Birch" and table["Ash"].marks == ()


def test_the_last_one_standing_gains_nothing_by_playing_dead(knowing):
    table = knowing("play-dead", rats=("Ash",))
    table.announce("Grub", "Ash")
    table.announce("Hob", "Ash")
    table.as_announced("Grub", by=BADLY, answer="play-dead")
    assert table.as_announced("Hob", by=0).target == "Ash"


def test_a_cut_strap_lets_a_piercing_blow_through_for_good(knowing):
    table = knowing("cut-strap", Grub={"endurance": 99})
    table.attack("Ash", "Grub", by=WELL, move="cut-strap")
    table.until_round(3)
    table.attack("Birch", "Grub", 9, 5, by=3, move="pierce")
    table.until_round(4)
    table.attack("Birch", "Hob", 9, 5, by=3, move="pierce")
    assert (table["Grub"].wounds, table["Hob"].wounds) == (1, 0)


def test_a_low_blow_weakens_the_foes_attack_and_denies_it_knockback(knowing):
    table = knowing("low-blow")
    table.attack("Ash", "Grub", by=WELL, move="low-blow")
    assert table.offers("knockback") and hit_chance(table, "Grub", "Ash") < hit_chance(
        table, "Hob", "Ash"
    )
    table.attack("Birch", "Grub", by=0)
    assert table.offers("knockback") == []


@pytest.mark.parametrize(("trick", "condition"), [("gash", "bleeding"), ("campfire", "burning")])
def test_a_gash_and_the_campfire_go_on_hurting_for_some_rounds(knowing, trick, condition):
    table = knowing(trick, Grub={"endurance": 99})
    table.attack("Ash", "Grub", by=WELL, move=trick)
    left, given = table["Grub"].endurance, GIVEN[condition]
    table.until_round(9)
    assert (
        left - table["Grub"].endurance == given["triggers"][0]["lose"] * (given["rounds"] + 1) > 0
    )


def test_the_sack_can_be_shot_down_and_floors_the_foe_under_it(knowing):
    table = knowing("sack", ARCHER, rats=TRIO, stances={"Ash": "rearward"})
    table.attack("Ash", "Grub", by=WELL, move="sack")
    assert table["Grub"].marks == ("prone",) and table.last("harm").terms["move"] > 0


def test_the_sluice_takes_a_foes_announced_blow_and_its_next_and_floors_its_user(knowing):
    table = knowing("sluice")
    table.announce("Grub", "Ash")
    table.attack("Ash", "Grub", by=WELL, move="sluice")
    assert table["Ash"].marks == ("prone",)
    table.until("action", "Grub")
    assert table.events("attack", "Grub") == []
    assert table.view.round == GIVEN["swept-away"]["rounds"] + 2


def test_sludge_hampers_a_foe_both_ways_for_the_whole_battle(knowing):
    table = knowing("sludge")
    table.attack("Ash", "Grub", by=WELL, move="sludge")
    table.until_round(5)
    assert hit_chance(table, "Grub", "Ash") < hit_chance(table, "Hob", "Ash")
    assert hit_chance(table, "Ash", "Grub") > hit_chance(table, "Ash", "Hob")


def test_the_scarecrow_catches_a_foe_who_misses_and_costs_both_an_action(knowing):
    table = knowing("scarecrow")
    table.announce("Grub", "Ash")
    table.as_announced("Grub", by=BADLY, answer="scarecrow")
    assert table["Ash"].marks == table["Grub"].marks == ("tangled",)
    assert hit_chance(table, "Ash", "Grub") > hit_chance(table, "Ash", "Hob")
    assert table.until("action", "Grub") and table.view.round == 3


def test_s6_a_places_trick_is_everybodys_until_it_works(knowing):
    table = knowing("campfire")
    table.announce("Grub", "Ash", "campfire")
    table.attack("Ash", "Hob", by=-1, move="campfire")
    assert table.view.place_trick == "campfire"
    table.attack("Birch", "Hob", by=WELL, move="campfire")
    assert table.view.place_trick is None and table.until("action", "Grub").plain
    assert table.last("announcement-lapses").why == "used-up"
    table.choose("action", "Birch", "attack", "Hob")
    assert "campfire" not in table.options("move", "Birch")


def test_s6_a_fighter_who_lists_no_moves_knows_no_trick_but_the_places(knowing):
    table = knowing("sack")
    table.choose("action", "Birch", "attack", "Grub")
    assert set(table.options("move", "Birch")) & set(TRICKS) == {"sack"}


@pytest.mark.parametrize("rules", ["skirmish", "brawl"])
def test_s6_a_kinds_tricks_and_the_places_count_in_a_skirmish_alone(rules):
    level = load_level("chieftain", rules, ["place_trick=true"])
    known = {move for fighter in level.fighters for move in fighter.moves or ()} & set(TRICKS)
    assert bool(known) == bool(ReplayState(level).place_trick) == (rules == "skirmish")


def test_g5_a_taunt_that_nobody_gave_draws_no_blow(knowing):
    table = knowing("taunt")
    table.battle.rule(SetCondition("Grub", "taunted", True))
    assert Option("attack", "Birch") in table.until("action", "Grub").options
