"""`millet compare`: variants on the same side, opponent and seeds."""

from typing import Annotated

import typer

from game.cli import lab_options as lab
from game.cli.options import AsJson, Changes, LevelName, RulesName, open_level, refusal
from game.content.levels import load_level


def compare(
    level: LevelName,
    policies: Annotated[list[str], typer.Argument(metavar="A...", help="lab-help-variants")],
    side: Annotated[int, typer.Option(metavar="1|2", min=1, max=2, help="lab-help-side")] = 1,
    against: Annotated[str, typer.Option(metavar="B", help="lab-help-against")] = "tactician",
    battles: lab.Battles = None,
    seed: lab.FirstSeed = 1,
    until_sure: lab.UntilSure = False,
    margin: lab.Margin = None,
    rules: RulesName = None,
    changes: Changes = None,
    report: lab.ReportFile = None,
    csv: lab.CsvFile = None,
    as_json: AsJson = False,
    jobs: lab.Jobs = None,
    cluster: lab.Address = None,
) -> None:
    from game.cli.lab_running import conduct, terms_of
    from game.lab.plans import Match, Source
    from game.lab.studies import Comparison

    means = lab.Means(jobs, cluster, as_json, report, csv)
    terms = terms_of(battles, seed, means, until_sure, margin)
    source = Source(level, rules, tuple(changes or ()))
    loaded = open_level(*source)
    variants = [Match(loaded, source, policy, against, (side - 1,)) for policy in policies]
    if len(variants) == 1:
        if not changes:
            raise refusal("lab-compare-alone")
        plain = Source(level, rules)
        variants.insert(0, variants[0]._replace(level=load_level(*plain), source=plain))
    conduct(Comparison(variants, terms), means)
