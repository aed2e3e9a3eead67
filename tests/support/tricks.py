"""The bundled tricks, traits and conditions, for the tables of `tests.support.table`.

Their numbers are tuned for balance, so a test reads each from here and checks what it does.
"""

from game.content.catalogue import rule_data
from tests.support.table import CONDITIONS

TRICKS = {name: move for name, move in rule_data()["moves"].items() if move.get("trick")}
TRAITS = rule_data()["traits"]
GIVEN = {name: each for name, each in rule_data()["conditions"].items() if name not in CONDITIONS}


def with_tricks():
    """The keys of a level that has them all."""
    return {"moves": TRICKS, "traits": TRAITS, "conditions": GIVEN}
