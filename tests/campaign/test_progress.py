from dataclasses import replace

import pytest

from game import Battle, SeededDice
from game.campaign.band import Wear
from game.campaign.battles import ORCS
from game.campaign.progress import DEFEATS_BEFORE_RETREAT, Campaign
from game.campaign.rewards import REST, Reward, granted
from game.records.record import Record
from game.records.replay import ReplayState
from game.world import events as definition
from tests.support.campaign import at, fought, veterans, won

THIEF = "Queue-Tranchée"


def ending(campaign, *events, winner="The band"):
    """The record of a battle in which only this happened."""
    story = (*events, definition.Ended(winner, 3))
    return Record(campaign.level(), campaign.battle_seed, (None, None), (), (), story)


def sheets(campaign):
    return ReplayState(campaign.level()).fighters


def test_what_a_victory_cost_is_missing_at_the_next_battle():
    campaign = at("door", "normal")
    record = fought(campaign)
    while campaign.after(record).won == 0:
        campaign = campaign.after(record)
        record = fought(campaign)
    with record.resume() as battle:
        left, now = battle.view.roster(0), sheets(campaign.after(record))
    for was in left:
        rat = now[was.name]
        assert (rat.hope, rat.handfuls, rat.draughts) == (was.hope, was.handfuls, was.draughts)
        assert rat.wounds == bool(was.wounds or not was.standing) and rat.standing
        assert rat.endurance == was.max_endurance - (was.max_endurance - was.endurance) // 4
    assert any(member.wear != Wear() for member in campaign.after(record).band)


@pytest.mark.parametrize("state", ["unconscious", "dead", "subdued"])
def test_the_fallen_come_back_standing_and_wounded(state):
    campaign = at("door")
    fall = definition.Fell(THIEF, "Lug", state, "spent", (), "F14")
    rat = sheets(campaign.after(ending(campaign, fall)))[THIEF]
    assert rat.standing and rat.wounds == 1


def test_a_brawl_neither_heals_wounds_nor_takes_the_hope_that_it_does_not_use():
    campaign = at("duel", band=veterans())
    after = campaign.after(ending(campaign))
    assert after.band[0].wear == Wear(wounded=True, hope=1)
    assert after.band[1:] == campaign.band[1:]


@pytest.mark.parametrize("winner", [None, "Foragers"])
def test_a_draw_or_a_defeat_is_retried_with_the_same_band_and_fresh_dice(winner):
    campaign = at("door", band=veterans())
    after = campaign.after(ending(campaign, winner=winner))
    assert (after.won, after.band, after.defeats) == (0, campaign.band, 1)
    assert after.battle_seed != campaign.battle_seed


def test_a_battle_counts_once_and_only_when_it_is_this_try_s_and_over():
    campaign = at("door")
    victory = ending(campaign)
    assert campaign.after(replace(victory, seed=victory.seed + 1)) == campaign
    with Battle(campaign.level(), SeededDice(campaign.battle_seed)) as battle:
        assert campaign.after(Record.of(battle)) == campaign
    once = campaign.after(victory)
    assert (once.won, once.reward_due) == (1, True) and once.after(victory) == once
    reward = once.rewards()[0]
    paid = once.rewarded(reward)
    assert paid.band != once.band and paid.rewarded(reward) == paid == paid.after(victory)


def test_falling_back_is_earned_by_defeats_rests_the_band_and_starves_the_orcs_for_one_battle():
    campaign = at("giant", "hard", band=veterans())
    fed = campaign.level().sides[ORCS].fighters[0].endurance
    for _ in range(DEFEATS_BEFORE_RETREAT):
        assert campaign.fallen_back() == campaign
        campaign = campaign.beaten()
    rested = campaign.fallen_back()
    assert rested.band == granted(campaign.band, REST) != campaign.band
    assert rested.level().sides[ORCS].fighters[0].endurance < fed and not rested.may_fall_back
    assert rested.after(ending(rested)).hunger == 0


def test_a_band_that_never_grew_and_is_all_wounded_still_has_a_way_through_the_last_battle():
    band = tuple(each.model_copy(update={"wear": veterans()[1].wear}) for each in at("door").band)
    after = won(at("granary", "normal", band=band))
    assert after.finished and after.rewards() == [] and after.retreats < 10


def test_a_victory_offers_three_kinds_of_reward_that_follow_from_the_seed_and_all_do_something():
    offers = set()
    for seed in range(12):
        campaign = at("wheat", seed=seed, reward_due=True, band=veterans()[:4])
        rewards = campaign.rewards()
        assert rewards == campaign.rewards() and len({each.kind for each in rewards}) == 3
        assert REST in rewards, "a battered band is always offered a rest"
        assert all(campaign.rewarded(each).level() != campaign.level() for each in rewards)
        offers.add(tuple(rewards))
    assert len(offers) > 8


def test_a_full_and_rested_band_is_offered_neither_a_recruit_nor_a_rest():
    rewards = at("giant", reward_due=True, band=granted(veterans(), REST)).rewards()
    assert len(set(rewards)) == 3 and {each.kind for each in rewards} == {"move", "weapon"}


def test_a_move_a_weapon_and_a_recruit_are_in_the_next_battle():
    fresh = Campaign.begin(1, "easy")
    band = fresh.band
    for reward in (("move", THIEF, "fell"), ("weapon", THIEF, "razor"), ("recruit", "Wren")):
        band = granted(band, Reward(*reward))
    now = sheets(at("door", band=band))
    assert "fell" in now[THIEF].moves and now[THIEF].weapon.name == "razor" and "Wren" in now
    assert now[THIEF].skill("dagger") == sheets(fresh)[THIEF].skill("dagger") + 1
