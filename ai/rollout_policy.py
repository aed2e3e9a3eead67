"""How the master imagines everyone playing on: like the tactician, roughly, at a tenth the cost."""

from ai.announced_value import Values
from ai.stance_value import harm_price
from game import Battle, Decision, Option, Sheet, View
from game.battle.forecast import quick_odds
from game.coach.fighter_value import FighterValue, fresh
from game.rules.effects import Effect
from game.world.decisions import NO, PASS, PICK_UP, YES

# A handful is thrown at these odds or better, at a foe with at least this much stamina left.
_GOOD_THROW, _WORTH_A_THROW = 0.35, 3
# The share of an action that a fighter loses by having to pick its weapon up.
_PICKING_UP = 0.8


class RolloutPolicy:
    """Plays forks of one position, and judges where they end at that position's prices."""

    def __init__(self, prices: Values) -> None:
        self._prices, self._values = prices, prices.values
        self._thrown = {
            Option(name) for name in prices.table.moves if prices.table.moves[name].spends_handful
        }
        self._supplies = [
            (each.name, prices.hope_price(each), hope, prices.handful_price(each), handfuls)
            for each in (*prices.side(0), *prices.side(1))
            if (hope := each.sheet.hope) + (handfuls := each.sheet.handfuls)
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
            case "hope" | "bonus-die" | "warn":
                return options[0]
            case "weapon":
                return max(options, key=lambda each: me.profile.wielding(each.name).strength)
        as_before = Option(f"{me.shift:+}" if decision.kind == "shift" else me.stance)
        return as_before if as_before in options else options[len(options) // 2]

    def outcome(self, view: View, side: int) -> float:
        """What the side has gained since the position, in the tactician's percentages."""
        if view.over:
            return 0 if view.winner is None else 100 if view.winner == side else -100
        prices = self._prices
        left = [sum([self._worth(view, sheet) for sheet in view.standing(each)]) for each in (0, 1)]
        for name, hope, had_hope, handful, had_handfuls in self._supplies:
            if (sheet := view.fighters[name]).standing:
                spent = hope * (had_hope - sheet.hope) + handful * (had_handfuls - sheet.handfuls)
                left[sheet.side] -= spent
        for each in (0, 1):
            spent_dice = prices.view.bonus_dice(each) - view.bonus_dice(each)
            left[each] = max(left[each] - spent_dice * prices.bonus_die_price(each), 1)
        lead = 200 * (left[side] - left[1 - side]) / sum(left)
        return max(min(lead, 100), -100)

    def _value(self, sheet: Sheet) -> FighterValue:
        return self._values.value(sheet.profile, sheet.vitals)

    def _worth(self, view: View, sheet: Sheet) -> float:
        """Less the actions that its passing conditions will cost it."""
        prices, profile = self._prices, sheet.profile
        worth = self._value(sheet).worth * prices.rate[sheet.side]
        lost = float(profile.loses_action)
        for effect in profile.effects:
            if effect.disarms:
                lost += _PICKING_UP
            elif effect.rounds is not None:
                rounds = sheet.last_round_of(effect.name) - view.round + 1
                lost += min(rounds, max(prices.rounds, 1)) * self._cost_a_round(sheet, effect)
        return max(worth - lost * prices.mean_attack_price(sheet.side), 0.3 * worth)

    def _cost_a_round(self, sheet: Sheet, condition: Effect) -> float:
        """In attacks: the share of its own that is spoilt, and the harm added to one of a foe's."""
        values, without = self._values, fresh(sheet.profile)
        under = without.with_effect(condition)
        spoilt = 1 - values.threat(under) / values.threat(without)
        return spoilt + min(values.exposure(under, values.panels[sheet.side]) - 1, 1)

    def _action(self, view: View, me: Sheet, options: tuple[Option, ...]) -> Option:
        if me.grip:
            return PASS
        profile = me.profile
        if PICK_UP in options and not profile.shooting:
            return PICK_UP
        best, most = PASS, 0.0
        for option in options:
            if option.name == "attack":
                foe = view.fighters[option.target or ""]
                value = self._values.usual_harm(profile, foe.profile)
                worth = self._value(foe)
                value *= harm_price(worth.stamina, worth.worth) * (1 + 3 * foe.vital)
                if value > most:
                    best, most = option, value
            elif option.name == "tend" and not view.fighters[option.target or ""].standing:
                return option
        return best

    def _declare(self, view: View, decision: Decision) -> Option:
        assert decision.attack
        options, moving = decision.options, decision.kind == "move"
        attacker, target = (view.fighters[name] for name in decision.attack[:2])
        foe = target if moving else attacker
        for option in options:
            if option in self._thrown and self._is_new_to(foe, option.name):
                declared = (option.name, None) if moving else (None, option.name)
                forecast = quick_odds(attacker.profile, target.profile, *declared)
                odds = forecast.move if moving else forecast.answer
                if odds > _GOOD_THROW and self._value(foe).stamina > _WORTH_A_THROW:
                    return option
        if moving:
            usual = Option(self._values.usual_move(attacker.profile) or "")
            return usual if usual in options else options[0]
        # The first is no answer at all.
        return [option for option in options if option not in self._thrown][-1]

    def _is_new_to(self, foe: Sheet, move: str) -> bool:
        return foe.effect_names.isdisjoint(self._prices.table.effect(move).conditions)
