"""The campaign's curve: how often each battle is won at the first try, and who finishes.

python -m tests.benchmarks.campaign [-n 200] [--seed 0] [--rats tactician] [--difficulty normal]
"""

from argparse import ArgumentParser
from time import process_time

from game.campaign.definition import campaign_definition
from game.campaign.progress import Campaign
from game.lab.intervals import ScoreSample
from tests.support.campaign import fought, plain_choice


def tries_taken(campaign, rats, allowance):
    """For each battle reached, the tries that it took, or None if the allowance ran out.

    With no allowance the band tries until it wins, and falls back whenever it may.
    """
    while not campaign.finished:
        battle, tries = campaign.won, 0
        while campaign.won == battle:
            if allowance is None:
                campaign = campaign.fallen_back()
            elif tries == allowance:
                yield None
                return
            campaign, tries = campaign.after(fought(campaign, rats)), tries + 1
        yield tries
        if campaign.reward_due:
            campaign = campaign.rewarded(plain_choice(campaign))


def share(outcomes):
    sample = ScoreSample()
    for outcome in outcomes:
        sample.add(float(outcome))
    mean, low, high = sample.estimate()
    return f"{mean:.0%} ({low:.0%} to {high:.0%})"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=200, help="campaigns")
    parser.add_argument("--seed", type=int, default=0, help="the first campaign's")
    parser.add_argument("--rats", default="tactician")
    parser.add_argument(
        "--difficulty", default="normal", choices=campaign_definition().difficulties
    )
    parser.add_argument("--tries", type=int, help="allowed for each battle, with no falling back")
    asked = parser.parse_args()
    campaigns = [
        list(tries_taken(Campaign.begin(seed, asked.difficulty), asked.rats, asked.tries))
        for seed in range(asked.seed, asked.seed + asked.n)
    ]
    print("| Battle | Reached | Won at the first try | Most tries |\n| --- | --- | --- | --- |")
    for number, chapter in enumerate(campaign_definition().chapters):
        if tries := [each[number] for each in campaigns if len(each) > number]:
            first, most = share(each == 1 for each in tries), max(filter(None, tries), default="–")
            print(f"| {number + 1}. {chapter.level['name']} | {len(tries)} | {first} | {most} |")
    print(f"Finished: {share(None not in each for each in campaigns)}")
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
