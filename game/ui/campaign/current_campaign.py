"""The campaign in hand, saved at every step, for all of its screens to share."""

from functools import partial

from game.campaign.progress import Campaign
from game.campaign.saves import campaign_slot, campaign_text, load_campaign
from game.messages import Fault
from game.records.files import load_record
from game.records.record import Record
from game.ui.app import App
from game.ui.saving.autosave import campaign_battle_slot


class CurrentCampaign:
    def __init__(self, app: App, campaign: Campaign, battle: Record | None = None) -> None:
        self.app = app
        self.campaign = campaign
        # The battle that was left unfinished. Held here too, for when the disk will not have it.
        self.battle = battle

    def move_on(self, campaign: Campaign) -> None:
        """Saved before its battle's record is cleared, so a kill in between loses nothing."""
        if campaign is not self.campaign:
            self.campaign, self.battle = campaign, None
            self.save()

    def save(self) -> None:
        self.app.writes.submit(partial(_save, self.campaign))


def _save(campaign: Campaign) -> Fault | None:
    trouble = campaign_slot().save(campaign_text(campaign))
    if not trouble:
        campaign_battle_slot().clear()
    return trouble


def saved_journey(app: App) -> tuple[CurrentCampaign | None, list[Fault]]:
    """With what to tell the player about any copy that had to be set aside."""
    campaign, troubles = campaign_slot().load(load_campaign)
    if campaign is None:
        return None, troubles
    record, more = campaign_battle_slot().load(load_record)
    lane = campaign.lane_of(record) if record else None
    if lane is None:
        return CurrentCampaign(app, campaign), troubles + more
    # A save of the first format, or an older copy, does not know that the band had set out.
    return CurrentCampaign(app, campaign.changed(lane=lane), record), troubles + more
