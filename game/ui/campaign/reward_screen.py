"""The choice of a reward, and of the rat who gets it."""

from dataclasses import replace
from functools import cache, partial

import pygame

from game.campaign.band import Member
from game.campaign.definition import campaign_definition
from game.campaign.rewards import Gift, granted, is_of_use
from game.text.language import Language
from game.text.level_language import LevelLanguage
from game.ui.app import Scene
from game.ui.art.figures import frames
from game.ui.art.icons import icon
from game.ui.campaign.band_screen import BandScreen
from game.ui.campaign.current_campaign import CurrentCampaign
from game.ui.campaign.dialogs import Confirm
from game.ui.campaign.roster import Roster, weapon_facts
from game.ui.campaign.wording import gift_about, gift_hint, gift_icon, gift_name, rest_gains
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, right, top
from game.ui.kit.controls import Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import ICON, button, dialog, digit_keys, plate


class RewardScreen(Scene):
    overlay = True

    def __init__(self, journey: CurrentCampaign) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._roster = Roster(journey.campaign.band)
        self._picked: Gift | None = None
        self._pictures: dict[Gift, pygame.Surface] = {}

    def _pick(self, gift: Gift) -> None:
        """Taking is a second step, or one click too many on the story would choose for good."""
        self._picked = gift
        self.app.pointer.refocus()

    def _take(self, gift: Gift, taker: str | None) -> None:
        self._journey.move_on(self._journey.campaign.rewarded(gift, taker))
        self._picked = None
        self.app.pointer.refocus()
        if self._journey.campaign.prize is None:
            self.app.pop()

    def _leave(self) -> None:
        self._journey.move_on(self._journey.campaign.without_prize())
        self.app.pop()

    def lay_out(self, page: Page) -> None:
        say, campaign = self.say, self._journey.campaign
        prize = campaign.prize
        assert prize
        if self._roster.band != campaign.band:
            self._roster = Roster(campaign.band)
        title = say("campaign-choose", picks=min(prize.picks, len(prize.gifts)))
        room = dialog(page, 1240, 300 + page.em(260), title)
        page.first_focus = "reward:0"
        footer, rats = bottom(room, page.em(36), 8), bottom(room, 56 + page.em(42), 2)
        caption = bottom(room, page.em(24), 6)
        width = min(400 * len(prize.gifts), room.w)
        cards = columns(centred(room, width, room.h), len(prize.gifts), 12)
        for index, (gift, card) in enumerate(zip(prize.gifts, cards, strict=True)):
            pick = partial(self._pick, gift) if is_of_use(campaign.band, gift) else None
            control = Control(f"reward:{index}", page.pixels(card), pick, keys=digit_keys(index))
            face = plate(page, control, "chosen" if gift == self._picked else "plain")
            self._card(page, inset(face, 14, 8), gift)
        ask = f"campaign-who-{self._picked.kind}" if self._picked else "campaign-who-first"
        name = gift_name(say, self._picked) if self._picked else ""
        page.text(
            say(ask, gift=name),
            caption,
            theme.STRONG.inked(theme.GOLD if self._picked else theme.DIM),
        )
        for member, cell in zip(
            campaign.band, columns(rats, max(len(campaign.band), 4), 6), strict=False
        ):
            self._rat(page, cell, member)
        self._footer(page, footer)

    def _footer(self, page: Page, box: Box) -> None:
        app, say, gift = self.app, self.say, self._picked
        show_band = partial(app.push, BandScreen(self._journey))
        button(page, "band", left(box, 200, 8), say("campaign-band"), show_band)
        leave = partial(app.push, Confirm(app, "leave-prize", self._leave))
        button(page, "leave", left(box, 200, 8), say("campaign-leave-prize"), leave)
        campaign, corner = self._journey.campaign, right(box, 220, 8)
        if campaign.legs[-1].outcome == "won":
            healed = "campaign-rested" if campaign.place.rests else "campaign-recovered"
            page.text(say(healed), box, theme.NOTE)
        if gift and campaign.may_take(gift, None):
            keeps, take = gift.kind == "charm", partial(self._take, gift, None)
            labels = {"charm": "campaign-to-satchel", "recruit": "campaign-take-recruit"}
            label = say(labels.get(gift.kind, "campaign-take"), gift=gift_name(say, gift))
            button(page, "take", corner, label, take, look="plain" if keeps else "primary")
            if page.first_focus == "reward:0":
                page.first_focus = "take"

    def _rat(self, page: Page, box: Box, member: Member) -> None:
        roster, gift, name = self._roster, self._picked, member.name
        able = gift and self._journey.campaign.may_take(gift, name)
        take = partial(self._take, gift, name) if gift and able else None
        room = inset(plate(page, Control(f"give:{name}", page.pixels(box), take)), 5)
        if take and page.first_focus == "reward:0":
            page.first_focus = f"give:{name}"
        heading = top(room, 52, 2)
        roster.face(page, name, left(heading, 52, 6))
        page.text(self.say.name(name), top(heading, 26), theme.STRONG)
        for charm in member.charms:
            page.icon(charm, left(heading, ICON, 2))
        page.text(self._note(member, bool(able)), room, theme.SMALL)

    def _note(self, member: Member, able: bool) -> str:
        """What bears on whether this rat should have the gift."""
        say, gift, sheet = self.say, self._picked, self._roster.sheets[member.name]
        if gift and gift.kind in ("charm", "move") and not able:
            return say(f"campaign-cannot-{gift.kind}")
        if gift and gift.kind == "weapon":
            weapon = getattr(sheet, campaign_definition().spoils[gift.name or ""].hand)
            held = weapon_facts(say, sheet, weapon) if weapon else say("campaign-no-ranged")
            return say("campaign-until-now", weapon=held)
        return self._roster.kind(say, member.name)

    def _card(self, page: Page, box: Box, gift: Gift) -> None:
        say = self.say
        heading = top(box, 116, 6)
        picture = left(heading, 116, 12)
        page.fill(picture, theme.PANEL)
        page.picture(self._picture(gift), inset(picture, 4), zoom=page.zoom * 4)
        page.text(say(f"campaign-{gift.kind}"), top(heading, page.em(22)), theme.NOTE)
        page.text(gift_name(say, gift), heading, theme.HEADING, from_top=True)
        if hint := gift_hint(say, gift):
            page.text(hint, top(box, page.height(hint, box.w), 6), from_top=True)
        about = gift_about(say, gift)
        if gift.kind == "recruit" and gift.name:
            about += "\n" + _recruit_facts(say, gift.name)
        elif gift.kind == "rest":
            about = "\n".join(rest_gains(say, self._journey.campaign))
        page.text(
            about,
            box,
            theme.SMALL if gift.kind in ("charm", "recruit") else theme.BODY,
            from_top=True,
        )

    def _picture(self, gift: Gift) -> pygame.Surface:
        """A recruit stands for itself, and the hero shows a weapon off."""
        if gift.name is None or gift.kind not in ("recruit", "weapon"):
            return icon(gift_icon(gift))
        if gift not in self._pictures:
            definition = campaign_definition()
            band = granted((Member(name=definition.hero),), gift, definition.hero)
            shoots = gift.kind == "weapon" and definition.spoils[gift.name].hand == "ranged"
            look = replace(Roster(band).looks[band[-1].name], aiming=shoots)
            pose = frames(look, "idle")[-1].surface
            self._pictures[gift] = pose.subsurface(pose.get_bounding_rect())
        return self._pictures[gift]


@cache
def _recruit_facts(say: Language, name: str) -> str:
    roster = Roster((Member(name=name),))
    sheet, words = roster.sheets[name], LevelLanguage(roster.level, say)
    arm = weapon_facts(say, sheet, sheet.ranged or sheet.weapon)
    return "\n".join([f"{roster.state(say, name)} · {arm}", *map(words.describe, sheet.traits)])
