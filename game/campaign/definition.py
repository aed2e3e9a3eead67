"""The campaign's stops, bands, foes and finds, read from the files of levels/campaign/."""

from functools import cache
from typing import Literal

from game.content.field_types import Change, Id, Model, Name, Number, Positive
from game.content.models import FighterEntry, WeaponEntry
from game.content.parsing.faults import Table
from game.content.parsing.reading import read_toml
from game.content.parsing.validation import validated
from game.content.rule_models import Place
from game.rules.types import Opening, Role
from game.storage.folders import bundled

Difficulty = Literal["easy", "normal", "hard"]
RoadKind = Literal["story", "fight", "hard", "duel", "rest", "scene"]
GiftKind = Literal["charm", "move", "weapon", "recruit", "rest"]

SACKS = 3
MOST_RATS = 6


class RewardWeapon(Model):
    """A weapon that only a reward gives."""

    hand: Literal["weapon", "ranged"] = "weapon"
    stats: WeaponEntry


class DifficultyEntry(Model):
    # Who plays the orcs.
    policy: Id
    # Their Endurance, Life and Breath, as a percentage of the level's.
    vigour: Positive
    # The percentage of its points that a run scores.
    score: Positive
    # Defeats cost no sack, nobody dies, and a beaten band may fall back.
    forgiving: bool = False


class StartingBand(Model):
    # Each rat's name, with the charms that it sets out with.
    rats: dict[Name, tuple[Id, ...]]


class Chapter(Model):
    """A battle of the story, which has a level file of its name and lines in story.ftl."""

    # A percentage that multiplies the difficulty's, to tune this one battle.
    vigour: Positive = 100
    # Only those of the band whom the level names take part.
    alone: bool = False
    # If set, only so many of the level's orcs follow the first, and the seed draws them.
    followers: Number = 0
    # Who speaks each line.
    before: tuple[Name, ...]
    after: tuple[Name, ...]
    lost: tuple[Name, ...] = ()
    # The lessons that are offered before it, until they are finished.
    lessons: tuple[Id, ...] = ()


class Encounter(Model):
    """A kind of battle whose foes are mustered anew each time."""

    title: Name
    briefing: str
    places: tuple[Place, ...]
    # The kinds that are always there, the leader first, and those that make up the numbers.
    core: tuple[Id, ...]
    fill: tuple[Id, ...]
    # A percentage of the stop's threat.
    threat: Positive = 100
    role: Role = "attacker"
    opening: Opening = "defended"
    volleys: Number = 0
    # The goal, if any: to hold for so many rounds, or to fell the leader.
    hold: Number = 0
    fell: bool = False


class Trade(Model):
    """One way out of a scene: what the band gives up, and what it gets."""

    sacks: Change = 0
    # The soundest rat is wounded.
    wound: bool = False
    # Every rat loses so much.
    endurance: Number = 0
    # The band gives up all that it has of a supply, or the last charm that it found.
    spends: Literal["hope", "handfuls", "charm"] | None = None
    # Added to the orcs' percentage until the next victory.
    alarm: Change = 0
    rest: bool = False
    gifts: tuple[GiftKind, ...] = ()
    picks: Positive = 1


class Stop(Model):
    """A place on the map: either the story's `battles`, or a fork."""

    name: Id
    battles: tuple[Id, ...] = ()
    # A fork always has a plain fight and its `always`, and draws its other roads from `roads`.
    always: tuple[RoadKind, ...] = ()
    roads: tuple[RoadKind, ...] = ()
    encounters: tuple[Id, ...] = ()
    # What the foes of its plain fight add up to, and those of its hard one.
    threat: Number = 0
    hard_threat: Number = 0
    # The dice that every orc here adds to its attacks.
    drill: Number = 0
    # Its fights offer a rest among their rewards.
    shelters: bool = False
    # What each fork that was passed without a fight adds to the orcs' percentage here.
    stragglers: Number = 0
    # A victory here is followed by a rest, or by a choice of recruits.
    rests: bool = False
    recruits: bool = False


class OrcNames(Model):
    """A name is one of the starts and one of its gender's endings."""

    starts: tuple[Name, ...]
    m: tuple[Name, ...]
    f: tuple[Name, ...]


class CampaignDefinition(Model):
    hero: Name
    fighters: tuple[FighterEntry, ...]
    recruits: tuple[Name, ...]
    bands: dict[Id, StartingBand]
    moves: tuple[Id, ...]
    spoils: dict[Id, RewardWeapon]
    # Each charm, with the kinds to which a policy hands it, the likeliest first.
    charms: dict[Id, tuple[Id, ...]]
    # The charms that the leader of a hard fight may wear.
    trophies: tuple[Id, ...]
    difficulties: dict[Difficulty, DifficultyEntry]
    stops: tuple[Stop, ...]
    chapters: dict[Id, Chapter]
    threats: dict[Id, Positive]
    names: OrcNames
    encounters: dict[Id, Encounter]
    scenes: dict[Id, tuple[Trade, ...]]

    @property
    def rats(self) -> dict[str, FighterEntry]:
        return {rat.name: rat for rat in self.fighters}

    @property
    def first_band(self) -> str:
        return next(iter(self.bands))

    def stop_number(self, name: str) -> int:
        return [stop.name for stop in self.stops].index(name)


@cache
def campaign_definition() -> CampaignDefinition:
    return validated(CampaignDefinition, written("campaign") | written("roads"), "campaign.toml")


@cache
def written(name: str) -> Table:
    """The data of one of the campaign's files. It is cached, so callers must not change it."""
    return read_toml(bundled("levels", "campaign", f"{name}.toml"))
