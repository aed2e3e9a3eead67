"""How the master imagines everyone playing on: like the tactician, roughly, at a tenth the cost."""

from ai.attack_value import Appraisal
from ai.prices import HINDRANCES
from ai.stance_value import bite_worth
from game import Battle, Decision, Option, Sheet, View
from game.battle.what_if import Health
from game.world.decisions import NO, PASS, PICK_UP, YES

# A handful is thrown at these odds or better, at a foe with at least this many bites left.
_GOOD_THROW, _WORTH_BLINDING = 0.35, 3


class Instinct:
    """Plays forks of one position, and judges where they end at that position's prices."""

    def __init__(self, books: Appraisal) -> None:
        self._books, self._stick = books, books.stick
        self._thrown = {Option(name) for name in books.table.moves if books.thrown(name)}
        self._supplies = [
            (name, books.hope(each), each.sheet.hope, books.handful(each), each.sheet.handfuls)
            for name, each in books.accounts.items()
            if each.sheet.hope or each.sheet.handfuls
        ]

    def play(self, fork: Battle, option: Option | None, last_round: int) -> int:
        """Takes the option, plays to the end of this round, and counts the choices made."""
        view, before = fork.view, len(fork.choices)
        if option:
            fork.choose(option)
        while (decision := fork.decision) and view.round <= last_round:
            fork.choose(self._choose(view, decision))
        return len(fork.choices) - before

    def _choose(self, view: View, decision: Decision) -> Option:
        me, options = view.fighters[decision.fighter], decision.options
        match decision.kind:
            case "action":
                return self._action(view, me, options)
            case "move" | "answer":
                return self._declare(view, decision)
            case "knockback":
                assert decision.blow
                return YES if me.endurance <= decision.blow.loss or decision.blow.loss > 11 else NO
            case "hope" | "bonus-die":
                return YES
        as_before = Option(f"{me.shift:+}" if decision.kind == "shift" else me.stance)
        return as_before if as_before in options else options[len(options) // 2]

    def outcome(self, view: View, side: int) -> float:
        """What the side has gained since the position, in the tactician's percentages."""
        if view.over:
            return 0 if view.winner is None else 100 if view.winner == side else -100
        books = self._books
        left = [sum([self._worth(view, sheet) for sheet in view.standing(each)]) for each in (0, 1)]
        for name, hope, had_hope, handful, had_handfuls in self._supplies:
            if (sheet := view.fighters[name]).standing:
                spent = hope * (had_hope - sheet.hope) + handful * (had_handfuls - sheet.handfuls)
                left[sheet.side] -= spent
        for name, stake in books.stakes.items():
            # Whatever the goal, each side starts from 100.
            account = books.accounts[name]
            left[account.side] -= books.worth(account) * (1 - 1 / stake)
        for each in (0, 1):
            spent_dice = books.view.bonus_dice(each) - view.bonus_dice(each)
            left[each] = max(left[each] - spent_dice * books.bonus_die(each), 1)
        lead = 200 * (left[side] - left[1 - side]) / sum(left)
        return max(min(lead, 100), -100)

    def _stamina_and_worth(self, sheet: Sheet) -> tuple[float, float]:
        health = Health(sheet.endurance, sheet.wounds, sheet.life, sheet.breath)
        vigour = self._stick.vigour(self._stick.twin[sheet.name], "lamed" in sheet.marks, health)
        return vigour.stamina, vigour.worth

    def _worth(self, view: View, sheet: Sheet) -> float:
        """Less the actions that its marks will cost it."""
        books, marks = self._books, sheet.marks
        worth = self._stamina_and_worth(sheet)[1] * books.rate(sheet)
        lost = (not HINDRANCES.isdisjoint(marks)) + 0.8 * ("disarmed" in marks)
        if "blinded" in marks:
            lost += 1.5 * (sheet.blinded_through - view.round + 1)
        return max(worth - lost * books.mean_punch(sheet.side), 0.3 * worth)

    def _action(self, view: View, me: Sheet, options: tuple[Option, ...]) -> Option:
        if "holding" in me.marks:
            return PASS
        if PICK_UP in options and me.stance != "rearward":
            return PICK_UP
        stick, best, most = self._stick, PASS, 0.0
        posture = stick.posture(me)
        for option in options:
            if option.name == "attack":
                foe = view.fighters[option.target or ""]
                bites = stick.usual_strike(posture, stick.posture(foe))
                value = bites * bite_worth(*self._stamina_and_worth(foe))
                value *= self._books.stakes.get(foe.name, 1)
                if value > most:
                    best, most = option, value
            elif option.name == "tend" and not view.fighters[option.target or ""].standing:
                return option
        return best

    def _declare(self, view: View, decision: Decision) -> Option:
        assert decision.attack
        stick, options = self._stick, decision.options
        attacker, target = (view.fighters[name] for name in decision.attack[:2])
        stand, moving = stick.posture(attacker), decision.kind == "move"
        for option in options:
            foe = target if moving else attacker
            if option in self._thrown and "blinded" not in foe.marks:
                clash = stick.clash(stand, stick.posture(target))
                odds = clash.throw if moving else clash.throw_back
                if odds > _GOOD_THROW and self._stamina_and_worth(foe)[0] > _WORTH_BLINDING:
                    return option
        if moving:
            usual = Option(stick.usual(stand) or "")
            return usual if usual in options else options[0]
        # The first is no answer at all.
        return [option for option in options if option not in self._thrown][-1]
