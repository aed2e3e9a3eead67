"""A run's score, and the best runs, which are kept from one campaign to the next."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field

from game.campaign.definition import Difficulty, campaign_definition
from game.campaign.progress import Campaign, Count
from game.content.field_types import Id, Model, Number
from game.content.parsing.reading import read_json
from game.content.parsing.validation import validated
from game.messages import Fault, escaped
from game.storage.folders import home
from game.storage.slots import SaveSlot

FORMAT = 1
MOST_KEPT = 10
_FOR_A_VICTORY = {"fight": 100, "hard": 175, "duel": 175, "story": 150}
_FOR_WINNING, _FOR_A_SACK, _FOR_A_DEATH, _FOR_A_DEFEAT = 500, 200, -100, -50


def score_parts(run: Campaign) -> dict[str, int]:
    """The points for each thing, before the difficulty's percentage. Those worth none are out."""
    parts = {
        "victories": sum(_FOR_A_VICTORY[leg.road.kind] for leg in run.legs if leg.outcome == "won"),
        "granary": _FOR_WINNING * run.won,
        "sacks": _FOR_A_SACK * run.sacks * (run.won and not run.forgiving),
        "fallen": _FOR_A_DEATH * len(run.fallen),
        "defeats": _FOR_A_DEFEAT * run.defeats,
    }
    return {name: points for name, points in parts.items() if points}


def score_share(run: Campaign) -> int:
    """A forgiving run scores as an Easy one, whoever played the orcs."""
    return campaign_definition().difficulties["easy" if run.forgiving else run.difficulty].score


def score(run: Campaign) -> int:
    return max(sum(score_parts(run).values()) * score_share(run) // 100, 0)


class RunSummary(Model):
    score: Count
    seed: Count
    difficulty: Difficulty
    founders: Id
    won: bool
    victories: Number
    fallen: Number

    @classmethod
    def of(cls, run: Campaign) -> Self:
        return cls(
            score=score(run),
            seed=run.seed,
            difficulty=run.difficulty,
            founders=run.founders,
            won=run.won,
            victories=sum(leg.outcome == "won" for leg in run.legs),
            fallen=len(run.fallen),
        )


class BestRuns(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, strict=True)] = FORMAT
    # Apart from the runs, since a won one may be outscored by ten that were lost.
    ever_won: bool = False
    runs: tuple[RunSummary, ...] = ()

    def including(self, run: Campaign) -> "BestRuns":
        """With this run if it is over. Adding one twice changes nothing."""
        if not run.over:
            return self
        runs = sorted(dict.fromkeys((*self.runs, RunSummary.of(run))), key=lambda each: -each.score)
        return BestRuns(ever_won=self.ever_won or run.won, runs=tuple(runs[:MOST_KEPT]))

    @property
    def bands(self) -> list[str]:
        """The starting bands that are unlocked."""
        definition = campaign_definition()
        return list(definition.bands) if self.ever_won else [definition.first_band]


def best_runs_slot() -> SaveSlot:
    """It is read and written under the campaign's lock."""
    return SaveSlot(home() / "campaign-runs.json")


def load_best_runs(path: Path) -> BestRuns:
    return validated(BestRuns, read_json(path, 1), escaped(str(path)))


def save_best_runs(best: BestRuns) -> Fault | None:
    return best_runs_slot().save(best.model_dump_json(indent=1) + "\n")
