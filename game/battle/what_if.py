"""The forecast for fighters placed otherwise than they are, for a policy to plan with."""

# The caches are the class's, not each level's: their size is bounded however many levels are met.
# ruff: noqa: B019

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.battle import forecast
from game.content.models import Level
from game.rules import brawl, harm
from game.rules.moves import lands
from game.rules.types import AttackKind, Mark, Outcome, Ruled, Stance
from game.systems import attack_math, rounds
from game.systems.special_moves import may_answer, move_bar
from game.world.attacks import Attack
from game.world.create_fighter import muster
from game.world.fighter import Fighter

_PRECEDENCE = {
    "fate": rounds.by_stance,
    "brawl": rounds.by_reaction,
    "skirmish": rounds.by_stance_then_reaction,
}

# The Endurance or Breath lost, the Life lost, and whether it wounds. A bare tuple, since policies
# keep thousands, and the garbage collector goes on visiting named ones.
Hurt = tuple[int, int, bool]
Landing = tuple[float, bool, Hurt]
_UNHURT: Hurt = (0, 0, False)


class Posture(NamedTuple):
    """All that can change about a fighter and bears on the roll of an attack."""

    name: str
    stance: Stance = "open"
    shift: int = 0
    marks: tuple[Mark, ...] = ()
    weary: bool = False
    ruled: tuple[tuple[Ruled, int], ...] = ()


class Health(NamedTuple):
    endurance: int
    wounds: int
    life: int
    breath: int


class Spread(NamedTuple):
    """A forecast in floats. Each landing is its chance, whether the move works, and the hurt."""

    landings: tuple[Landing, ...]
    hit: float
    move: float
    answer: float


class WhatIf:
    """Knows the level and no battle, so that what it has worked out serves every battle."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._fighters = {each.name: each for side in muster(level) for each in side.roster}

    def after(self, name: str, health: Health, hurt: Hurt) -> Health | None:
        """What a fighter has left after a blow. None if it falls."""
        loss, life_loss, wound = hurt
        if self.level.rules == "brawl":
            life, breath = health.life - life_loss, health.breath - loss
            return (
                Health(0, 0, life, breath) if brawl.state_at(life, breath) == "standing" else None
            )
        before = harm.Aftermath(health.endurance, health.wounds, "standing")
        left = harm.suffer(before, loss, wound, self._fighters[name].identity.minion)
        return Health(left.endurance, left.wounds, 0, 0) if left.state == "standing" else None

    @lru_cache(2048)
    def _placed(self, posture: Posture) -> Fighter:
        fighter = self._fighters[posture.name].clone()
        fighter.footing.stance, fighter.footing.shift = posture.stance, posture.shift
        fighter.conditions.marks, fighter.conditions.ruled = posture.marks, posture.ruled
        fighter.endurance.now = fighter.endurance.fatigue - posture.weary
        return fighter

    @lru_cache(8192)
    def spread(
        self,
        attacker: Posture,
        target: Posture,
        move: str | None,
        answer: str | None = None,
        volley: bool = False,
        bonus: bool = False,
    ) -> Spread:
        shooting = attacker.stance == "rearward"
        kind: AttackKind = "volley" if volley else "shot" if shooting else "close"
        attack = Attack(attacker.name, target.name, kind, move, answer)
        user, foe = self._placed(attacker), self._placed(target)
        if self.level.rules == "brawl":
            odds = forecast.of(self.level, attack, user, foe, bonus)
            results = [(r.ways, r.outcome, (r.loss, r.life_loss, r.wound)) for r in odds.results]
            return _gathered(results)
        return _gathered(self._under_fate_dice(attack, user, foe, bonus))

    @lru_cache(4096)
    def _blows(self, *bearing_on_them: object) -> dict[object, tuple[int, float]]:
        """The loss and the chance of a wound for each verdict, filled in as they are met."""
        return {}

    def _under_fate_dice(
        self, attack: Attack, user: Fighter, foe: Fighter, bonus: bool
    ) -> Iterator[tuple[float, Outcome, Hurt]]:
        """The forecast's own steps, but each blow is reckoned once for every stance and mark."""
        table, weapon = self.level.rule_table, user.weapon(attack.ranged)
        saving = foe.weary, foe.conditions.ruled
        blows = self._blows(user.name, weapon.name, foe.name, saving, attack.move)
        aim = attack_math.aim(table, attack, user, foe)
        for verdict, ways in forecast.verdicts(aim, weapon, bonus):
            if not lands(outcome := verdict[1]):
                yield ways, outcome, _UNHURT
                continue
            if verdict not in blows:
                blow = attack_math.blow(table, attack, user, foe, *verdict)
                blows[verdict] = blow.loss, float(forecast.wound_chance(blow, foe))
            loss, wounding = blows[verdict]
            if wounding < 1:
                yield ways * (1 - wounding), outcome, (loss, 0, False)
            if wounding:
                yield ways * wounding, outcome, (loss, 0, True)

    @lru_cache(2048)
    def moves(self, attacker: Posture, target: Posture) -> tuple[str, ...]:
        """Those it could declare, if it still has the handfuls that it began with."""
        user, foe = self._placed(attacker), self._placed(target)
        shot = attacker.stance == "rearward"
        return tuple(move.name for move in user.skills.moves if not move_bar(move, user, foe, shot))

    @lru_cache(2048)
    def answers(self, attacker: Posture, target: Posture) -> tuple[str, ...]:
        user, foe = self._placed(target), self._placed(attacker)
        known = user.skills.answers if may_answer(user, attacker.stance == "rearward") else ()
        return tuple(move.name for move in known if not move_bar(move, user, foe, False))

    @lru_cache(2048)
    def precedence(self, posture: Posture) -> tuple[int, ...]:
        """The lower acts first. A tie goes to the side with the initiative."""
        return _PRECEDENCE[self.level.rules](self._placed(posture))


def _gathered(results: Iterable[tuple[float, Outcome, Hurt]]) -> Spread:
    ways = dict.fromkeys(("move", "hit", "fended", "miss", "answer"), 0.0)
    landings: dict[tuple[bool, Hurt], float] = {}
    for count, outcome, hurt in results:
        ways[outcome] += count
        if lands(outcome):
            key = outcome == "move", hurt
            landings[key] = landings.get(key, 0) + count
    total = sum(ways.values())
    return Spread(
        tuple([(count / total, worked, hurt) for (worked, hurt), count in landings.items()]),
        (ways["hit"] + ways["move"]) / total,
        ways["move"] / total,
        ways["answer"] / total,
    )
