import pytest

from tests.support.words import millet, millet_json, refused


@pytest.mark.parametrize(
    ("args", "total", "quality"),
    [
        ("2 30 --faces 12,6,3", 21, "superior"),
        ("2 12 --faces 11,6,6", 12, "extraordinary"),
        ("2 14 --faces 7,4,3", 14, "success"),
        ("2 14 --faces 7,4,3 --weary", 11, "failure"),
    ],
)
def test_real_dice_are_judged(args, total, quality):
    result = millet_json("roll", *args.split())
    assert (result["total"], result["quality"]) == (total, quality)


def test_the_chance_is_an_exact_fraction():
    assert [millet_json("roll", 0, tn)["chance"] for tn in (0, 9, 99)] == ["1", "1/4", "1/12"]
    assert "25.0% (1/4)" in millet("roll", 0, 9).stdout


def test_a_seed_gives_the_same_dice_again():
    first, second = (millet_json("roll", 12, 14, "--seed", 8)["faces"] for _ in range(2))
    assert first == second
    assert len(first) == 13


@pytest.mark.parametrize(
    ("faces", "cause"),
    [
        ("3", "needs 2 faces, not 1"),
        ("13,1", "fate die cannot show “13”"),
        ("1,7", "mastery die cannot show “7”"),
        ("1,²", "mastery die cannot show “²”"),
    ],
)
def test_impossible_faces_are_refused(faces, cause):
    assert cause in refused("roll", 1, 14, "--faces", faces)
