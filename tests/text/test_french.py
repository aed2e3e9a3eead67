import re
import tomllib

import pytest

from game.content.levels import load_level
from game.storage.folders import bundled
from game.text.language import language
from game.text.narrator import Narrator
from game.world import events as told

FRENCH = language("fr")


@pytest.mark.parametrize(
    ("name", "subject", "of", "to"),
    [
        ("Guard", "Le garde", "du garde", "au garde"),
        ("Archer 2", "L'archer 2", "de l'archer 2", "à l'archer 2"),
        ("Loup noir", "Le loup noir", "du loup noir", "au loup noir"),
        ("Sentinelle", "La sentinelle", "de la sentinelle", "à la sentinelle"),
        ("Le Borgne", "Le Borgne", "du Borgne", "au Borgne"),
        ("l’Ancien", "L’Ancien", "de l’Ancien", "à l’Ancien"),
        ("Hibou", "Le hibou", "du hibou", "au hibou"),
        ("Nettle", "Ortie", "d'Ortie", "à Ortie"),
        ("Léa de Orne", "Léa de Orne", "de Léa de Orne", "à Léa de Orne"),
        ("{ $foe } \\1", "{ $foe } \\1", "de { $foe } \\1", "à { $foe } \\1"),
    ],
)
def test_a_name_takes_the_article_that_it_needs(name, subject, of, to):
    assert FRENCH("tell-pass", fighter=name) == f"{subject} passe."
    assert FRENCH("lesson-dice", fighter=name) == f"Dés {of}"
    assert FRENCH("tell-broke-free", fighter="Snik", holder=name) == f"Snik échappe {to}\u00a0!"
    assert language("en")("tell-pass", fighter=name).startswith(name)


@pytest.mark.parametrize(
    ("name", "gender", "words"),
    [
        ("Garde", "f", "La garde est aveuglée"),
        ("Garde", "m", "Le garde est aveuglé"),
        ("Brute", "m", "La brute est aveuglée"),
    ],
)
def test_words_agree_with_the_noun_that_names_a_fighter(name, gender, words):
    level = load_level("mill-race", changes=[f"Barley.gender={gender}", f"Barley.name={name}"])
    line = Narrator(level, FRENCH).tell(told.Marked(name, "blinded", "Skarn"))
    assert line == f"{words}\u00a0!"


def test_no_french_story_or_lesson_calls_a_fighter_by_its_english_name():
    folder = bundled("assets", "text", "fr")
    glossary = tomllib.loads((folder / "names.toml").read_text(encoding="utf-8"))
    english = [name for name, french in glossary.items() if name.isalpha() and name != french]
    paths = [*bundled("levels", "lessons").glob("*.toml"), folder / "story.ftl"]
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    texts = [line.partition(" = ")[2] for line in lines if re.match(r"story-|[^=]*\.fr = ", line)]
    pattern = re.compile(rf"\b({'|'.join(english)})\b")
    assert len(texts) > 100
    assert [text for text in [*texts, *glossary.values()] if pattern.search(text)] == []


def test_a_fault_quotes_a_name_as_the_file_has_it():
    assert "Guard" in FRENCH("at-fighter", name="Guard")


@pytest.mark.parametrize("typed", ["épée longue", "casse-tête", "grand coupe-jarret rouillé"])
def test_a_weapon_of_ones_own_is_shown_as_it_was_typed(typed):
    stats = {"skill": "sword", "damage": 5, "edge": 10, "injury": 14}
    changes = [f"weapons.{typed}.{key}={value}" for key, value in stats.items()]
    level = load_level("mill-race", changes=[*changes, f"Barley.weapon={typed}"])
    barley = next(each for each in level.fighters if each.name == "Barley")
    assert FRENCH.word("weapon", barley.weapon) == typed
