"""Walks every screen, and fails on text that leaves its box, overlaps or is cut."""

import pygame
import pytest

from game import load_level
from game.content.levels import level_from
from game.ui.battle.standing_orders import ORDERED
from game.ui.kit.boxes import Box
from game.ui.kit.page import Page
from game.ui.screens.settings_screen import WINDOWS
from tests.support.window import Player, layout_faults

# Only a user's own long name may be cut short.
LONG = "Wilhelmina Maximiliana"
RATS = ("thief", "guard", "spear-rat", "slinger", "healer", "grainenchef")
ORCS = ("rabble", "orc-archer", "shield-bearer", "pike-orc", "sneak", "chieftain")


def crowd(rules="skirmish"):
    def side(name, role, kinds):
        names = [f"{name} {n} {LONG} [b]{{x}} of the Walled Mill Meadow"[:60] for n in range(10)]
        fighters = [{"name": each, "kind": kinds[n % 6]} for n, each in enumerate(names)]
        return {
            "name": f"{name} {LONG} {LONG} and all their kin"[:60],
            "role": role,
            "fighters": fighters,
        }

    sides = [side("Rat", "defender", RATS), side("Orc", "attacker", ORCS)]
    return level_from({"name": f"{LONG} " * 2, "rules": rules, "opening": "ambush", "sides": sides})


class Inspector(Player):
    def look(self):
        assert layout_faults(self.page, may_cut=[LONG]) == []

    def look_at_tips(self):
        for name in [each.name for each in self.page.controls if each.tip]:
            if self.page.find(name):
                self.hover(name)
                leaving = [
                    each for each in layout_faults(self.page, [LONG]) if "overlap" not in each
                ]
                assert leaving == []
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))

    def walk_battle(self, level, most):
        """Every prompt on the way, then the rest of it from the watcher's seat."""
        self.app.change(speed="instant", **dict.fromkeys(ORDERED.values(), "ask"))
        scene = self.fight(level, (None, "trickster"))
        for _ in range(most):
            if not self.until_asked():
                break
            self.look()
            for extra in ("more", "tending"):
                if self.page.find(extra):
                    self.click(extra)
                    self.look()
            self.press(pygame.K_RETURN)
        else:
            self.press(pygame.K_ESCAPE)
            self.look()
            self.click("hand:0")
            self.until_asked()
        self.look()
        self.click("review")
        for position in range(0, len(scene.match.events), len(scene.match.events) // 12):
            scene.show.head.paused = True
            scene.show.head.seek(position)
            self.wait()
            self.look()
        self.press(pygame.K_l)
        self.look()
        self.press(pygame.K_ESCAPE)


# French is the longer, so English is tried in the smallest window alone.
@pytest.mark.parametrize(("lang", "size"), [("en", WINDOWS[0]), *(("fr", it) for it in WINDOWS)])
def test_the_menus_and_a_duel_fit_at_the_largest_text(lang, size):
    with Inspector(lang, size, text_size=125) as player:
        player.walk_battle(load_level("guard-and-thief"), most=6)
        player.app.unwind()
        player.wait()
        player.look()
        for screen in [each.name for each in player.page.controls]:
            if screen in ("quit", "language", "continue"):
                continue
            player.click(screen)
            player.look()
            for name in [each.name for each in player.page.controls]:
                if name.startswith("level:") and size == WINDOWS[0]:
                    player.click(name)
                    player.look()
            player.app.unwind()
            player.wait()


@pytest.mark.parametrize(
    ("lang", "size", "rules"),
    [("fr", WINDOWS[0], "skirmish"), ("en", WINDOWS[1], "brawl"), ("en", WINDOWS[2], "fate")],
)
def test_ten_a_side_with_the_longest_names_fits(lang, size, rules):
    with Inspector(lang, size, text_size=125) as player:
        player.walk_battle(crowd(rules), most=25)


@pytest.mark.parametrize(
    ("name", "size", "text_size"),
    [("chieftain", (1264, 624), 100), ("last-harvest", WINDOWS[0], 125)],
)
def test_announced_blows_fit_in_french(name, size, text_size):
    with Inspector("fr", size, text_size=text_size) as player:
        player.app.change(speed="instant")
        player.fight(load_level(name, changes=["volleys=0"]), (None, "trickster"))
        for _ in range(10):
            player.until_asked()
            for _ in range(2):
                player.look()
                player.press(pygame.K_t)
            player.press(pygame.K_RETURN)


@pytest.mark.parametrize(("lang", "text_size"), [("en", 125), ("fr", 100), ("fr", 125)])
def test_every_prompt_and_tip_of_the_first_battle_fits(lang, text_size):
    with Inspector(lang, text_size=text_size) as player:
        player.walk_battle(load_level("mill-race"), most=45)
        player.look_at_tips()


def test_the_check_sees_text_that_is_cut_overlaps_or_leaves():
    with Player():
        page = Page((1280, 720), 1, None)
        page.text("far too long for so small a box", Box(0, 0, 40, 20))
        page.text("over it", Box(0, 0, 80, 20))
        page.text("outside", Box(1270, 0, 80, 20))
    assert [fault.split(":")[0] for fault in layout_faults(page)] == [
        "cut short",
        "overlap",
        "leaves its box",
    ]
