"""The card of each road that leaves a stop: its foes, goal, place and reward."""

from functools import partial

from game.campaign.battles import ORCS
from game.campaign.definition import Trade
from game.campaign.progress import Campaign
from game.campaign.rewards import Prize
from game.campaign.trades import trades_of
from game.content.models import FighterEntry, Level
from game.text.goals import goal_text
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.ui.art.figures import portrait
from game.ui.campaign.wording import (
    gift_chip,
    prize_caption,
    rest_gains,
    road_title,
    stragglers_warning,
    trade_terms,
)
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, columns, inset, left, right, top
from game.ui.kit.controls import PART, Action, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, digit_keys, plate
from game.ui.stage import looks

_FACE = 50
# A card this wide has room for the briefing beside the rest.
_WIDE = 900


class RoadCard:
    def __init__(self, campaign: Campaign, lane: int) -> None:
        self._campaign = campaign
        self._lane = lane
        self._road = campaign.roads[lane]
        self._level = campaign.level(lane) if self._road.is_battle else None
        self._name = f"road:{lane}"

    def lay_out(self, page: Page, say: Language, box: Box, action: Action) -> None:
        road = self._road
        control = Control(self._name, page.pixels(box), action, keys=digit_keys(self._lane))
        room = inset(plate(page, control), 10, 6)
        if self._level and box.w > _WIDE:
            aside = inset(right(room, room.w / 2, 16), 0, 8)
            in_hand = self._campaign.lane is not None
            go = bottom(aside, page.em(36), 6)
            page.fill(right(go, 260), theme.BRASS)
            label = say("menu-resume" if in_hand else "campaign-march")
            page.text(
                label, Box(go.right, go.y, 260, go.h), theme.STRONG.inked(theme.INK), "centre"
            )
            rests = [say("campaign-then-rest")] * self._campaign.place.rests
            briefing = "\n".join([say.name(self._level.briefing or ""), *rests])
            page.text(briefing, aside, theme.Style(16), from_top=True)
        heading = top(room, page.em(25))
        page.icon(f"road-{road.kind}", left(heading, ICON, 6))
        kind = say(f"campaign-road-{road.kind}")
        style = theme.SMALL.inked(theme.BAD if road.kind in ("hard", "duel") else theme.SOFT)
        page.text(kind, right(heading, page.width(kind, style), 6), style)
        page.text(road_title(say, road), heading, theme.HEADING)
        if self._level:
            self._battle(page, say, room, self._level, action)
            return
        warning = stragglers_warning(say, self._campaign)
        page.text(warning, bottom(room, page.em(18)), theme.SMALL.inked(theme.BAD))
        if road.kind == "rest":
            page.text(say("campaign-rest-road"), top(room, page.em(44)), theme.SMALL)
            gains = "\n".join(rest_gains(say, self._campaign))
            page.text(gains, room, theme.SMALL.inked(theme.GOOD), from_top=True)
        else:
            self._scene(page, say, room, action)

    def _scene(self, page: Page, say: Language, room: Box, action: Action) -> None:
        """Each trade with its terms, and what the scene is about if there is room left."""
        road, trades = self._road, trades_of(self._campaign, self._lane)
        terms = [_terms(say, self._campaign, each) for each in trades]
        heights = [page.height(text, room.w, theme.SMALL) for text in terms]
        about = say(f"scene-{road.name}-about")
        spare = room.h - sum(heights) - len(trades) * (ICON + 4)
        if page.height(about, room.w, theme.NOTE) <= spare:
            page.text(about, top(room, spare), theme.NOTE, from_top=True)
        for number, (text, prize) in enumerate(zip(terms, road.prizes, strict=True)):
            cell = top(room, min(ICON + heights[number], room.h - (ICON + 20) * (not number)), 4)
            line = top(cell, ICON)
            for gift in reversed(prize.gifts):
                gift_chip(page, say, self._name, right(line, ICON, 4), gift, action)
            page.text(say(f"scene-{road.name}-{number + 1}"), line, theme.STRONG)
            page.text(text, cell, theme.SMALL, from_top=True)

    def _battle(self, page: Page, say: Language, room: Box, level: Level, action: Action) -> None:
        words, foes = LevelLanguage(level, say), level.sides[ORCS].fighters
        facts = [say.word("place", level.place), goal_text(words) or say("campaign-goal")]
        page.text(" · ".join(facts), top(room, page.em(19), 3), theme.SMALL)
        row, cast = top(room, _FACE, 3), looks(level)
        for foe in foes:
            face = left(row, min(_FACE, room.w / len(foes) - 2), 2)
            page.fill(face, theme.PANEL)
            # Cropped, since the next whole zoom down would halve it.
            page.clipped(
                face, partial(page.picture, portrait(cast[foe.name]), face.inflate(16, 16), True)
            )
            for charm in set(foe.traits) & {each for f in self._road.foes for each in f.charms}:
                page.outline(face, theme.GOLD, 2)
                page.icon(charm, Box(face.right - ICON, face.bottom - ICON, ICON, ICON))
            tip = partial(_foe_tip, words, foe)
            key = f"{self._name}{PART}{foe.name}"
            page.add(Control(key, page.pixels(face), action, tip, focusable=False))
        page.text(_strength(say, level), top(room, page.em(19), 2), theme.SMALL)
        prize_row(page, say, self._name, room, self._road.prizes[0], action)


def prize_row(
    page: Page, say: Language, name: str, box: Box, prize: Prize, action: Action | None = None
) -> None:
    if prize.gifts:
        page.text(prize_caption(say, prize), top(box, page.em(18)), theme.SMALL.inked(theme.GOLD))
        for gift, cell in zip(prize.gifts, columns(box, len(prize.gifts), 4), strict=True):
            gift_chip(page, say, name, cell, gift, action)


def _terms(say: Language, campaign: Campaign, trade: Trade) -> str:
    if barred := campaign.obstacle(trade):
        return say(f"scene-barred-{barred}")
    return " · ".join(text for _, text in trade_terms(say, campaign, trade))


def _strength(say: Language, level: Level) -> str:
    foes = level.sides[ORCS].fighters
    if level.rules == "brawl":
        return say("campaign-alone")
    total = sum(foe.endurance or 0 for foe in foes)
    facts = [say("campaign-strength", foes=len(foes), endurance=total)]
    if level.opening == "ambush":
        facts.append(say.word("opening", level.opening))
    if level.volleys and any(foe.ranged for foe in foes):
        facts.append(say("menu-volleys", count=level.volleys))
    return " · ".join(facts)


def _foe_tip(words: LevelLanguage, foe: FighterEntry) -> Tip:
    say = words.language
    kind = say.word("kind", foe.kind or "", gender=foe.gender)
    traits = [
        say("effect-given", effect=words.effect(each, foe.name), description=words.describe(each))
        for each in foe.traits
    ]
    return Tip(f"{say.name(foe.name)} · {kind}", "\n".join([say(f"kind-{foe.kind}-role"), *traits]))
