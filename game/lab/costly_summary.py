"""Says in words which kinds of choice cost a policy most, with a battle to watch for each."""

from typing import NamedTuple

from game.lab.costly_choices import Habit, HabitCost, costliest
from game.lab.formatting import StudyFormatter
from game.lab.plans import Plan
from game.lab.tallies import Tally
from game.lab.watch_command import command_line, watch_command
from game.text.narrator import Narrator
from game.world.decisions import Option

MOST_HABITS = 5


class HabitSummary(NamedTuple):
    title: str
    # Its part of all that the policy's choices cost, from 0 to 1.
    share: float
    figures: str
    story: str
    command: str


def habit_summaries(say: StudyFormatter, tally: Tally, policy: int) -> list[HabitSummary]:
    habits = costliest(tally.details.costs, policy)
    total, battles = sum(each.cost for _, each in habits), tally.details.reviewed
    return [
        _summary(say, habit, cost, cost.cost / total, battles)
        for habit, cost in habits[:MOST_HABITS]
    ]


def example_command(plan: Plan, cost: HabitCost) -> list[str]:
    planned = plan.planned(cost.example.battle)
    return watch_command(plan.matches[planned.match], planned)


def _summary(
    say: StudyFormatter, habit: Habit, cost: HabitCost, share: float, battles: int
) -> HabitSummary:
    example, plan = cost.example, say.study.played_in
    match = plan.planned(example.battle).match
    narrator = Narrator(plan.matches[match].level, say.language)

    def option(which: Option) -> str:
        return narrator.option(habit.decision, example.fighter, which)

    def kind_of_option(name: str) -> str:
        if name in ("attack", "tend") and habit.decision in ("action", "volley"):
            return say(f"habit-{name}")
        return option(Option(name))

    advised = example.advised.name
    title = say(
        f"habit-other-{advised}" if advised == habit.option else "habit",
        decision=say(f"decision-{habit.decision}"),
        chosen=kind_of_option(habit.option),
        advised=kind_of_option(advised),
    )
    figures = say(
        "habit-figures",
        share=say.language.percent(share),
        times=say.language.decimal(cost.times.total() / battles, 2),
        cost=say.language.decimal(cost.cost / battles),
    )
    story = say(
        "habit-story",
        round=example.round,
        fighter=say.language.name(example.fighter),
        chosen=option(example.chosen),
        advised=option(example.advised),
    )
    return HabitSummary(
        title if habit.rule is None else say("habit-of-rule", habit=title, rule=habit.rule),
        share,
        figures,
        say.on_level(match) + story,
        command_line(example_command(plan, cost)),
    )
