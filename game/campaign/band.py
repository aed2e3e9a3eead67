"""What each rat takes with it from one battle to the next."""

from typing import Any, Self

from game.campaign.definition import campaign_definition
from game.content.field_types import Id, Model, Name, Number
from game.content.models import FighterEntry, Level
from game.world.sheet import Sheet

# Of the Endurance that a battle took, one part in so many is still missing at the next.
LASTING_LOSS_DIVISOR = 4
# Whoever is given a weapon has at least this skill in it.
LEAST_REWARD_SKILL = 3
_SUPPLIES = ("hope", "handfuls", "draughts")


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

    def rested(self) -> Self:
        return self.model_copy(update={"wear": Wear()})

    def after(self, before: Sheet, now: Sheet) -> Self:
        """The member after a battle. One who fell comes back wounded."""
        spent = {
            key: getattr(self.wear, key) + getattr(before, key) - getattr(now, key)
            for key in _SUPPLIES
        }
        wear = Wear(
            endurance=(now.max_endurance - now.endurance) // LASTING_LOSS_DIVISOR,
            wounded=self.wear.wounded or now.wounds > 0 or not now.standing,
            **spent,
        )
        return self.model_copy(update={"wear": wear})

    def entry(self, fresh: FighterEntry, level: Level) -> FighterEntry:
        """The member's entry for a level: `fresh`, with its rewards and its wear applied."""
        wear = self.wear
        left = {key: max(getattr(fresh, key) - getattr(wear, key), 0) for key in _SUPPLIES}
        changes = {
            "endurance_now": max((fresh.endurance or 0) - wear.endurance, 1),
            "wounded": wear.wounded,
            "moves": tuple(dict.fromkeys((*(fresh.moves or ()), *self.learnt))),
        }
        return fresh.model_copy(update=changes | left | self._arms(fresh, level))

    def _arms(self, fresh: FighterEntry, level: Level) -> dict[str, Any]:
        hands = {"weapon": fresh.weapon, "ranged": fresh.ranged}
        skills, favourite = dict(fresh.skills), fresh.favourite
        for name in self.spoils:
            spoil = campaign_definition().spoils[name]
            if favourite and favourite == hands[spoil.hand]:
                favourite = name
            hands[spoil.hand] = name
            skills[spoil.stats.skill] = max(skills.get(spoil.stats.skill, 0), LEAST_REWARD_SKILL)
        # Each move learnt comes with one more die.
        for skill in {level.weapons[name].skill for name in hands.values() if name}:
            skills[skill] = skills.get(skill, 0) + len(self.learnt)
        return {**hands, "skills": skills, "favourite": favourite}


Band = tuple[Member, ...]


def needs_rest(band: Band) -> bool:
    return 2 * sum(member.wear.wounded for member in band) >= len(band)
