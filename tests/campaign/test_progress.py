from dataclasses import replace
from functools import partial

import pytest

from game import Battle, SeededDice, SetStat, load_policy
from game.campaign.autoplay import fought, route, steps
from game.campaign.band import Wear
from game.campaign.battles import COVER_COST, ORCS, RATS
from game.campaign.best_runs import MOST_KEPT, BestRuns, score
from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign, typed_seed
from game.campaign.rewards import Gift, Prize, takers
from game.campaign.roads import road_kinds
from game.campaign.saves import campaign_text, load_campaign
from game.campaign.trades import traded, trades_of
from game.records.record import Record
from game.world.events import Ended, Fell
from tests.support.campaign import (
    HERO,
    at,
    ended,
    facing,
    first_battle,
    starved,
    veterans,
    victorious,
)

STOPS = campaign_definition().stops
by_brute = partial(fought, name="brute", rats=load_policy("brute"))


def battle(campaign, winner=RATS, **falls):
    """The record of a battle in which only these rats fall. With no winner it is unfinished."""
    level = campaign.level()
    with Battle(level, SeededDice(campaign.battle_seed)) as begun:
        record = Record.of(begun)
    orc = level.sides[ORCS].fighters[0].name
    events = [
        Fell(HERO if name == "hero" else name, orc, state, "killed", (), "F14")
        for name, state in falls.items()
    ]
    if winner is not None:
        events.append(Ended(level.sides[winner].name, 1))
    return replace(record, events=(*record.events, *events))


def after(campaign, winner=RATS, **falls):
    campaign = campaign.set_out(first_battle(campaign))
    return campaign.after(battle(campaign, winner, **falls), given_up=winner is None)


def names(campaign):
    return [member.name for member in campaign.band]


@pytest.mark.parametrize("winner", [ORCS, None], ids=["beaten", "given up"])
def test_a_defeat_costs_a_sack_gains_nothing_and_the_third_ends_the_run(winner):
    campaign = start = at("wheat", "normal", band=veterans(), alarm=20)
    dice = set()
    for sacks in (2, 1, 0):
        assert not campaign.over and campaign.fallen_back() is campaign
        assert campaign.level(first_battle(start)) == start.level(first_battle(start))
        dice.add(campaign.dice)
        campaign = after(campaign, winner)
        assert (campaign.sacks, campaign.band, campaign.roads) == (sacks, start.band, start.roads)
    assert campaign.over and not campaign.won and len(dice) == 3
    assert campaign.set_out(0) is campaign


@pytest.mark.parametrize("winner", [RATS, ORCS, None])
def test_the_killed_stay_dead_and_leave_their_charms(winner):
    start = at("door", "normal", charms=("bell",)).with_charm_moved("bell", "Pip")
    campaign = after(start, winner, Pip="dead", Teasel="dying")
    assert names(campaign) == [HERO, "Sorrel", "Teasel"] and campaign.satchel == ["bell"]
    assert [(each.member.name, each.by) for each in campaign.fallen] == [("Pip", "Lug")]
    assert campaign.band[2].wear.wounded == (winner == RATS)


def test_a_band_that_has_lost_a_rat_is_offered_another_but_never_the_dead():
    start = at("door", "normal", band=veterans()[:3] + veterans()[4:5])
    for seed in range(12):
        campaign = after(start.changed(seed=seed), Comfrey="dead").without_prize()
        gifts = [gift for road in campaign.roads for prize in road.prizes for gift in prize.gifts]
        recruits = [gift.name for gift in gifts if gift.kind == "recruit"]
        assert recruits and "Comfrey" not in recruits


@pytest.mark.parametrize("winner", [RATS, ORCS])
def test_the_hero_is_dragged_clear_and_no_battle_costs_two_sacks(winner):
    campaign = after(at("door", "normal"), winner, hero="dead")
    assert (campaign.sacks, len(campaign.band), campaign.fallen) == (2, 4, [])
    last = after(at("granary", "normal", sacks=1), winner, hero="dead")
    assert last.over and not last.won


def test_on_easy_nobody_dies_and_a_beaten_band_falls_back():
    campaign = start = at("door", band=veterans())
    for _ in range(4):
        campaign = after(campaign, ORCS, Pip="dead")
    assert (campaign.over, campaign.band) == (False, start.band)
    hidden = campaign.fallen_back()
    assert all(member.wear == Wear() for member in hidden.band)
    assert hidden.level().fighters[-1].endurance < start.level().fighters[-1].endurance
    assert len(after(start, Pip="dead").band) == len(start.band)


def test_a_battle_counts_once_and_only_when_it_is_over():
    campaign = at("door", "normal").set_out(0)
    assert campaign.after(battle(campaign, None)) is campaign
    for winner in (RATS, ORCS):
        counted = campaign.after(record := battle(campaign, winner))
        assert counted.after(record) is counted
        assert (onward := counted.without_prize()).after(record) is onward


def test_what_a_victory_took_is_missing_at_the_next_battle():
    campaign = at("door", "normal").set_out(0)
    with Battle(campaign.level(), SeededDice(campaign.battle_seed)) as begun:
        begun.rule(SetStat(HERO, "endurance", 8))
        begun.rule(SetStat(HERO, "hope", 1))
        record = Record.of(begun)
    won = campaign.after(replace(record, events=(*record.events, Ended("The band", 1))))
    hero = won.without_prize().level(first_battle(won.without_prize())).fighters[0]
    assert (hero.endurance - hero.endurance_now, hero.hope) == (2, 1)


def test_cover_takes_the_volleys_away_at_a_price():
    in_the_open, covered = (facing("wheat").set_out(0, each).level() for each in (False, True))
    assert in_the_open.volleys and not covered.volleys
    rats = covered.sides[RATS].fighters
    assert {rat.endurance - rat.endurance_now for rat in rats} == {COVER_COST}


@pytest.mark.parametrize("seed", range(8))
def test_a_seed_draws_two_or_three_different_roads_as_the_map_foretold(seed):
    for stop in STOPS:
        roads = at(stop.name, "normal", seed).roads
        kinds = [road.kind for road in roads]
        assert roads == at(stop.name, "normal", seed).roads and kinds == road_kinds(seed, stop)
        assert stop.battles or 2 <= len(set(kinds)) == len({road.name for road in roads}) == len(
            kinds
        )
        gifts = [
            gift for road in roads for prize in road.prizes for gift in prize.gifts if gift.name
        ]
        assert len(set(gifts)) == len(gifts)


def test_the_leader_of_a_hard_fight_wears_a_charm_that_it_offers():
    campaigns = (at("pikes", "normal", seed) for seed in range(20))
    campaign, lane = next(
        (c, n) for c in campaigns for n, r in enumerate(c.roads) if r.kind == "hard"
    )
    prize, leader = campaign.roads[lane].prizes[0], campaign.level(lane).sides[ORCS].fighters[0]
    assert prize.picks == 2 and prize.gifts[0].name in leader.traits


def test_the_player_says_who_gets_each_pick_and_gets_no_more_than_the_picks():
    move, weapon, charm = gifts = [
        Gift(kind=kind, name=name)
        for kind, name in (("move", "counter"), ("weapon", "razor"), ("charm", "bell"))
    ]
    campaign = at("door").passed(0, "won", Prize(gifts=gifts, picks=2))
    for refused in ((move, "Sorrel"), (move, None), (weapon, "Urzag"), (Gift(kind="rest"), None)):
        assert campaign.rewarded(*refused) is campaign
    campaign = campaign.rewarded(move, "Pip")
    assert campaign.rewarded(move, "Teasel") is campaign
    campaign = campaign.rewarded(weapon, "Pip")
    assert campaign.stop == 1 and campaign.rewarded(charm) is campaign
    pip = campaign.level(first_battle(campaign)).fighters[3]
    assert ("counter" in pip.moves, pip.weapon, pip.skills["dagger"]) == (True, "razor", 4)


def test_a_blunt_weapon_learns_no_move_that_needs_a_point_and_nobody_wears_three_charms():
    band = veterans()
    assert [each.name for each in takers(band, Gift(kind="move", name="throat"))] == [
        "Teasel",
        "Pip",
    ]
    campaign = at("door", band=band, charms=("bell",))
    assert campaign.with_charm_moved("bell", HERO) is campaign
    assert campaign.with_charm_moved("burr", "Pip") is campaign


def test_a_trade_is_paid_for_or_refused():
    magpie = facing("magpie")
    paid = traded(magpie, 0, 0)
    assert paid.prize == magpie.roads[0].prizes[0]
    assert not any(member.left("handfuls") for member in paid.band)
    assert traded(magpie, 0, 1).sacks == 2
    poor = magpie.changed(band=paid.band, sacks=1)
    assert [poor.obstacle(each) for each in trades_of(poor, 0)] == ["little-handfuls", "last-sack"]
    assert traded(poor, 0, 0) is traded(poor, 0, 1) is poor
    assert traded(poor, 0, None).stop == poor.stop + 1


@pytest.mark.parametrize("sacks", [1, 3])
def test_no_meeting_offers_a_trade_that_is_barred_or_a_rest_to_the_rested(sacks):
    starts = (Campaign.begin(seed, "normal").changed(sacks=sacks) for seed in range(30))
    met = set()
    for campaign in (each.arrived_at(4) for each in starts):
        for lane, road in enumerate(campaign.roads):
            assert not any(campaign.obstacle(t) or t.rest for t in trades_of(campaign, lane))
            met.add(road.name)
    assert ("cart" in met, "magpie" in met) == (sacks == 1, sacks == 3)


def test_recruits_of_a_kind_that_the_band_lacks_are_offered_first():
    for seed in range(8):
        gifts = at("mill", seed=seed).roads[0].prizes[0].gifts
        assert {gift.name for gift in gifts[:2]} == {"Comfrey", "Spelt"}


def test_the_seed_draws_who_follows_the_first_orc():
    sides = [Campaign.begin(seed, "normal").level().sides[ORCS].fighters for seed in range(8)]
    assert {(orcs[0].name, len(orcs)) for orcs in sides} == {("Lug", 4)}
    assert len({tuple(orc.name for orc in orcs) for orcs in sides}) > 4
    undrawn = facing("door").level().sides[ORCS].fighters
    assert [orc.name for orc in undrawn] == ["Lug", "Grub", "Mug", "Dob"]


def test_trades_wound_alarm_and_take_the_last_charm_found():
    cart = traded(facing("cart", sacks=1), 0, 0)
    assert (cart.sacks, cart.alarm) == (2, 25) and after(cart).alarm == 0
    assert [member.name for member in cart.band if member.wear.wounded] == ["Teasel"]
    owl = traded(facing("owl", charms=("bell", "burr")).with_charm_moved("burr", "Pip"), 0, 0)
    assert owl.charms == ("bell",) and not owl.band[3].charms


@pytest.mark.parametrize(("seed", "rule"), [(1, "scene"), (2, "hard")])
def test_a_run_reloaded_at_every_step_is_the_same_run(seed, rule, tmp_path, monkeypatch):
    monkeypatch.setattr(Campaign, "level", starved())
    path, campaign = tmp_path / "save.json", Campaign.begin(seed, "easy")
    for expected in steps(campaign, by_brute, rule):
        path.write_text(campaign_text(campaign), encoding="utf-8")
        campaign = next(steps(load_campaign(path), by_brute, rule))
        assert campaign == expected
    assert campaign.won and route(campaign)[0] == "Thieves at the door"


def test_the_best_runs_are_kept_once_and_a_win_unlocks_for_good():
    won = ended()
    lost = after(victorious(at("door", "normal")).without_prize().changed(sacks=1), ORCS)
    assert score(won) > score(lost) > 0
    assert BestRuns().including(at("door")) == BestRuns()
    assert BestRuns().including(lost).bands == ["watch"]
    best = BestRuns().including(lost).including(won).including(won)
    assert [run.won for run in best.runs] == [True, False] and len(best.bands) == 3
    for seed in range(MOST_KEPT):
        best = best.including(won.changed(seed=100 + seed))
    assert len(best.runs) == MOST_KEPT and all(run.won for run in best.runs)


def test_a_seed_is_typed_as_a_number_or_as_any_words():
    assert typed_seed(" 12\u00a0345 ") == typed_seed("１２３４５") == 12345
    assert typed_seed("Millet") == typed_seed("millet ") != typed_seed("steel")
    assert typed_seed("9" * 24) < 10**6 and typed_seed("²x") >= 0


def test_each_fork_passed_without_a_fight_strengthens_the_last_chieftains_alone():
    def endurance(campaign, stop):
        level = campaign.arrived_at(campaign_definition().stop_number(stop)).level(0)
        return sum(each.endurance for each in level.sides[ORCS].fighters)

    fork = at("orchard", "normal", 0)
    lane = [road.kind for road in fork.roads].index("rest")
    rested, fought_through = fork.set_out(lane), fork.passed(lane, "won")
    share = endurance(rested, "granary") / endurance(fought_through, "granary")
    assert share == pytest.approx(1 + STOPS[-1].stragglers / 100, abs=0.02) and share > 1
    assert endurance(rested, "camp") == endurance(fought_through, "camp")


@pytest.mark.parametrize(("stop", "offered"), [("bridge", True), ("waste", False)])
def test_the_fights_before_a_last_chieftain_offer_a_rest(stop, offered):
    fights = [road for road in at(stop, "normal", 0).roads if road.is_battle]
    assert {Gift(kind="rest") in road.prizes[0].gifts for road in fights} == {offered}
