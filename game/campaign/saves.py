"""Saves, loads and locks the campaign's file."""

from collections.abc import Collection, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign
from game.campaign.rewards import MOST_LEARNT
from game.content.parsing.faults import Faults, Trail
from game.content.parsing.reading import read_json
from game.content.parsing.spelling import unknown
from game.content.parsing.validation import validated
from game.messages import escaped, message
from game.records.record import Record
from game.storage.folders import home
from game.storage.locks import claim
from game.storage.slots import SaveSlot


def campaign_slot() -> SaveSlot:
    return SaveSlot(home() / "campaign.json")


def claim_campaign() -> ExitStack:
    """Locks the campaign and its battle for this window. Raises BadInput if another has them."""
    return claim(campaign_slot().path, message("campaign-open-elsewhere"))


def without_campaign_seed(record: Record) -> Record:
    """Drops the seed if it is the current campaign battle's, as it reveals the dice to come."""
    campaign = campaign_slot().peek(load_campaign)
    return replace(record, seed=None) if campaign and campaign.awaits(record) else record


def campaign_text(campaign: Campaign) -> str:
    return campaign.model_dump_json(indent=1) + "\n"


def load_campaign(path: Path) -> Campaign:
    """Reads a saved campaign. Raises BadInput if it could not be played on."""
    faults = Faults(escaped(str(path)))
    campaign = validated(Campaign, read_json(path, 1), faults.file)
    most = len(campaign_definition().chapters) - campaign.reward_due
    if campaign.won > most:
        faults.add(("won",), message("fault-at-most", limit=most, value=campaign.won))
    _check_band(campaign, faults)
    faults.raise_any()
    return campaign


def _check_band(campaign: Campaign, faults: Faults) -> None:
    def check(what: str, names: Iterable[str], known: Collection[str], trail: Trail) -> None:
        for name in names:
            if name not in known:
                faults.add(trail, unknown(what, name, known))

    definition, names = campaign_definition(), [member.name for member in campaign.band]
    check("fighter", names, definition.rats, ("band",))
    founders = [rat.name for rat in definition.band]
    room = max(chapter.room for chapter in definition.chapters)
    if names[: len(founders)] != founders or not len(set(names)) == len(names) <= room:
        faults.add(("band",), message("fault-invalid", value=", ".join(names)))
    for member in campaign.band:
        check("move", member.learnt, definition.moves, ("band", "learnt"))
        check("weapon", member.spoils, definition.spoils, ("band", "spoils"))
        if len(member.learnt) > MOST_LEARNT:
            faults.add(("band", "learnt"), message("fault-too-many", limit=MOST_LEARNT))
