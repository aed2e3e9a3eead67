"""Plays the runs of `millet campaign`, and tells what came of them."""

import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from game.builder.level_files import level_text, safe_stem
from game.campaign.autoplay import RoadRule, fought, played, route
from game.campaign.battles import charm_level
from game.campaign.best_runs import score
from game.campaign.progress import Campaign
from game.cli import console
from game.cli.options import user_language
from game.lab.intervals import ScoreSample
from game.policies.loading import load_policy
from game.policies.protocol import Policy
from game.records.record import Record
from game.storage.writing import write_atomically


def play_runs(
    name: str, starts: Iterable[Campaign], rule: RoadRule, folder: str | None, as_json: bool
) -> None:
    say, sample, ends = user_language(), ScoreSample(), []
    # A user's policy may print, and standard output may be carrying JSON.
    with redirect_stdout(sys.stderr):
        fight = partial(_fight, name, load_policy(name, charm_level()), folder)
    for start in starts:
        with redirect_stdout(sys.stderr):
            ends.append(run := played(start, fight, rule))
        sample.add(float(run.won))
        if not as_json:
            console.out(_line(run))
    share, low, high = sample.estimate()
    if as_json:
        console.out_json(
            {
                "runs": len(ends),
                "finished": share,
                "interval": [low, high],
                "routes": list(map(route, ends)),
                "won": [run.won for run in ends],
                "scores": list(map(score, ends)),
                "seeds": [run.seed for run in ends],
            }
        )
        return
    shares = {
        key: say.percent(each) for key, each in (("share", share), ("low", low), ("high", high))
    }
    won = sum(run.won for run in ends)
    console.out(say("cli-campaign-total", policy=name, won=won, runs=len(ends), **shares))


def _line(run: Campaign) -> str:
    say = user_language()
    return say(
        "cli-campaign-run",
        seed=str(run.seed),
        end="won" if run.won else "lost",
        battle=say.name(run.legs[-1].road.title),
        defeats=run.defeats,
        fallen=len(run.fallen),
        score=str(score(run)),
    )


def _fight(name: str, rats: Policy, folder: str | None, run: Campaign) -> Record:
    if folder:
        data = run.level_data(run.lane or 0, run.covered)
        stem = f"{run.seed}-{len(run.legs) + 1:02}-{safe_stem(data['name'])}"
        write_atomically(Path(folder) / f"{stem}.toml", level_text(data))
    return fought(run, name, rats)
