"""Positions set up with scripted dice, and what a policy makes of them."""

from game import load_policy
from game.policies.protocol import consult
from tests.support.table import Table


def advice(policy, table: Table):
    """A policy's choice at the decision that the table waits on."""
    policy = load_policy(policy) if isinstance(policy, str) else policy
    return consult(policy, table.view, table.battle.decision)


def picks(policy, table, kind, fighter=None):
    table.until(kind, fighter)
    return str(advice(policy, table).option)


def rolled(table, *dice, attacker="Grub", target="Ash"):
    """An attack up to its dice, and no further."""
    table.choose("action", attacker, "attack", target)
    table.roll("attack", attacker, *dice)
    return table


def with_bonus_die(table):
    table.roll("battle", "Ash", 12)
    return table


def tactic(folder, *rules, fallback="brute"):
    """Each rule is the inside of an inline table."""
    path = folder / "tactic.toml"
    lines = "".join(f"    {{ {rule} }},\n" for rule in rules)
    path.write_text(f'fallback = "{fallback}"\nrules = [\n{lines}]\n', encoding="utf-8")
    return load_policy(path)
