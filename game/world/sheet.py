"""A fighter as policies and the window see it: every stat, and no way to change one."""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

from game.rules.health import Health
from game.rules.types import Ruled, Stance, State
from game.rules.weapons import Weapon
from game.world.profile import Profile

if TYPE_CHECKING:
    from game.world.fighter import Fighter


def _reads(path: str) -> Any:
    return property(attrgetter(f"_fighter.{path}"))


def _optional(component: str, field: str) -> Any:
    """A number of a component that the fighter may lack, and 0 if it does."""
    return property(lambda sheet: getattr(getattr(sheet._fighter, component), field, 0))


def _written(stat: str) -> Any:
    """A stat as the level wrote it, whether or not the rules in play use it."""
    return property(lambda sheet: sheet._fighter.identity.entry.stat(stat) or 0)


class Sheet:
    """Follows the battle as it goes. Points and supplies that the rules do not use are 0."""

    __slots__ = ("_fighter",)

    name: str = _reads("name")
    side: int = _reads("side")
    # Its entry in the bestiary, if it has one.
    kind: str | None = _reads("identity.entry.kind")
    # All that bears on its attacks and on those against it, as it is now.
    profile: Profile = _reads("profile")
    large: bool = _reads("stats.large")
    minion: bool = _reads("stats.minion")
    vital: bool = _reads("stats.vital")
    state: State = _reads("health.state")
    standing: bool = _reads("standing")
    stance: Stance = _reads("profile.stance")
    shift: int = _reads("profile.shift")
    reaction: int = _reads("profile.modified_reaction")
    # Its conditions, and whether it is holding, knocked back or surprised.
    marks: tuple[str, ...] = _reads("profile.marks")
    # The same with its traits.
    effect_names: frozenset[str] = _reads("profile.effect_names")
    # Who holds it, or whom it holds.
    grip: str | None = _reads("grip")
    failed_struggles: int = _optional("held", "failed_struggles")
    # What the game master has added to the numbers of its next rolls.
    ruled: tuple[tuple[Ruled, int], ...] = _reads("profile.adjustments")

    # Its Endurance, wounds, Life, Breath and state together.
    vitals: Health = _reads("health")
    endurance: int = _reads("health.endurance")
    max_endurance: int = _reads("stats.full_health.endurance")
    fatigue: int = _reads("stats.fatigue")
    weary: bool = _reads("profile.weary")
    wounds: int = _reads("health.wounds")
    life: int = _reads("health.life")
    max_life: int = _reads("stats.full_health.life")
    breath: int = _reads("health.breath")
    max_breath: int = _reads("stats.full_health.breath")

    hope: int = _optional("hope", "left")
    # Its own, in a level where the side does not pool them.
    bonus_dice: int = _optional("own_bonus_dice", "left")
    handfuls: int = _optional("handfuls", "left")
    draughts: int = _optional("draughts", "left")

    body: int = _written("body")
    damage_bonus: int = _written("damage_bonus")
    combat: int = _written("combat")
    force: int = _written("force")
    parry: int = _written("parry")
    shield: int = _written("shield")
    armour: int = _reads("stats.armour")
    armour_bonus: int = _reads("stats.armour_bonus")
    armed: bool = _reads("profile.armed")
    archer: bool = _reads("profile.archer")
    ranged: Weapon | None = _reads("stats.ranged_weapon")
    strength: int = _reads("profile.strength")

    def __init__(self, fighter: "Fighter") -> None:
        self._fighter = fighter

    def __repr__(self) -> str:
        return f"<Sheet of {self.name}>"

    def skill(self, name: str) -> int:
        return self.profile.skill(name)

    def last_round_of(self, condition: str) -> int:
        """The round at whose end this condition expires, or 0 if none does."""
        return self._fighter.last_rounds.get(condition, 0)

    def immune_to(self, condition: str) -> bool:
        """Whether it has shaken this condition off too lately to be given it again (M5)."""
        return self._fighter.immune_to(condition)

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(effect.name for effect in self._fighter.effects if effect.trait)

    @property
    def due(self) -> bool:
        """Whether its turn in this round is still to come."""
        return self._fighter.due is not None

    @property
    def has_covered(self) -> bool:
        """Whether it has already taken an ally's blow in this round or this volley."""
        return self._fighter.has_covered is not None

    @property
    def wounded(self) -> bool:
        return self.wounds > 0

    @property
    def weapon(self) -> Weapon:
        """What it fights with in close combat now: bare hands if it is disarmed."""
        return self.profile.weapon()

    @property
    def spare_weapons(self) -> tuple[Weapon, ...]:
        """The others that it could draw, in a level where each attack chooses its weapon."""
        carried = self.profile.stats.carried_weapons
        return tuple(each for each in self.profile.close_weapons[1:] if each in carried)

    @property
    def reach(self) -> int:
        """With the modifiers that hold whoever attacks it."""
        terms = self.profile.reach_terms()
        return sum(terms.values()) if terms else self.profile.reach

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move.name for move in self._fighter.stats.moves)

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(move.name for move in self._fighter.stats.answers)

    @property
    def points(self) -> int:
        """What stands between it and a fall: Endurance, or the lesser of Life and Breath."""
        endurance = self._fighter.endurance
        return endurance.now if endurance else min(self.life, self.breath)

    @property
    def health(self) -> float:
        """The same as a share of the most that it can have, from 0 to 1."""
        if endurance := self._fighter.endurance:
            return endurance.now / endurance.maximum
        return min(self.life / self.max_life, self.breath / self.max_breath)

    # Released programs read these two, which were named before conditions were data.

    @property
    def blinded_through(self) -> int:
        return self.last_round_of("blinded")

    @property
    def just_stood(self) -> bool:
        return self.immune_to("prone")
