"""The campaign's chapters, rats and rewards, read from levels/campaign/campaign.toml."""

from functools import cache
from typing import Literal

from game.content.field_types import Id, Model, Name, Positive
from game.content.models import FighterEntry, WeaponEntry
from game.content.parsing.faults import Table
from game.content.parsing.reading import read_toml
from game.content.parsing.validation import validated
from game.storage.folders import bundled

Difficulty = Literal["easy", "normal", "hard"]


class RewardWeapon(Model):
    """A weapon that only a reward gives."""

    kinds: tuple[Id, ...]
    hand: Literal["weapon", "ranged"] = "weapon"
    stats: WeaponEntry


class DifficultyEntry(Model):
    """The orcs at one difficulty."""

    policy: Id
    # Their Endurance, Life and Breath, as a percentage of the level's.
    vigour: Positive


class Chapter(Model):
    name: Id
    # The largest band that a recruit may make for this battle.
    room: Positive
    # A percentage that multiplies the difficulty's, to tune this one battle.
    vigour: Positive = 100
    # Only those of the band whom the level names take part.
    alone: bool = False
    # Who speaks each line of story.ftl.
    before: tuple[Name, ...]
    after: tuple[Name, ...]

    @property
    def level(self) -> Table:
        """The data of the level's file. It is cached, so callers must not change it."""
        return _written(self.name)


class CampaignDefinition(Model):
    band: tuple[FighterEntry, ...]
    recruits: tuple[FighterEntry, ...]
    moves: tuple[Id, ...]
    spoils: dict[Id, RewardWeapon]
    difficulties: dict[Difficulty, DifficultyEntry]
    chapters: tuple[Chapter, ...]

    @property
    def rats(self) -> dict[str, FighterEntry]:
        return {rat.name: rat for rat in self.band + self.recruits}


@cache
def campaign_definition() -> CampaignDefinition:
    return validated(CampaignDefinition, _written("campaign"), "campaign.toml")


@cache
def _written(name: str) -> Table:
    return read_toml(bundled("levels", "campaign", f"{name}.toml"))
