"""Builds a chapter's level, with the current band as its first side."""

from game.campaign.band import Band
from game.campaign.definition import Chapter, campaign_definition
from game.content.levels import level_from
from game.content.models import FighterEntry, Level

RATS, ORCS = 0, 1


def chapter_level(chapter: Chapter, band: Band, vigour: int = 100) -> Level:
    level = level_from(_with_band(chapter, band), f"{chapter.name}.toml")
    members = {member.name: member for member in band}
    rats = [
        members[each.name].entry(each, level) if each.name in members else each
        for each in level.sides[RATS].fighters
    ]
    orcs = [
        _with_vigour(each, vigour * chapter.vigour / 100) for each in level.sides[ORCS].fighters
    ]
    sides = [
        side.model_copy(update={"fighters": tuple(fighters)})
        for side, fighters in zip(level.sides, (rats, orcs), strict=True)
    ]
    return level.model_copy(update={"sides": tuple(sides)})


def band_level(band: Band) -> Level:
    """A level in which to read the whole band's sheets, between battles."""
    return chapter_level(campaign_definition().chapters[0], band)


def _with_band(chapter: Chapter, band: Band) -> dict[str, object]:
    written, known = chapter.level, campaign_definition().rats
    rats, orcs = written["sides"]
    named = [each["name"] for each in rats["fighters"]]
    fighters = [
        known[member.name].model_dump(exclude_unset=True)
        for member in band
        if member.name in named or not chapter.alone
    ]
    fighters += [each for each in rats["fighters"] if each["name"] not in known]
    weapons = {
        name: spoil.stats.model_dump() for name, spoil in campaign_definition().spoils.items()
    }
    return written | {
        "weapons": weapons | written.get("weapons", {}),
        "sides": [rats | {"fighters": fighters}, orcs],
    }


def _with_vigour(orc: FighterEntry, vigour: float) -> FighterEntry:
    """Scales an orc's stamina. Fatigue is not scaled, so a weakened orc is weary sooner."""
    stats = {key: getattr(orc, key) for key in ("endurance", "life", "breath")}
    scaled = {key: max(round(value * vigour / 100), 1) for key, value in stats.items() if value}
    return orc.model_copy(update=scaled)
