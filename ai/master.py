"""The tactician, checking its close calls by playing them out on forks with dice of its own."""

from math import log

from ai.appraisal import Appraisal
from ai.ledger import Ledger
from ai.reasons import reason_for
from ai.tactician import weigh
from game import Choice, Decision, Option, SeededDice, View

STEPS = 24
TRIALS = 3


class Master:
    def choose(self, view: View, decision: Decision) -> Choice:
        books = Appraisal(view)
        values = dict(weigh(books, decision))
        close = sorted(values, key=values.__getitem__, reverse=True)[:2]
        if decision.kind == "action" and values[close[0]] - values[close[-1]] < 0.3:
            random = view.random()
            seeds = [random.getrandbits(64) for _ in range(TRIALS)]
            lead = sum(_trial(view, close[-1], s) - _trial(view, close[0], s) for s in seeds)
            values[close[-1]] += 0.05 * lead / TRIALS
        option = max(values, key=values.__getitem__)
        return Choice(option, reason_for(books, decision, option), tuple(values.items()))


def _trial(view: View, option: Option, seed: int) -> float:
    with view.fork(SeededDice(seed)) as fork:
        assert fork.decision
        side = fork.decision.side
        fork.choose(option)
        for _ in range(STEPS):
            if not (decision := fork.decision):
                break
            fork.choose(max(weigh(Appraisal(fork.view), decision), key=lambda each: each[1])[0])
        if fork.view.over:
            return 0 if fork.view.winner is None else 200 * (fork.view.winner == side) - 100
        scale = Ledger(fork.view).scale
        return 100 * log(scale[1 - side] / scale[side])
