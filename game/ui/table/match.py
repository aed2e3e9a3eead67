"""A match at a table: it waits at every roll, takes rulings, and can be undone to its start."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from game.battle.awaited_roll import Awaited
from game.battle.battle import Battle
from game.battle.choices import Chosen
from game.battle.dice import ScriptedDice, SeededDice, fresh_seed
from game.content.models import MOST_IN_THE_WINDOW, Level
from game.messages import message
from game.records.record import Players, Record, TableDice
from game.records.undo import UndoPoint, undo_points, until
from game.ui.battle.match import Match, check_fits
from game.ui.saving.settings import Settings
from game.world.decisions import OPEN_ENDED, Option
from game.world.events import Faces
from game.world.rulings import AddFighter, ImpossibleRuling, Ruling, SetFaces


class TableMatch(Match):
    """The game's dice come from the seed one roll at a time, as if someone typed them in."""

    at_table = True

    def __init__(self, battle: Battle, players: Players, dice: TableDice) -> None:
        super().__init__(battle, players)
        self.dice = dice
        # After an undo nothing goes on by itself, or the step would at once be taken again.
        self.held = False
        # The roll that was just undone.
        self.undone_faces: Faces = ()
        # The battle as far as it had gone before the undoing, and the wait that it was undone to.
        self._undone: tuple[Record, UndoPoint] | None = None

    @classmethod
    def lay(
        cls, level: Level, players: Players, typed: tuple[bool, bool], seed: int | None = None
    ) -> Self:
        check_fits(level)
        dice = TableDice(typed, fresh_seed() if seed is None else seed)
        level = level.model_copy(update={"improvising": True})
        return cls(Battle(level, ScriptedDice()), players, dice)

    @classmethod
    def resume(cls, record: Record) -> Self:
        assert record.table is not None
        check_fits(record.cast)
        return cls(replace(record, seed=None).resume(), Match.replay(record).rematch, record.table)

    @property
    def live(self) -> Battle:
        assert self.battle is not None
        return self.battle

    @property
    def record(self) -> Record:
        return replace(super().record, table=self.dice)

    @property
    def seed(self) -> int:
        return self.dice.seed

    @property
    def progress(self) -> tuple[object, ...]:
        return *super().progress, UndoPoint.of(self.live), self.dice

    @property
    def attended(self) -> bool:
        return True

    @property
    def advised(self) -> bool:
        return len(self.human_sides) < 2

    @property
    def hidden_side(self) -> int | None:
        return self.dice.hidden

    def hide_next_side(self) -> None:
        """The second side, which is usually the foes, then the first, then neither."""
        self.dice = self.dice._replace(hidden={None: 1, 1: 0, 0: None}[self.dice.hidden])

    @property
    def typed(self) -> bool:
        """Whether the roll awaited is made with real dice."""
        request = self.live.roll_request
        return bool(request and self.dice.typed[self.live.view.fighters[request.fighter].side])

    @property
    def awaited(self) -> Awaited | None:
        """The roll that waits for someone at the table."""
        return self.live.awaited if self.typed or self.held or self.dice.setting else None

    def advance(self, settings: Settings) -> bool:
        decision = self.live.decision
        if decision is None or self._asking:
            return False
        unadvised = self.held or not self.advised or decision.kind in OPEN_ENDED
        if self.players[decision.side] is None and unadvised:
            self._asking = True
            return True
        return not self.held and super().advance(settings)

    def go_on(self) -> None:
        self.held, self.undone_faces = False, ()

    def step_in(self) -> None:
        """The game master makes this one choice in the AI's place."""
        self._asking = True

    def commit(self, *options: Option) -> None:
        self.go_on()
        super().commit(*options)

    def throw(self) -> None:
        """The game makes the roll awaited."""
        faces = self.live.throw(SeededDice(self.dice.seed))
        assert faces is not None
        self.enter(faces)

    def enter(self, faces: Faces) -> None:
        """To give the game's own dice other faces than the seed's is a ruling."""
        battle, typed = self.live, self.typed
        if typed or faces == battle.throw(SeededDice(self.dice.seed)):
            battle.roll(faces)
        else:
            battle.rule(SetFaces(faces))
        self.set_next_roll(self.dice.setting and typed)
        self.replies += 1
        self.go_on()

    def rule(self, *rulings: Ruling) -> None:
        """All of them, or none. Those that would come after the end of the battle are dropped."""
        with self.live.fork(ScriptedDice()) as trial:
            for ruling in rulings:
                if not (trial.view.over and len(trial.rulings) > len(self.live.rulings)):
                    _check_room(trial, ruling)
                    trial.rule(ruling)
            made = trial.rulings[len(self.live.rulings) :]
        for each in made:
            self.live.rule(each.ruling)
        self._asking = False
        self._thinker.forget()

    def set_next_roll(self, setting: bool = True) -> None:
        self.dice = self.dice._replace(setting=setting)

    def switch_dice(self, side: int) -> None:
        first, second = self.dice.typed
        self.dice = self.dice._replace(typed=(first != (side == 0), second != (side == 1)))

    @property
    def can_undo(self) -> bool:
        return bool(self.live.choices or self.live.rolls or self.live.rulings)

    def undo(self) -> Sequence[Chosen]:
        record = self.record
        moment = undo_points(record)[-2]
        self._return_to(moment)
        return record.choices[moment.choices :]

    @property
    def can_redo(self) -> bool:
        """Until anything new is chosen, rolled or ruled."""
        return self._undone is not None and self._undone[1] == UndoPoint.of(self.live)

    def redo(self) -> None:
        assert self._undone is not None
        record, now = self._undone
        points = undo_points(record)
        moment = points[points.index(now) + 1]
        self._return_to(moment)
        if moment == points[-1]:
            self.go_on()

    def take_over(self, side: int, position: int) -> None:
        """From the first wait at or after that event. The other side keeps its player."""
        self._return_to(next(each for each in undo_points(self.record) if each.events >= position))
        self.hand_over(side, None)

    def take_over_at(self, side: int, choices: int) -> None:
        self._return_to([each for each in undo_points(self.record) if each.choices <= choices][-1])
        self.hand_over(side, None)

    def _return_to(self, moment: UndoPoint) -> None:
        record = self._undone[0] if self._undone and self.can_redo else self.record
        earlier = until(record, moment)
        self._undone = None if earlier == record else (record, moment)
        battle = earlier.resume()
        self.live.close()
        self._history, self._asking, self.held = battle, False, True
        self.undone_faces = (
            record.rolls[moment.rolls]
            if battle.roll_request and moment.rolls < len(record.rolls)
            else ()
        )
        self._thinker.forget()


def _check_room(battle: Battle, ruling: Ruling) -> None:
    if (
        isinstance(ruling, AddFighter)
        and len(battle.view.roster(ruling.side)) >= MOST_IN_THE_WINDOW
    ):
        raise ImpossibleRuling(message("table-refused-crowd", most=MOST_IN_THE_WINDOW))
