"""The way from the title to every screen of the window."""

from functools import partial

import pygame

from game import load_level
from game.builder.drafts import Draft
from game.campaign.saves import campaign_slot, campaign_text
from game.lessons.loading import bundled_lessons, load_lesson
from game.storage.writing import write_atomically
from game.table.party import party_path
from game.ui.battle.result import ResultScreen
from game.ui.campaign.story import Farewell
from game.ui.lessons.scene import open_lesson
from game.ui.lessons.summary import Attempt, LessonSummary
from game.ui.saving.autosave import campaign_battle_slot
from game.ui.screens.notice import Notice
from game.ui.screens.welcome import welcome
from game.ui.table.match import TableMatch
from game.ui.table.scene import TableScene
from game.world.rulings import RemoveFighter
from tests.support.campaign import at, ended, facing, victorious
from tests.support.files import PARTY


def _battle(player, players=(None, "brute")):
    player.fight(load_level("mill-race"), players)


def _result(player):
    speed = player.app.settings.speed
    player.app.change(speed="instant")
    player.fight(load_level("guard-and-thief"), ("brute", "brute"))
    player.until(lambda: isinstance(player.scene, ResultScreen))
    player.app.change(speed=speed)


def _why(player):
    control = next(each for each in player.page.controls if each.tip and each.tip().rules)
    player.scene.why(control.tip())


def _table(player, level="guard-and-thief", changes=("Guard.life=60",)):
    match = TableMatch.lay(load_level(level, changes=changes), (None, None), (True, True), seed=1)
    player.app.push(TableScene(player.app, match))


def _improvising(player):
    _table(player)
    scene = player.scene
    while scene.match.live.decision.kind != "move":
        scene.match.commit(scene.match.live.decision.options[0])
    scene.show.head.seek(len(scene.match.events))
    player.until(lambda: player.page.find("improvise"))
    player.click("improvise")


def _party(player):
    write_atomically(party_path(), PARTY.read_text(encoding="utf-8"))


def _table_result(player):
    _table(player, "mill-race", ["Wren.name=Pip"])
    scene = player.scene
    scene.match.rule(*(RemoveFighter(each.name) for each in scene.match.live.view.roster(1)))
    scene.show.head.seek(len(scene.match.events))
    scene.show_result()


def _projector(player):
    player.app.change(projector=True)
    _table(player, "mill-race", ())


def _campaign(player, make=lambda: at("door")):
    campaign_battle_slot().clear()
    if make:
        campaign_slot().save(campaign_text(make()))
    else:
        campaign_slot().clear()
    player.click("campaign")


def _lesson(player):
    open_lesson(player.app, load_lesson(bundled_lessons()["wounds"]))


def _farewell(player):
    campaign = ended()
    player.app.push(Farewell(player.app, campaign, list(campaign.deaths), player.app.unwind))


def _lesson_end(player):
    app = player.app
    lesson, attempt = player.scene.lesson, Attempt(answered={0, 1}, slips={1})
    app.push(LessonSummary(app, lesson, attempt, partial(open_lesson, app), app.unwind))


def _unsaved_question(player):
    player.scene.draft.data["name"] += "!"
    player.scene.offer(Draft.blank("Other", "Rats", "Orcs"))


_won = partial(_campaign, make=lambda: victorious(at("door")))
_ended = partial(_campaign, make=ended)

# Each step is a control to click, a key to press, or a function of the player.
SCREENS = {
    "title": [],
    "welcome": [lambda player: player.app.push(welcome(player.app))],
    "notice": [lambda player: player.app.push(Notice(player.app, "A notice. " * 30))],
    "settings": ["settings"],
    "rulebook": ["rulebook"],
    "printing": ["rulebook", "print"],
    "battle setup": ["play"],
    "battle": [_battle],
    "battle menu": [_battle, pygame.K_ESCAPE],
    "log": [_result, "review", pygame.K_l],
    "why": [_result, "review", _why],
    "result": [_result],
    "review": [_result, "coach"],
    "recent battles": [_result, lambda player: player.app.unwind(), "recent"],
    "watch setup": ["watch"],
    "watch": [partial(_battle, players=("trickster", "brute"))],
    "lab": ["lab"],
    "campaign difficulty": [partial(_campaign, make=None)],
    "campaign map": [_campaign],
    "campaign question": [_campaign, "anew"],
    "campaign band": [_campaign, "band"],
    "campaign prologue": [_campaign, "road:0"],
    "campaign battle": [_campaign, "road:0", "onward"],
    "campaign aftermath": [_won],
    "campaign reward": [_won, "onward"],
    "campaign scene": [partial(_campaign, make=lambda: facing("owl")), "road:0"],
    "campaign farewell": [_ended, _farewell],
    "campaign summary": [_ended],
    "campaign best runs": [_ended, "best"],
    "campaign ending": [_ended, "ending"],
    "lessons": ["lessons"],
    "lesson": [_lesson],
    "lesson end": [_lesson, _lesson_end],
    "demo": ["demo"],
    "quick battle": ["quick"],
    "builder": ["builder"],
    "builder options": ["builder", "tab:options"],
    "builder weapons": ["builder", "weapons", "new-weapon"],
    "builder levels": ["builder", "open"],
    "builder recruits": ["builder", "open", "blank", "?discard", "add:0"],
    "builder question": ["builder", _unsaved_question],
    "table setup": ["table", "as-written"],
    "table": [_table],
    "projector": [_projector],
    "rulings": [_table, "table:rulings", "who:Guard"],
    "newcomers": [_party, _table, "table:rulings", "add"],
    "improvising": [_improvising],
    "skill roll": [_table, "table:test"],
    "table result": [_party, _table_result],
    "party": [_party, "table", "party"],
    "line-up": [_party, "table", "lineup", "heroes:0"],
    "builder party": [_party, "builder", "open", "blank", "?discard", "add:0", "party"],
}


def open_screen(player, name):
    """From wherever the player is. A control whose name starts with "?" may be absent."""
    player.app.unwind()
    player.wait()
    for step in SCREENS[name]:
        if callable(step):
            step(player)
        elif isinstance(step, int):
            player.press(step)
        elif not step.startswith("?") or player.page.find(step[1:]):
            player.click(step.removeprefix("?"))
        player.wait()
    return player.scene
