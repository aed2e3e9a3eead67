"""What each fighter did in a battle, read from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from game.rules.moves import lands
from game.world import events as told


@dataclass(slots=True)
class FighterStats:
    """Damage is Endurance, or Life and Breath together in `brawl`. Triggers deal it too."""

    attacks: int = 0
    hits: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    wounds_dealt: int = 0
    falls_dealt: int = 0
    moves_worked: int = 0
    answers_worked: int = 0
    endurance_restored: int = 0
    conditions_inflicted: Counter[str] = field(default_factory=Counter)

    def add(self, other: "FighterStats") -> None:
        for name in _COUNTS:
            setattr(self, name, getattr(self, name) + getattr(other, name))


_COUNTS = [each.name for each in fields(FighterStats)]


def fighter_stats(events: Iterable[told.Event]) -> dict[str, FighterStats]:
    """Each fighter's stats by name. A fighter that no event names has all zeros."""
    done: dict[str, FighterStats] = defaultdict(FighterStats)
    down: set[str] = set()
    for event in events:
        match event:
            case told.AttackJudged():
                attacker = done[event.fighter]
                attacker.attacks += 1
                attacker.hits += lands(event.outcome)
                attacker.moves_worked += event.outcome == "move"
                done[event.target].answers_worked += event.outcome == "answer"
            case told.Harmed():
                done[event.by].damage_dealt += event.loss
                done[event.by].wounds_dealt += event.wound
                done[event.fighter].damage_taken += event.loss
            case told.Battered():
                done[event.by].damage_dealt += event.life_loss + event.breath_loss
                done[event.fighter].damage_taken += event.life_loss + event.breath_loss
            case told.Lost():
                done[event.by].damage_dealt += event.loss * (event.by != event.fighter)
                done[event.fighter].damage_taken += event.loss
            # A later arrow of the same volley can worsen a fall, but it is one fall.
            case told.Fell() if event.fighter not in down:
                down.add(event.fighter)
                done[event.by].falls_dealt += event.by != event.fighter
            case told.Woke():
                down.discard(event.fighter)
            case told.Marked(by=str(by)) if by != event.fighter:
                done[by].conditions_inflicted[event.mark] += 1
            case told.Tended():
                down.discard(event.target)
                done[event.fighter].endurance_restored += event.gain
    return done
