import errno
import os
import shutil

import pygame
import pytest

from game import load_level
from game.campaign.definition import campaign_definition
from game.campaign.saves import campaign_slot, campaign_text, load_campaign
from game.messages import Fault, message
from game.records.files import load_record
from game.storage.slots import SaveSlot
from game.ui.art.palette import PALETTE
from game.ui.art.places.valley import Valley, halt_before
from game.ui.battle.result import ResultScreen
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.dialogs import NewCampaign
from game.ui.campaign.map_screen import MapScreen
from game.ui.campaign.reward_screen import RewardScreen
from game.ui.campaign.story import Aftermath, Ending
from game.ui.saving.autosave import battle_slot, campaign_battle_slot
from game.ui.saving.recent_battles import recent_battles
from game.ui.screens.notice import Notice
from game.ui.screens.resume import resume_battle
from tests.support.campaign import at, veterans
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


def march(player):
    player.click("go")
    player.click("onward")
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


def win(player):
    target = saved().won + 1
    while saved().won < target:
        if player.page.find("fall-back"):
            player.click("fall-back")
            player.click("yes")
        if not isinstance(player.scene, CampaignBattle):
            march(player)
        fight_it_out(player)
        player.click("onward")
        player.wait()


def win_with_rewards(player, victories):
    for _ in range(victories):
        win(player)
        player.click("onward")
        player.click("reward:0")
        player.click("take")


def test_a_campaign_is_played_from_the_title_to_the_ending_with_three_quits_on_the_way():
    with opened() as player:
        player.click("easy")
        win_with_rewards(player, 2)
        match = march(player).match
        decide(player, 2)
        left = match.record, match.question
    with opened() as player:
        player.until_asked()
        assert (player.scene.match.record, player.scene.match.question) == left
        win_with_rewards(player, 3)
        win(player)
        offered = saved().rewards()
    with opened() as player:
        assert isinstance(player.scene, Aftermath) and saved().rewards() == offered != []
        player.click("onward")
        player.click("reward:2")
        player.click("take")
    with opened() as player:
        assert isinstance(player.scene, MapScreen) and player.sees("Battle 7 of 10")
        win_with_rewards(player, 3)
        win(player)
        assert isinstance(player.scene, Ending) and player.sees("The granary is safe")
        assert saved().finished and not campaign_battle_slot().filled


def test_every_decision_is_on_disk_before_the_window_closes():
    with opened(at("door")) as player:
        battle = march(player)
        for _ in range(3):
            decide(player, 1)
            again = MapScreen(player.app).journey.battle
            assert again.choices == tuple(battle.match.choices) and again.seed == battle.match.seed


def test_a_kill_between_the_victory_s_save_and_the_clearing_of_its_record_pays_one_reward():
    with opened(at("door", hunger=9)) as player:
        battle = march(player)
        stale = campaign_battle_slot().path.read_text(encoding="utf-8")
        win(player)
        assert battle.match.seed != saved().battle_seed
    campaign_battle_slot().save(stale)
    with opened() as player:
        player.click("onward")
        player.click("reward:0")
        player.click("take")
        assert isinstance(player.scene, MapScreen) and (saved().won, saved().reward_due) == (
            1,
            False,
        )
        assert player.scene.journey.battle is None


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
        assert (saved().won, saved().difficulty) == (0, "hard")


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
        player.click("go")
        assert tuple(player.scene.match.choices) == choices and not campaign_slot().filled


def test_a_goal_is_in_the_preview_and_counts_its_rounds_down_in_the_battle():
    campaign = at("bridge", band=veterans())
    rounds = campaign.level().goal.rounds
    with opened(campaign) as player:
        player.click("go")
        assert player.page.find("goal") and player.sees(f"Hold for {rounds} rounds")
        player.click("onward")
        while player.until_asked() and not player.scene.show.field.round:
            player.press(pygame.K_RETURN)
        assert player.sees(f"{rounds} rounds left")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_screen_fits_with_the_largest_text(lang):
    def fits(*clicks):
        for name in clicks:
            player.click(name)
            player.wait()
        assert layout_faults(player.page) == []

    def reopen(campaign):
        player.app.unwind()
        campaign_slot().save(campaign_text(campaign))
        player.wait()
        fits("campaign")

    with opened(lang=lang, text_size=125) as player:
        fits()
        for chapter in campaign_definition().chapters:
            campaign = at(chapter.name, band=veterans(), setbacks=2, hunger=1, defeats=12)
            reopen(campaign)
            fits("go")
            player.app.push(Aftermath(player.app, at("door", won=campaign.won + 1), player.wait))
            player.wait()
            fits()
        for clicks in (("band",), ("anew",), ("fall-back",)):
            reopen(campaign)
            fits(*clicks)
        for seed in range(4):
            reopen(at("camp", seed=seed, band=veterans()[: 5 + seed % 2], reward_due=True))
            fits("onward")
            assert isinstance(player.scene, RewardScreen)
        reopen(at("door", won=len(campaign_definition().chapters), band=veterans()))


def test_the_band_walks_to_its_next_battle_once_it_has_its_reward():
    with opened(at("wheat", reward_due=True)) as player:
        player.app.change(speed="normal")
        player.click("onward")
        player.click("reward:0")
        player.click("take")
        assert player.scene.moving
        player.wait(40, 0.1)
        assert not player.scene.moving


@pytest.mark.parametrize("size", [(563, 234), (900, 400)])
def test_the_map_keeps_to_the_palette_moves_and_shows_every_battle(size):
    valley = Valley(size)
    first, later = (valley.draw(at, 3, halt_before("mill"), 6, False).copy() for at in (0, 0.4))
    assert pygame.image.tobytes(first, "RGB") != pygame.image.tobytes(later, "RGB")
    pixels = pygame.image.tobytes(first, "RGB")
    assert set(zip(*(pixels[part::3] for part in range(3)), strict=True)) <= set(PALETTE.values())
    assert all(
        first.get_rect().contains(valley.stop(each.name)) for each in campaign_definition().chapters
    )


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
    with opened(at("door", hunger=9)) as player:
        battle = march(player)
        monkeypatch.setattr(SaveSlot, "save", lambda *_: refusal)
        fight_it_out(player)
    assert load_record(campaign_battle_slot().path).seed == battle.match.seed


def test_a_battle_left_and_then_finished_is_among_the_recent_ones_once_with_its_seed():
    with opened(at("door", hunger=9)) as player:
        seed = march(player).match.seed
        from_menu(player, "leave")
        player.click("go")
        fight_it_out(player)
    assert [load_record(path).seed for path in recent_battles()] == [seed]
