"""G3, G4: a fighter's turn, and what it may do with it."""

from collections.abc import Iterator

from game.rules.harm import DRAUGHT
from game.rules.stances import fallback
from game.systems.conditions import let_go, unmark
from game.systems.special_moves import announce
from game.systems.stances import stand
from game.systems.supplies import spend_draught
from game.systems.system import Automatic, Choosing, sort_out
from game.world.attacks import Attack
from game.world.decisions import PASS, PICK_UP, Decision, Option, Restriction
from game.world.events import Passed, Tended, TurnBegan
from game.world.fighter import Fighter, Side
from game.world.steps import Act, BeginTurn, DeclareMove, EndTurn, Struggle
from game.world.world import World

MOST_ATTACKERS = 3
MOST_ATTACKERS_IF_LARGE = 5


class Turns(Automatic[BeginTurn]):
    owns = BeginTurn

    def process(self, world: World, step: BeginTurn) -> None:
        fighter = world.fighters[step.fighter]
        if not fighter.turn.due:
            return
        fighter.turn.due = False
        world.emit(TurnBegan(fighter.name))
        if fighter.conditions.just_stood:
            world.push(EndTurn(fighter.name))
        use_action(world, fighter)


def use_action(world: World, fighter: Fighter) -> None:
    conditions = fighter.conditions
    if "held" in conditions.marks:
        world.push(Struggle(fighter.name))
    elif "prone" in conditions.marks:
        unmark(world, fighter, "prone", "action")
        conditions.just_stood = True
    elif "knocked-back" in conditions.marks:
        unmark(world, fighter, "knocked-back", "action", "F12")
    else:
        world.push(Act(fighter.name))


class TurnEnd(Automatic[EndTurn]):
    """M5. One who stood up has now had another action, and can be knocked down again."""

    owns = EndTurn

    def process(self, world: World, step: EndTurn) -> None:
        world.fighters[step.fighter].conditions.just_stood = False


def targets(fighter: Fighter, enemy: Side) -> Iterator[tuple[Fighter, Restriction | None]]:
    """G3, F9. Every standing foe, with what keeps this fighter from attacking it."""
    foes = enemy.standing()
    shooting = fighter.footing.stance == "rearward"
    for foe in foes:
        most = MOST_ATTACKERS_IF_LARGE if foe.identity.large else MOST_ATTACKERS
        if shooting:
            yield foe, None
        elif foe.footing.stance == "rearward" and _screened(foes):
            yield foe, "screened"
        else:
            yield foe, "crowded" if len(foe.turn.attackers) >= most else None


def _screened(standing: list[Fighter]) -> bool:
    return any(each.footing.stance != "rearward" for each in standing)


class Actions(Choosing[Act]):
    owns = Act

    def ask(self, world: World, step: Act) -> Decision:
        fighter = world.fighters[step.fighter]
        foes = targets(fighter, world.sides[1 - fighter.side])
        offers = [(foe.as_target, bar) for foe, bar in foes]
        if fighter.supplies.draughts:
            offers += [
                (Option("tend", ally.name), None)
                for ally in world.sides[fighter.side].roster
                if ally.footing.state not in ("dead", "subdued", "gone")
            ]
        if "disarmed" in fighter.conditions.marks:
            offers.append((PICK_UP, None))
        offers.append((PASS, None))
        return Decision("action", fighter.side, fighter.name, *sort_out(offers))

    def process(self, world: World, step: Act, option: Option) -> None:
        fighter = world.fighters[step.fighter]
        if option == PASS:
            world.emit(Passed(fighter.name, fighter.conditions.grip, "G4"))
            return
        let_go(world, fighter)
        if option.target is None:
            unmark(world, fighter, "disarmed", "action")
        elif option.name == "tend":
            _tend(world, fighter, world.fighters[option.target])
        else:
            _attack(world, fighter, world.fighters[option.target])


def _attack(world: World, fighter: Fighter, target: Fighter) -> None:
    shooting = fighter.footing.stance == "rearward"
    if not shooting:
        target.turn.attackers += (fighter.name,)
    attack = Attack(fighter.name, target.name, "shot" if shooting else "close")
    announce(world, attack)
    world.push(DeclareMove(attack))


def draught_gain(patient: Fighter) -> int:
    """F14."""
    return min(DRAUGHT, patient.endurance.most - patient.endurance.now)


def _tend(world: World, fighter: Fighter, patient: Fighter) -> None:
    spend_draught(world, fighter)
    gain, woke = draught_gain(patient), not patient.standing
    patient.endurance.now += gain
    patient.footing.state = "standing"
    world.emit(Tended(fighter.name, patient.name, gain, patient.endurance.now, woke))
    if woke:
        stand(world, patient, fallback(patient.identity.stanceless), forced=True, rule="F14")
