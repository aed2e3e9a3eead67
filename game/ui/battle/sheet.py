"""One fighter's sheet. Every stat explains itself."""

from functools import partial

from game.rules.weapons import Weapon
from game.ui.art.palette import Colour
from game.ui.battle.context import BattleContext
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, top
from game.ui.kit.controls import Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, bar, explained
from game.world.sheet import Sheet

_CHIPS_A_ROW = 5
_CAPTION = 14
_STAT_RULES = {
    "body": "F10",
    "parry": "F8",
    "shield": "F8",
    "armour": "F13",
    "armour-points": "B5",
    "combat": "B3",
    "force": "B5",
    "reaction": "B1",
    "reach": "B4",
    "millet": "M4",
    "ash": "M4",
    "hope": "F10",
    "draught": "F14",
    "bonus-die": "F5",
}


def troubles(sheet: Sheet) -> list[str]:
    """The names of the icons for all that ails a fighter."""
    if not sheet.standing:
        return [{"dying": "unconscious", "gone": "cross"}.get(sheet.state, sheet.state)]
    return [*sheet.marks, *["weary"] * sheet.weary, *["wounded"] * bool(sheet.wounds)]


def trouble_tip(show: BattleContext, name: str, trouble: str) -> Tip:
    sheet, gender = show.field.fighters[name], show.say.gender(name)
    if effect := show.level.rule_table.effects.get(trouble):
        title = show.say.effect(trouble, name)
        return Tip(title[:1].upper() + title[1:], show.say.describe(trouble), (effect.rule,))
    if show.language.has(f"mark-{trouble}"):
        title, about = show.language.word("mark", trouble, gender=gender), f"mark-{trouble}-about"
    else:
        title = show.language.word("state", sheet.state, gender=gender)
        about = f"stat-{sheet.state}-about"
    rule = "M5" if trouble == "subdued" else "B5" if show.level.rules == "brawl" else "F14"
    return Tip(title.capitalize(), show.say(about), (rule,))


def summary(show: BattleContext, name: str) -> Tip:
    sheet = show.field.fighters[name]
    ailing = [trouble_tip(show, name, each).title for each in troubles(sheet)]
    gauges = [f"{show.say(f'stat-{key}')} {now}/{most}" for key, now, most, _ in _gauges(sheet)]
    weapon = show.language.word("weapon", sheet.weapon.name)
    return Tip(show.language.name(name), " · ".join([weapon, *gauges, *ailing]))


def lay_out_sheet(page: Page, box: Box, show: BattleContext, name: str) -> None:
    sheet = show.field.fighters[name]
    _heading(page, top(box, 50, 2), show, sheet)
    gauges = _gauges(sheet)
    for gauge, cell in zip(gauges, columns(top(box, page.em(26), 4), len(gauges), 10), strict=True):
        _gauge(page, cell, show, sheet, *gauge)
    _chips(page, top(box, 2 * (page.em(24) + _CAPTION), 1), show, sheet)
    for weapon in filter(None, (sheet.weapon, sheet.ranged)):
        _weapon(page, top(box, page.em(17)), show, sheet, weapon)
    _troubles(page, top(box, min(box.h, page.em(26))), show, sheet)


def _heading(page: Page, box: Box, show: BattleContext, sheet: Sheet) -> None:
    entry, language = show.entries[sheet.name], show.language
    explained(page, "sheet:name", box, partial(_about, show, sheet))
    frame = left(box, 52, 8)
    page.fill(frame, theme.RAISED)
    show.portrait(page, sheet.name, frame)
    page.outline(frame, theme.SIDES[sheet.side])
    page.text(language.name(sheet.name), top(box, box.h * 0.56), theme.HEADING.inked(theme.TEXT))
    what = [language.word("kind", entry.kind) if entry.kind else show.side_name(sheet.side)]
    if show.field.order and show.level.rules != "brawl" and sheet.standing:
        what.append(show.say("stat-stance", stance=language.word("stance", sheet.stance)))
    page.text(" · ".join(what), box, theme.SMALL)


def _about(show: BattleContext, sheet: Sheet) -> Tip:
    kind, name = show.entries[sheet.name].kind, show.narrator.move_name
    lines = [show.say(f"kind-{kind}-role")] if show.language.has(f"kind-{kind}-role") else []
    for key, moves in (("stat-moves", sheet.moves), ("stat-answers", sheet.answers)):
        if moves:
            lines.append(show.say(key, moves=", ".join(name(move, sheet.name) for move in moves)))
    lines += [show.say(f"stat-{trait}") for trait in ("large", "minion") if getattr(sheet, trait)]
    return Tip(show.language.name(sheet.name), "\n".join(lines))


def _gauges(sheet: Sheet) -> list[tuple[str, int, int, Colour]]:
    if sheet.max_endurance:
        colour = theme.BRASS if sheet.weary else theme.GOOD
        return [("endurance", sheet.endurance, sheet.max_endurance, colour)]
    return [
        ("life", sheet.life, sheet.max_life, theme.BLOOD),
        ("breath", sheet.breath, sheet.max_breath, theme.SIDES[0]),
    ]


def _gauge(
    page: Page,
    box: Box,
    show: BattleContext,
    sheet: Sheet,
    key: str,
    now: int,
    most: int,
    colour: Colour,
) -> None:
    say = show.say
    about = partial(say, f"stat-{key}-about", fatigue=sheet.fatigue)
    explained(page, f"sheet:{key}", box, lambda: Tip(say(f"stat-{key}"), about()))
    line, figure = top(box, box.h - 9, 1), f"{now}/{most}"
    page.text(figure, right(line, page.width(figure, theme.STRONG)), theme.STRONG, "right")
    page.text(say(f"stat-{key}"), line, theme.SMALL)
    bar(page, box, now / most, colour)
    if 0 < sheet.fatigue < most:
        page.fill(
            Box(box.x + box.w * sheet.fatigue / most - 1, box.y - 1, 2, box.h + 2), theme.TEXT
        )


def _stats(show: BattleContext, sheet: Sheet) -> list[tuple[str, str, int]]:
    """Each as its icon, its key and its value."""
    rules = show.level.rules
    handful = show.handful(sheet.name)
    moves = [
        ("reaction", "reaction", sheet.reaction),
        ("reach", "reach", sheet.reach),
        (handful, handful, sheet.handfuls),
    ]
    if rules == "brawl":
        own = [("plain", "combat", sheet.combat), ("body", "force", sheet.force)]
        return [*own, ("armour", "armour-points", sheet.armour), *moves]
    return [
        *((key, key, getattr(sheet, key)) for key in ("body", "parry", "shield", "armour")),
        *(moves if rules == "skirmish" else ()),
        ("hope", "hope", sheet.hope),
        ("draught", "draught", sheet.draughts),
        ("bonus-die", "bonus-die", show.field.bonus_dice(sheet.side)),
    ]


def stat_tip(show: BattleContext, key: str, value: int) -> Tip:
    return Tip(
        f"{show.say(f'stat-{key}')} {value}", show.say(f"stat-{key}-about"), (_STAT_RULES[key],)
    )


def _chips(page: Page, box: Box, show: BattleContext, sheet: Sheet) -> None:
    width, height = box.w / _CHIPS_A_ROW, box.h / 2
    for index, (icon, key, value) in enumerate(_stats(show, sheet)):
        row, column = divmod(index, _CHIPS_A_ROW)
        chip = inset(Box(box.x + column * width, box.y + row * height, width, height), 1)
        page.fill(chip, theme.RAISED)
        explained(page, f"sheet:{key}", chip, partial(stat_tip, show, key, value))
        # Five captions share the width, so they cannot grow with the text size.
        caption = theme.Style(round(11 / page.text_scale), theme.DIM)
        page.text(show.say(f"stat-{key}-short"), bottom(chip, _CAPTION), caption, "centre")
        page.icon(icon, left(chip, ICON + 4))
        page.text(
            str(value), chip, theme.STRONG.inked(theme.TEXT if value else theme.DIM), "centre"
        )


def _weapon(page: Page, box: Box, show: BattleContext, sheet: Sheet, weapon: Weapon) -> None:
    say, word = show.say, show.language.word
    name, skill = word("weapon", weapon.name), sheet.skill(weapon.skill)
    if show.level.rules == "brawl":
        figures = say("stat-weapon-brawl", skill=skill, life=weapon.life, breath=weapon.breath)
        about = partial(say, "stat-weapon-brawl-about")
    else:
        figures = say("stat-weapon", dice=skill, damage=weapon.damage)
        key = "stat-weapon-about" if weapon.edge else "stat-weapon-harmless"
        about = partial(say, key, edge=weapon.edge or 0, injury=weapon.injury)
    title = f"{name} · {word('skill', weapon.skill)} {skill}"
    explained(page, f"sheet:weapon:{weapon.name}", box, lambda: Tip(title, about()))
    room = right(box, min(page.width(figures, theme.SMALL), box.w * 0.58), 6)
    page.text(figures, room, theme.SMALL, "right")
    page.text(name[:1].upper() + name[1:], box, theme.SMALL.inked(theme.TEXT))


def _troubles(page: Page, box: Box, show: BattleContext, sheet: Sheet) -> None:
    tips = {each: trouble_tip(show, sheet.name, each) for each in troubles(sheet)}
    style = theme.SMALL.inked(theme.BAD)
    worded = sum(ICON + page.width(tip.title, style) + 8 for tip in tips.values()) <= box.w
    for trouble, tip in tips.items():
        chip = left(box, ICON + (page.width(tip.title, style) + 2 if worded else 0), 6)
        explained(page, f"sheet:{trouble}", chip, partial(Tip, *tip))
        page.icon(trouble, left(chip, ICON, 2))
        if worded:
            page.text(tip.title, chip, style)
