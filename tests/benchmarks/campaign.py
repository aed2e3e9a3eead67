"""The campaign's figures. docs/campaign.md says how each is read.

python -m tests.benchmarks.campaign runs POLICY [-n 40] [--difficulty D] [--bands ...] [--roads ...]
python -m tests.benchmarks.campaign targets GREEDY.toml [-n 40]
python -m tests.benchmarks.campaign charms [-n 20]
"""

from argparse import ArgumentParser
from functools import partial
from itertools import chain, combinations
from statistics import fmean, stdev
from time import process_time

from game import Battle, SeededDice, load_policy
from game.campaign.autoplay import ROAD_RULES, best_taker, fought, played, route
from game.campaign.battles import RATS
from game.campaign.definition import campaign_definition, written
from game.campaign.muster import muster
from game.campaign.progress import Campaign
from game.campaign.rewards import Gift
from game.campaign.roads import Road, drawing
from game.content.catalogue import overlaid
from game.content.levels import level_from
from game.lab.intervals import ScoreSample
from game.policies.protocol import play
from game.policies.worker import collect_rarely
from tests.benchmarks.announcing import margin

DEFINITION = campaign_definition()
# The fights in which charms are tried, against a threat that is a match for a band with none.
TRIALS, TRIAL_THREAT = ("hunt", "parade", "snare"), 76
PAIRS = (("ember", "bellows"), ("fish-hook", "leech"), ("toadstool", "red-rag"), ("bell", "burr"))


def share(outcomes):
    sample = ScoreSample()
    for outcome in outcomes:
        sample.add(float(outcome))
    mean, low, high = sample.estimate()
    return f"{mean:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def shared(routes):
    """The mean share of a run's battles that another has too."""
    pairs = [(set(one), set(other)) for one, other in combinations(routes, 2)]
    return fmean(2 * len(one & other) / (len(one) + len(other)) for one, other in pairs)


def runs(policy, seeds, difficulty="normal", band=DEFINITION.first_band, rule="careful"):
    fight = partial(fought, name=policy, rats=load_policy(policy))
    ends = [played(Campaign.begin(seed, difficulty, band), fight, rule) for seed in seeds]
    fights = [leg.outcome == "won" for run in ends for leg in run.legs if leg.road.is_battle]
    titles = [[leg.road.title for leg in run.legs if leg.road.is_battle] for run in ends]
    print(
        f"{policy}, {difficulty}, {band}, {rule}: finished {share(run.won for run in ends)}",
        f"of {len(ends)}; won {share(fights)} of {len(fights)} battles;",
        f"{fmean(len(run.fallen) for run in ends):.1f} fallen a run;",
        f"two runs share {shared(map(route, ends)):.0%}, or {shared(titles):.0%} by title alone",
        flush=True,
    )


def targets(greedy, seeds):
    for band in DEFINITION.bands:
        runs("tactician", seeds, band=band)
    for rule in ROAD_RULES[1:]:
        runs("tactician", seeds, rule=rule)
    for difficulty in ("normal", "easy"):
        runs(greedy, seeds, difficulty)


def trial_data(campaign, name):
    encounter = DEFINITION.encounters[name]
    foes, vigour = muster(encounter, TRIAL_THREAT, drawing(0, name))
    road = Road(kind="fight", name=name, place=encounter.places[0], foes=foes, vigour=vigour)
    # With every charm in its table, a level shares the forecasts of the others.
    return overlaid(written("charms"), campaign.changed(roads=(road,)).level_data(0))


def margins(band, charms, seeds):
    """For each trial, the rats' share of their Endurance at the end, less the orcs'."""
    campaign, tactician, found = Campaign.begin(0, "normal", band), load_policy("tactician"), []
    # A band that starts with charms is tried without them, or they could not be measured.
    campaign = campaign.changed(band=tuple(each.changed(charms=()) for each in campaign.band))
    for charm in charms:
        wearer = best_taker(campaign, Gift(kind="charm", name=charm))
        campaign = campaign.changed(charms=charms).with_charm_moved(charm, wearer)
    for name in TRIALS:
        level = level_from(trial_data(campaign, name))
        for seed in seeds:
            with Battle(level, SeededDice(seed)) as battle:
                play(battle, [tactician, tactician])
                found.append(100 * margin(battle.view, RATS))
    return found


def gain(tried, base):
    gains = [one - other for one, other in zip(tried, base, strict=True)]
    return f"{fmean(gains):+.0f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.0f}"


def charms(seeds, bands, only):
    bare = {band: margins(band, (), seeds) for band in bands}
    print(
        "| Charm |", " | ".join(f"{band} ({fmean(bare[band]):+.0f})" for band in bands), "| all |"
    )
    tried = [(name,) for name in DEFINITION.charms] + list(PAIRS)
    for worn in (each for each in tried if not only or set(each) <= set(only)):
        found = {band: margins(band, worn, seeds) for band in bands}
        gains = [gain(found[band], bare[band]) for band in bands]
        gains.append(gain(chain(*found.values()), chain(*bare.values())))
        print(f"| {' + '.join(worn)} | {' | '.join(gains)} |", flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["runs", "targets", "charms"])
    parser.add_argument("policy", nargs="?", default="tactician")
    parser.add_argument("-n", type=int, default=40, help="runs, or seeds for each trial of a charm")
    parser.add_argument("--seed", type=int, default=7_000_000, help="the first")
    parser.add_argument("--difficulty", default="normal", choices=DEFINITION.difficulties)
    parser.add_argument("--bands", nargs="+", choices=DEFINITION.bands)
    parser.add_argument("--roads", nargs="+", default=["careful"], choices=ROAD_RULES)
    parser.add_argument("--charms", nargs="+", choices=DEFINITION.charms)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.n)
    collect_rarely()
    if asked.figure == "targets":
        targets(asked.policy, seeds)
    elif asked.figure == "charms":
        charms(seeds, asked.bands or list(DEFINITION.bands), asked.charms)
    else:
        for band in asked.bands or [DEFINITION.first_band]:
            for rule in asked.roads:
                runs(asked.policy, seeds, asked.difficulty, band, rule)
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
