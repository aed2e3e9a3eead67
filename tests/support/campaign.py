"""Campaigns at any point of their road."""

import gzip
from pathlib import Path

from game.campaign.band import Member, Wear
from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign, Death
from game.campaign.roads import Road
from game.campaign.saves import campaign_slot, load_campaign
from game.storage.folders import home

HERO = campaign_definition().hero
RELEASED = Path(__file__).parents[1] / "fixtures" / "released-campaigns"


def at(stop, difficulty="easy", seed=1, **changes):
    """A campaign that has come to this stop."""
    number = campaign_definition().stop_number(stop)
    return Campaign.begin(seed, difficulty).arrived_at(number).changed(**changes)


def facing(name, difficulty="normal", **changes):
    """A campaign whose only road is this chapter or this scene."""
    campaign, trades = at("wheat", difficulty, **changes), campaign_definition().scenes.get(name)
    deck = campaign.deck()
    if trades:
        prizes = [deck.prize(each.gifts, each.picks) for each in trades]
    else:
        prizes = [deck.prize(("charm", "move", "weapon"))]
    road = Road(kind="scene" if trades else "fight", name=name, prizes=prizes)
    return campaign.changed(roads=(road,))


def first_battle(campaign):
    return next(lane for lane, road in enumerate(campaign.roads) if road.is_battle)


def victorious(campaign):
    """After its first battle, as if that had been won at no cost."""
    lane = first_battle(campaign)
    return campaign.passed(lane, "won", campaign.roads[lane].prizes[0])


def ended():
    """A run that was won, with a defeat and three deaths on the way."""
    campaign = at("door", "hard", band=veterans()).beaten()
    while not campaign.over:
        campaign = victorious(campaign).without_prize()
    deaths = [
        Death(member=Member(name=name), by="Thrugnar", leg=7)
        for name in ("Barley", "Wren", "Thistle")
    ]
    return campaign.changed(deaths=tuple(deaths))


def veterans():
    """As large, as gifted and as hurt as a band can be."""
    worn = Wear(endurance=4, wounded=True, hope=1)
    gifts = {"learnt": ("stun", "fell"), "spoils": ("razor", "wishbone-bow")}
    return (
        Member(name=HERO, wear=worn, charms=("jam-lid", "snail-shell"), **gifts),
        *(Member(name=name, wear=worn) for name in ("Sorrel", "Teasel", "Pip", "Comfrey", "Spelt")),
    )


def starved(level=Campaign.level):
    """In the place of `Campaign.level`, it makes every battle a short victory."""
    feeble = {"endurance": 1, "breath": 1, "parry": 0, "shield": 0, "skills": {}, "traits": ()}
    harmless = feeble | {"weapon": None, "ranged": None, "favourite": None, "moves": ()}

    def starved_level(campaign, lane=None):
        whole = level(campaign, lane)
        rats, orcs = whole.sides
        fighters = tuple(each.model_copy(update=harmless) for each in orcs.fighters)
        sides = rats, orcs.model_copy(update={"fighters": fighters})
        return whole.model_copy(update={"sides": sides})

    return starved_level


def released(stage):
    """Puts the files that the release saved at this stage in the game's folder."""
    home().mkdir(parents=True, exist_ok=True)
    for packed in (RELEASED / stage).iterdir():
        (home() / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    return load_campaign(campaign_slot().path)
