"""What an attack, a move or an answer is worth, over every way that the dice can fall."""

from ai.prices import Account, Ledger
from game import View
from game.battle.what_if import Posture, Spread
from game.rules.types import Condition, Mark
from game.systems.actions import MOST_ATTACKERS
from game.world.attacks import Attack, Blow

# Allies have other things to do, and a foe in trouble goes Defensive.
GANGING_UP = 0.7
BLINDED_TURNS = 0.8


class Appraisal(Ledger):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.table = view.level.rule_table
        self._conditions: dict[tuple[str, str, str], float] = {}

    def spread(self, attack: Attack, bonus: bool = False) -> Spread:
        user, victim = self.accounts[attack.attacker], self.accounts[attack.target]
        spread, (stand, faces) = self.stick.what_if.spread, self._postures(user, victim)
        volley = attack.kind == "volley"
        if volley or bonus or attack.answer:
            return spread(stand, faces, attack.move, attack.answer, volley, bonus)
        # The cache tells a default from the same value spelt out.
        return spread(stand, faces, attack.move)

    def attack(self, attack: Attack, bonus: bool = False) -> float:
        """To the attacker, with the move and the answer as declared and already paid for."""
        user, victim = self.accounts[attack.attacker], self.accounts[attack.target]
        return self._value(user, victim, self.spread(attack, bonus), attack)

    def _value(self, user: Account, victim: Account, spread: Spread, attack: Attack) -> float:
        known, worth = victim.costs, self.worth(victim)
        cost = self.bare_cost if attack.kind == "volley" else self.cost
        value = follows = 0.0
        for chance, worked, hurt in spread.landings:
            price, stands = known.get(hurt) or cost(victim, hurt)
            value += chance * price
            if worked and stands and price < worth:
                # A condition counts for less on a foe who is nearly down.
                follows += chance * (1 - price / worth) ** 0.5
        if follows:
            value += follows * self.effect(attack.move, user, victim)
        if spread.answer:
            value -= spread.answer * self.effect(attack.answer, victim, user)
        return value

    def moves(self, user: Account, victim: Account) -> list[str]:
        names = self.stick.what_if.moves(*self._postures(user, victim))
        return [name for name in names if user.sheet.handfuls or not self.thrown(name)]

    def thrown(self, move: str | None) -> bool:
        return move is not None and self.table.moves[move].spends_handful

    def outlay(self, move: str | None, user: Account) -> float:
        return self.handful(user) if self.thrown(move) else 0.0

    def best_attack(self, user: Account, victim: Account) -> float:
        """With the best move, less the risk of the best answer."""
        attacker, target = user.sheet.name, victim.sheet.name
        spread, (stand, faces) = self.stick.what_if.spread, self._postures(user, victim)
        best = self.attack(Attack(attacker, target))
        for move in self.moves(user, victim):
            attack = Attack(attacker, target, "close", move)
            value = self._value(user, victim, spread(stand, faces, move), attack)
            best = max(best, value - self.outlay(move, user))
        risk = 0.0
        for answer in self.stick.what_if.answers(stand, faces):
            if victim.sheet.handfuls or not self.thrown(answer):
                risk = max(risk, self.answer(Attack(attacker, target, "close", None, answer)))
        return best - risk

    def answer(self, attack: Attack) -> float:
        """To the target, of declaring the attack's answer."""
        foe, user = self.accounts[attack.attacker], self.accounts[attack.target]
        chance = self.spread(attack._replace(move=None)).answer
        return chance * self.effect(attack.answer, user, foe) - self.outlay(attack.answer, user)

    def blow(self, blow: Blow) -> float:
        """To the attacker, of a hit whose protection roll is still to come."""
        user, victim = self.accounts[blow.attack.attacker], self.accounts[blow.attack.target]
        wounding, value = float(self.view.wound_chance(blow)), 0.0
        cost = self.bare_cost if blow.attack.kind == "volley" else self.cost
        for wound, chance in ((False, 1 - wounding), (True, wounding)):
            price, stands = cost(victim, (blow.loss, 0, wound))
            value += chance * (price + bool(stands) * self.effect(blow.move, user, victim))
        return value

    def effect(self, move: str | None, user: Account, victim: Account) -> float:
        """What a working move or answer brings besides its harm."""
        effect = self.table.effect(move)
        value = 0.0
        for condition in effect.conditions:
            value += self.condition(condition, user, victim)
        if effect.extra_attack:
            value += self.attack(Attack(user.sheet.name, victim.sheet.name))
        return value

    def condition(self, condition: Condition, user: Account, victim: Account) -> float:
        key = condition, user.sheet.name, victim.sheet.name
        if (value := self._conditions.get(key)) is None:
            if condition != "blinded" and condition in victim.posture.marks:
                value = 0.0
            else:
                value = min(getattr(self, f"_{condition}")(user, victim), 0.9 * self.worth(victim))
            self._conditions[key] = value
        return value

    def hold(self, holder: Account, held: Account) -> float:
        """Of passing to keep a hold: the foe loses another action, and may be subdued."""
        failure = self.failure(holder, held)
        subdued = failure if held.sheet.failed_struggles else failure**2 / 2
        return self.action(held) + self._opening(held, "held", 1) + subdued * self.worth(held)

    def _postures(self, user: Account, victim: Account) -> tuple[Posture, Posture]:
        if "holding" in user.posture.marks and user.sheet.grip == victim.sheet.name:
            free = tuple(mark for mark in victim.posture.marks if mark != "held")
            return user.posture, victim.posture._replace(marks=free)
        return user.posture, victim.posture

    def _opening(self, victim: Account, mark: Mark, rounds: float, due: float = 0) -> float:
        """The attacks saved in dropping a foe that is easier to hit for a while."""
        exposure = self.stick.exposure(victim.posture.name, (mark,))
        allies = self.sides[1 - victim.side]
        now = min(sum([each.sheet.due for each in allies]), MOST_ATTACKERS - 1) if due else 0
        attacks = GANGING_UP * (due * now + rounds * min(len(allies), MOST_ATTACKERS))
        attacks = min(attacks, 0.8 * victim.vigour.stamina / exposure)
        dearer = max(self.stakes.get(victim.sheet.name, 1), 1)
        return attacks * (exposure - 1) * self.bite[victim.side] * dearer

    def _blinded(self, user: Account, victim: Account) -> float:
        already = "blinded" in victim.posture.marks
        if already and victim.sheet.blinded_through > self.view.round:
            return 0.0
        turns = max(BLINDED_TURNS + (victim.sheet.due and not already) - victim.hindered, 0)
        spoilt = 1 - self.punch(victim, ("blinded",)) / self.punch(victim)
        lost = min(turns, victim.vigour.stamina / 2) * spoilt * self.punch(victim)
        return lost + self._opening(victim, "blinded", 1, due=not already)

    def _prone(self, user: Account, victim: Account) -> float:
        if victim.sheet.just_stood:
            return 0.0
        rounds, due = (0, 0.5) if victim.sheet.due else (0.5, 1)
        return self.action(victim) + self._opening(victim, "prone", rounds, due)

    def _lamed(self, user: Account, victim: Account) -> float:
        lamed = self.stick.vigour(victim.posture.name, True, victim.health)
        return (victim.vigour.worth - lamed.worth) * self.rate(victim.sheet)

    def _disarmed(self, user: Account, victim: Account) -> float:
        weaker = self.punch(victim) - self.punch(victim, ("disarmed",))
        lost = min(self.action(victim), self.turns(victim) * weaker)
        return lost + self._opening(victim, "disarmed", 0.3, 0.5)

    def _held(self, user: Account, victim: Account) -> float:
        # A holder whose own turn comes first must give that up, or let go.
        waits = user.sheet.due and not victim.sheet.due
        failure = self.failure(user, victim)
        subduing = self.action(victim) + failure * self.worth(victim) - self.punch(user)
        value = self.action(victim) + self._opening(victim, "held", 0.3, 0.5)
        value += 0.7 * failure * max(subduing, 0)
        return max(value - waits * self.punch(user), 0)

    def failure(self, holder: Account, held: Account) -> float:
        """The chance that one try to break free fails."""
        return 1 - float(self.view.escape_chance(held.sheet.name, holder.sheet.name))
