"""Reads the first format of the save, in which the campaign was ten battles in a row.

The run goes on from the same point and on its old terms: it is forgiving at any difficulty.
"""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from game.battle.dice import digest
from game.campaign.band import Band, rested
from game.campaign.definition import Difficulty, RoadKind, campaign_definition
from game.campaign.progress import Campaign, Count, Leg
from game.campaign.rewards import Gift, Prize, takers
from game.campaign.roads import Road, drawing, road_kinds, story_road
from game.content.field_types import Model

# Each is the name of a chapter, and of its stop. These tables are the first release's.
BATTLES = ("door", "drain", "wheat", "mill", "pikes", "duel", "camp", "bridge", "giant", "granary")
_ROOM = (4, 5, 5, 5, 5, 6, 6, 6, 6, 6)
_RECRUITS = ("Barley", "Comfrey", "Spelt", "Thistle", "Wren", "Chaff")
_MOVES = (
    "counter",
    "double",
    "power",
    "stun",
    "knockdown",
    "aim-head",
    "aim-arm",
    "throat",
    "fell",
)
_WEAPONS = {
    "razor": ("thief",),
    "hatpin": ("guard",),
    "toasting-fork": ("spear-rat",),
    "ladle": ("healer",),
    "pestle": ("grainenchef",),
    "lead-sling": ("slinger",),
    "wishbone-bow": ("thief", "spear-rat", "healer"),
}
_OFFERED = 3


class FirstFormat(Model):
    format: Annotated[int, Field(ge=1, le=1, strict=True)] = 1
    seed: Count
    difficulty: Difficulty
    band: Annotated[Band, Field(min_length=1)]
    won: Annotated[int, Field(ge=0, le=len(BATTLES), strict=True)] = 0
    reward_due: bool = False
    setbacks: Count = 0
    hunger: Count = 0
    defeats: Count = 0
    retreats: Count = 0


def migrated(old: FirstFormat) -> Campaign:
    definition = campaign_definition()
    kept = ("seed", "difficulty", "band", "setbacks", "hunger", "defeats", "retreats")
    campaign = Campaign(
        **{key: getattr(old, key) for key in kept},
        forgiving=True,
        founders=definition.first_band,
        legs=tuple(_legs(old)),
    )
    if old.won == len(BATTLES):
        return campaign.changed(stop=len(definition.stops))
    if old.reward_due and old.won:
        return campaign.changed(stop=campaign.legs[-1].stop, prize=_prize(old))
    name = BATTLES[old.won]
    campaign = campaign.changed(stop=definition.stop_number(name))
    road = story_road(campaign.place, name, campaign.deck(), "move")
    dice = digest(f"{old.seed}/battle/{old.won}/{old.defeats}/{old.retreats}") % 10**9
    return campaign.changed(roads=(road.model_copy(update={"kind": _kind(name)}),), dice=dice)


def _kind(name: str) -> RoadKind:
    definition = campaign_definition()
    stop = definition.stops[definition.stop_number(name)]
    return "story" if stop.battles else "duel" if "duel" in stop.always else "fight"


def _legs(old: FirstFormat) -> Iterator[Leg]:
    definition = campaign_definition()
    for name in BATTLES[: old.won]:
        stop, kind = definition.stop_number(name), _kind(name)
        lane = road_kinds(old.seed, definition.stops[stop]).index(kind)
        yield Leg(stop=stop, lane=lane, road=Road(kind=kind, name=name), outcome="won")


def _prize(old: FirstFormat) -> Prize:
    """The rewards that the first release drew. It listed one for each rat who could take it."""
    band, rats = old.band, campaign_definition().rats
    had = {name for member in band for name in (member.name, *member.spoils)}
    rests = [Gift(kind="rest")] * (rested(band) != band)
    recruits = [Gift(kind="recruit", name=name) for name in _RECRUITS if name not in had]
    moves = [Gift(kind="move", name=name) for name in _MOVES]
    piles = [
        rests,
        recruits * (len(band) < _ROOM[old.won]),
        [move for member in band for move in moves if takers((member,), move)],
        [
            Gift(kind="weapon", name=name)
            for name, kinds in _WEAPONS.items()
            for member in band
            if name not in had and rats[member.name].kind in kinds
        ],
    ]
    random = drawing(old.seed, f"rewards/{old.won}")
    for pile in piles:
        random.shuffle(pile)
    random.shuffle(piles)
    if 2 * sum(member.wear.wounded for member in band) >= len(band):
        piles.sort(key=lambda pile: pile is not rests)
    dealt = [pile[turn] for turn in range(_OFFERED) for pile in piles if turn < len(pile)]
    return Prize(gifts=tuple(dict.fromkeys(dealt[:_OFFERED])))
