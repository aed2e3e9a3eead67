"""What each rat takes with it from one battle to the next."""

from typing import Self

from game.campaign.definition import campaign_definition
from game.content.catalogue import armoury, kind_under, overlaid
from game.content.field_types import Id, Model, Name, Number
from game.content.parsing.faults import Table
from game.content.rule_models import MOST_DICE
from game.world.sheet import Sheet

# Of the Endurance that a battle took, one part in so many is still missing at the next.
LASTING_LOSS_DIVISOR = 4
# Whoever is given a weapon has at least this skill in it.
LEAST_REWARD_SKILL = 3
MOST_LEARNT = MOST_CHARMS = 2
SUPPLIES = ("hope", "handfuls", "draughts")


class Wear(Model):
    """What a rat has lost, not what it has left, so that a save outlives a bestiary change."""

    endurance: Number = 0
    wounded: bool = False
    hope: Number = 0
    handfuls: Number = 0
    draughts: Number = 0


class Member(Model):
    name: Name
    wear: Wear = Wear()
    learnt: tuple[Id, ...] = ()
    spoils: tuple[Id, ...] = ()
    charms: tuple[Id, ...] = ()
    # The foes that it has felled in this run.
    felled: Number = 0

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def worn(self, **changes: object) -> Self:
        return self.changed(wear=self.wear.model_copy(update=changes))

    def rested(self) -> Self:
        return self.changed(wear=Wear())

    def tired(self, endurance: int) -> Self:
        return self.worn(endurance=self.wear.endurance + endurance)

    def after(self, before: Sheet, now: Sheet) -> Self:
        """The member after a victory. One who fell comes back wounded."""
        spent = {
            key: getattr(self.wear, key) + getattr(before, key) - getattr(now, key)
            for key in SUPPLIES
        }
        return self.worn(
            endurance=(now.max_endurance - now.endurance) // LASTING_LOSS_DIVISOR,
            wounded=self.wear.wounded or now.wounds > 0 or not now.standing,
            **spent,
        )

    def fresh(self, rules: str = "skirmish") -> Table:
        """All of its stats as it joined the band."""
        rat = campaign_definition().rats[self.name]
        assert rat.kind
        return overlaid(kind_under(rat.kind, rules), rat.model_dump(exclude_unset=True))

    def left(self, stat: str) -> int:
        """What remains of its Endurance or of a supply. No road takes its last Endurance."""
        remains: int = self.fresh().get(stat, 0) - getattr(self.wear, stat)
        return max(remains, int(stat == "endurance"))

    def entry(self, rules: str = "skirmish") -> Table:
        """The member as a level's file would have it, with its rewards and its wear."""
        fresh = self.fresh(rules)
        return {
            **campaign_definition().rats[self.name].model_dump(exclude_unset=True),
            **{key: self.left(key) for key in SUPPLIES},
            **_arms(fresh, self.spoils, len(self.learnt)),
            "endurance_now": self.left("endurance"),
            "wounded": self.wear.wounded,
            "moves": list(dict.fromkeys((*fresh["moves"], *self.learnt))),
            "traits": [*fresh.get("traits", ()), *self.charms],
        }


Band = tuple[Member, ...]


def weapon_stats(name: str) -> Table:
    spoil = campaign_definition().spoils.get(name)
    return spoil.stats.model_dump(exclude_unset=True) if spoil else dict(armoury()[name])


def drilled(fighter: Table, dice: int) -> dict[str, int]:
    """A fighter's skills, with so many more dice for each of the weapons that it carries."""
    skills = dict(fighter["skills"])
    carried = filter(None, (fighter.get("weapon"), fighter.get("ranged")))
    for skill in sorted({weapon_stats(name)["skill"] for name in carried}):
        skills[skill] = min(skills.get(skill, 0) + dice, MOST_DICE)
    return skills


def _arms(fresh: Table, spoils: tuple[str, ...], dice: int) -> Table:
    arms = {key: fresh[key] for key in ("weapon", "ranged", "favourite") if key in fresh}
    skills = dict(fresh["skills"])
    for name in spoils:
        spoil = campaign_definition().spoils[name]
        if "favourite" in arms and arms["favourite"] == arms.get(spoil.hand):
            arms["favourite"] = name
        arms[spoil.hand] = name
        skills[spoil.stats.skill] = max(skills.get(spoil.stats.skill, 0), LEAST_REWARD_SKILL)
    return arms | {"skills": drilled(arms | {"skills": skills}, dice)}


def rested(band: Band) -> Band:
    return tuple(member.rested() for member in band)


def replaced(band: Band, member: Member) -> Band:
    return tuple(member if each.name == member.name else each for each in band)


def with_charm_on(band: Band, charm: str, wearer: str | None) -> Band:
    """The band with a charm on that rat alone, or on nobody."""
    return tuple(
        member.changed(
            charms=(*(each for each in member.charms if each != charm), charm)
            if member.name == wearer
            else tuple(each for each in member.charms if each != charm)
        )
        for member in band
    )


def soundest(band: Band) -> Member | None:
    """The rat who takes a trade's wound."""
    unhurt = [member for member in band if not member.wear.wounded]
    return max(unhurt, key=lambda member: member.left("endurance"), default=None)


def needs_rest(band: Band) -> bool:
    return 2 * sum(member.wear.wounded for member in band) >= len(band)
