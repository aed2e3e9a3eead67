"""Saves, loads and locks the campaign's file."""

from collections.abc import Collection, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from game.campaign.band import MOST_CHARMS, MOST_LEARNT, Band
from game.campaign.definition import MOST_RATS, campaign_definition
from game.campaign.migration import FirstFormat, migrated
from game.campaign.muster import MOST_FOES
from game.campaign.progress import Campaign
from game.campaign.rewards import Prize
from game.campaign.roads import Road
from game.content.parsing.faults import Faults, Trail
from game.content.parsing.reading import read_json
from game.content.parsing.spelling import unknown
from game.content.parsing.validation import validated
from game.messages import escaped, message
from game.records.record import Record
from game.storage.folders import home
from game.storage.locks import claim
from game.storage.slots import SaveSlot

_MOST_ROADS = 3


def campaign_slot() -> SaveSlot:
    return SaveSlot(home() / "campaign.json")


def claim_campaign() -> ExitStack:
    """Locks the campaign and its battle for this window. Raises BadInput if another has them."""
    return claim(campaign_slot().path, message("campaign-open-elsewhere"))


def without_campaign_seed(record: Record) -> Record:
    """Drops the seed if it is the current campaign battle's, as it reveals the dice to come."""
    campaign = campaign_slot().peek(load_campaign)
    secret = campaign is not None and campaign.lane_of(record) is not None
    return replace(record, seed=None) if secret else record


def campaign_text(campaign: Campaign) -> str:
    return campaign.model_dump_json(indent=1, exclude_none=True) + "\n"


def load_campaign(path: Path) -> Campaign:
    """Reads a saved campaign of any format. Raises BadInput if it could not be played on."""
    check, data = _SaveCheck(Faults(escaped(str(path)))), read_json(path, 1)
    if isinstance(data, dict) and data.get("format", 1) == 1:
        old = validated(FirstFormat, data, check.faults.file)
        check.band(old.band)
        check.faults.raise_any()
        return migrated(old)
    campaign = validated(Campaign, data, check.faults.file)
    check.run(campaign)
    check.faults.raise_any()
    return campaign


class _SaveCheck:
    """Finds what a save names that the campaign does not have, and what cannot be."""

    def __init__(self, faults: Faults) -> None:
        self.faults = faults
        self._known = campaign_definition()

    def _names(self, what: str, names: Iterable[str], known: Collection[str], key: str) -> None:
        for name in names:
            if name not in known:
                self.faults.add((key,), unknown(what, name, known))

    def _require(self, holds: object, trail: Trail, value: object) -> None:
        if not holds:
            self.faults.add(trail, message("fault-invalid", value=str(value)))

    def band(self, band: Band) -> None:
        known, names = self._known, [member.name for member in band]
        self._names("fighter", names, known.rats, "band")
        whole = known.hero in names and len(set(names)) == len(names) <= MOST_RATS
        self._require(whole, ("band",), ", ".join(names))
        for member in band:
            self._names("move", member.learnt, known.moves, "band")
            self._names("weapon", member.spoils, known.spoils, "band")
            self._names("trait", member.charms, known.charms, "band")
            for key, most in (("learnt", MOST_LEARNT), ("charms", MOST_CHARMS)):
                if len(getattr(member, key)) > most:
                    self.faults.add(("band", key), message("fault-too-many", limit=most))

    def run(self, run: Campaign) -> None:
        known, stops = self._known, len(self._known.stops)
        self.band(run.band)
        self._names("name", [run.founders], known.bands, "founders")
        self._names("trait", run.charms, known.charms, "charms")
        self._require(run.stop <= stops, ("stop",), run.stop)
        has_way_on = run.roads or run.prize or run.over
        self._require(has_way_on and len(run.roads) <= _MOST_ROADS, ("roads",), len(run.roads))
        battles = [lane for lane, road in enumerate(run.roads) if road.is_battle]
        self._require(run.lane in (None, *battles), ("lane",), run.lane)
        for road in run.roads:
            self._road(road, "roads")
            wanted = (
                len(known.scenes.get(road.name, ())) if road.kind == "scene" else road.is_battle
            )
            self._require(len(road.prizes) == wanted, ("roads", "prizes"), len(road.prizes))
        for leg in run.legs:
            self._road(leg.road, "legs")
            self._require(leg.stop < stops, ("legs", "stop"), leg.stop)
        for death in run.deaths:
            self._names("fighter", [death.member.name], known.rats, "deaths")
            self._require(death.leg < len(run.legs), ("deaths", "leg"), death.leg)
        if run.prize:
            self._require(run.legs and run.stop < stops - 1, ("prize",), run.stop)
            self._prize(run.prize, "prize")

    def _road(self, road: Road, key: str) -> None:
        known = self._known
        battles: Collection[str] = known.encounters if road.foes else known.chapters
        others: dict[str, Collection[str]] = {"rest": ["rest"], "scene": known.scenes}
        self._names("name", [road.name], others.get(road.kind, battles), key)
        names = {foe.name for foe in road.foes} - known.rats.keys()
        self._require(len(names) == len(road.foes) <= MOST_FOES, (key, "foes"), len(road.foes))
        self._require(road.place or not road.foes, (key, "place"), road.place)
        for foe in road.foes:
            self._names("kind", [foe.kind], known.threats, key)
            self._names("trait", foe.charms, known.charms, key)
        for prize in road.prizes:
            self._prize(prize, key)

    def _prize(self, prize: Prize, key: str) -> None:
        known = self._known
        names: dict[str, Collection[str]] = {
            "charm": known.charms,
            "move": known.moves,
            "weapon": known.spoils,
            "recruit": known.recruits,
            "rest": [""],
        }
        for gift in prize.gifts:
            self._names("name", [gift.name or ""], names[gift.kind], key)
