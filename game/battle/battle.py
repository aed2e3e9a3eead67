"""A battle runs until it needs a choice or a roll from outside, says which, and waits."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from random import Random
from types import TracebackType
from typing import Any, Self

import esper

from game.battle.awaited_roll import Awaited, awaited
from game.battle.choices import Choice, Chosen, IllegalChoice, Reason, Weighed
from game.battle.dice import Dice, ImpossibleRoll, checked, digest, possible
from game.battle.state import BattleState
from game.content.improvisations import Improvisation
from game.content.models import Level
from game.messages import message
from game.systems.game_master.apply_ruling import apply_ruling
from game.systems.game_master.improvising import improvised
from game.systems.rule_sets import systems_for
from game.world.decisions import NO, OPEN_ENDED, Decision, Option, RollRequest
from game.world.events import DiceSet, Event, Faces
from game.world.rulings import ImpossibleRuling, Improvise, Ruling, RulingMade, SetFaces
from game.world.steps import Begin
from game.world.world import World

# No battle rolls this often, so dice that are counted from here are never a real battle's.
_FORK_OFFSET = 1 << 32


class BattleClosed(RuntimeError):
    pass


class Battle:
    """Close it after use, or use it in a `with`: esper keeps its world until then."""

    def __init__(self, level: Level, dice: Dice) -> None:
        self._start(level, World.of(level), dice)
        self.seed = dice.seed
        self._world.push(Begin())
        self._run_or_close()

    def _start(self, level: Level, world: World, dice: Dice) -> None:
        # As the battle began. The view's level also has the fighters who have joined since.
        self.level = level
        self._world = world
        self._dice = dice
        self._always_asked = OPEN_ENDED if level.improvising else ()
        systems = systems_for(level.rules, world.table.options)
        for system in systems:
            esper.add_processor(system)
        # The world's processors, by the type of step that each owns.
        self._owners: dict[type, Any] = {
            system.owns: esper.get_processor(type(system)) for system in systems
        }
        self._closed = False
        self._decision: Decision | None = None
        self._request: RollRequest | None = None
        self._view: View | None = None
        self._choices: list[Chosen] = []
        self._rolls: list[Faces] = []
        self._rulings: tuple[RulingMade, ...] = ()

    @property
    def decision(self) -> Decision | None:
        """Who must choose, and among what. None at the end, and while dice are awaited."""
        if self._decision is None:
            self._check_open()
        return self._decision

    @property
    def roll_request(self) -> RollRequest | None:
        """The dice awaited, when the battle's own source has none."""
        self._check_open()
        return self._request

    @property
    def awaited(self) -> Awaited | None:
        """What those dice are for."""
        request = self.roll_request
        return awaited(self._world, request) if request else None

    @property
    def view(self) -> "View":
        self._check_open()
        if self._view is None:
            self._view = View(self)
        return self._view

    @property
    def events(self) -> Sequence[Event]:
        self._check_open()
        return self._world.events

    @property
    def choices(self) -> Sequence[Chosen]:
        self._check_open()
        return self._choices

    @property
    def rolls(self) -> Sequence[Faces]:
        self._check_open()
        return self._rolls

    @property
    def rulings(self) -> tuple[RulingMade, ...]:
        self._check_open()
        return self._rulings

    def choose(
        self, option: Option | Choice, reason: Reason | None = None, weighed: Weighed = ()
    ) -> None:
        """Takes one of the decision's options, or the `Choice` that a policy returned."""
        if isinstance(option, Choice):
            option, reason, weighed = option.normalised()
        decision = self.decision
        if decision is None:
            raise IllegalChoice("nothing is to be chosen now")
        if not isinstance(option, Option) or option not in decision.options:
            raise IllegalChoice.among(option, decision.options)
        world = self._world
        world.enter()
        at = len(world.events)
        self._choices.append(Chosen(decision.kind, decision.fighter, option, reason, weighed, at))
        self._decision = None
        step = world.steps.pop()
        self._owners[type(step)].process(world, step, option)
        self._run()

    def roll(self, faces: Sequence[int]) -> None:
        """Gives the dice that `roll_request` asks for."""
        request = self.roll_request
        if request is None:
            raise ImpossibleRoll("no dice are awaited now")
        typed = checked(request, faces)
        self._world.enter()
        self._request = self.seed = None
        self._take_roll(request, typed)
        self._run()

    def throw(self, dice: Dice) -> Faces | None:
        """What these dice would give for the roll awaited. The battle does not change."""
        request = self.roll_request
        return request and self._roll(dice, request)

    def rule(self, ruling: Ruling) -> None:
        """Makes a game master's ruling (G5). An impossible one raises and changes nothing."""
        world, request = self._world, self.roll_request
        made = RulingMade(ruling, len(self._choices), len(self._rolls))
        if world.progress.over:
            raise ImpossibleRuling(message("table-refused-over"))
        world.enter()
        if isinstance(ruling, SetFaces):
            if request is None or not possible(request, ruling.faces):
                raise ImpossibleRuling(message("table-refused-faces"))
            world.emit(DiceSet(request.fighter))
            self._rulings += (made,)
            self.roll(ruling.faces)
            return
        if isinstance(ruling, Improvise):
            world.emit(event := improvised(world, self._decision, ruling.idea))
            step = world.steps.pop()
            self._owners[type(step)].process(world, step, Option(event.move))
        else:
            apply_ruling(world, ruling)
        self._rulings += (made,)
        self._decision = self._request = None
        if self._view:
            self._view.refresh_roster()
        self._run()

    def fork(self, dice: Dice) -> "Battle":
        """A battle that goes on from here by itself, with these dice."""
        return self._fork(dice, self.seed if dice.seed == self.seed else None, 0)

    def _fork(self, dice: Dice, seed: int | None, offset: int) -> "Battle":
        self._check_open()
        fork = Battle.__new__(Battle)
        fork._start(self.level, self._world.fork(), dice)
        fork._world.roll_counts.offset += offset
        fork.seed = seed
        fork._choices = self._choices.copy()
        fork._rolls = self._rolls.copy()
        fork._rulings = self._rulings
        fork._decision = self._decision
        if self._request:
            fork._run_or_close()
        return fork

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._view = self._decision = None
            self._world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()

    def _check_open(self) -> None:
        # esper would silently make a new, empty world under the old name.
        if self._closed:
            raise BattleClosed("this battle is closed")

    def _run_or_close(self) -> None:
        """A battle that fails while it is being made has no owner to close it."""
        try:
            self._run()
        except BaseException:
            self.close()
            raise

    def _run(self) -> None:
        """Calls the owner of the top step each time. `esper.process()` would poll every system."""
        world, steps, owners = self._world, self._world.steps, self._owners
        always_asked = self._always_asked
        while steps:
            step = steps[-1]
            system = owners[type(step)]
            waits_for = system.waits_for
            if waits_for == "choice":
                decision = system.ask(world, step)
                if decision and (len(decision.options) > 1 or decision.kind in always_asked):
                    self._decision = decision
                    return
                system.process(world, steps.pop(), decision.options[0] if decision else NO)
            elif waits_for == "roll":
                request = self._request = system.request(world, step)
                faces = self._roll(self._dice, request)
                if faces is None:
                    return
                self._request = None
                self._take_roll(request, faces)
            else:
                system.process(world, steps.pop())

    def _roll(self, dice: Dice, request: RollRequest) -> Faces | None:
        rolls = self._world.roll_counts
        return dice.roll(request, rolls.offset + rolls.counts.get(request[:2], 0))

    def _take_roll(self, request: RollRequest, faces: Faces) -> None:
        world, key = self._world, request[:2]
        world.roll_counts.counts[key] = world.roll_counts.counts.get(key, 0) + 1
        self._rolls.append(faces)
        step = world.steps.pop()
        self._owners[type(step)].process(world, step, faces)


class View(BattleState):
    """A live battle as a policy may know it: everything but the dice to come."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle._world)
        self._battle = battle

    def fork(self, dice: Dice) -> Battle:
        """A battle to try things on, with dice of the policy's own. Close it after use.

        It never meets the real battle's dice, even if it is given the same seed.
        """
        return self._battle._fork(dice, None, _FORK_OFFSET)

    @contextmanager
    def improvising(self, idea: Improvisation) -> Iterator[tuple[BattleState, str]]:
        """The battle with this move among its rules but not yet declared, and the move's id."""
        event = improvised(self._world, self._battle.decision, idea)
        with closing(self._world.fork()) as world:
            world.emit(event)
            yield BattleState(world), event.move

    def random(self) -> Random:
        """Chance for a policy's own use: the same whenever this seed meets this decision."""
        battle = self._battle
        side = battle.decision.side if battle.decision else None
        return Random(digest(f"{battle._dice.seed}/policy/{side}/{len(battle.choices)}"))
