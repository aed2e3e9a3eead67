from fractions import Fraction
from itertools import combinations

import pygame
import pytest

from game.battle.incoming import dangers
from game.ui.stage import sign_pictures
from game.world import events as told
from tests.ui.test_stage import ORC, ORCS, RAT, RATS, Show, in_round, level_of


def announcing(level, targets, *past):
    """Orc n announces a plain blow at the rat whose number is targets[n]."""
    blows = [
        told.Announced(f"Orc {at}", "attack", f"Rat {n}", None) for at, n in enumerate(targets)
    ]
    show = in_round(level, *blows, *past)
    show.stage.show_incoming(show.replay.incoming())
    return show


def sign(show, name):
    return show.stage._signs.by_fighter()[name].picture


def test_a_tally_gives_the_forecasts_figures_and_marks_only_the_gravest():
    show = announcing(
        level_of(("slinger", "guard", "thief"), ("chieftain", "sneak", "rabble")), [0, 0, 1]
    )
    for name, danger in dangers(show.replay.incoming()).items():
        fall = show.stage.language.percent(danger.fall) if danger.fall else ""
        expected = sign_pictures.tally(danger.blows, round(danger.loss), fall, name == RAT)
        assert sign(show, name) is expected
    assert dangers(show.replay.incoming())[RAT].fall > Fraction(0)
    assert show.stage.sign("Rat 2") is None


def test_nothing_hides_an_endurance_number_in_a_crowded_lane():
    show = announcing(level_of(RATS * 2, ORCS * 2), range(10))
    stage = show.stage
    stage.cues.planned = dict.fromkeys(show.replay.fighters, "forward")
    stage.cues.pointed = "Orc 4"
    show.rest()
    canvas = stage.draw()
    for puppet in stage._scene.puppets.values():
        picture, bar = puppet.gauge.picture(puppet.sheet), puppet.bar
        (cell,) = puppet.gauge.numbers(bar)
        seen, whole = canvas.subsurface(cell), picture.subsurface(cell.move(-bar.x, -bar.y))
        assert pygame.image.tobytes(seen, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_badge_shows_whom_the_blow_will_really_reach():
    level = level_of(("slinger", "thief"))
    drawn = announcing(level, [0], told.Marked(ORC, "taunted", "Rat 1"))
    thief = drawn.stage._scene.puppets["Rat 1"].kit
    assert sign(drawn, ORC) is sign_pictures.badge(("plain", "taunted"), thief, 1, "grave")
    assert drawn.stage.sign(RAT) is None and drawn.stage.sign("Rat 1")


def test_a_spoilt_blow_is_struck_out_and_counts_in_no_tally():
    show = announcing(level_of(), [0], told.Marked(ORC, "prone", RAT))
    guard = show.stage._scene.puppets[RAT].kit
    assert sign(show, ORC) is sign_pictures.badge(("plain",), guard, 1, "spoilt")
    assert show.stage.sign(RAT) is None


def test_a_blow_leaves_the_field_with_its_turn_though_the_window_has_not_said_so():
    show = announcing(level_of(), [0])
    assert show.stage.sign(RAT) and show.stage.sign(ORC)
    show.play(told.TurnBegan(ORC))
    assert show.stage.sign(RAT) is show.stage.sign(ORC) is None


def test_a_line_is_drawn_only_for_the_fighter_pointed_at():
    show = announcing(level_of(("guard", "thief")), [0])

    def middle(pointed):
        show.stage.cues.pointed = pointed
        return pygame.image.tobytes(show.stage.draw().subsurface(310, 0, 20, 180), "RGB")

    assert middle(None) == middle("Rat 1") != middle(RAT) == middle(ORC)


@pytest.mark.parametrize("stances", [("open",), ("forward", "open", "defensive")])
def test_with_ten_a_side_no_sign_hides_another_or_a_number(stances):
    level = level_of(RATS * 2, ORCS * 2)
    names = [entry.name for entry in level.fighters]
    taken = [
        told.StanceTaken(name, stances[at % len(stances)], False) for at, name in enumerate(names)
    ]
    show = announcing(level, range(10), *taken)
    signs = [show.stage.sign(name) for name in names]
    bars = [puppet.bar for puppet in show.stage._scene.puppets.values()]
    numbers = [pygame.Rect(bar.x + 1, bar.y + 2, 11, 5) for bar in bars]
    assert not any(one.inflate(-3, -3).colliderect(other) for one, other in combinations(signs, 2))
    assert not any(one.colliderect(other) for one, other in combinations(bars, 2))
    assert all(number.collidelist(signs) < 0 for number in numbers)


@pytest.mark.parametrize("rules", ["skirmish", "brawl"])
def test_the_columns_never_change(rules):
    show = in_round(level_of(RATS * 2, ORCS, rules=rules))
    before = show.stage.columns()
    show.stage.cues.planned = dict.fromkeys(
        show.replay.fighters, "+1" if rules == "brawl" else "forward"
    )
    show.play(*(told.Marked(f"Orc {at}", "disarmed", RAT) for at in range(5)))
    assert show.stage.columns() == before


def test_a_bar_tells_apart_two_endurances_that_fill_it_alike():
    def bar(left):
        harmed = told.Harmed(ORC, RAT, 42 - left, {}, False, left, 0)
        puppet = Show(level_of(orcs=("chieftain",)), [harmed]).stage._scene.puppets[ORC]
        return pygame.image.tobytes(puppet.gauge.picture(puppet.sheet), "RGB")

    assert bar(41) != bar(40)


def test_a_trait_has_its_icon_on_the_field():
    assert [name for name, _ in in_round(level_of()).stage.marks(RAT)] == ["protector"]


@pytest.mark.parametrize(
    ("event", "sound"),
    [
        (told.Announced(ORC, "attack", RAT, None), "announce"),
        (told.Lapsed(ORC, RAT, "no-action"), "spoilt"),
        (told.Turned(ORC, RAT, "Rat 1", "protector", by_cover=True), "turned"),
        (told.Turned(ORC, RAT, "Rat 1", "taunted", by_cover=False), "turned"),
        (told.Triggered(ORC, "mob", "round-start"), "trigger"),
        (told.Lost(ORC, ORC, "burning", "endurance", 4, 11), "loss"),
        (told.Regained(RAT, "poultices", "endurance", 2, 20), "gain"),
    ],
)
def test_each_event_of_announcing_and_of_triggers_is_seen_and_heard(event, sound):
    show = in_round(level_of(("guard", "thief")))
    assert len(set(show.film(event, frames=4))) == 4
    assert show.sounds == [sound]
