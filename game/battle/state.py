"""What anyone standing at the table can see of a battle, and work out from it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple, get_args

from game.battle import forecast
from game.battle.sheet import Sheet
from game.content.models import Level
from game.rules import harm
from game.rules.moves import MoveEffect
from game.rules.types import AttackKind, Quality, Stance, State
from game.systems import attack_math
from game.systems.actions import draught_gain, targets
from game.systems.conditions import futile, immune, ungrip
from game.systems.damage import knocked_back
from game.systems.holds import breaks_free, strength
from game.world.attacks import Attack, Blow
from game.world.components import Progress
from game.world.fighter import Fighter, Side


class Prospect(NamedTuple):
    """How a blow would leave its target."""

    loss: int
    endurance: int
    weary: bool
    state: State


class BattleState:
    def __init__(self, level: Level, sides: Sequence[Side], progress: Progress) -> None:
        self._sides = sides
        self._progress = progress
        self.refresh_roster(level)

    def refresh_roster(self, level: Level) -> None:
        """Takes note of who is on the field: at the start, and whenever a fighter has joined."""
        self.level, sides = level, self._sides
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

    @property
    def rounds_left(self) -> int | None:
        """Of a goal to hold, this round included."""
        goal = self.level.goal
        return goal.rounds - max(self.round - 1, 0) if goal and goal.rounds else None

    @property
    def vital(self) -> str | None:
        """The fighter whose fall loses its side the battle, if the level's goal names one."""
        return self.level.goal.fighter if self.level.goal else None

    def roster(self, side: int) -> tuple[Sheet, ...]:
        return self._rosters[side]

    def standing(self, side: int) -> list[Sheet]:
        return [sheet for sheet in self._rosters[side] if sheet.state == "standing"]

    def bonus_dice(self, side: int) -> int:
        return self._sides[side].bonus_dice.left

    def targets(self, attacker: str) -> list[str]:
        """The foes that it could attack, were it its turn."""
        fighter = self._fighters[attacker]
        return [foe.name for foe, bar in targets(fighter, self._sides[1 - fighter.side]) if not bar]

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
        striker, struck = _at_blows(striker, struck)
        attack = Attack(attacker, target, "volley" if volley else _kind(striker), move, answer)
        return forecast.of(self.level, attack, striker, struck, bonus)

    def fall_with_extra(self, attacker: str, target: str, move: str | None = None) -> Fraction:
        """The chance to drop the target, counting the second attack of a `double`."""
        striker, struck = _at_blows(self._fighters[attacker], self._fighters[target])
        attack = Attack(attacker, target, _kind(striker), move)
        odds = forecast.of(self.level, attack, striker, struck, False)
        effect, chance = self.level.rule_table.effect(move), odds.fall
        if not effect.extra_attack:
            return chance
        again = Attack(attacker, target, "double")
        if striker.conditions.ruled:
            striker = striker.clone()
            striker.conditions.use_up("attack")
        for result in odds.results:
            if result.outcome == "move" and result.state == "standing":
                second = forecast.of(
                    self.level, again, striker, _left(struck, result, effect), False
                )
                chance += Fraction(result.ways, odds.ways) * second.fall
        return chance

    def without_move(self, blow: Blow) -> Blow:
        """The plain hit that the same dice would land."""
        attack = blow.attack
        qualities: tuple[Quality, ...] = get_args(Quality)
        quality: Quality = next((each for each in qualities if each in blow.terms), "success")
        attacker, target = self._fighters[attack.attacker], self._fighters[attack.target]
        table = self.level.rule_table
        return attack_math.blow(table, attack, attacker, target, blow.fate, "hit", quality)

    def futile(self, move: str, victim: str) -> bool:
        """Whether a move could add nothing against this fighter, even if it worked."""
        return futile(self.level.rule_table.effect(move), self._fighters[victim])

    def wound_chance(self, blow: Blow, bonus: bool = False) -> Fraction:
        return forecast.wound_chance(blow, self._fighters[blow.attack.target], bonus)

    def prospect(self, blow: Blow, knockback: bool = False, wound: bool = False) -> Prospect:
        target = self._fighters[blow.attack.target]
        loss = (knocked_back(blow) if knockback else blow).loss
        after = harm.suffer(target.health, loss, wound, target.identity.minion)
        weary = harm.weary(after.endurance, target.endurance.fatigue)
        return Prospect(loss, after.endurance, weary, after.state)

    def escape_chance(self, held: str, holder: str) -> Fraction:
        """That one try to break free works."""
        own, other = (strength(self.level.rules, self._fighters[name]) for name in (held, holder))
        return _escape_chance(own - other)

    def draught_gain(self, patient: str) -> int:
        return draught_gain(self._fighters[patient])


def _placed(fighter: Fighter, stance: Stance | None, shift: int | None) -> Fighter:
    if stance is None and shift is None:
        return fighter
    placed = fighter.clone()
    placed.footing.stance = stance or fighter.footing.stance
    placed.footing.shift = fighter.footing.shift if shift is None else shift
    return placed


def _kind(striker: Fighter) -> AttackKind:
    return "shot" if striker.footing.stance == "rearward" else "close"


def _at_blows(striker: Fighter, struck: Fighter) -> tuple[Fighter, Fighter]:
    """A holder lets go to attack, so its target is no longer held when the dice fall."""
    if striker.conditions.grip == struck.name and "holding" in striker.conditions.marks:
        striker, struck = striker.clone(), struck.clone()
        ungrip(striker, struck)
    return striker, struck


def _left(struck: Fighter, result: forecast.Result, effect: MoveEffect) -> Fighter:
    """The target as a working move leaves it. Only the stats of the rules in play are read."""
    left = struck.clone()
    left.endurance.now -= result.loss
    left.endurance.wounds += result.wound
    left.vitals.life -= result.life_loss
    left.vitals.breath -= result.loss
    for condition in effect.conditions:
        if not immune(left, condition):
            left.conditions.add(condition)
    return left


@cache
def _escape_chance(lead: int) -> Fraction:
    faces = list(product(range(1, 7), repeat=2))
    return Fraction(sum(breaks_free(own + lead, other) for own, other in faces), len(faces))
