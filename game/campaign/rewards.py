"""The three rewards that a victory offers, and what each does to the band."""

from random import Random
from typing import Literal, NamedTuple

from game.campaign.band import Band, Member, needs_rest
from game.campaign.battles import RATS, band_level
from game.campaign.definition import campaign_definition

OFFERED = 3
MOST_LEARNT = 2


class Reward(NamedTuple):
    kind: Literal["rest", "recruit", "move", "weapon"]
    # Who joins, learns or is armed, and the move or the weapon.
    name: str = ""
    gift: str = ""


REST = Reward("rest")


def draw_rewards(band: Band, room: int, random: Random) -> list[Reward]:
    """Draws the rewards to offer, of different kinds while enough kinds are of any use."""
    rests = [REST] * (granted(band, REST) != band)
    piles = [rests, _recruits(band, room), _moves(band), _weapons(band)]
    for pile in piles:
        random.shuffle(pile)
    random.shuffle(piles)
    if needs_rest(band):
        piles.sort(key=lambda pile: pile is not rests)
    dealt = [pile[turn] for turn in range(OFFERED) for pile in piles if turn < len(pile)]
    return dealt[:OFFERED]


def granted(band: Band, reward: Reward) -> Band:
    if reward.kind == "rest":
        return tuple(member.rested() for member in band)
    if reward.kind == "recruit":
        return (*band, Member(name=reward.name))
    key = "learnt" if reward.kind == "move" else "spoils"
    return tuple(
        member.model_copy(update={key: (*getattr(member, key), reward.gift)})
        if member.name == reward.name
        else member
        for member in band
    )


def _recruits(band: Band, room: int) -> list[Reward]:
    names = {member.name for member in band}
    free = [rat.name for rat in campaign_definition().recruits if rat.name not in names]
    return [Reward("recruit", name) for name in free if len(band) < room]


def _moves(band: Band) -> list[Reward]:
    level, rewards = band_level(band), []
    for member, entry in zip(band, level.sides[RATS].fighters, strict=True):
        blunt = entry.weapon is None or level.weapons[entry.weapon].blunt
        rewards += [
            Reward("move", member.name, move)
            for move in campaign_definition().moves
            if len(member.learnt) < MOST_LEARNT
            and move not in (entry.moves or ())
            and not (blunt and level.rule_table.moves[move].needs_point)
        ]
    return rewards


def _weapons(band: Band) -> list[Reward]:
    """The weapon rewards still available. Each weapon is given only once."""
    taken, rats = {name for member in band for name in member.spoils}, campaign_definition().rats
    return [
        Reward("weapon", member.name, name)
        for name, spoil in campaign_definition().spoils.items()
        for member in band
        if name not in taken and rats[member.name].kind in spoil.kinds
    ]
