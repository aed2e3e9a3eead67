"""The coach, on a duel small enough to know the right answers for."""

import pygame
import pytest

from game import Battle, Option, ScriptedDice, load_policy
from game.coach.chance import opening_chance
from game.coach.estimates import Approximation, approximate
from game.coach.opening import opening_estimate
from game.coach.review import PASSES, BattleReview, ChoiceCost
from game.coach.rollouts import doubtful_choices
from game.content.levels import level_from
from game.records.record import Record
from game.ui.battle.match import Match
from tests.support.table import Table, level
from tests.support.window import Player, layout_faults

HIT = [6, 1]
# Twins whose first hit kills. Whoever strikes hits on a tie, 21 times in 36.
P_HIT = 21 / 36
FIRST_WINS = P_HIT / (1 - (1 - P_HIT) ** 2)


def sudden_death():
    twin = {"species": "rat", "force": 1, "life": 1, "breath": 9, "combat": 0, "moves": []}
    sides = [
        {"name": "Us", "role": "defender", "fighters": [{"name": "Pip", **twin}]},
        {"name": "Them", "role": "attacker", "fighters": [{"name": "Pop", **twin}]},
    ]
    return level_from({"name": "Sudden death", "rules": "brawl", "sides": sides})


def recorded(faces, *options):
    with Battle(sudden_death(), ScriptedDice(faces)) as battle:
        for option in options:
            battle.choose(option)
        assert battle.view.over
        return Record.of(battle, (None, "brute"))


def reviewed(record, side=0, passes=PASSES):
    review = BattleReview(record, side, passes)
    for job in review.jobs():
        job.take(job.work())
    return review


def thrown_away():
    return recorded(HIT, Option("pass"), Option("attack", "Pip"))


def test_the_estimate_covers_the_exact_chance():
    low, high = opening_estimate(sudden_death()).interval
    assert 0 < low < FIRST_WINS < high < 1


def test_the_graph_is_there_before_any_job_and_the_totals_wait_for_them():
    review = BattleReview(thrown_away(), 0)
    assert review.moments[0].chance.value == opening_chance(sudden_death())
    assert review.moments[-1].chance == (0, 0)
    assert review.total("dice") is review.costliest is None
    assert reviewed(thrown_away()).moments[0].chance == opening_estimate(sudden_death())


def test_a_win_by_the_assumed_play_is_all_luck():
    review = reviewed(recorded(HIT, Option("attack", "Pop")))
    assert review.total("choices").value == 0
    assert review.moments[0].chance.value + review.total("dice").value == pytest.approx(1)
    assert review.costliest == []


def test_giving_the_first_blow_away_is_charged_to_the_choice_and_not_to_the_dice():
    review = reviewed(thrown_away())
    (cost,) = review.costliest
    assert (cost.suspect.number, cost.suspect.better) == (0, Option("attack", "Pop"))
    assert cost.mistake
    assert cost.lost.value == pytest.approx(2 * FIRST_WINS - 1, abs=cost.lost.half_width)
    choices, dice = review.total("choices"), review.total("dice")
    assert choices.value == pytest.approx(1 - 2 * FIRST_WINS, abs=choices.half_width)
    assert dice.value == pytest.approx(FIRST_WINS - 1, abs=dice.half_width)


def test_a_slip_in_an_open_battle_is_tried_before_a_larger_one_in_a_decided_one(monkeypatch):
    monkeypatch.setattr("game.coach.review.MOST_DOUBTFUL", 1)
    table = Table(level("brawl", ["Ash"], ["Grub"]))
    table.until_round(2)
    for _ in range(6):
        table.attack("Ash", "Grub", by=1)
    table.until_round(table.view.round + 2)
    table.attack("Ash", "Grub", by=1)
    record = Record.of(table.battle, (None, "brute"))
    widest = max((each for each in doubtful_choices(record) if each.side == 0), key=lambda d: d.gap)
    (cost,) = reviewed(record, passes=1).costliest
    assert cost.suspect.number < widest.number


def test_a_doubtful_move_comes_with_its_own_chance():
    table = Table(level("brawl", ["Ash"], ["Grub"]))
    odds = table.view.forecast("Ash", "Grub", "fell")
    table.until("action")
    table.attack("Ash", "Grub", by=1, move="fell")
    doubts = doubtful_choices(Record.of(table.battle, (None, "brute")))
    assert [each.odds for each in doubts if each.odds is not None] == [float(odds.move)]


def test_the_other_side_sees_the_mirror_image():
    ours, theirs = reviewed(thrown_away()), reviewed(thrown_away(), side=1)
    assert theirs.total("dice").value == pytest.approx(-ours.total("dice").value)
    assert theirs.costliest == []
    assert ours.total("choices", side=0) == ours.total("choices")
    assert ours.total("choices", side=1) == (0, 0)


@pytest.mark.parametrize(
    "lost", [Approximation(0.04, 0.05), Approximation(-0.2, 0.05), approximate([0.005] * 9, 0.01)]
)
def test_a_difference_within_the_noise_is_no_mistake(lost):
    assert not ChoiceCost(None, lost).mistake


def test_the_review_leads_back_to_the_costly_choice_and_the_hint_mends_it():
    with Player("fr", speed="instant", text_size=125, assisted="never") as player:
        scene = player.open(Match.replay(thrown_away()))
        player.until_asked()
        player.click("coach")
        player.until(lambda: player.page.find("redo:0"))
        assert player.sees(player.app.say.word("policy", "tactician"))
        assert layout_faults(player.page) == []
        player.click("redo:0")
        prompt = player.until_asked()
        assert not scene.match.choices
        assert not player.sees("conseill")
        player.press(pygame.K_h)
        advice = load_policy("tactician").choose(scene.match.battle.view, prompt.decision)
        assert player.sees(prompt.advice_in_words(prompt.decision, advice))
        player.press(pygame.K_c)
        player.until(lambda: scene.chance_bar.chance)
        chance = scene.chance_bar.chance
        assert chance.value == pytest.approx(FIRST_WINS, abs=chance.half_width)
        assert player.app.say.percent(chance.value) in player.texts
        assert layout_faults(player.page) == []
