"""Choosing stances (F7), and the hurry or delay that takes their place in a brawl (B2)."""

from functools import cache

from game.rules.stances import STANCES, fallback, outnumbered, rearward_room
from game.rules.types import Stance
from game.systems.system import Automatic, Choosing
from game.world.decisions import Decision, Option, Restriction
from game.world.events import Shifted, StanceTaken
from game.world.fighter import Fighter
from game.world.steps import ArrangeSide, ChooseShift, TakeStance
from game.world.world import World

_BY_OPTION = {Option(stance): stance for stance in STANCES}
_REARWARD = Option("rearward")


class KeptStances(Automatic[ArrangeSide]):
    """Places those who cannot choose first, since they have first claim on the rear."""

    owns = ArrangeSide

    def process(self, world: World, step: ArrangeSide) -> None:
        standing = world.sides[step.side].standing()
        room = rearward_room(len(standing), len(world.sides[1 - step.side].standing()))
        free = []
        for fighter in standing:
            if "keeps-stance" not in fighter.profile.flags:
                free.append(fighter.name)
                continue
            stance = fighter.profile.stance
            if stance == "rearward" and not room:
                stance = fallback(fighter.stats.stanceless)
            room -= stance == "rearward"
            world.emit(StanceTaken(fighter.name, stance, True))
        if free:
            world.push(TakeStance(tuple(free), room))


@cache
def _close_stances(stances: tuple[Stance, ...]) -> tuple[Option, ...]:
    return tuple(Option(stance) for stance in stances if stance != "rearward")


class Stances(Choosing[TakeStance]):
    owns = TakeStance

    def ask(self, world: World, step: TakeStance) -> Decision:
        fighter = world.fighters[step.waiting[0]]
        close = _close_stances(fighter.profile.stances)
        if why := self._rearward_restriction(world, fighter, step.rearward_room):
            return Decision("stance", fighter.side, fighter.name, close, ((_REARWARD, why),))
        return Decision("stance", fighter.side, fighter.name, (*close, _REARWARD))

    def process(self, world: World, step: TakeStance, option: Option) -> None:
        world.emit(StanceTaken(step.waiting[0], _BY_OPTION[option], False))
        if rest := step.waiting[1:]:
            world.push(TakeStance(rest, step.rearward_room - (option == _REARWARD)))

    def _rearward_restriction(
        self, world: World, fighter: Fighter, room: int
    ) -> Restriction | None:
        if "rearward" not in fighter.profile.stances:
            return "no-ranged-weapon"
        if room:
            return None
        own, foes = world.sides[fighter.side], world.sides[1 - fighter.side]
        swamped = outnumbered(len(own.standing()), len(foes.standing()))
        return "outnumbered" if swamped else "no-screen"


class Shifts(Automatic[ArrangeSide]):
    owns = ArrangeSide

    def process(self, world: World, step: ArrangeSide) -> None:
        world.then(*[ChooseShift(fighter.name) for fighter in world.sides[step.side].standing()])


def take_shift(world: World, fighter: Fighter, shift: int, rule: str) -> None:
    shifted = fighter.profile.but(shift=shift)
    modifiers = shifted.modifiers("reaction")
    world.emit(Shifted(fighter.name, shift, shifted.modified_reaction, rule, modifiers))


class HurryOrDelay(Choosing[ChooseShift]):
    owns = ChooseShift

    def ask(self, world: World, step: ChooseShift) -> Decision:
        fighter = world.fighters[step.fighter]
        most = fighter.profile.most_shift
        options = tuple(Option(f"{shift:+}") for shift in range(-most, most + 1))
        return Decision("shift", fighter.side, fighter.name, options)

    def process(self, world: World, step: ChooseShift, option: Option) -> None:
        take_shift(world, world.fighters[step.fighter], int(option.name), "B2")
