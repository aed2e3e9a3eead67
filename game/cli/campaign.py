"""`millet campaign`: a policy plays whole runs of the campaign, with no window."""

from game.cli import parameters
from game.cli.options import one_of
from game.cli.parameters import MOST_SEED, argument, option, whole_number

_MOST_RUNS = 1_000_000


@argument("a", "A", "help-campaign-policy")
@option("--difficulty", metavar="easy|normal|hard", default="normal", help="help-difficulty")
@option(
    "-n",
    "--runs",
    metavar="RUNS",
    default=20,
    callback=whole_number(1, _MOST_RUNS),
    help="help-runs",
)
@option(
    "--seed",
    metavar="N",
    default=1,
    callback=whole_number(0, MOST_SEED - _MOST_RUNS),
    help="help-first-run",
)
@option("--band", metavar="NAME", help="help-band")
@option("--roads", metavar="RULE", default="careful", help="help-roads")
@option("--levels", metavar="FOLDER", help="help-levels")
@parameters.as_json
def campaign(
    a: str,
    difficulty: str,
    runs: int,
    seed: int,
    band: str | None,
    roads: str,
    levels: str | None,
    as_json: bool,
) -> None:
    from game.campaign.autoplay import ROAD_RULES
    from game.campaign.definition import campaign_definition
    from game.campaign.progress import Campaign
    from game.cli.campaign_running import play_runs

    definition = campaign_definition()
    level = one_of(difficulty, definition.difficulties, "value")
    founders = one_of(band, definition.bands, "name") if band else None
    starts = (Campaign.begin(each, level, founders) for each in range(seed, seed + runs))
    play_runs(a, starts, one_of(roads, ROAD_RULES, "value"), levels, as_json)
