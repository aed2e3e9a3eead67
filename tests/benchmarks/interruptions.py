"""How often the standing orders stop a player: python -m tests.benchmarks.interruptions"""

from game import load_level
from game.ui.battle.match import Match
from game.ui.battle.standing_orders import ORDERED, advice
from game.ui.saving.settings import Settings


def interruptions(settings, side, opponent, seeds):
    """A round on mill-race, for a player who takes every advice. The volley's are counted too."""
    level, asked, rounds = load_level("mill-race"), 0, 0
    for seed in seeds:
        match = Match.begin(level, (None, opponent) if side == 0 else (opponent, None), seed)
        while not match.over:
            if question := match.question:
                asked += question.kind in ORDERED
                match.commit(advice(match.battle.view, question).option)
            match.advance(settings)
        rounds += match.events[-1].rounds
        match.close()
    return asked / rounds


if __name__ == "__main__":
    everything = Settings(**dict.fromkeys(ORDERED.values(), "ask"))
    for side, name in enumerate(("rats", "orcs")):
        for label, settings in (("default orders", Settings()), ("asking all", everything)):
            mean = interruptions(settings, side, "tactician", range(200))
            print(f"{name}, {label}: {mean:.2f} a round")
