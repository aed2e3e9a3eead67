"""A compiled tactic. The first rule that matches a legal option makes the choice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.battle.battle import View
from game.battle.choices import Choice
from game.content.catalogue import rule_data
from game.messages import Message
from game.policies.protocol import CostlyReasons, Policy, unexplained
from game.policies.tactics.parameters import Parameter
from game.policies.tactics.vocabulary import Read
from game.world.decisions import NO_ANSWER, PLAIN, Decision, DecisionKind, Option

# The ends of a list of shifts, whatever the skill that sets its length.
SHIFT_ENDS = {"delay": 0, "hurry": -1}
# Stands for every move that a level adds, whatever its name.
HOUSE_MOVE = "house-move"
# Stands for every weapon that is offered, the one in hand first.
ANY_WEAPON = "any-weapon"


@dataclass(frozen=True, slots=True)
class Rule:
    names: tuple[str, ...]
    forbids: bool
    tests: tuple[Read, ...]
    option_tests: tuple[Read, ...]
    rank: Read | None
    reason: Message

    @property
    def number(self) -> int:
        """Its place in the tactic's file, from 1."""
        return int(self.reason.args["rule"])

    def matches(self, view: View, decision: Decision) -> Sequence[Option]:
        """The legal options that the rule names and whose tests pass, in the rule's order."""
        options = decision.options
        for holds in self.tests:
            if not holds(view, decision, options[0]):
                return []
        if decision.kind == "shift" and not SHIFT_ENDS.keys().isdisjoint(self.names):
            # Another skill may allow more, but only at the price of changing weapons.
            sheet = view.fighters[decision.fighter]
            most = sheet.skill(sheet.weapon.skill)
            options = tuple(each for each in options if abs(int(each.name)) <= most) or options
        found = _named(self.names, options, decision.kind)
        for holds in self.option_tests:
            found = [option for option in found if holds(view, decision, option)]
        return found


@lru_cache(4096)
def _named(
    names: tuple[str, ...], options: tuple[Option, ...], kind: DecisionKind
) -> Sequence[Option]:
    found = []
    for name in names:
        if name in SHIFT_ENDS and kind == "shift":
            found.append(options[SHIFT_ENDS[name]])
        elif name == ANY_WEAPON and kind == "weapon":
            found += options
        elif name == HOUSE_MOVE:
            found += filter(_is_house_move, options)
        else:
            found += [option for option in options if option.name == name]
    return tuple(found)


def _is_house_move(option: Option) -> bool:
    return option.name not in rule_data()["moves"] and option not in (PLAIN, NO_ANSWER)


class Tactic(CostlyReasons):
    def __init__(
        self,
        rules: Mapping[DecisionKind, Sequence[Rule]],
        fallback: Policy,
        parameters: Mapping[str, Parameter],
        file: Path,
    ) -> None:
        self.parameters = parameters
        self.file = file
        self._rules = rules
        self._fallback = fallback

    @property
    def forbidding_rules(self) -> list[int]:
        return [rule.number for rules in self._rules.values() for rule in rules if rule.forbids]

    def choose(self, view: View, decision: Decision) -> Choice:
        return self._choose(self._rules[decision.kind], view, decision)

    def unexplained(self) -> "Tactic":
        """Its own rules still give their reasons, by which a report counts them."""
        return Tactic(self._rules, unexplained(self._fallback), self.parameters, self.file)

    def decisive_forbids(self, view: View, decision: Decision, chosen: Option) -> list[int]:
        """The numbers of the forbidding rules without which it would have chosen otherwise."""
        rules = self._rules[decision.kind]
        return [
            rule.number
            for at, rule in enumerate(rules)
            if rule.forbids
            and rule.matches(view, decision)
            and self._choose([*rules[:at], *rules[at + 1 :]], view, decision).option != chosen
        ]

    def _choose(self, rules: Sequence[Rule], view: View, decision: Decision) -> Choice:
        for rule in rules:
            found = rule.matches(view, decision)
            if not found:
                continue
            if not rule.forbids:
                if rank := rule.rank:
                    ranks = [rank(view, decision, option) for option in found]
                    return Choice(found[ranks.index(min(ranks))], rule.reason)
                return Choice(found[0], rule.reason)
            left = tuple(option for option in decision.options if option not in found)
            if len(left) == 1:
                return Choice(left[0], rule.reason)
            # Something must be chosen, so a rule that forbids everything is passed over.
            if left:
                decision = decision._replace(options=left)
        return _unnumbered(self._fallback.choose(view, decision))


def _unnumbered(choice: Choice) -> Choice:
    """Removes a fallback's rule number, so that its rules are not counted as this tactic's."""
    reason = choice.reason
    if not isinstance(reason, Message) or "rule" not in reason.args:
        return choice
    args = {name: value for name, value in reason.args.items() if name != "rule"}
    if reason.key.startswith("tactic-"):
        return choice._replace(reason=str(args["text"]) if args else None)
    return choice._replace(reason=Message(reason.key, args))
