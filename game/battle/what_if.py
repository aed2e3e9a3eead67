"""The forecast for fighters placed otherwise than they are, for a policy to plan with."""

from functools import lru_cache
from typing import NamedTuple

from game.battle import forecast
from game.content.models import Level
from game.rules import brawl, harm
from game.rules.moves import lands
from game.rules.words import AttackKind, Mark, Stance
from game.systems import rounds
from game.systems.special_moves import may_answer, move_bar
from game.world.attacks import Attack
from game.world.fighters import Fighter
from game.world.muster import muster

_PRECEDENCE = {
    "fate": rounds.by_stance,
    "brawl": rounds.by_reaction,
    "skirmish": rounds.by_stance_then_reaction,
}


class Posture(NamedTuple):
    """All that can change about a fighter and bears on the roll of an attack."""

    name: str
    stance: Stance = "open"
    shift: int = 0
    marks: tuple[Mark, ...] = ()
    weary: bool = False


class Health(NamedTuple):
    endurance: int
    wounds: int
    life: int
    breath: int


class Hurt(NamedTuple):
    """`loss` is Endurance, or Breath in a brawl."""

    loss: int
    life_loss: int = 0
    wound: bool = False


class Spread(NamedTuple):
    """A forecast in floats. Each landing is its chance, whether the move works, and the hurt."""

    landings: tuple[tuple[float, bool, Hurt], ...]
    hit: float
    move: float
    answer: float


class WhatIf:
    """Knows the level and no battle, so that what it has worked out serves every battle."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._fighters = {each.name: each for side in muster(level) for each in side.roster}
        self._placed = lru_cache(2048)(self._place)
        self.spread = lru_cache(8192)(self._spread)
        self.moves = lru_cache(4096)(self._moves)
        self.answers = lru_cache(4096)(self._answers)
        self.precedence = lru_cache(2048)(self._precedence)

    def after(self, name: str, health: Health, hurt: Hurt) -> Health | None:
        """What a fighter has left after a blow. None if it falls."""
        if self.level.rules == "brawl":
            life, breath = health.life - hurt.life_loss, health.breath - hurt.loss
            return (
                Health(0, 0, life, breath) if brawl.state_at(life, breath) == "standing" else None
            )
        before = harm.Aftermath(health.endurance, health.wounds, "standing")
        left = harm.suffer(before, hurt.loss, hurt.wound, self._fighters[name].identity.minion)
        return Health(left.endurance, left.wounds, 0, 0) if left.state == "standing" else None

    def _place(self, posture: Posture) -> Fighter:
        fighter = self._fighters[posture.name].clone()
        fighter.footing.stance, fighter.footing.shift = posture.stance, posture.shift
        fighter.conditions.marks = posture.marks
        fighter.endurance.now = fighter.endurance.fatigue - posture.weary
        return fighter

    def _spread(
        self,
        attacker: Posture,
        target: Posture,
        move: str | None = None,
        answer: str | None = None,
        kind: AttackKind | None = None,
        bonus: bool = False,
    ) -> Spread:
        kind = kind or ("shot" if attacker.stance == "rearward" else "close")
        attack = Attack(attacker.name, target.name, kind, move, answer)
        odds = forecast.of(self.level, attack, self._placed(attacker), self._placed(target), bonus)
        total, answered = odds.ways, 0
        ways: dict[tuple[bool, Hurt], int] = {}
        for count, outcome, loss, life_loss, wound, _ in odds.results:
            if lands(outcome):
                landing = outcome == "move", Hurt(loss, life_loss, wound)
                ways[landing] = ways.get(landing, 0) + count
            elif outcome == "answer":
                answered += count
        return Spread(
            tuple([(count / total, *landing) for landing, count in ways.items()]),
            sum(ways.values()) / total,
            sum([count for (worked, _), count in ways.items() if worked]) / total,
            answered / total,
        )

    def _moves(self, attacker: Posture, target: Posture) -> tuple[str, ...]:
        """Those it could declare, if it still has the handfuls that it began with."""
        user, foe = self._placed(attacker), self._placed(target)
        shot = attacker.stance == "rearward"
        return tuple(move.name for move in user.skills.moves if not move_bar(move, user, foe, shot))

    def _answers(self, attacker: Posture, target: Posture) -> tuple[str, ...]:
        user, foe = self._placed(target), self._placed(attacker)
        known = user.skills.answers if may_answer(user, attacker.stance == "rearward") else ()
        return tuple(move.name for move in known if not move_bar(move, user, foe, False))

    def _precedence(self, posture: Posture) -> tuple[int, ...]:
        """The lower acts first. A tie goes to the side with the initiative."""
        return _PRECEDENCE[self.level.rules](self._placed(posture))
