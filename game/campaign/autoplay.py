"""Plays whole runs with no window: a policy fights, and plain rules choose roads and rewards."""

from collections.abc import Callable, Iterator
from typing import Literal, get_args

from game.campaign.band import needs_rest, weapon_stats
from game.campaign.battles import under_fire
from game.campaign.definition import RoadKind, campaign_definition
from game.campaign.progress import Campaign
from game.campaign.rewards import Gift, is_of_use, takers
from game.campaign.trades import traded, trades_of
from game.policies.failures import played_out
from game.policies.loading import load_policy
from game.policies.protocol import Policy
from game.records.record import Record

# Any but the first takes that kind of road whenever it can.
RoadRule = Literal["careful", "fight", "hard", "rest", "scene"]
ROAD_RULES: tuple[RoadRule, ...] = get_args(RoadRule)
Fight = Callable[[Campaign], Record]
# A forgiving run cannot be lost, so it is abandoned after this many defeats.
MOST_DEFEATS = 200


def fought(campaign: Campaign, name: str, rats: Policy) -> Record:
    """The record of the battle in hand, played out by the policy of that name."""
    names, policies = (name, campaign.opponent), (rats, load_policy(campaign.opponent))
    return played_out(campaign.level(), names, policies, campaign.battle_seed)


def steps(campaign: Campaign, fight: Fight, rule: RoadRule = "careful") -> Iterator[Campaign]:
    """The run after each of its steps, to its end."""
    while not campaign.over and campaign.defeats < MOST_DEFEATS:
        if campaign.prize:
            campaign = with_reward(campaign)
        elif campaign.lane is None:
            campaign = on_a_road(_with_satchel_worn(campaign.fallen_back()), rule)
        else:
            campaign = campaign.after(fight(campaign))
        yield campaign


def played(campaign: Campaign, fight: Fight, rule: RoadRule = "careful") -> Campaign:
    return [campaign, *steps(campaign, fight, rule)][-1]


def route(campaign: Campaign) -> list[str]:
    """The battles of a run by name, once each however many tries they took."""
    battles = {(leg.stop, leg.lane): leg.road for leg in campaign.legs if leg.road.is_battle}
    return [road.full_title for road in battles.values()]


def on_a_road(campaign: Campaign, rule: RoadRule = "careful") -> Campaign:
    liking, roads = _liking(campaign, rule), campaign.roads
    # Between two of a kind, the seed decides.
    lanes = [(campaign.seed + step) % len(roads) for step in range(len(roads))]
    lane = min(lanes, key=lambda each: liking.index(roads[each].kind))
    if trades := trades_of(campaign, lane):
        fair = (n for n, each in enumerate(trades) if each.sacks >= 0)
        return traded(
            campaign, lane, next((n for n in fair if not campaign.obstacle(trades[n])), None)
        )
    at_risk = roads[lane].is_battle and any(member.wear.wounded for member in campaign.band)
    return campaign.set_out(lane, covered=at_risk and under_fire(campaign.level(lane)))


def _liking(campaign: Campaign, rule: RoadRule) -> list[RoadKind]:
    otherwise: list[RoadKind] = ["story", "fight", "scene", "rest", "hard", "duel"]
    if rule != "careful":
        return [rule, *otherwise]
    if needs_rest(campaign.band) or campaign.setbacks:
        return ["rest", "scene", *otherwise]
    unhurt = not any(member.wear.wounded for member in campaign.band)
    return ["hard", *otherwise] if unhurt else otherwise


def with_reward(campaign: Campaign) -> Campaign:
    """Takes a recruit, or else a rest if the band needs one, or else the seed's pick."""
    assert campaign.prize
    gifts = [gift for gift in campaign.prize.gifts if is_of_use(campaign.band, gift)]
    if not gifts:
        return campaign.without_prize()
    wanted = ("recruit", "rest") if needs_rest(campaign.band) else ("recruit",)
    gifts = [gift for gift in gifts if gift.kind in wanted] or gifts
    gift = gifts[campaign.dice % len(gifts)]
    return campaign.rewarded(gift, best_taker(campaign, gift))


def best_taker(campaign: Campaign, gift: Gift) -> str | None:
    """For a charm, a rat of a kind that it suits. Otherwise, the one who gains the most."""
    definition, able = campaign_definition(), takers(campaign.band, gift)
    if not (able and gift.name):
        return None
    if gift.kind == "charm":
        suited = [*definition.charms[gift.name]]
        kinds = {each.name: definition.rats[each.name].kind for each in able}
        return min(kinds, key=lambda name: [*suited, kinds[name]].index(kinds[name]))
    if gift.kind == "move":
        return min(able, key=lambda each: len(each.learnt)).name
    hand = definition.spoils[gift.name].hand
    held = {each.name: each.entry().get(hand) for each in able}
    damage = {name: weapon_stats(arm)["damage"] if arm else 0 for name, arm in held.items()}
    # A rat who shoots has little use for a close weapon.
    shoots = {each.name: hand == "weapon" and "ranged" in each.entry() for each in able}
    return min(held, key=lambda name: (shoots[name], damage[name]))


def _with_satchel_worn(campaign: Campaign) -> Campaign:
    for charm in campaign.satchel:
        wearer = best_taker(campaign, Gift(kind="charm", name=charm))
        campaign = campaign.with_charm_moved(charm, wearer)
    return campaign
