"""A battle and whoever plays its sides. It runs ahead of what the window has shown."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import SeededDice, fresh_seed
from game.content.models import MOST_IN_THE_WINDOW, Level
from game.messages import BadInput, Fault, message
from game.policies.background import BackgroundChooser
from game.policies.loading import own_tactics, policy_names
from game.records.record import Players, Record
from game.ui.battle.standing_orders import ADVISER, follow
from game.ui.saving.settings import Settings
from game.world.decisions import Decision, Option
from game.world.events import Ended, Event


def check_fits(level: Level) -> None:
    if side := level.too_many_to_show:
        raise BadInput(Fault(message("window-too-many", side=side.name, most=MOST_IN_THE_WINDOW)))


class Match:
    """Holds a live battle, or only a record until someone takes a side over."""

    at_table = False

    def __init__(self, history: Battle | Record, players: Players) -> None:
        self.level = history.level
        self.players = players
        # Whether the seed must stay out of sight, as it tells the dice to come.
        self.secret_seed = False
        self._history = history
        self._thinker = BackgroundChooser()
        # For each of the player's choices: how many choices and rolls came before it.
        self._commits: list[tuple[int, int]] = []
        self._committed = 0
        # How many times a person has answered a prompt, with a choice or with dice.
        self.replies = 0
        self._asking = False

    @classmethod
    def begin(cls, level: Level, players: Players, seed: int | None = None) -> Self:
        check_fits(level)
        return cls(Battle(level, SeededDice(fresh_seed() if seed is None else seed)), players)

    @classmethod
    def replay(cls, record: Record) -> Self:
        check_fits(record.cast)
        return cls(record, record.players)

    @classmethod
    def resume(cls, record: Record) -> Self:
        """From the last decision, with the same dice to come."""
        match = cls.replay(record)
        match.players = match.rematch
        match._rewind(len(record.choices))
        return match

    @property
    def battle(self) -> Battle | None:
        return self._history if isinstance(self._history, Battle) else None

    @property
    def events(self) -> Sequence[Event]:
        return self._history.events

    @property
    def choices(self) -> Sequence[Chosen]:
        return self._history.choices

    @property
    def seed(self) -> int | None:
        return self._history.seed

    @property
    def over(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], Ended)

    @property
    def record(self) -> Record:
        history = self._history
        return history if isinstance(history, Record) else Record.of(history, self.players)

    @property
    def shown_record(self) -> Record:
        """The record for other screens. Without its seed, whoever plays on gets fresh dice."""
        return replace(self.record, seed=None) if self.secret_seed else self.record

    @property
    def human_sides(self) -> list[int]:
        return [side for side in (0, 1) if self.battle and self.players[side] is None]

    @property
    def attended(self) -> bool:
        """Whether someone has a part in it, and so may want to come back to it."""
        return bool(self.human_sides)

    @property
    def advised(self) -> bool:
        """Whether the adviser may act unasked: for standing orders, and for an assisted player."""
        return True

    @property
    def hidden_side(self) -> int | None:
        """The side whose points are kept off the screen."""
        return None

    @property
    def progress(self) -> tuple[object, ...]:
        """Changes whenever its record does."""
        return self.battle, len(self.choices), len(self.events), self.players

    @property
    def rematch(self) -> Players:
        """Who would play again. A record's policy is never loaded by a path that the file names."""
        first, second = (
            name if self.battle or name in (None, *policy_names(), *own_tactics()) else ADVISER
            for name in self.players
        )
        return first, second

    @property
    def question(self) -> Decision | None:
        """The decision that waits for the player."""
        return self.battle.decision if self.battle and self._asking else None

    def advance(self, settings: Settings) -> bool:
        """Makes one decision that is not the player's, if it can without waiting."""
        battle = self.battle
        if battle is None or battle.decision is None or self._asking:
            return False
        if self.players[battle.decision.side]:
            choice = self._thinker.choice(battle, self.players)
        else:
            choice = follow(settings, battle.view, battle.decision)
            self._asking = choice is None
        if choice:
            battle.choose(*choice)
        return bool(choice) or self._asking

    def commit(self, *options: Option) -> None:
        """The player's choice, or all of a side's stances as one."""
        assert self.battle is not None
        self._commits.append((len(self.choices), len(self.battle.rolls)))
        self._asking = False
        for option in options:
            self.battle.choose(option)
        self._committed = len(self.choices)
        self.replies += 1

    @property
    def just_committed(self) -> bool:
        """Whether the last decision made was the player's."""
        return bool(self._commits) and self._committed == len(self.choices)

    @property
    def can_undo(self) -> bool:
        """While the last choice has rolled no dice and drawn no reply."""
        if not self._commits or self.battle is None:
            return False
        choices, rolls = self._commits[-1]
        fighters = self.battle.view.fighters
        sides = {fighters[chosen.fighter].side for chosen in self.choices[choices:]}
        return rolls == len(self.battle.rolls) and len(sides) == 1

    def undo(self) -> Sequence[Chosen]:
        """Returns the choices taken back."""
        choices, _ = self._commits[-1]
        undone = self.choices[choices:]
        self._rewind(choices)
        return undone

    def take_over(self, side: int, position: int) -> None:
        """The player has this side from that event on, and what came after is forgotten."""
        self.take_over_at(side, bisect_left(self.choices, position, key=lambda chosen: chosen.at))

    def take_over_at(self, side: int, choices: int) -> None:
        other = self.rematch[1 - side] or ADVISER
        self._rewind(choices)
        self.players = (None, other) if side == 0 else (other, None)

    def hand_over(self, side: int, policy: str | None) -> None:
        first, second = self.players
        self.players = (policy, second) if side == 0 else (first, policy)
        self._asking = False
        self._commits.clear()
        self._thinker.forget()

    def _rewind(self, choices: int) -> None:
        battle = self.record.resume(choices)
        if battle.seed is None:
            with battle:
                battle = battle.fork(SeededDice(fresh_seed()))
        if self.battle:
            self.battle.close()
        self._history = battle
        self._asking = False
        self._commits = [commit for commit in self._commits if commit[0] < len(battle.choices)]
        self._thinker.forget()

    def close(self) -> None:
        self._thinker.close()
        if self.battle:
            self.battle.close()
