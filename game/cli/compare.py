"""`millet compare`: variants on the same side, opponent and seeds."""

from collections.abc import Sequence

from game.cli import lab_options as lab
from game.cli import parameters
from game.cli.options import refusal
from game.cli.parameters import argument, option, whole_number
from game.content.levels import load_level


@lab.levels
@argument("policies", "A...", "lab-help-variants", nargs=-1, required=True)
@option("--side", metavar="1|2", default=1, callback=whole_number(1, 2), help="lab-help-side")
@option("--against", metavar="B", default="tactician", help="lab-help-against")
@lab.battles
@lab.first_seed
@lab.until_sure
@lab.margin
@parameters.rules
@parameters.changes
@lab.report
@lab.csv
@lab.excel
@parameters.as_json
@lab.jobs
@lab.cluster
def compare(
    level: str,
    policies: Sequence[str],
    side: int,
    against: str,
    battles: int | None,
    seed: int,
    until_sure: bool,
    margin: int | None,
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
    from game.lab.studies import Comparison

    options = lab.RunOptions(jobs, cluster, as_json, report, csv, excel)
    settings = study_settings(battles, seed, options, until_sure, margin)
    matches = []
    for loaded, source in open_levels(level, rules, changes):
        variants = [Matchup(loaded, source, policy, against, (side - 1,)) for policy in policies]
        if len(variants) == 1:
            if not changes:
                raise refusal("lab-compare-alone")
            plain = source._replace(changes=())
            variants.insert(0, variants[0]._replace(level=load_level(*plain), source=plain))
        matches.append(variants)
    run_study(Comparison.across(matches, settings), options)
