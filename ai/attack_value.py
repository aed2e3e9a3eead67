"""What an attack, a move or an answer is worth, over every way that the dice can fall."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ai.condition_value import ConditionValues
from ai.prices import PricedFighter
from game.battle.forecast import QuickOdds, quick_odds
from game.coach.fighter_value import FighterValues, fresh, legal_answers, legal_moves
from game.rules.effects import Occasion, Trigger
from game.rules.moves import PLAIN_HIT, Move
from game.world.attacks import Attack, Blow
from game.world.profile import Profile

# A move that works more rarely than this does not sway the choice of a target.
_RARE = 0.1


@lru_cache(1024)
def _parts(move: Move | None) -> tuple[bool, bool]:
    """Whether it leaves the harm of a hit as it is, and whether it does anything besides harm."""
    effect = move.effect if move else PLAIN_HIT
    harm = effect._replace(conditions=(), own_conditions=(), extra_attack=False)
    return harm == PLAIN_HIT, harm != effect


@lru_cache(4096)
def _shortlist(values: FighterValues, attacker: Profile, target: Profile) -> frozenset[str]:
    """The moves worth weighing when a target is picked: of those that only harm, the best two."""
    moves, legal = attacker.table.moves, legal_moves(attacker, target)
    harming = [name for name in legal if not _parts(moves[name])[1]]
    harming.sort(key=lambda name: values.harm(attacker, target, name))
    return frozenset(legal).difference(harming[:-2])


class Declared(NamedTuple):
    """A move against one target, or the plain blow for None."""

    move: Move | None
    odds: QuickOdds
    plain_harm: bool
    more: bool


def _declared(move: Move | None, odds: QuickOdds) -> Declared:
    return Declared(move, odds, *_parts(move))


@lru_cache(32768)
def declared(attacker: Profile, target: Profile, name: str | None) -> Declared:
    return _declared(
        attacker.table.moves[name] if name else None, quick_odds(attacker, target, name)
    )


@lru_cache(8192)
def _candidates(
    values: FighterValues, attacker: Profile, target: Profile
) -> tuple[list[Declared], list[tuple[Move, float]]]:
    """The plain blow and the shortlisted moves, and the target's answers with their chances."""
    rested = fresh(attacker).but(attacker.stance if attacker.shooting else None)
    shortlist = _shortlist(values, rested, fresh(target))
    names = [name for name in legal_moves(attacker, target) if name in shortlist]
    moves = [declared(attacker, target, name) for name in (None, *names)]
    answers = [
        (attacker.table.moves[name], quick_odds(attacker, target, None, name).answer)
        for name in legal_answers(attacker, target)
    ]
    return (
        [each for each in moves if each.move is None or each.odds.move > _RARE],
        [each for each in answers if each[1] > _RARE / 4],
    )


class AttackValues(ConditionValues):
    def odds(self, attack: Attack, bonus: bool = False) -> QuickOdds:
        profiles = self.profiles(self.fighter(attack.attacker), self.fighter(attack.target))
        # A close attack and a shot both follow from the stance.
        kind = None if attack.kind in ("close", "shot") else attack.kind
        if kind or bonus or attack.answer:
            return quick_odds(*profiles, attack.move, attack.answer, kind, bonus)
        # The cache tells a default from the same value spelt out.
        return quick_odds(*profiles, attack.move)

    def attack(self, attack: Attack, bonus: bool = False) -> float:
        """To the attacker, with the move and the answer as declared and already paid for."""
        user, victim = self.fighter(attack.attacker), self.fighter(attack.target)
        odds, moves = self.odds(attack, bonus), self.table.moves
        if attack.kind == "volley":
            return sum([p * self.full_cost(victim, hurt) for p, _, hurt in odds.landings])
        value = self.value(user, victim, odds, moves[attack.move] if attack.move else None)
        if odds.answer and attack.answer:
            value -= odds.answer * self.effect(moves[attack.answer], victim, user)
        return value

    def value(
        self, user: PricedFighter, victim: PricedFighter, odds: QuickOdds, move: Move | None
    ) -> float:
        """Of an attack at these odds."""
        return self.each_value(user, victim, [_declared(move, odds)], 0)[0]

    def each_value(
        self, user: PricedFighter, victim: PricedFighter, moves: Iterable[Declared], boost: float
    ) -> list[float]:
        """Of these ways to make one attack. `boost` is what Hope or a die adds to its chances."""
        costs, wasted, values = victim.value.costs, self.w.wasted, []
        harm_price, fall_price = victim.blow_prices or self.blow_prices(victim)
        has_triggers = user.profile.triggers or victim.profile.triggers
        sure = 1.0 if self.ordered else self.w.announced_move
        plain: tuple[float, float, float] | None = None
        for move, (landings, hit, works, _), plain_harm, more in moves:
            if plain_harm and plain and plain[0] == hit:
                _, value, left = plain
            else:
                lost = fall = 0.0
                for chance, _, hurt in landings:
                    share, falls = costs[hurt]
                    lost += chance * share
                    if falls:
                        fall += chance
                value = (lost * harm_price + fall * fall_price) * (1 + boost * (1 - hit))
                # A condition counts for less on a foe who is nearly down.
                left = sure * (1 - (fall + wasted * (lost - fall)) / hit) if hit else 0.0
                if plain_harm:
                    plain = hit, value, left
            if more and move and works and left > 0:
                value += works * (1 + boost * (1 - works)) * left * self.effect(move, user, victim)
            if has_triggers:
                value += hit * self._on_a_hit(user, victim, move)
            values.append(value)
        return values

    def _on_a_hit(self, user: PricedFighter, victim: PricedFighter, move: Move | None) -> float:
        kind = user.profile.attack_kind()
        attack = Attack(user.name, victim.name, kind, move.name if move else None)
        gain = self.triggered(user, user.profile, "hit", victim, attack)
        return gain - self.triggered(victim, victim.profile, "struck", user, attack)

    def boost(self, user: PricedFighter) -> float:
        hope, die = user.sheet.hope > 0, self.view.bonus_dice(user.side) > 0
        return self.w.hope_in_hand * hope + self.w.die_in_hand * die if hope or die else 0.0

    def triggered(
        self,
        bearer: PricedFighter,
        profile: Profile,
        on: Occasion,
        foe: PricedFighter,
        attack: Attack | None = None,
    ) -> float:
        """To the bearer as it is in this profile, of the triggers that an occasion would fire."""
        value = 0.0
        for trigger in profile.triggers:
            if trigger.on != on:
                continue
            if trigger.to != "allies":
                pairs = [(foe if trigger.to == "foe" else bearer, foe)]
            else:
                pairs = [(each, each) for each in self.side(bearer.side) if each is not bearer]
            for target, party in pairs:
                if profile.meets(trigger.when, party.profile, attack):
                    harm = self._trigger_harm(trigger, bearer, target)
                    value += self.w.trigger * (harm if target is foe else -harm)
        return value

    def _trigger_harm(
        self, trigger: Trigger, bearer: PricedFighter, target: PricedFighter
    ) -> float:
        harm = 0.0
        if change := trigger.lose - trigger.gain:
            harm = (1 - self.share_left(target, (abs(change), 0, False))) * target.price
            harm *= 1 if change > 0 else -1
        if trigger.give:
            harm += self.condition(self.table.effects[trigger.give], bearer, target)
        return harm

    def outlay(self, move: Move | None, user: PricedFighter) -> float:
        """The price of what it costs to declare a move."""
        return self.handful_price(user) if move and move.spends_handful else 0.0

    def best_attack(
        self, user: PricedFighter, victim: PricedFighter, plain: bool = False, weapon: str = ""
    ) -> tuple[float, float]:
        """The value of an attack with the best move, and the risk of the best answer."""
        striker, struck = self.profiles(user, victim)
        if weapon:
            striker = striker.wielding(weapon)
        moves, answers = _candidates(self.values, striker, struck)
        throws = user.sheet.handfuls
        moves = [each for each in moves if throws or not (each.move and each.move.spends_handful)]
        values = self.each_value(user, victim, moves[:1] if plain else moves, self.boost(user))
        if throws:
            values = [
                value - self.outlay(each.move, user)
                for value, each in zip(values, moves, strict=False)
            ]
        risk = 0.0
        for answer, chance in answers:
            if not answer.spends_handful or victim.sheet.handfuls:
                gain = chance * self.effect(answer, victim, user) - self.outlay(answer, victim)
                risk = max(risk, gain)
        return max(values), risk

    def blow(self, blow: Blow) -> float:
        """To the attacker, of a hit whose protection roll is still to come."""
        user, victim = self.fighter(blow.attack.attacker), self.fighter(blow.attack.target)
        wounding = float(self.view.wound_chance(blow)) if blow.piercing else 0.0
        landings = tuple(
            (chance, True, (blow.loss, 0, wound))
            for wound, chance in ((False, 1 - wounding), (True, wounding))
        )
        if blow.attack.kind == "volley":
            return sum(p * self.full_cost(victim, hurt) for p, _, hurt in landings)
        move = self.table.moves[blow.move] if blow.move else None
        return self.value(user, victim, QuickOdds(landings, 1, 1, 0), move)

    def effect(self, move: Move, user: PricedFighter, victim: PricedFighter) -> float:
        """What a working move or answer brings besides its harm."""
        effect, value = move.effect, 0.0
        for name in effect.conditions:
            value += self.condition(self.table.effects[name], user, victim)
        for name in effect.own_conditions:
            value -= self.condition(self.table.effects[name], victim, user)
        if effect.extra_attack:
            odds = quick_odds(user.profile, victim.profile, None)
            value += self.w.extra_attack * self.value(user, victim, odds, None)
        return value

    def profiles(self, user: PricedFighter, victim: PricedFighter) -> tuple[Profile, Profile]:
        """The two as they will be when the first attacks the second."""
        if not self.ordered and not self.view.volley:
            # An announced blow's target has yet to take its stance.
            return user.profile, victim.profile if victim.profile.shooting else victim.profile.but(
                "open"
            )
        if user.profile.marks:
            return self.view.profiles(user.name, victim.name)
        return user.profile, victim.profile
