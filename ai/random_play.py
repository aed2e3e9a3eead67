"""The baseline that any real tactic should beat."""

from game import Choice, Decision, View
from game.messages import message

_REASON = message("reason-random")


class RandomPlay:
    def choose(self, view: View, decision: Decision) -> Choice:
        return Choice(view.random().choice(decision.options), _REASON)
