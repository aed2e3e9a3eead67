"""`millet tournament`: every policy against every other."""

from collections.abc import Sequence
from itertools import combinations

from game.cli import lab_options as lab
from game.cli import parameters
from game.cli.options import refusal
from game.cli.parameters import argument, option, whole_number


@lab.levels
@argument("policies", "A B C...", "lab-help-entrants", nargs=-1, required=True)
@option(
    "-n",
    "--battles",
    metavar="BATTLES",
    default=200,
    callback=whole_number(1),
    help="lab-help-pairing",
)
@lab.first_seed
@parameters.rules
@parameters.changes
@lab.report
@lab.csv
@lab.excel
@parameters.as_json
@lab.jobs
@lab.cluster
def tournament(
    level: str,
    policies: Sequence[str],
    battles: int,
    seed: int,
    rules: str | None,
    changes: Sequence[str],
    report: str | None,
    csv: str | None,
    excel: bool,
    as_json: bool,
    jobs: int | None,
    cluster: str | None,
) -> None:
    from game.cli.lab_running import open_levels, run_study, study_settings
    from game.lab.plans import Matchup
    from game.lab.studies import Tournament

    if len(policies) < 2:
        raise refusal("lab-tournament-alone")
    for policy in policies:
        if policies.count(policy) > 1:
            raise refusal("lab-tournament-twice", name=policy)
    options = lab.RunOptions(jobs, cluster, as_json, report, csv, excel)
    settings = study_settings(battles, seed, options)
    matches = [
        [Matchup(*each, *pair) for pair in combinations(policies, 2)]
        for each in open_levels(level, rules, changes)
    ]
    run_study(Tournament.across(matches, settings), options)
