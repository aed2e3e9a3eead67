"""Writes a road's battle as a level, with the band as its first side."""

from functools import cache

from game.campaign.band import Band, Member, drilled, weapon_stats
from game.campaign.definition import campaign_definition, written
from game.campaign.muster import Foe
from game.campaign.roads import Road
from game.content.catalogue import bestiary, overlaid
from game.content.levels import level_from
from game.content.models import Level
from game.content.parsing.faults import Table

RATS, ORCS = 0, 1
# The Endurance that each rat pays to creep up under cover, where no volley is shot.
COVER_COST = 2
_BAND, _WAR_BAND = "The band", "The war band"


def battle_data(
    road: Road, band: Band, vigour: float = 100, drill: int = 0, covered: bool = False
) -> Table:
    """What the level's file would hold, so that it can be played or saved as any other."""
    definition = campaign_definition()
    level = _encounter(road) if road.foes else written(road.name)
    chapter = None if road.foes else definition.chapters[road.name]
    rats, orcs = level["sides"]
    named = [each["name"] for each in rats["fighters"]]
    fielded = [
        member.tired(COVER_COST * covered).entry(level.get("rules", "skirmish"))
        for member in band
        if member.name in named or not (chapter and chapter.alone)
    ]
    guests = [each for each in rats["fighters"] if each["name"] not in definition.rats]
    vigour *= (chapter.vigour if chapter else road.vigour) / 100
    leader, *others = orcs["fighters"]
    if chapter and chapter.followers:
        # A road from an older save names none, and gets the first that the level lists.
        others.sort(key=lambda each: each["name"] not in road.followers)
        del others[chapter.followers :]
    foes = [_hardened(each, vigour, drill) for each in (leader, *others)]
    sides = [rats | {"fighters": fielded + guests}, orcs | {"fighters": foes}]
    carried = _carried(fielded + foes)
    return overlaid(carried, level) | {"sides": sides} | ({"volleys": 0} if covered else {})


def band_level(band: Band) -> Level:
    """A level in which to read the whole band's sheets, and every charm, between battles."""
    first = campaign_definition().stops[0].battles[0]
    return level_from(
        overlaid(written("charms"), battle_data(Road(kind="story", name=first), band))
    )


@cache
def charm_level() -> Level:
    """A level that knows every charm, to describe them or to check a tactic against."""
    return band_level((Member(name=campaign_definition().hero),))


def under_fire(level: Level) -> bool:
    """Whether the orcs would shoot a volley at the band."""
    archers = any(each.ranged for each in level.sides[ORCS].fighters)
    return level.rules != "brawl" and level.volleys > 0 and archers


def _carried(fighters: list[Table]) -> Table:
    """The tables for the charms and the weapons of the campaign that these fighters have."""
    charms, spoils = written("charms"), campaign_definition().spoils
    worn = [name for each in fighters for name in each.get("traits", ())]
    traits = {name: charms["traits"][name] for name in charms["traits"] if name in worn}
    given = [each.get("give") for trait in traits.values() for each in trait.get("triggers", ())]
    held = [each.get(hand) for each in fighters for hand in ("weapon", "ranged")]
    tables = {
        "traits": traits,
        "conditions": {name: each for name, each in charms["conditions"].items() if name in given},
        "weapons": {name: weapon_stats(name) for name in spoils if name in held},
    }
    return {key: table for key, table in tables.items() if table}


def _encounter(road: Road) -> Table:
    encounter = campaign_definition().encounters[road.name]
    other = "defender" if encounter.role == "attacker" else "attacker"
    foes = list(map(_foe_entry, road.foes))
    level: Table = {
        "name": encounter.title,
        "briefing": encounter.briefing,
        "place": road.place,
        "place_trick": True,
        "opening": encounter.opening,
        "volleys": encounter.volleys,
        "sides": [
            {"name": _BAND, "role": encounter.role, "fighters": []},
            {"name": _WAR_BAND, "role": other, "announces": True, "fighters": foes},
        ],
    }
    if encounter.hold:
        level["goal"] = {"kind": "hold", "side": _BAND, "rounds": encounter.hold}
    if encounter.fell:
        level["goal"] = {"kind": "fell", "fighter": road.foes[0].name}
        # Or the first three blows would end it.
        foes[0]["endurance"] = 2 * bestiary()[road.foes[0].kind]["endurance"]
    return level


def _foe_entry(foe: Foe) -> Table:
    entry: Table = {"name": foe.name, "kind": foe.kind, "gender": foe.gender}
    if foe.charms:
        entry |= {"traits": [*bestiary()[foe.kind]["traits"], *foe.charms], "colour": "gold"}
    return entry


def _hardened(orc: Table, vigour: float, drill: int) -> Table:
    """Scales an orc's stamina. Fatigue is not scaled, so a weakened orc is weary sooner."""
    stats = overlaid(bestiary()[orc["kind"]], orc)
    scaled = {
        key: max(round(stats[key] * vigour / 100), 1) for key in ("endurance", "life", "breath")
    }
    return orc | scaled | ({"skills": drilled(stats, drill)} if drill else {})
