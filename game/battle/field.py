"""What anyone standing at the table can see of a battle, and work out from it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from game.battle import forecast
from game.battle.sheets import Sheet
from game.content.models import Level
from game.rules import harm
from game.rules.words import AttackKind, Stance, State
from game.systems.actions import draught_gain
from game.systems.blows import knocked_back
from game.systems.conditions import futile, ungrip
from game.world.attacks import Attack, Blow
from game.world.components import Progress
from game.world.fighters import Fighter, Side


class Prospect(NamedTuple):
    """How a blow would leave its target."""

    loss: int
    endurance: int
    weary: bool
    state: State


class Field:
    def __init__(self, level: Level, sides: Sequence[Side], progress: Progress) -> None:
        self.level = level
        self._sides = sides
        self._progress = progress
        self._fighters = {each.name: each for side in sides for each in side.roster}
        self.fighters: Mapping[str, Sheet] = MappingProxyType(
            {name: Sheet(fighter) for name, fighter in self._fighters.items()}
        )
        self._rosters = [tuple(self.fighters[each.name] for each in side.roster) for side in sides]

    @property
    def round(self) -> int:
        """0 until the volleys are over."""
        return self._progress.round

    @property
    def initiative(self) -> int:
        return self._progress.initiative

    @property
    def order(self) -> tuple[str, ...]:
        """This round's order of action: empty while stances or shifts are being declared."""
        return self._progress.order

    @property
    def over(self) -> bool:
        return self._progress.over

    @property
    def winner(self) -> int | None:
        """The winning side: None for a draw, and until the battle is over."""
        return self._progress.winner

    def roster(self, side: int) -> tuple[Sheet, ...]:
        return self._rosters[side]

    def standing(self, side: int) -> list[Sheet]:
        return [sheet for sheet in self._rosters[side] if sheet.state == "standing"]

    def bonus_dice(self, side: int) -> int:
        return self._sides[side].bonus_dice.left

    def forecast(
        self,
        attacker: str,
        target: str,
        move: str | None = None,
        answer: str | None = None,
        *,
        volley: bool = False,
        bonus: bool = False,
        stance: Stance | None = None,
        target_stance: Stance | None = None,
        shift: int | None = None,
        target_shift: int | None = None,
    ) -> forecast.Odds:
        """The odds of an attack as things stand, or with other stances or shifts."""
        striker = _placed(self._fighters[attacker], stance, shift)
        struck = _placed(self._fighters[target], target_stance, target_shift)
        if striker.conditions.grip == target and "holding" in striker.conditions.marks:
            # A holder lets go to attack, so its target is no longer held when the dice fall.
            striker, struck = striker.clone(), struck.clone()
            ungrip(striker, struck)
        shooting = striker.footing.stance == "rearward"
        kind: AttackKind = "volley" if volley else "shot" if shooting else "close"
        brawl = self.level.rules == "brawl"
        reckon = forecast.under_opposed_dice if brawl else forecast.under_fate_dice
        attack = Attack(attacker, target, kind, move, answer)
        return reckon(self.level.move_table, attack, striker, struck, bonus)

    def futile(self, move: str, victim: str) -> bool:
        """Whether a move could add nothing against this fighter, even if it worked."""
        return futile(self.level.move_table.effect(move), self._fighters[victim])

    def wound_chance(self, blow: Blow, bonus: bool = False) -> Fraction:
        return forecast.wound_chance(blow, self._fighters[blow.attack.target], bonus)

    def prospect(self, blow: Blow, knockback: bool = False, wound: bool = False) -> Prospect:
        target = self._fighters[blow.attack.target]
        loss = (knocked_back(blow) if knockback else blow).loss
        after = harm.suffer(target.health, loss, wound, target.identity.minion)
        weary = harm.weary(after.endurance, target.endurance.fatigue)
        return Prospect(loss, after.endurance, weary, after.state)

    def draught_gain(self, patient: str) -> int:
        return draught_gain(self._fighters[patient])


def _placed(fighter: Fighter, stance: Stance | None, shift: int | None) -> Fighter:
    if stance is None and shift is None:
        return fighter
    placed = fighter.clone()
    placed.footing.stance = stance or fighter.footing.stance
    placed.footing.shift = fighter.footing.shift if shift is None else shift
    return placed
