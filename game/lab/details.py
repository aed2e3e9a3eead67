"""Counts of stances, moves, tending, tactic rules and each fighter's stats, for a report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.battle.battle import Battle, View
from game.battle.choices import Choice
from game.lab.costly_choices import CostlyChoice, Habit, HabitCost
from game.lab.fighter_stats import FighterStats, fighter_stats
from game.messages import Message
from game.policies.protocol import Policy
from game.policies.tactics.tactic import Tactic
from game.rules.moves import lands
from game.world import events as told
from game.world.decisions import Decision

# The policy (0 for A, 1 for B), what is counted, and of which stance, move, rule or fighter.
Key = tuple[int, str, str]


@dataclass(slots=True)
class Details:
    counts: Counter[Key] = field(default_factory=Counter)
    fighters: dict[tuple[int, str], FighterStats] = field(
        default_factory=lambda: defaultdict(FighterStats)
    )
    # How many battles the adviser went over, and what it found in them.
    reviewed: int = 0
    costs: dict[Habit, HabitCost] = field(default_factory=lambda: defaultdict(HabitCost))

    def add(self, other: "Details") -> None:
        self.counts.update(other.counts)
        for key, done in other.fighters.items():
            self.fighters[key].add(done)
        self.reviewed += other.reviewed
        for habit, cost in other.costs.items():
            self.costs[habit].add(cost)

    def add_review(self, choices: Iterable[tuple[Habit, CostlyChoice]]) -> None:
        self.reviewed += 1
        for habit, choice in choices:
            self.costs[habit].add(HabitCost.of(choice))

    def of(self, policy: int, what: str) -> Counter[str]:
        return Counter({key[2]: n for key, n in self.counts.items() if key[:2] == (policy, what)})


class ForbidCounter:
    """Plays a tactic for one battle, and counts the decisions that each forbidding rule changes.

    Such a rule leaves the choice to others, so the reasons in the battle's record do not show it.
    """

    def __init__(self, tactic: Tactic) -> None:
        self._tactic = tactic
        self.changed = dict.fromkeys(tactic.forbidding_rules, 0)

    def choose(self, view: View, decision: Decision) -> Choice:
        choice = self._tactic.choose(view, decision)
        for number in self._tactic.decisive_forbids(view, decision, choice.option):
            self.changed[number] += 1
        return choice


def details_of(battle: Battle, a_side: int, players: Sequence[Policy] = ()) -> Details:
    """The counts of one finished battle. `players` is indexed by side."""
    sheets = battle.view.fighters
    led_by = {name: sheet.side ^ a_side for name, sheet in sheets.items()}
    done = fighter_stats(battle.events)
    details = Details(fighters={(led_by[name], name): done[name] for name in sheets})
    counts = details.counts
    for name, sheet in sheets.items():
        counts[led_by[name], "fought", name] += 1
        counts[led_by[name], "stood", name] += sheet.standing
        counts[led_by[name], "unused", "draughts"] += sheet.draughts
        counts[led_by[name], "unused", "handfuls"] += sheet.handfuls
    for chosen in battle.choices:
        if isinstance(chosen.reason, Message) and "rule" in chosen.reason.args:
            counts[led_by[chosen.fighter], "rule", str(chosen.reason.args["rule"])] += 1
    for side, player in enumerate(players):
        if isinstance(player, ForbidCounter):
            for number, changed in player.changed.items():
                counts[side ^ a_side, "rule", str(number)] = changed
    _count_events(counts, battle.events, led_by)
    return details


def _count_events(
    counts: Counter[Key], events: Iterable[told.Event], led_by: dict[str, int]
) -> None:
    stances: dict[str, str] = {}
    for event in events:
        if isinstance(event, told.StanceTaken):
            stances[event.fighter] = event.stance
            counts[led_by[event.fighter], "stance", event.stance] += 1
        elif isinstance(event, told.AttackJudged):
            _count_attack(counts, event, led_by[event.fighter], stances)
        elif isinstance(event, told.Tended):
            _count_tending(counts, event, led_by[event.fighter])


def _count_tending(counts: Counter[Key], event: told.Tended, policy: int) -> None:
    patient = "fallen" if event.woke else "self" if event.target == event.fighter else "ally"
    counts[policy, "tended", patient] += 1
    counts[policy, "restored", patient] += event.gain


def _count_attack(
    counts: Counter[Key], attack: told.AttackJudged, policy: int, stances: dict[str, str]
) -> None:
    hit, foe = lands(attack.outcome), 1 - policy
    if stance := stances.get(attack.fighter):
        counts[policy, "attacks", stance] += 1
        counts[policy, "hits", stance] += hit
    if stance := stances.get(attack.target):
        counts[foe, "attacked", stance] += 1
        counts[foe, "was-hit", stance] += hit
    if attack.move:
        counts[policy, "move", attack.move] += 1
        counts[policy, "move-worked", attack.move] += attack.outcome == "move"
    if attack.answer:
        counts[foe, "answer", attack.answer] += 1
        counts[foe, "answer-worked", attack.answer] += attack.outcome == "answer"
