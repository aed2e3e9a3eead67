"""Kills the game at random moments of a campaign: python -m tests.benchmarks.campaign_kills [TIMES]

Each launch opens the campaign and says where that left it, then plays on by the window's controls
and says each state that it comes to. A state is a digest of the whole run, and the number of the
player's decisions in the battle in hand. The next launch must find one of the last two.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from random import Random

_ONWARD = (
    "yes",
    "onward",
    "trade:",
    "walk-on",
    "give:",
    "take",
    "reward:",
    "road:",
    "easy",
    "anew",
)


def victim():
    from game.battle.dice import digest
    from game.campaign.progress import Campaign
    from game.campaign.saves import campaign_text
    from game.ui.campaign.battle import CampaignBattle
    from game.ui.campaign.current_campaign import CurrentCampaign
    from game.ui.screens.notice import Notice
    from tests.support.campaign import starved
    from tests.support.window import Player

    # Short battles, so that the kills also fall on roads, rewards and endings.
    Campaign.level = starved()
    player, random = Player(speed="instant", flush=False), Random()
    player.click("campaign")
    player.wait()
    assert not isinstance(player.scene, Notice), "a save was damaged"

    def say_state(journey=None):
        journey, made = journey or player.app.scenes[1].journey, 0
        run = journey and journey.campaign
        battles = [each for each in player.app.scenes if isinstance(each, CampaignBattle)]
        if battles and run.lane is not None:
            made = sum(chosen.reason is None for chosen in battles[0].match.choices)
        stage = "outset" if not run else "end" if run.over else "reward" if run.prize else "map"
        stage = "battle" if run and run.lane is not None else stage
        print(f"{stage}/{digest(campaign_text(run)) if run else 0:x}/{made}", flush=True)

    def say_and_save(journey, save=CurrentCampaign.save):
        say_state(journey)
        save(journey)

    # A battle is counted in the middle of a frame, and its result could be on disk but unsaid.
    CurrentCampaign.save = say_and_save
    while True:
        say_state()
        if not isinstance(player.scene, CampaignBattle):
            able = [each for each in player.page.controls if each.action and each.focusable]
            lists = ([each for each in able if each.name.startswith(start)] for start in _ONWARD)
            random.choice(next(filter(None, lists))).action()
        elif player.scene.prompt:
            player.page.find(player.page.first_focus).action()
        say_state()
        player.app.refresh()
        player.wait()
        # As a player would, it takes a moment over each step.
        time.sleep(0.02)


def main(times=100):
    random, tally, stages, allowed = Random(1), Counter(), Counter(), []
    with tempfile.TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        env = os.environ | quiet | {"MILLET_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        for launch in range(times + 1):
            command = [sys.executable, "-m", "tests.benchmarks.campaign_kills", "victim"]
            with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as game:
                found = game.stdout.readline().strip()
                time.sleep(random.uniform(0, 1.2))
                assert game.poll() is None, "the game stopped by itself"
                game.kill()
                states = [found, *(line.strip() for line in game.stdout if line.endswith("\n"))]
            if launch:
                places = {allowed[0]: "the one before", allowed[-1]: "the last"}
                tally[places.get(found, f"LOST ({found} for {allowed})")] += 1
                stages[found.partition("/")[0]] += 1
            allowed = list(dict.fromkeys(states))[-2:]
    print(f"killed {times} times, at {dict(stages)}; continued from:", dict(tally))
    sys.exit(any(place.startswith("LOST") for place in tally))


if __name__ == "__main__":
    victim() if sys.argv[1:] == ["victim"] else main(*map(int, sys.argv[1:]))
