"""What a road offers, who can take it, and what it does to the band."""

from collections.abc import Collection, Iterable
from random import Random

from game.campaign.band import (
    MOST_CHARMS,
    MOST_LEARNT,
    Band,
    Member,
    replaced,
    rested,
    weapon_stats,
    with_charm_on,
)
from game.campaign.definition import MOST_RATS, GiftKind, campaign_definition
from game.content.catalogue import rule_data
from game.content.field_types import Model, Name, Positive
from game.content.rule_table import ingredients


class Gift(Model):
    kind: GiftKind
    # The charm, the move, the weapon or the recruit. A rest has none.
    name: Name | None = None


class Prize(Model):
    """The player takes `picks` of its gifts."""

    gifts: tuple[Gift, ...] = ()
    picks: Positive = 1

    def without(self, gift: Gift) -> "Prize | None":
        """What is still to be picked once this gift is taken."""
        others = tuple(each for each in self.gifts if each != gift)
        return Prize(gifts=others, picks=self.picks - 1) if others and self.picks > 1 else None


class GiftDeck:
    """Deals what a band could use and does not have, and nothing twice."""

    def __init__(self, band: Band, had: Collection[str], random: Random) -> None:
        """`had` names the charms that the band owns, and the rats who have died."""
        definition = campaign_definition()
        owned = {*had, *(name for each in band for name in (each.name, *each.spoils))}
        everything: dict[GiftKind, Iterable[str]] = {
            "charm": definition.charms,
            "move": definition.moves,
            "weapon": definition.spoils,
            "recruit": definition.recruits,
        }
        self._piles: dict[GiftKind, list[Gift]] = {}
        for kind, names in everything.items():
            # Shuffled whole, so that a seed deals much the same whatever the band has taken.
            pile = [Gift(kind=kind, name=name) for name in names]
            random.shuffle(pile)
            self._piles[kind] = [each for each in pile if each.name not in owned]
        # Recruits of a kind that the band lacks come first.
        kinds = {definition.rats[each.name].kind for each in band}
        self._piles["recruit"].sort(key=lambda each: definition.rats[each.name or ""].kind in kinds)
        self._band = band

    def deal(self, kind: GiftKind, among: Collection[str] | None = None) -> list[Gift]:
        """One gift of this kind, or else a charm, or else nothing."""
        for pile in (self._piles[kind], self._piles["charm"]):
            for gift in pile:
                if is_of_use(self._band, gift) and (among is None or gift.name in among):
                    pile.remove(gift)
                    return [gift]
        return []

    def prize(self, kinds: Iterable[GiftKind], picks: int = 1) -> Prize:
        return Prize(gifts=tuple(gift for kind in kinds for gift in self.deal(kind)), picks=picks)


def takers(band: Band, gift: Gift) -> list[Member]:
    """The rats who can be handed this gift. A recruit and a rest are for no one rat."""
    if gift.kind == "charm":
        return [member for member in band if len(member.charms) < MOST_CHARMS]
    if gift.kind == "move":
        return [member for member in band if gift.name and _can_learn(member, gift.name)]
    return list(band) if gift.kind == "weapon" else []


def needs_taker(gift: Gift) -> bool:
    """A charm does not: it can wait in the satchel."""
    return gift.kind in ("move", "weapon")


def is_of_use(band: Band, gift: Gift) -> bool:
    if gift.kind == "recruit":
        return len(band) < MOST_RATS
    return not needs_taker(gift) or bool(takers(band, gift))


def granted(band: Band, gift: Gift, taker: str | None) -> Band:
    if gift.name is None:
        return rested(band)
    if gift.kind == "recruit":
        return (*band, Member(name=gift.name))
    if gift.kind == "charm":
        return with_charm_on(band, gift.name, taker)
    member = next(each for each in band if each.name == taker)
    key = "learnt" if gift.kind == "move" else "spoils"
    return replaced(band, member.changed(**{key: (*getattr(member, key), gift.name)}))


def _can_learn(member: Member, move: str) -> bool:
    entry, moves = member.entry(), rule_data()["moves"]
    parts = [move, *ingredients(move, lambda name: moves[name].get("combines", ()))]
    lacks_point = weapon_stats(entry["weapon"]).get("blunt") and any(
        moves[part].get("needs_point") for part in parts
    )
    return len(member.learnt) < MOST_LEARNT and move not in entry["moves"] and not lacks_point
