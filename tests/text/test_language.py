from fractions import Fraction

import pytest

from game.messages import Fault, message
from game.text.faults import explain
from game.text.language import language, system_language

EN, FR = language("en"), language("fr")


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (Fraction(1, 10**400), "<1%"),
        (0.004, "<1%"),
        (Fraction(247, 432), "57%"),
        (0.996, ">99%"),
        (1 - Fraction(1, 10**30), ">99%"),
        (1, "100%"),
    ],
)
def test_only_a_certainty_is_shown_as_0_or_100_percent(chance, shown):
    assert EN.percent(chance) == shown


def test_french_percentages_have_a_comma_and_a_space():
    assert FR.percent(Fraction(247, 432), 1) == "57,2\u00a0%"
    assert FR.percent(0.9999, 1) == ">99,9\u00a0%"


def test_a_bundled_name_is_translated_and_a_users_own_is_not():
    assert FR.name("The watch") == "Le guet"
    assert FR.name("My own watch") == "My own watch"
    assert EN.name("The watch") == "The watch"


def test_a_word_agrees_with_its_gender_and_a_made_up_id_stays():
    assert [FR.word("mark", "weary", gender=each) for each in "mf"] == ["épuisé", "épuisée"]
    assert FR.word("weapon", "toothpick") == "toothpick"


def test_french_thousands_are_grouped_with_a_space_that_the_typeface_has():
    assert FR("tell-round", number=1200) == "Tour 1\u00a0200."


def test_a_very_long_argument_is_cut_and_the_sentence_kept():
    assert EN("tell-turn", fighter="x" * 5000).endswith("x… to act.")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "br:fr:en"}, "fr"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_system_language_is_the_first_that_the_game_speaks(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == code


def test_a_fault_gives_its_file_then_its_place_then_its_cause():
    cause, place = message("cli-missing", name="X"), message("at-policy-line", line=3)
    assert explain(Fault(cause, "a.toml", (place,)), EN) == "a.toml: line 3: X is missing."
    assert explain(Fault(cause, "a.toml"), FR) == "a.toml\u00a0: Il manque X."
    assert explain(Fault(cause), EN) == "X is missing."
