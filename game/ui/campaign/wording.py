"""The campaign's gifts, roads and trades in words."""

from collections.abc import Iterator
from functools import partial

from game.campaign.band import soundest
from game.campaign.battles import charm_level
from game.campaign.definition import Trade, campaign_definition
from game.campaign.progress import Campaign
from game.campaign.rewards import Gift, Prize
from game.campaign.roads import Road
from game.text.effects import capitalised
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.text.narrator import Narrator
from game.ui.kit import theme
from game.ui.kit.boxes import Box, left
from game.ui.kit.controls import PART, Action, Control, Tip
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON

_ICONS = {"recruit": "recruit", "rest": "road-rest", "weapon": "plain"}


def gift_icon(gift: Gift) -> str:
    if gift.kind == "weapon" and campaign_definition().spoils[gift.name or ""].hand == "ranged":
        return "shoot"
    return _ICONS.get(gift.kind, gift.name or "")


def gift_name(say: Language, gift: Gift) -> str:
    if gift.name is None:
        return say("campaign-rest-title")
    if gift.kind == "charm":
        return LevelLanguage(charm_level(), say).effect(gift.name)
    if gift.kind == "recruit":
        return say.name(gift.name)
    return capitalised(say.word(gift.kind, gift.name))


def gift_about(say: Language, gift: Gift) -> str:
    definition, level, name = campaign_definition(), charm_level(), gift.name
    if name is None:
        return say("campaign-rest-about")
    if gift.kind == "charm":
        return LevelLanguage(level, say).describe(name)
    if gift.kind == "recruit":
        rat = definition.rats[name]
        kind = say.word("kind", rat.kind or "", gender=rat.gender)
        return f"{kind}. {say(f'kind-{rat.kind}-role')}"
    if gift.kind == "weapon":
        spoil = definition.spoils[name]
        facts = weapon_traits(say, spoil.stats.edge, spoil.stats.reach)
        damage = say("campaign-damage", damage=spoil.stats.damage or 0)
        return say("campaign-weapon-about", hand=spoil.hand, facts=", ".join([damage, *facts]))
    move = level.rule_table.moves[name]
    return say(
        "campaign-move-about",
        use="move" if move.as_move else "answer",
        margin=move.as_move or move.as_answer or 0,
        effect=Narrator(level, say).move_effect(name),
    )


def gift_hint(say: Language, gift: Gift) -> str:
    """What it is for. Every charm has a hint, and so does a move whose name could mislead."""
    key = f"charm-{gift.name}" if gift.kind == "charm" else f"campaign-{gift.kind}-{gift.name}"
    return say(key) if say.has(key) else ""


def gift_tip(say: Language, gift: Gift) -> Tip:
    title = f"{gift_name(say, gift)} · {say(f'campaign-{gift.kind}')}"
    return Tip(title, f"{gift_hint(say, gift)}\n{gift_about(say, gift)}".strip())


def charm_tip(say: Language, charm: str) -> Tip:
    return gift_tip(say, Gift(kind="charm", name=charm))


def weapon_traits(say: Language, edge: int | None, reach: int) -> list[str]:
    facts = [say("campaign-edge", edge=edge)] if edge and edge <= 10 else []
    return facts + [say("campaign-reach", reach=reach)] * bool(reach)


def road_title(say: Language, road: Road) -> str:
    if road.is_battle:
        return say.name(road.title)
    return say("campaign-rest-title" if road.kind == "rest" else f"scene-{road.name}")


def prize_caption(say: Language, prize: Prize) -> str:
    picks = "all" if prize.picks >= len(prize.gifts) else prize.picks
    return say("campaign-prize", picks=picks)


def gift_chip(
    page: Page, say: Language, name: str, box: Box, gift: Gift, action: Action | None = None
) -> None:
    """A gift's icon, and its name if there is room. With an action it is part of a card."""
    key = f"{name}{PART if action else ':'}{gift.name}"
    tip = partial(gift_tip, say, gift)
    page.add(Control(key, page.pixels(box), action, tip, focusable=not action))
    room = box.copy()
    page.icon(gift_icon(gift), left(room, ICON, 4))
    if room.w > 0:
        page.text(gift_name(say, gift), room, theme.SMALL.inked(theme.TEXT))


def trade_terms(say: Language, campaign: Campaign, trade: Trade) -> Iterator[tuple[bool, str]]:
    """Each thing that a trade does, but for its gifts, and whether it is good for the band."""
    if trade.sacks:
        yield trade.sacks > 0, say(f"scene-terms-sack-{'won' if trade.sacks > 0 else 'lost'}")
    if trade.wound and (victim := soundest(campaign.band)):
        yield False, say("scene-terms-wound", fighter=say.name(victim.name))
    if trade.endurance:
        yield False, say("scene-terms-endurance", endurance=trade.endurance)
    if trade.spends == "charm" and campaign.charms:
        charm = gift_name(say, Gift(kind="charm", name=campaign.charms[-1]))
        yield False, say("scene-terms-charm", charm=charm)
    elif trade.spends and trade.spends != "charm":
        yield False, say(f"scene-terms-{trade.spends}")
    if trade.alarm:
        yield trade.alarm < 0, alarm_text(say, trade.alarm)
    if trade.rest:
        yield True, say("scene-terms-rest")


def alarm_text(say: Language, alarm: int) -> str:
    key = "scene-terms-alarm" if alarm > 0 else "scene-terms-calm"
    return say(key, share=say.percent(abs(alarm) / 100))


def stragglers_warning(say: Language, campaign: Campaign, in_full: bool = False) -> str:
    """The price of a road with no fight on it."""
    stops = campaign_definition().stops
    share = max(stop.stragglers for stop in stops[campaign.stop :])
    joined = [n + 1 for n, stop in enumerate(stops) if stop.stragglers and n > campaign.stop]
    key = "campaign-stragglers-in-full" if in_full else "campaign-stragglers-warning"
    return say(key, share=say.percent(share / 100), first=joined[0], count=len(joined))


def rest_gains(say: Language, campaign: Campaign) -> list[str]:
    wears = [member.wear for member in campaign.band]
    totals = {
        key: sum(getattr(wear, key) for wear in wears)
        for key in ("wounded", "endurance", "hope", "handfuls", "draughts")
    }
    gains = [say(f"campaign-rest-{key}", count=count) for key, count in totals.items() if count]
    return gains or [say("campaign-rest-needless")]
