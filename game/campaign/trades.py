"""The ways out of a scene: whether the band can pay for each, and what it leaves them with."""

from game.campaign.band import Band, Member, replaced, rested, with_charm_on
from game.campaign.definition import SACKS, Trade, campaign_definition
from game.campaign.progress import Campaign


def trades_of(campaign: Campaign, lane: int) -> tuple[Trade, ...]:
    road = campaign.roads[lane]
    return campaign_definition().scenes[road.name] if road.kind == "scene" else ()


def soundest(band: Band) -> Member | None:
    """The rat who takes a trade's wound."""
    unhurt = [member for member in band if not member.wear.wounded]
    return max(unhurt, key=lambda member: member.left("endurance"), default=None)


def obstacle(campaign: Campaign, trade: Trade) -> str | None:
    """What stands in a trade's way. Half of a supply must be left, or it would cost too little."""
    band, supply = campaign.band, trade.spends
    if campaign.sacks + trade.sacks < 1:
        return "last-sack"
    if campaign.sacks + trade.sacks > SACKS:
        return "full-granary"
    if trade.wound and soundest(band) is None:
        return "all-wounded"
    if supply == "charm":
        return None if campaign.charms else "no-charm"
    if supply:
        left, most = (sum(each.left(supply) for each in rats) for rats in (band, rested(band)))
        return f"little-{supply}" if 2 * left < most else None
    return None


def traded(campaign: Campaign, lane: int, number: int | None) -> Campaign:
    """The run after one of a scene's trades, or after walking on with none."""
    trades = trades_of(campaign, lane)
    if not (campaign.choosing and trades):
        return campaign
    if number is None:
        return campaign.passed(lane, "passed")
    trade, band, charms = trades[number], campaign.band, campaign.charms
    if obstacle(campaign, trade):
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
