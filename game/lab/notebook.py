"""The lab from Python: `game.simulate` and `game.env`."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content.levels import load_level
from game.content.models import Level
from game.lab.batches import load_policies
from game.lab.csv_output import Row, battle_row
from game.lab.level_lists import listed_levels
from game.lab.plans import LevelSource, Matchup
from game.lab.scheduler import Scheduler
from game.lab.studies import Sim, StudySettings
from game.lab.workers import InProcessRunner, all_cores
from game.messages import BadInput
from game.policies.loading import load_policy
from game.policies.protocol import Policy
from game.text.faults import explain
from game.text.language import language, system_language

if TYPE_CHECKING:
    from game.lab.environment import BattleEnv

AnyLevel = str | Path | Level


@dataclass(frozen=True)
class Simulation:
    """Policy A's score with its 95% interval, and a row for each battle as `--csv` has it."""

    score: float
    interval: tuple[float, float]
    rows: list[Row] = field(repr=False)


def simulate(
    level: AnyLevel | Sequence[AnyLevel],
    a: str | Path | Policy,
    b: str | Path | Policy,
    battles: int = 1000,
    seed: int = 1,
    jobs: int | None = None,
) -> Simulation:
    """What `millet sim` does. A policy that is given as an object plays in this process alone."""
    for name, number, least in (("battles", battles, 1), ("seed", seed, 0), ("jobs", jobs, 1)):
        if number is not None and (number < least or number != int(number)):
            raise ValueError(f"{name} must be a whole number of at least {least}, not {number!r}")
    (a_name, b_name), objects = _named(a, b)
    with _explained():
        matches = [[Matchup(*each, a_name, b_name)] for each in _opened(level)]
        if not matches:
            raise ValueError("level must name at least one level")
        sim = Sim.across(matches, StudySettings(int(battles), int(seed)))
        plan = sim.plan
        if objects:
            policies = {n: objects.get(n) or load_policy(n, plan.levels) for n in plan.policies}
            scheduler = Scheduler(plan, InProcessRunner(plan, policies))
        else:
            # Here, so that a bad name is told as such and not as a worker's failure.
            load_policies(plan)
            scheduler = Scheduler.local(plan, int(jobs or all_cores()))
        rows: list[Row] = []
        with closing(scheduler):
            while not sim.over:
                rows += (battle_row(plan, each) for each in sim.fold(scheduler.advance(0.1)))
    score, low, high = sim.estimate(sim.tally.score)
    return Simulation(score, (low, high), rows)


def env(level: AnyLevel, render_mode: str | None = None) -> "BattleEnv":
    """A PettingZoo AEC environment with an action mask. It needs the extra `rl`."""
    try:
        from game.lab.environment import BattleEnv
    except ModuleNotFoundError as error:
        error.add_note('game.env needs the extra "rl". In the clone, run: pip install -e ".[rl]"')
        raise
    with _explained():
        return BattleEnv(level if isinstance(level, Level) else load_level(level), render_mode)


def _opened(level: AnyLevel | Sequence[AnyLevel]) -> list[tuple[Level, LevelSource]]:
    if isinstance(level, Level):
        return [(level, LevelSource(level.name))]
    if isinstance(level, Path):
        return [(load_level(level), LevelSource(str(level)))]
    if isinstance(level, str):
        return [(load_level(name), LevelSource(name)) for name in listed_levels(level)]
    return [opened for each in level for opened in _opened(each)]


def _named(*policies: Any) -> tuple[list[str], dict[str, Policy]]:
    """A name for each policy, and by name those that were given as objects."""
    names, objects = [], {}
    for letter, policy in zip("ab", policies, strict=True):
        if isinstance(policy, str | Path):
            names.append(str(policy))
            continue
        if isinstance(policy, type) or not callable(getattr(policy, "choose", None)):
            raise TypeError(
                f"{letter} must be a name, a path or an object with choose(): {policy!r}"
            )
        names.append(f"{type(policy).__name__} ({letter})")
        objects[names[-1]] = policy
    return names, objects


@contextmanager
def _explained() -> Iterator[None]:
    """No command stands between the caller and a BadInput, so its traceback gets the words."""
    try:
        yield
    except BadInput as error:
        for fault in error.faults:
            error.add_note(explain(fault, language(system_language())))
        raise
