"""The choice of a reward."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.campaign.definition import campaign_definition
from game.campaign.rewards import Reward, granted
from game.text.level_language import LevelLanguage
from game.text.narrator import Narrator
from game.ui.app import Scene
from game.ui.art.figures import frames
from game.ui.art.icons import icon
from game.ui.campaign.current_campaign import CurrentCampaign
from game.ui.campaign.roster import BandScreen, Roster, weapon_facts
from game.ui.kit import theme
from game.ui.kit.boxes import Box, bottom, centred, columns, inset, left, right, top
from game.ui.kit.controls import Control
from game.ui.kit.page import Page
from game.ui.kit.widgets import button, dialog, digit_keys, plate


class RewardScreen(Scene):
    overlay = True

    def __init__(self, journey: CurrentCampaign) -> None:
        super().__init__(journey.app)
        self._journey = journey
        band = journey.campaign.band
        self._now = Roster(band)
        self._offers = {each: Roster(granted(band, each)) for each in journey.campaign.rewards()}
        self._picked: Reward | None = None

    def _pick(self, reward: Reward) -> None:
        """Taking is a second step, or one click too many on the story would choose for good."""
        self._picked = reward
        self.app.pointer.refocus()

    def _take(self, reward: Reward) -> None:
        self._journey.move_on(self._journey.campaign.rewarded(reward))
        self.app.pop()

    def lay_out(self, page: Page) -> None:
        say, campaign = self.say, self._journey.campaign
        room = dialog(page, 1140, 310 + page.em(200), say("campaign-reward"))
        footer = bottom(room, 58, 12)
        for index, card in enumerate(columns(room, len(self._offers), 12)):
            reward = list(self._offers)[index]
            pick = partial(self._pick, reward)
            control = Control(f"reward:{index}", page.pixels(card), pick, keys=digit_keys(index))
            face = plate(page, control, "chosen" if reward == self._picked else "plain")
            self._card(page, inset(face, 14, 10), reward)
        take = partial(self._take, self._picked) if self._picked else None
        place = centred(right(footer, 190, 14), 190, page.em(36))
        button(page, "take", place, say("campaign-take"), take, look="primary")
        show_band = partial(self.app.push, BandScreen(self.app, campaign.band))
        place = centred(left(footer, 170, 12), 170, page.em(36))
        button(page, "band", place, say("campaign-band"), show_band)
        for member in campaign.band:
            self._now.face(page, member.name, left(footer, 58, 4))
        coming = say("campaign-coming", battle=say.name(campaign.chapter.level["name"]))
        page.text(coming, footer, theme.BODY, "right")
        page.first_focus = "take" if self._picked else "reward:0"

    def _card(self, page: Page, box: Box, reward: Reward) -> None:
        after = self._offers[reward]
        page.text(self.say(f"campaign-{reward.kind}"), top(box, page.em(20)), theme.NOTE, "centre")
        picture = top(box, 140, 4)
        page.fill(picture, theme.PANEL)
        if reward.kind == "rest":
            for name, cell in zip(_RESTORED, columns(inset(picture, 20), 4), strict=True):
                page.picture(icon(name), cell, zoom=page.zoom * 2)
        else:
            shoots = (
                reward.kind == "weapon"
                and campaign_definition().spoils[reward.gift].hand == "ranged"
            )
            look = replace(after.looks[reward.name], aiming=shoots)
            pose = frames(look, "idle" if shoots else _POSES[reward.kind])[-1].surface
            figure = pose.subsurface(pose.get_bounding_rect())
            page.picture(figure, picture, zoom=page.zoom * 3 // 2)
        title, text = self._words(reward, after)
        page.text(title, top(box, page.em(50), 2), theme.HEADING, "centre")
        page.text(text, box, align="centre", from_top=True)

    def _words(self, reward: Reward, after: Roster) -> tuple[str, str]:
        say, narrator = LevelLanguage(after.level, self.say), Narrator(after.level, self.say)
        kind, name, gift = reward
        args: dict[str, str | int] = {"fighter": name}
        if kind == "rest":
            args = {"gains": "\n".join(self._restored())}
        elif kind == "recruit":
            entry = after.entries[name]
            args["kind"] = self.say.word("kind", entry.kind or "", gender=entry.gender)
            args["role"] = say(f"kind-{entry.kind}-role")
            sheet = after.sheets[name]
            args["state"] = after.state(self.say, name)
            args["arm"] = weapon_facts(self.say, sheet, sheet.ranged or sheet.weapon)
        elif kind == "move":
            args |= {"move": narrator.move_name(gift, name), "effect": narrator.move_effect(gift)}
            known = after.level.rule_table.moves[gift]
            args["use"] = "move" if known.as_move else "answer"
            args["margin"] = known.as_move or known.as_answer or 0
        else:
            args["weapon"] = self.say.word("weapon", gift)
            args["new"], args["old"] = (self._arm(each, reward) for each in (after, self._now))
        return say(f"campaign-{kind}-title", **args), say(f"campaign-{kind}-about", **args)

    def _restored(self) -> Iterator[str]:
        wears = [member.wear for member in self._now.band]
        for key in ("wounded", "endurance", "hope", "handfuls", "draughts"):
            if count := sum(getattr(wear, key) for wear in wears):
                yield self.say(f"campaign-rest-{key}", count=count)

    def _arm(self, roster: Roster, reward: Reward) -> str:
        """What is in the hand that the reward would fill."""
        sheet = roster.sheets[reward.name]
        weapon = getattr(sheet, campaign_definition().spoils[reward.gift].hand)
        return weapon_facts(self.say, sheet, weapon) if weapon else self.say("campaign-no-ranged")


_RESTORED = ("endurance", "hope", "millet", "draught")
_POSES = {"recruit": "idle", "move": "strike", "weapon": "victory"}
