import errno
import os
import shutil
from itertools import combinations
from math import dist

import pygame
import pytest

from game import load_level
from game.campaign.band import Member
from game.campaign.best_runs import best_runs_slot, load_best_runs, score
from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign
from game.campaign.rewards import Gift, Prize
from game.campaign.saves import campaign_slot, campaign_text, load_campaign
from game.content.levels import own_levels
from game.lessons.progress import mark_finished
from game.messages import Fault, message
from game.records.files import load_record
from game.storage.slots import SaveSlot
from game.ui.art.palette import PALETTE
from game.ui.art.places.valley import Valley
from game.ui.battle.result import ResultScreen
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.map_screen import MapScreen, forks_of
from game.ui.campaign.new_campaign import NewCampaign
from game.ui.campaign.reward_screen import RewardScreen
from game.ui.campaign.story import Aftermath, Ending
from game.ui.saving.autosave import battle_slot, campaign_battle_slot
from game.ui.saving.recent_battles import recent_battles
from game.ui.screens.lab_screen import LabScreen
from game.ui.screens.notice import Notice
from game.ui.screens.resume import resume_battle
from tests.support.campaign import HERO, at, ended, facing, released, starved, veterans, victorious
from tests.support.window import Player, layout_faults


def saved():
    return load_campaign(campaign_slot().path)


def opened(campaign=None, **settings):
    """A window just started, in which the player has picked the campaign."""
    if campaign:
        campaign_slot().save(campaign_text(campaign))
    player = Player(speed="instant", **settings)
    player.click("campaign")
    player.wait()
    return player


def march(player, lane=0, manner="onward"):
    player.click(f"road:{lane}")
    player.click(manner)
    player.until_asked()
    return player.scene


def decide(player, times):
    for _ in range(times):
        player.press(pygame.K_RETURN)
        player.until_asked()


def from_menu(player, entry):
    player.press(pygame.K_ESCAPE)
    player.click(entry)


def fight_it_out(player):
    """The adviser plays the rats. Those of its decisions that need no worker are made at once."""
    battle = player.scene
    from_menu(player, "hand:0")
    while battle.match.advance(player.app.settings):
        pass
    player.until(lambda: isinstance(player.scene, ResultScreen))


def go_on(player):
    """Through the result and the story, to the reward or the map."""
    while player.page.find("onward"):
        player.click("onward")
        player.wait()


def take_rewards(player):
    while isinstance(player.scene, RewardScreen):
        for start in ("reward:", ("give:", "take")):
            able = [c.name for c in player.page.controls if c.action and c.name.startswith(start)]
            player.click(able[0])
    player.wait()


def pass_stop(player):
    """Takes a rest or a scene where there is one, to keep the test short."""
    kinds = [road.kind for road in saved().roads]
    lane = next((kinds.index(kind) for kind in ("rest", "scene") if kind in kinds), 0)
    if saved().roads[lane].is_battle:
        march(player, lane)
        fight_it_out(player)
    else:
        player.click(f"road:{lane}")
        able = [each.name for each in player.page.controls if each.action]
        player.click(next(name for name in ("yes", "trade:0", "walk-on") if name in able))
        player.wait()
    go_on(player)


def play_to(player, stop):
    while saved().stop < stop:
        pass_stop(player)
        take_rewards(player)


def test_a_run_is_won_from_the_title_with_three_quits_on_the_way(monkeypatch):
    monkeypatch.setattr(Campaign, "level", starved())
    with opened() as player:
        assert not player.page.find("founders:poachers").action
        player.click("seed")
        player.write("4 711")
        player.click("normal")
        player.wait()
        assert saved() == Campaign.begin(4711, "normal")
        play_to(player, 3)
        match = march(player).match
        decide(player, 1)
        left = match.record, match.question
    with opened() as player:
        player.until_asked()
        assert (player.scene.match.record, player.scene.match.question) == left
        fight_it_out(player)
        offered = saved().prize
    with opened() as player:
        assert isinstance(player.scene, Aftermath) and saved().prize == offered
        go_on(player)
        take_rewards(player)
        roads = saved().roads
    with opened() as player:
        assert player.sees("Stop 5 of 12") and player.scene.journey.campaign.roads == roads
        play_to(player, 12)
        assert saved().won and len(saved().band) > 4 and not campaign_battle_slot().filled
        assert all(map(player.sees, ("The granary is safe", "The miller", "4711")))
        assert player.sees(str(score(saved())))
        player.click("anew")
        player.click("founders:poachers")
        player.click("hard")
        player.wait()
        assert (saved().founders, saved().stop) == ("poachers", 0)
    assert [run.seed for run in load_best_runs(best_runs_slot().path).runs] == [4711]


def test_a_run_is_lost_sack_by_sack_with_a_quit_on_the_way():
    with opened(at("granary", "normal", band=(Member(name=HERO),))) as player:
        march(player)
        fight_it_out(player)
        assert player.sees("down to 2 sacks")
    for sacks in (2, 1):
        with opened() as player:
            assert saved().sacks == sacks and not player.page.find("fall-back")
            march(player)
            from_menu(player, "give-up")
            assert player.sees("ends the run") == (sacks == 1)
            player.click("yes")
            player.wait()
            assert isinstance(player.scene, Ending) == (sacks == 1)
    with opened() as player:
        assert player.sees("The granary is lost") and player.sees("3 defeats")
        assert not player.page.find("road:0")
        player.click("anew")
        assert not player.page.find("founders:poachers").action and player.page.find("best")


@pytest.mark.parametrize(
    ("stage", "shown"),
    [
        ("map-wheat", "Arrows in the wheat"),
        ("map-bridge-beaten", "Fall back"),
        ("reward-pikes", "A wall of pikes"),
        ("finished", "The granary is safe"),
    ],
)
def test_a_released_campaign_opens_where_it_was_left(stage, shown):
    released(stage)
    with opened() as player:
        assert player.sees(shown)
        if stage.startswith("reward"):
            go_on(player)
            assert all(map(player.sees, ("Lead-shot sling", "Spelt")))
    assert best_runs_slot().filled == (stage == "finished")


@pytest.mark.parametrize(
    ("stage", "fighter", "events"), [("battle-duel", HERO, 13), ("battle-camp", "Chaff", 49)]
)
def test_a_released_campaign_s_battle_goes_on_and_counts(stage, fighter, events):
    legs = len(released(stage).legs)
    with opened() as player:
        player.until_asked()
        battle = player.scene.match.battle
        assert (battle.decision.fighter, len(battle.events)) == (fighter, events)
        fight_it_out(player)
        assert len(saved().legs) == legs + 1


def test_a_kill_between_the_victory_s_save_and_the_clearing_of_its_record_pays_one_reward():
    with opened(at("door", alarm=-99)) as player:
        march(player)
        stale = campaign_battle_slot().path.read_text(encoding="utf-8")
        fight_it_out(player)
    campaign_battle_slot().save(stale)
    with opened() as player:
        go_on(player)
        take_rewards(player)
        assert (saved().stop, saved().prize, player.scene.journey.battle) == (1, None, None)


def test_charms_are_swapped_and_put_away_between_battles_and_never_during_one():
    def worn():
        return [member.charms for member in saved().band[:2]]

    start = at("door", charms=("bell", "burr")).with_charm_moved("bell", HERO)
    with opened(start) as player:
        for name in ("band", "satchel:burr", "slot:Sorrel:0", f"slot:{HERO}:0", "slot:Sorrel:0"):
            player.click(name)
        assert worn() == [("burr",), ("bell",)]
        for name in (f"slot:{HERO}:0", "satchel", "close"):
            player.click(name)
        assert worn() == [(), ("bell",)]
        assert "bell" in march(player).match.level.fighters[1].traits
        from_menu(player, "leave")
        player.click("band")
        assert not player.page.find("slot:Sorrel:0").action


@pytest.mark.parametrize(
    ("stop", "words"), [("door", "After a victory, rats get back"), ("mill", "has rested in full")]
)
def test_the_rewards_say_what_the_victory_healed(stop, words):
    with opened(victorious(at(stop))) as player:
        if player.page.find("onward"):
            player.click("onward")
        assert player.sees(words)


def test_a_band_that_creeps_up_meets_no_volley():
    with opened(facing("wheat")) as player:
        assert march(player, manner="cover").match.level.volleys == 0


def test_the_duel_offers_its_lessons_first_until_they_are_finished():
    with opened(facing("duel")) as player:
        player.click("road:0")
        player.wait()
        assert player.page.first_focus == "learn"
        player.click("learn")
        assert player.scene.lesson.track == "brawl"
        mark_finished(*campaign_definition().chapters["duel"].lessons)
        player.scene.leave()
        player.wait(2)
        assert player.page.first_focus == "onward"


def test_a_battle_goes_to_the_lab_with_the_band_as_it_stands():
    campaign = at("camp", band=veterans())
    with opened(campaign) as player:
        player.click("road:0")
        player.click("lab")
        assert isinstance(player.scene, LabScreen)
    assert [load_level(name) for name in own_levels()] == [campaign.level()]


def test_a_goal_is_on_the_card_and_counts_its_rounds_down_in_the_battle():
    campaign = facing("bridge", band=veterans())
    rounds = campaign.level().goal.rounds
    with opened(campaign) as player:
        assert player.sees(f"Hold for {rounds} rounds")
        march(player)
        while player.until_asked() and not player.scene.show.field.round:
            player.press(pygame.K_RETURN)
        assert player.sees(f"{rounds} rounds left")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_screen_fits_with_the_largest_text(lang):
    def fits(campaign, *clicks):
        player.app.unwind()
        campaign_slot().save(campaign_text(campaign))
        player.wait()
        for name in ("campaign", *clicks):
            player.click(name)
            player.wait()
            assert layout_faults(player.page) == [], name

    definition, band = campaign_definition(), veterans()
    gifts = [Gift(kind="charm", name=name) for name in definition.charms]
    gifts += [Gift(kind="recruit", name="Wren"), Gift(kind="move", name="fell"), Gift(kind="rest")]
    gifts.insert(0, Gift(kind="weapon", name="toasting-fork"))
    with opened(lang=lang, text_size=125) as player:
        assert layout_faults(player.page) == []
        for name in (*definition.chapters, *definition.scenes):
            fits(facing(name, band=band, alarm=35, charms=("jam-lid",)), "road:0")
        for stop in ("duel", "bridge", "orchard"):
            fits(at(stop, band=band, setbacks=2, hunger=1), "band")
        for first in range(0, len(gifts), 3):
            prize = Prize(gifts=gifts[first : first + 3], picks=2)
            fits(at("waste", band=band).passed(0, "passed", prize), "reward:0")
        fits(ended(), "ending")
        fits(ended(), "best")


def test_the_band_walks_to_its_next_stop_once_it_has_its_reward():
    with opened(victorious(at("door"))) as player:
        player.app.change(speed="normal")
        go_on(player)
        take_rewards(player)
        assert player.scene.moving
        player.wait(40, 0.1)
        assert not player.scene.moving


@pytest.mark.parametrize("size", [(563, 213), (900, 400)])
def test_the_map_keeps_to_the_palette_moves_and_shows_every_road_apart(size):
    valley, forks = Valley(size), forks_of(at("mill"))
    first, later = (valley.draw_roads(seconds, forks, 3).copy() for seconds in (0, 0.4))
    assert pygame.image.tobytes(first, "RGB") != pygame.image.tobytes(later, "RGB")
    pixels = pygame.image.tobytes(first, "RGB")
    assert set(zip(*(pixels[part::3] for part in range(3)), strict=True)) <= set(PALETTE.values())
    widest = [
        fork._replace(kinds=("fight",) * 3) if "fight" in fork.kinds else fork for fork in forks
    ]
    markers = [valley.marker(fork, lane) for fork in widest for lane in range(len(fork.kinds))]
    assert all(map(first.get_rect().contains, markers))
    assert all(dist(one.center, other.center) >= one.w for one, other in combinations(markers, 2))


def test_every_decision_is_on_disk_before_the_window_closes():
    with opened(at("door")) as player:
        battle = march(player)
        for _ in range(3):
            decide(player, 1)
            # What the standing orders then decided is saved a frame after the next question.
            player.wait()
            again = MapScreen(player.app).journey.battle
            assert again.choices == tuple(battle.match.choices) and again.seed == battle.match.seed


def test_scrubbing_back_offers_no_side_to_take_and_counts_no_battle_twice():
    with opened(at("door", "normal")) as player:
        battle = march(player)
        decide(player, 2)
        choices = len(battle.match.choices)
        player.press(pygame.K_b)
        player.press(pygame.K_ESCAPE)
        assert not any(each.name.startswith("take") for each in player.page.controls)
        player.click("hand:0")
        player.click("pause")
        from_menu(player, "take:0")
        assert len(battle.match.choices) >= choices and battle.match.human_sides == [0]
        fight_it_out(player)
        counted = saved()
        player.click("review")
        player.click("back")
        player.press(pygame.K_ESCAPE)
        assert not any(each.name.startswith(("take", "again")) for each in player.page.controls)
        player.click("resume")
        player.click("present")
        player.wait(3)
        battle.play_on(1, 0)
        assert not any(isinstance(scene, CampaignBattle) for scene in player.app.scenes)
        assert saved() == counted


def test_giving_up_twice_opens_the_way_to_fall_back():
    with opened(at("door", band=veterans())) as player:
        seeds = set()
        for _ in range(2):
            assert not player.page.find("fall-back")
            seeds.add(march(player).match.seed)
            from_menu(player, "give-up")
            player.click("yes")
        player.click("fall-back")
        player.click("yes")
        assert len(seeds) == 2 and saved().retreats == 1 and player.sees("hungry orcs")


def test_starting_anew_asks_first_and_changes_nothing_until_a_difficulty_is_picked():
    with opened(at("camp")) as player:
        for answers in (["no"], ["yes", "close"], ["yes", "hard"]):
            assert saved() == at("camp")
            for name in ("anew", *answers):
                player.click(name)
        assert (saved().stop, saved().difficulty) == (0, "hard")


def test_a_damaged_save_is_set_aside_and_told_and_the_copy_before_it_is_used():
    campaign_slot().save(campaign_text(at("mill")))
    campaign_slot().save("{ torn")
    with opened() as player:
        assert isinstance(player.scene, Notice) and player.sees("campaign.damaged-1.json")
        player.click("close")
        assert player.sees("The miller")
    assert campaign_slot().path.with_name("campaign.damaged-1.json").read_text("utf-8") == "{ torn"


def test_a_full_disk_is_a_message_and_the_campaign_goes_on_from_memory(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with opened() as player:
        monkeypatch.setattr(os, "fsync", full)
        assert isinstance(player.scene, NewCampaign)
        player.click("easy")
        player.wait()
        assert player.sees("No space left")
        match = march(player).match
        decide(player, 2)
        choices = tuple(match.choices)
        from_menu(player, "leave")
        player.click("road:0")
        assert tuple(player.scene.match.choices) == choices and not campaign_slot().filled


def test_the_rats_can_be_taken_back_from_the_adviser_where_the_battle_is_seen_to_be():
    with opened(at("door", "easy")) as player:
        battle = march(player)
        player.app.change(speed="normal")
        from_menu(player, "hand:0")
        player.wait(300)
        assert not battle.match.over and battle.match.battle.view.round <= 1
        from_menu(player, "take:0")
        assert player.until_asked()


def test_the_title_offers_the_battle_that_was_played_last():
    with opened(at("door")) as player:
        player.app.unwind()
        player.fight(load_level("mill-race"))
        player.until_asked()
        player.app.unwind()
        player.wait()
        os.utime(battle_slot().path, (1, 1))
        player.click("campaign")
        player.wait()
        march(player)
    with Player() as player:
        assert player.page.find("continue-other")
        player.click("continue")
        player.wait()
        assert isinstance(player.scene, CampaignBattle)


def take_over_from_recent(player):
    player.click("recent")
    player.press(pygame.K_RETURN)


def take_over_from_an_old_recent(player):
    """The first release kept the seed in the recent battle."""
    shutil.copy(campaign_battle_slot().path, recent_battles()[0])
    take_over_from_recent(player)


def drop_the_save(player):
    player.scene.dropped(campaign_battle_slot().path)


def continue_an_old_take_over(player):
    shutil.copy(campaign_battle_slot().path, battle_slot().path)
    resume_battle(player.app)


@pytest.mark.parametrize(
    "peek",
    [take_over_from_recent, take_over_from_an_old_recent, drop_the_save, continue_an_old_take_over],
)
def test_no_screen_has_the_campaign_s_dice_to_come(peek, monkeypatch):
    def rolls_to_the_end(match):
        match.hand_over(0, "brute")
        while match.advance(player.app.settings):
            pass
        return match.record.rolls

    monkeypatch.setattr("game.ui.battle.match.fresh_seed", lambda: 5)
    with opened(at("door")) as player:
        seed = str(march(player).match.seed)
        decide(player, 1)
        player.press(pygame.K_ESCAPE)
        assert not player.sees(seed)
        player.app.unwind()
        player.wait()
        peek(player)
        practice = player.scene.match
        past = practice.record.rolls
        assert str(practice.seed) != seed
        practice.take_over(0, len(practice.events))
        seen = rolls_to_the_end(practice)
        player.app.unwind()
        player.wait()
        player.click("campaign")
        player.wait()
        real = rolls_to_the_end(player.scene.match)
        assert str(player.scene.match.seed) == seed
        assert seen[: len(past)] == real[: len(past)] and seen != real


def test_a_victory_that_cannot_be_saved_keeps_its_battle_s_record(monkeypatch):
    refusal = Fault(message("fault-unwritable", detail="Access is denied"))
    with opened(at("door", alarm=-99)) as player:
        battle = march(player)
        monkeypatch.setattr(SaveSlot, "save", lambda *_: refusal)
        fight_it_out(player)
    assert load_record(campaign_battle_slot().path).seed == battle.match.seed


def test_a_battle_left_and_then_finished_is_among_the_recent_ones_once_with_its_seed():
    with opened(at("door", alarm=-99)) as player:
        seed = march(player).match.seed
        from_menu(player, "leave")
        player.click("road:0")
        fight_it_out(player)
    assert [load_record(path).seed for path in recent_battles()] == [seed]
