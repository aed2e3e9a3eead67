"""The announced blows that are still to come, and the danger that they add up to (S5)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.battle import forecast
from game.battle.forecast import Odds
from game.rules.health import Health, weary
from game.rules.types import Stance
from game.systems.actions import take_turn
from game.systems.rounds import set_order
from game.systems.special_moves import follow_through
from game.world.attacks import Attack
from game.world.components import Intent
from game.world.events import ExchangeRolled, Lapse, Lapsed, StanceTaken, Turned
from game.world.profile import Profile
from game.world.steps import DeclareAnswer, Strike
from game.world.world import World


class Incoming(NamedTuple):
    """An announced attack, as it will be made if nothing changes before its turn."""

    # With the target and the move that it will really have. If it is spoilt, as it was announced.
    attack: Attack
    # Why it cannot be made. Its fighter then loses its action, or chooses a plain blow.
    spoilt: Lapse | None
    # The trait or the condition that turns it on another fighter.
    turned_by: str | None
    # The two fighters as they will be, and the target's health now.
    attacker: Profile
    target: Profile
    health: Health
    # The second strike that its move earns if it works, as a `double` does.
    extra: "Incoming | None" = None

    @property
    def chooses_again(self) -> bool:
        """Whether it lapses but leaves its fighter the action, and so a plain blow at anyone."""
        return self.spoilt not in (None, "no-action")

    @property
    def odds(self) -> Odds:
        """With no bonus die, Hope or answer. They mean nothing if it is spoilt."""
        return forecast.odds(self.attack, self.attacker, self.target, self.health, False)


class Danger(NamedTuple):
    """What all the blows coming at one fighter add up to, if it takes each of them in full."""

    blows: int
    loss: Fraction
    fall: Fraction
    # The chance of at least one new wound.
    wound: Fraction


def incoming(world: World, stances: Mapping[str, Stance]) -> list[Incoming]:
    """In order of action. The real turns are taken on a fork, with no die rolled."""
    if not _announced(world):
        return []
    with closing(world.fork()) as fork:
        for name, stance in stances.items():
            fork.emit(StanceTaken(name, stance, False))
        return _turns(fork)


def incoming_after(world: World, user: str, move: str, foe: str) -> list[Incoming]:
    """As they would be once this move or answer had worked, leaving its damage aside."""
    if not _announced(world):
        return []
    with closing(world.fork()) as fork:
        follow_through(fork, move, fork.fighters[user], fork.fighters[foe], "double")
        return _turns(fork)


def _announced(world: World) -> bool:
    return any(fighter.intent for fighter in world.fighters.values())


def _turns(fork: World) -> list[Incoming]:
    if not fork.progress.order:
        set_order(fork)
    return [each for name in fork.progress.order for each in _turn(fork, name)]


def _turn(world: World, name: str) -> Iterator[Incoming]:
    fighter, seen = world.fighters[name], len(world.events)
    intent: Intent | None = fighter.intent
    world.steps.clear()
    take_turn(world, fighter)
    if not (intent and intent.action == "attack" and intent.target):
        return
    told = world.events[seen:]
    spoilt = next((each.why for each in told if isinstance(each, Lapsed)), None)
    turned_by = next((each.effect for each in reversed(told) if isinstance(each, Turned)), None)
    attack = Attack(name, intent.target, fighter.profile.attack_kind(), intent.move)
    if not spoilt:
        step = world.steps[-1]
        assert isinstance(step, DeclareAnswer | Strike)
        attack = step.attack
    health = world.fighters[attack.target].health
    extra = None if spoilt else _extra(world, attack)
    yield Incoming(attack, spoilt, turned_by, *world.profiles(attack), health, extra)


def _extra(world: World, attack: Attack) -> Incoming | None:
    """The attack that the systems add once the move has worked, leaving its damage aside."""
    if not world.table.effect(attack.move).extra_attack:
        return None
    with closing(world.fork()) as fork:
        user, foe = fork.fighters[attack.attacker], fork.fighters[attack.target]
        fork.steps.clear()
        # Any roll of the attack uses up the game master's numbers for it.
        fork.emit(ExchangeRolled(*attack[:2], (), {}, 0, (), {}, 0))
        follow_through(fork, attack.move, user, foe, "double")
        added = (step.attack for step in fork.steps if isinstance(step, Strike))
        second = next(added, None)
        extra = second and Incoming(second, None, None, *fork.profiles(second), foe.health)
    world.enter()
    return extra


def dangers(blows: Iterable[Incoming]) -> dict[str, Danger]:
    """By target. Each blow meets the losses and wounds of those before it, but not their moves."""
    by_target: defaultdict[str, list[Incoming]] = defaultdict(list)
    for blow in blows:
        if not blow.spoilt:
            by_target[blow.attack.target].append(blow)
    return {name: _danger(each) for name, each in by_target.items()}


@lru_cache(1024)
def _leaves(blow: Incoming, health: Health) -> Mapping[Health, Fraction]:
    """Each way that a blow and its second strike can leave the target, with its chance."""
    if health.state != "standing":
        return {health: Fraction(1)}
    target = blow.target.but(weary=weary(health.endurance, blow.target.stats.fatigue))
    odds = forecast.odds(blow.attack, blow.attacker, target, health, False)
    chances: defaultdict[Health, Fraction] = defaultdict(Fraction)
    for result in odds.results:
        after, chance = target.after(health, result[2:5]), Fraction(result.ways, odds.ways)
        if blow.extra and result.outcome == "move":
            for last, share in _leaves(blow.extra, after).items():
                chances[last] += chance * share
        else:
            chances[after] += chance
    return chances


def _danger(blows: list[Incoming]) -> Danger:
    start = blows[0].health
    chances = {start: Fraction(1)}
    for blow in blows:
        after: defaultdict[Health, Fraction] = defaultdict(Fraction)
        for health, chance in chances.items():
            for left, share in _leaves(blow, health).items():
                after[left] += chance * share
        chances = after
    lost = (chance * (start.endurance - each.endurance) for each, chance in chances.items())
    fallen = (chance for each, chance in chances.items() if each.state != "standing")
    wounded = (chance for each, chance in chances.items() if each.wounds > start.wounds)
    return Danger(len(blows), *[sum(each, Fraction(0)) for each in (lost, fallen, wounded)])
