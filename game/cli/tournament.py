"""`millet tournament`: every policy against every other."""

from typing import Annotated

import typer

from game.cli import lab_options as lab
from game.cli.options import AsJson, Changes, LevelName, RulesName, open_level, refusal


def tournament(
    level: LevelName,
    policies: Annotated[list[str], typer.Argument(metavar="A B C...", help="lab-help-entrants")],
    battles: Annotated[
        int, typer.Option("-n", "--battles", metavar="BATTLES", min=1, help="lab-help-pairing")
    ] = 200,
    seed: lab.FirstSeed = 1,
    rules: RulesName = None,
    changes: Changes = None,
    report: lab.ReportFile = None,
    csv: lab.CsvFile = None,
    as_json: AsJson = False,
    jobs: lab.Jobs = None,
    cluster: lab.Address = None,
) -> None:
    from game.cli.lab_running import conduct, terms_of
    from game.lab.plans import Source
    from game.lab.studies import Tournament

    if len(policies) < 2:
        raise refusal("lab-tournament-alone")
    for policy in policies:
        if policies.count(policy) > 1:
            raise refusal("lab-tournament-twice", name=policy)
    means = lab.Means(jobs, cluster, as_json, report, csv)
    source = Source(level, rules, tuple(changes or ()))
    conduct(
        Tournament(open_level(*source), source, policies, terms_of(battles, seed, means)), means
    )
