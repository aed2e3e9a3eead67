"""A second game on the same folder, in a process of its own, that plays a step when told to."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from game import load_level
from game.campaign.progress import Campaign
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.map_screen import MapScreen
from tests.support.campaign import first_battle, starved
from tests.support.window import Player


class Steps:
    """Those of the campaign do nothing in a window that was refused it."""

    def __init__(self, player):
        self.player = player

    def open(self):
        self.player.click("campaign")
        return isinstance(self.player.scene, MapScreen)

    def win(self):
        """Returns how many victories the player was shown."""
        app = self.player.app
        if not isinstance(road := app.scenes[1], MapScreen):
            return 0
        journey, before = road.journey, road.journey.campaign.stop
        journey.move_on(journey.campaign.set_out(first_battle(journey.campaign)))
        app.push(battle := CampaignBattle(journey))
        battle.match.hand_over(0, "brute")
        while battle.match.advance(app.settings):
            pass
        battle.conclude()
        battle.leave()
        journey.move_on(journey.campaign.without_prize())
        return journey.campaign.stop - before

    def leave(self):
        self.player.app.unwind()

    def fight(self):
        self.player.fight(load_level("guard-and-thief"))
        self.player.until_asked()
        self.player.wait()

    def build(self):
        self.player.click("builder")

    def do(self, step):
        result = getattr(self, step)()
        self.player.wait()
        return int(result or 0)


class OtherWindow:
    def __init__(self, process):
        self.process = process

    def do(self, step):
        print(step, file=self.process.stdin, flush=True)
        return int(self.process.stdout.readline())

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def other_window():
    command = [sys.executable, "-m", __name__]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as process:
        yield OtherWindow(process)


if __name__ == "__main__":
    Campaign.level = starved()
    with Player(speed="instant") as player:
        for line in sys.stdin:
            print(Steps(player).do(line.strip()), flush=True)
