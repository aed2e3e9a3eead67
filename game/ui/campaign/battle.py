"""A battle of the campaign: the player has the rats, and there is no going back in it."""

from functools import partial

from game.campaign.battles import ORCS, RATS
from game.ui.battle.match import Match
from game.ui.battle.menu import MenuEntry, button_row
from game.ui.battle.prompt import FOOTER
from game.ui.battle.scene import BattleScene
from game.ui.battle.standing_orders import ADVISER
from game.ui.campaign.current_campaign import CurrentCampaign
from game.ui.campaign.dialogs import Confirm
from game.ui.campaign.lab import open_in_lab
from game.ui.campaign.run_summary import epitaph
from game.ui.kit.boxes import Box, bottom
from game.ui.kit.page import Page
from game.ui.saving.autosave import campaign_battle_slot

# In events: enough for the stage to see a blow coming.
_LEAD = 8


class CampaignBattle(BattleScene):
    def __init__(self, journey: CurrentCampaign) -> None:
        campaign, record = journey.campaign, journey.battle
        if record:
            match = Match.resume(record)
            match.hand_over(RATS, None)
            match.hand_over(ORCS, campaign.opponent)
        else:
            match = Match.begin(campaign.level(), (None, campaign.opponent), campaign.battle_seed)
        match.secret_seed = True
        super().__init__(journey.app, match, campaign_battle_slot())
        self._journey = journey
        # As the battle began: the campaign moves on before the result is shown.
        self._before = campaign
        if record:
            self.show.head.seek(len(match.events))

    @property
    def _counted(self) -> bool:
        return self._journey.campaign is not self._before

    def may_advance(self) -> bool:
        """There is no going back, so the adviser must not play far past what the player sees."""
        ahead = len(self.match.events) - self.show.head.position
        return bool(self.match.human_sides) or ahead < _LEAD

    def epilogue(self) -> str:
        """What the battle has cost."""
        say, before, now = self.say, self._before, self._journey.campaign
        if now.forgiving:
            return say("campaign-may-fall-back" if now.may_fall_back else "campaign-nobody-dies")
        lines = [epitaph(say, now, death) for death in now.deaths[len(before.deaths) :]]
        if now.sacks < before.sacks:
            lines.append(say("campaign-sack-lost", sacks=now.sacks))
        return " ".join(lines)

    def save(self) -> None:
        """The adviser's decisions too, or handing over would be a free look at the dice."""
        if self._counted:
            return
        if self.match.human_sides:
            super().save()
        else:
            self._autosave.save(self.match)

    def conclude(self) -> None:
        self.match.hand_over(RATS, None)
        if not self._counted:
            self._journey.move_on(self._journey.campaign.after(self.match.record))
        self.match.secret_seed = False
        # The journey clears the record, and only once the outcome is safely on disk.
        self._autosave.close()
        super().conclude()

    def endings(self) -> list[MenuEntry]:
        say, before = self.say, self._before
        onward = say("campaign-onward" if self.show.field.winner == RATS else "campaign-to-map")
        level = before.level_data(before.lane or 0, before.covered)
        return [
            MenuEntry("onward", onward, self.leave),
            *(each for each in super().endings() if each.name in ("coach", "review")),
            MenuEntry("lab", say("campaign-lab"), partial(open_in_lab, self.app, level)),
        ]

    def play_on(self, side: int, choices: int) -> None:
        """What the coach offers to try again is practice, in a battle of its own."""
        practice = Match.replay(self.match.record)
        practice.take_over_at(side, choices)
        scene = BattleScene(self.app, practice)
        scene.show.head.seek(len(practice.events))
        self.app.replace(scene, keep=self.app.scenes.index(self))
        self.app.toasts.show(self.say("campaign-practice"))

    def menu_entries(self) -> list[MenuEntry]:
        if self.match.over:
            return []
        left = "all" if self._before.forgiving else self._before.sacks - 1
        question = Confirm(self.app, "give-up", self._give_up, sacks=left)
        give_up = MenuEntry(
            "give-up", self.say("campaign-give-up"), partial(self.app.push, question)
        )
        return [self._seat(), give_up]

    def _seat(self) -> MenuEntry:
        """The rats change hands where the battle stands, wherever the timeline is."""
        if self.match.human_sides:
            return MenuEntry(
                "hand:0", self.say("window-hand-over"), partial(self._hand_to, ADVISER)
            )
        label = self.say("window-take-over", side=self.show.side_name(RATS))
        return MenuEntry("take:0", label, partial(self._hand_to, None))

    def _hand_to(self, policy: str | None) -> None:
        self._autosave.save(self.match)
        self.match.hand_over(RATS, policy)
        self.show.head.paused = False

    def _give_up(self) -> None:
        self._journey.move_on(self._journey.campaign.after(self.match.record, given_up=True))
        self.leave()

    def _to_present(self) -> None:
        self.show.head.seek(len(self.match.events))
        self.show.head.paused = False

    def lay_out_middle(self, page: Page, box: Box) -> None:
        if self.prompt:
            super().lay_out_middle(page, box)
            return
        entries = []
        if self.show.field.over:
            entries = [MenuEntry("result", self.say("result-show"), self.show_result)]
        elif self.show.head.paused:
            entries = [MenuEntry("present", self.say("campaign-present"), self._to_present)]
        elif not (self.match.human_sides or self.match.over):
            entries = [self._seat()]
        button_row(page, bottom(box, page.em(FOOTER), 5), entries)
        self.lay_out_commentary(page, box)

    def close(self) -> None:
        if not self._counted:
            self._journey.battle = self.match.record
            # With what the standing orders have decided since, as its dice have been seen.
            self._autosave.save(self.match)
        super().close()
