"""Plays a campaign with no window."""

from game import Battle, SeededDice, load_policy
from game.campaign.band import Member, Wear, needs_rest
from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign
from game.policies.protocol import play
from game.records.record import Record


def fought(campaign, rats="tactician"):
    """The record of the battle in hand, played out."""
    with Battle(campaign.level(), SeededDice(campaign.battle_seed)) as battle:
        play(battle, [load_policy(rats), load_policy(campaign.opponent)])
        return Record.of(battle)


def plain_choice(campaign):
    """A recruit; else a rest if half the band is wounded; else a weapon, a move or a rest."""
    tired = ["rest"] * needs_rest(campaign.band)
    liking = ["recruit", *tired, "weapon", "move", "rest"]
    return min(campaign.rewards(), key=lambda reward: liking.index(reward.kind))


def won(campaign):
    """After the next victory, however many tries it takes."""
    target = campaign.won + 1
    while campaign.won < target:
        campaign = campaign.fallen_back()
        campaign = campaign.after(fought(campaign))
    return campaign


def at(chapter, difficulty="easy", seed=1, **changes):
    """A campaign that has come to this chapter."""
    number = [each.name for each in campaign_definition().chapters].index(chapter)
    return Campaign.begin(seed, difficulty).model_copy(update={"won": number, **changes})


def veterans():
    """As large, as gifted and as hurt as a band can be."""
    worn = Wear(endurance=4, wounded=True, hope=1)
    gifts = {"learnt": ("stun", "fell"), "spoils": ("razor", "wishbone-bow")}
    first, *others = (rat.name for rat in campaign_definition().band)
    return (
        Member(name=first, wear=worn, **gifts),
        *(Member(name=name, wear=worn) for name in (*others, "Comfrey", "Spelt")),
    )
