"""What anyone standing at the table can see of a battle, and work out from it."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from fractions import Fraction
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple, get_args

from game.battle import forecast
from game.battle.forecast import Odds, Result
from game.battle.incoming import Danger, Incoming, dangers, incoming, incoming_after
from game.content.models import Level
from game.rules.chances import success_chance
from game.rules.health import weary
from game.rules.moves import PLAIN_HIT
from game.rules.types import Quality, Stance, State
from game.systems import attack_math
from game.systems.actions import draught_gain
from game.systems.conditions import futile, let_go
from game.systems.damage import deliver, deliver_in_brawl
from game.systems.holds import after_letting_go, breaks_free, struggle_bonus
from game.systems.knockback import with_knockback
from game.systems.opening import battle_tn
from game.systems.rounds import set_order
from game.systems.special_moves import answer_offers
from game.systems.supplies import spend_handful
from game.systems.targeting import covering, targets
from game.world.attacks import Attack, Blow
from game.world.components import Intent
from game.world.decisions import NO_ANSWER
from game.world.events import ExchangeRolled
from game.world.profile import Profile
from game.world.sheet import Sheet
from game.world.steps import Strike
from game.world.world import World


class Prospect(NamedTuple):
    """How a blow would leave its target."""

    loss: int
    endurance: int
    weary: bool
    state: State


class BattleState:
    """Reads a world, whether a live battle's or a replay's, and never changes it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._progress = world.progress
        self._fighters = world.fighters
        self.fighters: Mapping[str, Sheet] = {}
        self.refresh_roster()

    def refresh_roster(self) -> None:
        """Takes note of the level and who is on the field: at the start, and after a ruling."""
        self.level = self._world.level
        if len(self.fighters) == len(self._fighters):
            return
        self._rosters = [tuple(map(Sheet, side.roster)) for side in self._world.sides]
        self.fighters = MappingProxyType({each.name: each for s in self._rosters for each in s})

    def call_roll(self, level: Level) -> None:
        """The released name of `refresh_roster`, which finds the level by itself."""
        self.refresh_roster()

    @property
    def round(self) -> int:
        """0 until the volleys are over."""
        return self._progress.round

    @property
    def volley(self) -> int:
        """The number of the volley under way, or 0."""
        return self._progress.volley

    @property
    def initiative(self) -> int:
        return self._progress.initiative

    @property
    def order(self) -> tuple[str, ...]:
        """This round's order of action: empty while stances or shifts are being declared."""
        return self._progress.order

    @property
    def actor(self) -> str | None:
        """Whose turn it is."""
        return self._progress.actor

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
        return [sheet for sheet in self._rosters[side] if sheet.standing]

    def bonus_dice(self, side: int) -> int:
        """All that could join a roll of this side: its pool, or its standing fighters' own."""
        if self._world.table.options.pooled_bonus_dice:
            return self._world.sides[side].bonus_dice.left
        return sum(each.bonus_dice for each in self.standing(side))

    def targets(self, attacker: str) -> list[str]:
        """The foes that it could attack, were it its turn."""
        fighter = self._fighters[attacker]
        foes = targets(self._world, fighter)
        return [foe.name for foe, restriction in foes if not restriction]

    def target_of(self, attacker: str, target: str, volley: bool = False) -> str:
        """Who would take an attack on this target: the target itself, or an ally who covers it."""
        kind = "volley" if volley else self._fighters[attacker].profile.attack_kind()
        cover = covering(self._world, Attack(attacker, target, kind))
        return cover[0].name if cover else target

    @property
    def first_to_declare(self) -> int:
        """The side that takes its stances first (G2, S5)."""
        return self._world.declaring_order()[0]

    @contextmanager
    def as_round_begins(self) -> Iterator["BattleState"]:
        """For odds that are asked while stances are declared: by the first turn, all are due."""
        clauses = (clause for each in self._fighters.values() for clause in each.clauses)
        if self.order or not any(clause.fact == "due" for clause in clauses):
            yield self
            return
        with closing(self._world.fork()) as world:
            set_order(world)
            yield BattleState(world)

    @property
    def intents(self) -> Mapping[str, Intent]:
        """What each fighter has announced, until its turn comes (S5)."""
        return {name: each.intent for name, each in self._fighters.items() if each.intent}

    def incoming(self, stances: Mapping[str, Stance] | None = None) -> list[Incoming]:
        """The announced attacks as they will be made, as things stand or with these stances."""
        return incoming(self._world, stances or {})

    def incoming_after(self, user: str, move: str, foe: str) -> list[Incoming]:
        """The same once this move or answer has worked on the foe, leaving its damage aside."""
        return incoming_after(self._world, user, move, foe)

    def dangers(self, stances: Mapping[str, Stance] | None = None) -> dict[str, Danger]:
        """What those attacks add up to, for each fighter at whom any is coming."""
        return dangers(self.incoming(stances))

    @property
    def place_trick(self) -> str | None:
        """The trick that the place offers, until somebody has used it up (S6)."""
        trick = self.level.offered_trick
        return None if trick in self._progress.used_up else trick

    def profiles(self, attacker: str, target: str) -> tuple[Profile, Profile]:
        """The two as they would be if the first now attacked the second, letting go of any hold."""
        return after_letting_go(self._fighters[attacker], self._fighters[target])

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
        weapon: str | None = None,
    ) -> Odds:
        """The odds of a new attack as things stand, or with other stances, shifts or weapon."""
        striker, struck = self.profiles(attacker, target)
        striker, struck = striker.but(stance, shift), struck.but(target_stance, target_shift)
        if weapon:
            striker = striker.wielding(weapon)
        elif striker.shift:
            striker = striker.shifted(striker.shift)
        kind = "volley" if volley else striker.attack_kind()
        attack = Attack(attacker, target, kind, move, answer)
        return forecast.odds(attack, striker, struck, self._fighters[target].health, bonus)

    def odds(self, attack: Attack, bonus: bool = False) -> Odds:
        """The odds of an attack that is under way, such as a decision's or an extra one."""
        return _odds(self._world, attack, bonus)

    def answers(self, attack: Attack) -> list[str]:
        """Those that the target could declare against this attack."""
        if not self._fighters[attack.target].profile.may_answer(attack.ranged):
            return []
        options, _ = answer_offers(self._world, attack)
        return [each.name for each in options if each != NO_ANSWER]

    def fall_with_extra(self, attacker: str, target: str, move: str | None = None) -> Fraction:
        """The chance to drop the target, counting the second attack of a `double`."""
        first = self.forecast(attacker, target, move)
        chance = first.fall
        if self.level.rule_table.effect(move).extra_attack:
            attack = Attack(attacker, target, self._fighters[attacker].profile.attack_kind(), move)
            for result in first.results:
                if result.outcome == "move" and result.state == "standing":
                    second = self._extra_attack(attack, first, result)
                    chance += Fraction(result.ways, first.ways) * second.fall
        return chance

    def _extra_attack(self, attack: Attack, first: Odds, result: Result) -> Odds:
        """Has the systems land the first blow on a fork, and forecasts the attack that they add."""
        with closing(self._world.fork()) as world:
            attacker = world.fighters[attack.attacker]
            let_go(world, attacker)
            if world.table.moves[attack.move or ""].spends_handful and not attacker.thrown:
                spend_handful(world, attacker)
            # Any roll of the attack uses up the game master's numbers for it.
            world.emit(ExchangeRolled(*attack[:2], (), {}, 0, (), {}, 0))
            if world.table.rules == "brawl":
                deliver_in_brawl(world, attack, attack.move, first.damage_terms)
            else:
                terms = {"damage": result.loss}
                deliver(world, Blow(attack, attack.move, terms, 0, False, {}, 0, result.wound))
            step = world.steps[-1]
            assert isinstance(step, Strike)
            return _odds(world, step.attack, False)

    def without_move(self, blow: Blow) -> Blow:
        """The plain hit that the same dice would land."""
        qualities: tuple[Quality, ...] = get_args(Quality)
        quality: Quality = next((each for each in qualities if each in blow.terms), "success")
        damage = {name: n for name, n in blow.terms.items() if name in self._world.table.effects}
        attack, profiles = blow.attack, self._world.profiles(blow.attack)
        hit = attack_math.impact(attack, *profiles, damage, blow.protection)
        return attack_math.blow(attack, hit, None, PLAIN_HIT, blow.fate, quality)

    def futile(self, move: str, victim: str) -> bool:
        """Whether a move could add nothing against this fighter, even if it worked."""
        return futile(self._world, move, self._fighters[victim])

    def wound_chance(self, blow: Blow, bonus: bool = False) -> Fraction:
        return forecast.wound_chance(blow, self._fighters[blow.attack.target].profile.weary, bonus)

    def prospect(self, blow: Blow, knockback: bool = False, wound: bool = False) -> Prospect:
        """In a volley, the arrows that have already hit the same target land first (F6)."""
        target = self._fighters[blow.attack.target]
        after = target.health
        for earlier in self._world.volley.blows:
            if earlier.attack.target == target.name:
                after = target.profile.after(after, (earlier.loss, 0, earlier.wound))
        loss = (with_knockback(blow) if knockback else blow).loss
        after = target.profile.after(after, (loss, 0, wound))
        left = after.endurance
        return Prospect(loss, left, weary(left, target.stats.fatigue), after.state)

    def fall_chance(self, blow: Blow, wound: Fraction, knockback: bool = False) -> Fraction:
        """The chance that a blow drops its target, given the chance that it wounds."""
        outcomes = (True, wound), (False, 1 - wound)
        falls = (
            p
            for wounds, p in outcomes
            if self.prospect(blow, knockback, wounds).state != "standing"
        )
        return sum(falls, Fraction(0))

    def escape_chance(self, held: str, holder: str) -> Fraction:
        """The chance that one try to break free works."""
        own, other = (struggle_bonus(self._fighters[name]) for name in (held, holder))
        return _escape_chance(own - other)

    def battle_test_chance(self, name: str) -> Fraction:
        """The chance that it earns a bonus die, if it is not surprised (F5)."""
        fighter = self._fighters[name]
        tn = battle_tn(self._world, fighter) + fighter.profile.adjustment("test")
        return success_chance(fighter.profile.skill("battle"), tn, fighter.profile.weary)

    def draught_gain(self, patient: str) -> int:
        return draught_gain(self._fighters[patient])


def _odds(world: World, attack: Attack, bonus: bool) -> Odds:
    health = world.fighters[attack.target].health
    return forecast.odds(attack, *world.profiles(attack), health, bonus)


@cache
def _escape_chance(lead: int) -> Fraction:
    faces = list(product(range(1, 7), repeat=2))
    return Fraction(sum(breaks_free(own + lead, other) for own, other in faces), len(faces))
