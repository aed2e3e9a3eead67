"""A level alone defines a poison and a bully, and every part of the game follows."""

from fractions import Fraction

import pytest

from game import Record
from game.content.levels import level_from
from game.records.replay import ReplayState
from game.text.language import language
from game.text.rulebook import rulebook
from game.text.transcript import transcript
from game.world.events import Marked
from tests.support.ai import picks
from tests.support.table import Table


def alley(rules="skirmish", traits=("bully",), moves=("sting", "knockdown", "power"), changes=()):
    rats = [
        {
            "name": "Pip",
            "kind": "spear-rat",
            "traits": [],
            "moves": moves,
            "endurance": 40,
            "combat": 6,
        },
        {"name": "Bran", "kind": "guard", "traits": traits, "moves": [], "endurance": 40},
    ]
    return level_from(
        {
            "name": "The back alley",
            "rules": rules,
            "volleys": 0,
            "traits": {
                "bully": {
                    "label": {"en": "Bully", "fr": "Brute"},
                    "modifiers": [{"to": "damage", "add": 3, "when": "foe.prone"}],
                }
            },
            "conditions": {
                "poisoned": {"label": "Poisoned", "triggers": [{"on": "round-end", "lose": 1}]}
            },
            "moves": {"sting": {"as_move": 3, "combines": [], "conditions": ["poisoned"]}},
            "sides": [
                {"name": "Rats", "role": "defender", "fighters": rats},
                {
                    "name": "Orcs",
                    "role": "attacker",
                    "fighters": [{"name": "Ug", "kind": "pike-orc", "traits": [], "count": 2}],
                },
            ],
        },
        changes=changes,
    )


@pytest.mark.parametrize(("rules", "stat"), [("skirmish", "loss"), ("brawl", "life_loss")])
def test_the_bully_is_forecast_exactly(rules, stat):
    odds = []
    for traits in (["bully"], []):
        state = ReplayState(alley(rules, traits))
        standing = state.forecast("Bran", "Ug 1")
        state.apply(Marked("Ug 1", "prone", "Pip"))
        odds.append((standing, state.forecast("Bran", "Ug 1")))
    (bully_standing, bully), (plain_standing, plain) = odds
    assert bully_standing == plain_standing
    assert getattr(bully, stat) - getattr(plain, stat) == 3 * plain.hit != Fraction(0)


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (
            "en",
            [
                "is now “Poisoned”.",
                "loses 1 Endurance to “Poisoned”",
                "Poisoned: At the end of each round, the bearer loses 1 Endurance.",
                "+ Bully 3",
                "Bully: +3 to damage, if the foe is “prone”.",
            ],
        ),
        ("fr", ["Poisoned", "+ 3 (Brute)", "+3 aux dégâts"]),
    ],
)
def test_both_are_narrated_explained_and_in_the_rulebook(code, lines):
    words, level = language(code), alley()
    table = Table(level)
    with table.battle:
        table.attack("Pip", "Ug 1", 8, 5, 5, 5, move="knockdown")
        table.attack("Bran", "Ug 1", 8, 5, 5, 5)
        table.attack("Pip", "Ug 2", 8, 5, 5, 5, move="sting")
        table.until_round(3)
        text = "\n".join(transcript(Record.of(table.battle), words, True))
    assert [line for line in lines if line not in text] == []
    book = rulebook(words, level.rule_table)
    assert "Poisoned" in book.page("M5").text and "+3" in book.page("E1").text


def first_move(level, *earlier):
    """What the tactician has Pip declare against Ug 1, after these attacks of Pip's on it."""
    table = Table(level)
    with table.battle:
        for move in earlier:
            table.attack("Pip", "Ug 1", 8, 5, 5, 5, move=move)
        table.choose("action", "Pip", "attack", "Ug 1")
        return picks("tactician", table, "move", "Pip")


def test_the_tactician_trips_a_foe_more_often_for_an_ally_who_is_a_bully():
    def trips(traits):
        rivals = [(margin, loss) for margin in (0, 3, 6) for loss in range(9)]
        changes = [[f"moves.power.as_move={m}", f"moves.power.loss={n}"] for m, n in rivals]
        levels = [alley(traits=traits, moves=["knockdown", "power"], changes=c) for c in changes]
        return {index for index, level in enumerate(levels) if first_move(level) == "knockdown"}

    assert trips(["bully"]) > trips([])


def test_the_tactician_poisons_a_foe_but_not_twice():
    level = alley(moves=["sting"])
    assert (first_move(level), first_move(level, "sting")) == ("sting", "plain")
