"""One fighter's sheet. Every stat explains itself."""

from bisect import bisect_left
from functools import partial

from game.rules.weapons import Weapon
from game.text.effects import capitalised
from game.text.numbers import armour_figure
from game.ui.art.icons import effect_icon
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
_MOST_TOLD = 5
_FEWEST_WORDS = 3
_TIGHTEST_ROW = 14
# Each with its width.
_WEAPON_COLUMNS = {"dice": 26, "damage": 44, "edge": 34, "injury": 48}
_SQUEEZED = theme.Style(12)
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


def trouble_icon(show: BattleContext, trouble: str) -> str:
    effect = show.level.rule_table.effects.get(trouble)
    return effect_icon(effect) if effect else trouble


def trouble_tip(show: BattleContext, name: str, trouble: str) -> Tip:
    """Also for a trait."""
    sheet, gender = show.field.fighters[name], show.say.gender(name)
    if effect := show.level.rule_table.effects.get(trouble):
        title = capitalised(show.say.effect(trouble, name))
        return Tip(title, show.say.describe(trouble), (effect.rule,))
    if show.language.has(f"mark-{trouble}"):
        title, about = show.language.word("mark", trouble, gender=gender), f"mark-{trouble}-about"
    else:
        title = show.language.word("state", sheet.state, gender=gender)
        about = f"stat-{sheet.state}-about"
    rule = "M5" if trouble == "subdued" else "B5" if show.level.rules == "brawl" else "F14"
    return Tip(title.capitalize(), show.say(about), (rule,))


def summary(show: BattleContext, name: str) -> Tip:
    sheet, say = show.field.fighters[name], show.say
    gauges = [f"{say(f'stat-{key}')} {now}/{most}" for key, now, most, _ in _gauges(sheet)]
    gauges *= name not in show.hidden
    weapon = show.say.weapon(sheet.weapon.name)
    tips = [trouble_tip(show, name, each) for each in (*sheet.traits, *troubles(sheet))]
    lines = [say("plain-condition", label=tip.title, parts=tip.text) for tip in tips[:_MOST_TOLD]]
    return Tip(show.language.name(name), "\n".join([" · ".join([weapon, *gauges]), *lines]))


def lay_out_sheet(page: Page, box: Box, show: BattleContext, name: str) -> None:
    sheet = show.field.fighters[name]
    facts = (tuple(box), name, sheet.profile, sheet.vitals, *_stats(show, sheet))
    show.section(page, "sheet", facts, partial(_sheet, page, box, show, sheet))


def _sheet(page: Page, box: Box, show: BattleContext, sheet: Sheet) -> None:
    _heading(page, top(box, max(page.em(52), 52), 4), show, sheet)
    if sheet.name in show.hidden:
        _effects(page, top(box, page.em(26)), show, sheet, troubles(sheet))
        return
    _chips(page, top(box, 2 * (page.em(24) + _CAPTION), 1), show, sheet)
    ailing = troubles(sheet)
    _weapons(page, box, show, sheet, ICON * bool(ailing or sheet.traits))
    top(box, 2)
    # A lone trait is explained in place. More than one, or too little room, leaves it to the tips.
    if len(sheet.traits) == 1 and box.h >= page.em(ICON + 16) + ICON * bool(ailing):
        if ailing:
            _effects(page, bottom(box, ICON), show, sheet, ailing)
        _trait(page, box, show, sheet, sheet.traits[0])
    else:
        _effects(page, top(box, min(box.h, page.em(26))), show, sheet, [*sheet.traits, *ailing])


def _heading(page: Page, box: Box, show: BattleContext, sheet: Sheet) -> None:
    entry, language = show.entries[sheet.name], show.language
    frame = left(box, 52, 8)
    frame.h = 52
    line = top(box, box.h - page.em(26))
    explained(page, "sheet:name", frame.union(line), partial(_about, show, sheet))
    page.fill(frame, theme.RAISED)
    show.portrait(page, sheet.name, frame)
    page.outline(frame, theme.SIDES[sheet.side])
    name, style = language.name(sheet.name), theme.HEADING.inked(theme.TEXT)
    kind = language.word("kind", entry.kind) if entry.kind else show.side_name(sheet.side)
    if page.width(name, style) + page.width(kind, theme.SMALL) + 4 <= line.w:
        page.text(kind, right(line, page.width(kind, theme.SMALL), 4), theme.SMALL, "right")
    page.text(name, line, style)
    if sheet.name in show.hidden:
        return
    gauges = _gauges(sheet)
    for gauge, cell in zip(gauges, columns(box, len(gauges), 10), strict=True):
        _gauge(page, cell, show, sheet, *gauge)


def _about(show: BattleContext, sheet: Sheet) -> Tip:
    kind, name = show.entries[sheet.name].kind, show.narrator.move_name
    lines = [show.say(f"kind-{kind}-role")] if show.language.has(f"kind-{kind}-role") else []
    for key, moves in (("stat-moves", sheet.moves), ("stat-answers", sheet.answers)):
        if moves:
            lines.append(show.say(key, moves=", ".join(name(move, sheet.name) for move in moves)))
    if spare := [show.say.weapon(each.name) for each in sheet.spare_weapons]:
        lines.append(show.say("stat-spare-weapons", weapons=", ".join(spare)))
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
    pooled = show.level.rule_table.options.pooled_bonus_dice
    if rules == "brawl":
        own = [("plain", "combat", sheet.combat), ("body", "force", sheet.force)]
        return [*own, ("armour", "armour-points", sheet.armour), *moves]
    return [
        *((key, key, getattr(sheet, key)) for key in ("body", "parry", "shield", "armour")),
        *(moves if rules == "skirmish" else ()),
        ("hope", "hope", sheet.hope),
        ("draught", "draught", sheet.draughts),
        (
            "bonus-die",
            "bonus-die",
            show.field.bonus_dice(sheet.side) if pooled else sheet.bonus_dice,
        ),
    ]


def stat_tip(show: BattleContext, key: str, value: int) -> Tip:
    options = show.level.rule_table.options
    ruled = {"shield": options.shield_in_close_combat, "bonus-die": options.pooled_bonus_dice}
    about = show.say(f"stat-{key}-about" if ruled.get(key, True) else f"stat-{key}-as-written")
    return Tip(f"{show.say(f'stat-{key}')} {value}", about, (_STAT_RULES[key],))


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
        figure = armour_figure(value, sheet.armour_bonus) if key == "armour" else str(value)
        # Armour such as 3d+1 needs the room of its icon.
        if len(figure) <= 3:
            page.icon(icon, left(chip, ICON + 4))
        page.text(figure, chip, theme.STRONG.inked(theme.TEXT if value else theme.DIM), "centre")


def _weapons(page: Page, box: Box, show: BattleContext, sheet: Sheet, kept: float) -> None:
    """Takes its rows from the box, and leaves `kept` of it. The name's tip lists every spare."""
    # A game master works out piercing blows by hand, and needs their numbers in sight.
    tabled = show.match.at_table and show.level.rules != "brawl"
    if tabled:
        style = theme.Style(round(11 / page.text_scale), theme.DIM)
        for key, cell in zip(_WEAPON_COLUMNS, _figure_cells(top(box, _CAPTION)), strict=True):
            page.text(show.say(f"stat-column-{key}"), cell, style, "centre")
    room, ranged = box.h - kept - 2, [sheet.ranged] if sheet.ranged else []
    spare = sheet.spare_weapons[: max(int(room // _TIGHTEST_ROW) - 1 - len(ranged), 0)]
    weapons = [sheet.weapon, *spare, *ranged]
    pitch = min(page.em(17), max(room / len(weapons), _TIGHTEST_ROW))
    for weapon in weapons:
        _weapon(page, top(box, pitch), show, sheet, weapon, tabled)


def _figure_cells(row: Box) -> list[Box]:
    return [right(row, width) for width in reversed(_WEAPON_COLUMNS.values())][::-1]


def _weapon(
    page: Page, box: Box, show: BattleContext, sheet: Sheet, weapon: Weapon, tabled: bool
) -> None:
    say, word = show.say, show.language.word
    name, skill = say.weapon(weapon.name), sheet.skill(weapon.skill)
    if show.level.rules == "brawl":
        figures = say("stat-weapon-brawl", skill=skill, life=weapon.life, breath=weapon.breath)
        about = partial(say, "stat-weapon-brawl-about")
    else:
        figures = say("stat-weapon", dice=skill, damage=weapon.damage)
        key = "stat-weapon-about" if weapon.edge else "stat-weapon-harmless"
        about = partial(say, key, edge=weapon.edge or 0, injury=weapon.injury)
    title = f"{name} · {word('skill', weapon.skill)} {skill}"
    explained(page, f"sheet:weapon:{weapon.name}", box, lambda: Tip(title, about()))
    style = (
        theme.SMALL
        if box.h >= page.em(15)
        else theme.SMALL._replace(size=round(12 / page.text_scale))
    )
    if tabled:
        piercing = (weapon.edge, weapon.injury) if weapon.edge else ("–", "–")
        for value, cell in zip((skill, weapon.damage, *piercing), _figure_cells(box), strict=True):
            page.text(str(value), cell, style, "centre")
    else:
        room = right(box, min(page.width(figures, style), box.w * 0.58), 6)
        page.text(figures, room, style, "right")
    page.text(capitalised(name), box, style.inked(theme.TEXT))


def _trait(page: Page, box: Box, show: BattleContext, sheet: Sheet, trait: str) -> None:
    tip, style = trouble_tip(show, sheet.name, trait), theme.Style(13, theme.GOLD, bold=True)
    explained(page, f"sheet:{trait}", box, partial(Tip, *tip))
    line = top(box, ICON)
    page.icon(trouble_icon(show, trait), left(line, ICON, 2))
    page.text(tip.title, line, style)
    words = tip.text.split(" ")

    def cut(count: int) -> str:
        if count < _FEWEST_WORDS:
            return show.say("stat-trait-long")
        return show.say("stat-trait-cut", start=" ".join(words[:count]).rstrip(".,:"))

    def overflows(text: str) -> bool:
        # Text that is a little too long is set smaller to fit.
        return page.height(text, box.w, _SQUEEZED) > box.h

    text = tip.text
    if overflows(text):
        text = cut(bisect_left(range(len(words)), True, key=lambda n: overflows(cut(n))) - 1)
    page.text("" if overflows(text) else text, box, theme.SMALL, from_top=True)


def _effects(page: Page, box: Box, show: BattleContext, sheet: Sheet, names: list[str]) -> None:
    """A row of traits and troubles, each with its label if all have room for one."""
    tips = {each: trouble_tip(show, sheet.name, each) for each in names}
    worded = sum(ICON + page.width(tip.title, theme.SMALL) + 8 for tip in tips.values()) <= box.w
    pitch = min(ICON + 6, box.w / max(len(tips), 1))
    for name, tip in tips.items():
        chip = left(box, ICON + page.width(tip.title, theme.SMALL) + 8 if worded else pitch)
        explained(page, f"sheet:{name}", chip, partial(Tip, *tip))
        page.icon(trouble_icon(show, name), left(chip, ICON, 2))
        if worded:
            ink = theme.GOLD if name in sheet.traits else theme.BAD
            page.text(tip.title, chip, theme.SMALL.inked(ink))
