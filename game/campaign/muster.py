"""Musters the foes of an encounter, each with a name of its own."""

from itertools import product
from random import Random
from typing import Literal

from game.campaign.definition import Encounter, campaign_definition
from game.content.field_types import Id, Model, Name

MOST_FOES = 7


class Foe(Model):
    name: Name
    kind: Id
    gender: Literal["m", "f"] = "m"
    charms: tuple[Id, ...] = ()


def muster(encounter: Encounter, threat: float, random: Random) -> tuple[tuple[Foe, ...], int]:
    """The foes, leader first, and the vigour that makes up for their being too few or too many."""
    threats, kinds = campaign_definition().threats, list(encounter.core)
    threat *= encounter.threat / 100
    while len(kinds) < MOST_FOES:
        room = threat - sum(threats[kind] for kind in kinds)
        # One that overshoots by less than a third of itself still brings the total nearer.
        fitting = [kind for kind in encounter.fill if threats[kind] * 2 / 3 <= room]
        if not fitting:
            break
        kinds.append(random.choice(fitting))
    # A side's strength grows with the square of its numbers, but only in step with its Endurance.
    vigour = round(100 * (threat / sum(threats[kind] for kind in kinds)) ** 2)
    return tuple(_named(kinds, random)), vigour


def _named(kinds: list[str], random: Random) -> list[Foe]:
    """No two names start alike, so that they are told apart at a glance."""
    names = campaign_definition().names
    endings = [*product(["m"], names.m), *product(["f"], names.f)]
    foes = []
    for kind, start in zip(kinds, random.sample(names.starts, len(kinds)), strict=True):
        gender, ending = random.choice(endings)
        foes.append(Foe(name=start + ending, kind=kind, gender="f" if gender == "f" else "m"))
    return foes
