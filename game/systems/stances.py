"""F7: choosing stances. B2: hurry or delay, which takes their place in a brawl."""

from game.rules.stances import STANCES, fallback, outnumbered, rearward_room
from game.rules.types import Stance
from game.systems.system import Automatic, Choosing
from game.world.decisions import Decision, Option, Restriction
from game.world.events import Shifted, StanceTaken
from game.world.fighter import Fighter
from game.world.steps import Arrange, Shift, TakeStance
from game.world.world import World

_PINNING = frozenset({"held", "holding", "prone", "knocked-back"})
_BY_OPTION = {Option(stance): stance for stance in STANCES}
_REARWARD = Option("rearward")
_CLOSE = tuple(option for option in _BY_OPTION if option != _REARWARD)
_OPEN_ONLY = (Option("open"),)


def stand(world: World, fighter: Fighter, stance: Stance, forced: bool, rule: str = "F7") -> None:
    fighter.footing.stance = stance
    world.emit(StanceTaken(fighter.name, stance, forced, rule))


class Formation(Automatic[Arrange]):
    """Places those who cannot choose first: they have first claim on the rear."""

    owns = Arrange

    def process(self, world: World, step: Arrange) -> None:
        standing = world.sides[step.side].standing()
        room = rearward_room(len(standing), len(world.sides[1 - step.side].standing()))
        free = []
        for fighter in standing:
            if _PINNING.isdisjoint(fighter.conditions.marks):
                free.append(fighter.name)
                continue
            stance = fighter.footing.stance
            if stance == "rearward" and not room:
                stance = fallback(fighter.identity.stanceless)
            room -= stance == "rearward"
            stand(world, fighter, stance, forced=True)
        if free:
            world.push(TakeStance(tuple(free), room))


class Stances(Choosing[TakeStance]):
    owns = TakeStance

    def ask(self, world: World, step: TakeStance) -> Decision:
        fighter = world.fighters[step.waiting[0]]
        close = _OPEN_ONLY if fighter.identity.stanceless else _CLOSE
        if bar := self._rearward_bar(world, fighter, step.rearward_room):
            return Decision("stance", fighter.side, fighter.name, close, ((_REARWARD, bar),))
        return Decision("stance", fighter.side, fighter.name, (*close, _REARWARD))

    def process(self, world: World, step: TakeStance, option: Option) -> None:
        stand(world, world.fighters[step.waiting[0]], _BY_OPTION[option], forced=False)
        if rest := step.waiting[1:]:
            world.push(TakeStance(rest, step.rearward_room - (option == _REARWARD)))

    def _rearward_bar(self, world: World, fighter: Fighter, room: int) -> Restriction | None:
        if not fighter.arms.ranged:
            return "no-ranged-weapon"
        if room:
            return None
        own, foes = world.sides[fighter.side], world.sides[1 - fighter.side]
        swamped = outnumbered(len(own.standing()), len(foes.standing()))
        return "outnumbered" if swamped else "no-screen"


class Readiness(Automatic[Arrange]):
    owns = Arrange

    def process(self, world: World, step: Arrange) -> None:
        world.then(*[Shift(fighter.name) for fighter in world.sides[step.side].standing()])


def most_shift(fighter: Fighter) -> int:
    return fighter.skill(fighter.weapon().skill)


class HurryOrDelay(Choosing[Shift]):
    owns = Shift

    def ask(self, world: World, step: Shift) -> Decision:
        fighter = world.fighters[step.fighter]
        most = most_shift(fighter)
        options = tuple(Option(f"{shift:+}") for shift in range(-most, most + 1))
        return Decision("shift", fighter.side, fighter.name, options)

    def process(self, world: World, step: Shift, option: Option) -> None:
        fighter = world.fighters[step.fighter]
        fighter.footing.shift = int(option.name)
        world.emit(Shifted(fighter.name, fighter.footing.shift, fighter.reaction))
