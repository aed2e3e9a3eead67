"""The ways out of a scene: its trades, and what each leaves the band with."""

from game.campaign.band import replaced, rested, soundest, with_charm_on
from game.campaign.definition import Trade, campaign_definition
from game.campaign.progress import Campaign


def trades_of(campaign: Campaign, lane: int) -> tuple[Trade, ...]:
    road = campaign.roads[lane]
    return campaign_definition().scenes[road.name] if road.kind == "scene" else ()


def traded(campaign: Campaign, lane: int, number: int | None) -> Campaign:
    """The run after one of a scene's trades, or after walking on with none."""
    trades = trades_of(campaign, lane)
    if not (campaign.choosing and trades):
        return campaign
    if number is None:
        return campaign.passed(lane, "passed")
    trade, band, charms = trades[number], campaign.band, campaign.charms
    if campaign.obstacle(trade):
        return campaign
    if trade.rest:
        band = rested(band)
    if trade.wound and (victim := soundest(band)):
        band = replaced(band, victim.worn(wounded=True))
    if trade.spends == "charm":
        band, charms = with_charm_on(band, charms[-1], None), charms[:-1]
    elif supply := trade.spends:
        band = tuple(each.worn(**{supply: each.fresh().get(supply, 0)}) for each in band)
    return campaign.changed(
        band=tuple(each.tired(trade.endurance) for each in band),
        charms=charms,
        sacks=campaign.sacks + trade.sacks,
        alarm=campaign.alarm + trade.alarm,
    ).passed(lane, "passed", campaign.roads[lane].prizes[number])
