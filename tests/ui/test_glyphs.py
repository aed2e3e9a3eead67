import string

import pygame
import pytest

from game.ui.art.dice import fate_die, six_die, tumbling
from game.ui.art.face import can_letter, lettering, logo
from game.ui.art.icons import ICONS, icon
from game.ui.art.palette import PALETTE

GOLD = PALETTE["gold"]
SIGNS = string.ascii_uppercase + string.digits + "ÉÈÊÀÂÇÎÏÔÛÙËŒ+-−=%&!?.,:'’/()×·"


def pixels(picture):
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def colours(picture):
    every = (picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height))
    return {tuple(colour)[:3] for colour in every if colour.a}


def test_every_sign_has_a_glyph_of_its_own():
    assert can_letter(SIGNS)
    assert len({pixels(lettering(sign, GOLD)) for sign in SIGNS}) == len(SIGNS)


def test_lower_case_and_decomposed_accents_are_drawn_as_capitals():
    assert pixels(lettering("cœur e\u0301pais", GOLD)) == pixels(lettering("CŒUR ÉPAIS", GOLD))


def test_french_spaces_can_be_lettered():
    assert can_letter("69\u202f%\u00a0!")


def test_an_unknown_sign_is_reported_and_drawn_as_a_question_mark():
    assert not can_letter("rat 鼠")
    assert pixels(lettering("鼠", GOLD)) == pixels(lettering("?", GOLD))


def test_every_line_is_as_tall_as_any_other():
    assert {lettering(text, GOLD).height for text in ("", " ", "7", "ÉÇ")} == {14}


def test_lettering_has_its_colour_and_its_outline_only():
    assert colours(lettering("Hit", GOLD)) == {GOLD, PALETTE["ink"]}
    assert colours(lettering("Hit", GOLD, None)) == {GOLD}


def test_the_logo_is_gold_and_steel():
    assert {GOLD, PALETTE["steel"]} <= colours(logo())


def test_icons_are_one_size_and_no_two_share_a_shape():
    def shape(name):
        return pygame.image.tobytes(icon(name), "RGBA")[3::4]

    assert {icon(name).size for name in ICONS} == {(11, 11)}
    assert len({shape(name) for name in ICONS}) == len(ICONS)


def test_every_face_of_every_die_looks_different():
    styles = ("plain", "weary", "bonus", "foe")
    dice = [fate_die(face) for face in range(1, 13)]
    dice += [six_die(face, style) for face in range(1, 7) for style in styles]
    assert len(set(map(pixels, dice))) == 36


@pytest.mark.parametrize(("sides", "at_rest"), [(6, six_die), (12, fate_die)])
def test_a_tumbling_die_changes_each_frame_and_keeps_its_size(sides, at_rest):
    for frame in range(-8, 8):
        assert tumbling(sides, frame).size == at_rest(1).size
        assert pixels(tumbling(sides, frame)) != pixels(tumbling(sides, frame + 1))


@pytest.mark.parametrize(
    ("picture", "arguments"),
    [(fate_die, [0]), (fate_die, [13]), (six_die, [7]), (six_die, [1, "red"]), (tumbling, [8, 0])],
)
def test_a_die_that_does_not_exist_is_refused(picture, arguments):
    with pytest.raises(ValueError, match="die"):
        picture(*arguments)
