"""Fighters on printed sheets, one to a page, with only what the level's rules use."""

from collections.abc import Iterable, Iterator
from contextlib import closing

from game.content.models import FighterEntry, Level
from game.records.replay import ReplayState
from game.rules.weapons import Weapon
from game.text import html
from game.text.effects import capitalised
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.text.numbers import signed
from game.text.rule_aid import STYLE
from game.text.rulebook import RulebookTable, moves_in_play, rulebook
from game.world.sheet import Sheet

# Past this, a track is one blank to write in.
_MOST_BOXES = 75
_NOTHING = "–"


def fighter_sheets(level: Level, names: Iterable[str], language: Language) -> str:
    pages = [sheet_page(level, name, language) for name in names]
    return sheets_document(language.name(level.name), pages, language)


def sheets_document(whose: str, pages: Iterable[str], language: Language) -> str:
    return html.document(language.code, language("print-sheets-title", level=whose), STYLE, pages)


def sheet_page(level: Level, name: str, language: Language, hope_now: int | None = None) -> str:
    """A level knows only the Hope that a fighter starts with, so `hope_now` says what is left."""
    say = LevelLanguage(level, language)
    entry = next(each for each in level.fighters if each.name == name)
    with closing(ReplayState(level)) as start:
        return html.around("article", _page(start.fighters[name], entry, say, hope_now), "sheet")


def _page(
    sheet: Sheet, entry: FighterEntry, say: LevelLanguage, hope_now: int | None
) -> Iterator[str]:
    words, level = say.language, say.level
    about = [
        words.word("kind", entry.kind, gender=entry.gender) if entry.kind else "",
        words.name(level.sides[sheet.side].name),
        say("print-rules", rules=words.word("rules", level.rules)),
    ]
    heading = html.tag("h1", words.name(sheet.name)), html.tag("p", " · ".join(filter(None, about)))
    yield html.around("header", heading)
    stats = (
        html.around("div", [html.tag("b", str(value)), html.tag("span", say(key))])
        for key, value in _stats(sheet, entry, level)
    )
    yield html.around("div", stats, "stats")
    yield from _tracks(sheet, entry, say, hope_now)
    yield html.tag("h2", say("print-skills"))
    skills = [f"{capitalised(words.word('skill', n))}\u00a0{v}" for n, v in entry.skills.items()]
    yield html.tag("p", " · ".join(skills) or _NOTHING)
    yield html.tag("h2", say("print-weapons"))
    yield html.table(_weapons(sheet, entry, say))
    traits = [
        say("effect-given", effect=say.effect(name, sheet.name), description=say.describe(name))
        for name in sheet.traits
    ]
    traits += [say(f"stat-{flag}") for flag in ("large", "minion") if getattr(sheet, flag)]
    if traits:
        yield html.tag("h2", say("print-traits"))
        yield from (html.tag("p", each) for each in traits)
    table = level.rule_table
    known = [
        table.moves[name]
        for name in dict.fromkeys((*sheet.moves, *sheet.answers))
        # The place's trick belongs to the battle, and not to the fighter.
        if not table.moves[name].place
    ]
    if known:
        yield html.tag("h2", say("print-moves"))
        yield html.table(moves_in_play(known, table, words)._replace(ruling=False))
    book = rulebook(words, table)
    for rule in {"fate": ("F7", "F14"), "skirmish": ("F7",), "brawl": ("M5",)}[level.rules]:
        if page := book.page(rule):
            yield html.tag("h2", page.title)
            yield from (html.table(each._replace(ruling=False)) for each in page.tables[:1])


def _stats(sheet: Sheet, entry: FighterEntry, level: Level) -> Iterator[tuple[str, int | str]]:
    if level.rules == "brawl":
        yield from (("stat-combat", sheet.combat), ("stat-force", sheet.force))
        yield from (("stat-reaction", sheet.reaction), ("stat-armour", sheet.armour))
        return
    yield "stat-body", sheet.body
    if entry.favourite:
        yield "print-favoured-body", entry.stat("favoured_body") or 0
    yield "print-damage-bonus", sheet.damage_bonus
    yield from (("stat-parry", sheet.parry), ("stat-shield", sheet.shield))
    bonus = signed(sheet.armour_bonus) if sheet.armour_bonus else ""
    yield from (("stat-armour", f"{sheet.armour}d{bonus}"), ("print-fatigue", sheet.fatigue))
    if level.rules == "skirmish":
        yield "stat-reaction", sheet.reaction


def _tracks(
    sheet: Sheet, entry: FighterEntry, say: LevelLanguage, hope_now: int | None
) -> Iterator[str]:
    if say.level.rules == "brawl":
        yield _track(say("stat-life"), sheet.max_life, sheet.life)
        yield _track(say("stat-breath"), sheet.max_breath, sheet.breath)
    else:
        yield _track(say("stat-endurance"), sheet.max_endurance, sheet.endurance, sheet.fatigue)
        if sheet.fatigue > 1 and sheet.max_endurance <= _MOST_BOXES:
            yield html.tag("footer", say("print-weary-key"))
        wounds = [html.tag("span", "✕" * (each < sheet.wounds)) for each in range(2)]
        yield html.around(
            "div", [html.tag("b", say("print-wounds")), html.around("div", wounds)], "track"
        )
    handful = "stat-ash" if entry.species == "orc" else "stat-millet"
    if sheet.hope:
        yield _track(say("stat-hope"), sheet.hope, sheet.hope if hope_now is None else hope_now)
    for key, left in (handful, sheet.handfuls), ("stat-draught", sheet.draughts):
        if left:
            yield _track(say(key), left, left)


def _track(label: str, most: int, now: int, fatigue: int = 0) -> str:
    """Boxes to cross off from the highest down. The round ones are below Fatigue."""
    if most > _MOST_BOXES:
        boxes = [html.tag("span", f"{now} / {most}", "blank")]
    else:
        boxes = [
            html.tag("span", str(point), "spent" if point > now else "low" * (point < fatigue))
            for point in range(most, 0, -1)
        ]
    return html.around("div", [html.tag("b", label), html.around("div", boxes)], "track")


def _weapons(sheet: Sheet, entry: FighterEntry, say: LevelLanguage) -> RulebookTable:
    words, rules = say.language, say.level.rules
    stats = ["life", "breath"] if rules == "brawl" else ["damage", "edge", "injury"]
    stats += ["reach"] * (rules != "fate")

    def row(weapon: Weapon) -> tuple[str, ...]:
        notes = [say("print-ranged")] * (weapon is sheet.ranged)
        notes += [say("print-favourite")] * (weapon.name == entry.favourite and rules != "brawl")
        if weapon.awkward and rules != "fate":
            moves = ", ".join(say.move(name, sheet.name) for name in weapon.awkward)
            notes.append(say("print-awkward", moves=moves))
        return (
            capitalised(say.weapon(weapon.name)),
            f"{capitalised(words.word('skill', weapon.skill))} {sheet.skill(weapon.skill)}",
            *(str(getattr(weapon, stat) or _NOTHING) for stat in stats),
            " · ".join(notes),
        )

    carried = filter(None, (sheet.weapon, *sheet.spare_weapons, sheet.ranged))
    header = [say(f"print-column-{key}") for key in ("weapon", "skill", *stats)]
    return RulebookTable((*header, ""), tuple(map(row, carried)), ruling=False)
