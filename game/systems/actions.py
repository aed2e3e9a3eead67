"""A fighter's turn, and what it may do with it (G3, G4)."""

from game.rules.health import DRAUGHT
from game.rules.stances import fallback, reachable
from game.systems.conditions import end_condition, let_go
from game.systems.special_moves import declare_attack
from game.systems.supplies import spend_draught
from game.systems.system import Automatic, Choosing, split_offers
from game.world.attacks import Attack
from game.world.decisions import PASS, PICK_UP, Decision, Option, Restriction
from game.world.events import Passed, StanceTaken, Tended, TurnBegan
from game.world.fighter import Fighter, Side
from game.world.steps import Act, BeginTurn, DeclareMove, Struggle
from game.world.world import World

MOST_ATTACKERS = 3
MOST_ATTACKERS_IF_LARGE = 5


class Turns(Automatic[BeginTurn]):
    owns = BeginTurn

    def process(self, world: World, step: BeginTurn) -> None:
        fighter = world.fighters[step.fighter]
        if fighter.due:
            world.emit(TurnBegan(fighter.name))
            use_action(world, fighter)


def use_action(world: World, fighter: Fighter) -> None:
    """A hold takes the action first, then each condition that takes one, one per action (G4)."""
    if not fighter.profile.loses_action:
        world.push(Act(fighter.name))
    elif fighter.held:
        world.push(Struggle(fighter.name))
    elif taking := [
        e for e in world.table.effects.values() if e.takes_action and e in fighter.effects
    ]:
        end_condition(world, fighter, taking[0], "action")
    else:
        world.emit(Passed(fighter.name, fighter.grip, "E1"))


def targets(fighter: Fighter, enemy: Side) -> list[tuple[Fighter, Restriction | None]]:
    """Every standing foe, with what keeps this fighter from attacking it (G3, F9)."""
    foes = enemy.standing()
    in_reach = reachable(fighter.profile.stance, tuple([foe.profile.stance for foe in foes]))
    limited = not fighter.profile.shooting
    return [
        (foe, "screened" if not open_to_it else "crowded" if limited and _crowded(foe) else None)
        for foe, open_to_it in zip(foes, in_reach, strict=True)
    ]


def _crowded(foe: Fighter) -> bool:
    most = MOST_ATTACKERS_IF_LARGE if foe.large else MOST_ATTACKERS
    return foe.attackers is not None and len(foe.attackers.names) >= most


class Actions(Choosing[Act]):
    owns = Act

    def ask(self, world: World, step: Act) -> Decision:
        fighter = world.fighters[step.fighter]
        foes = targets(fighter, world.sides[1 - fighter.side])
        offers = [(foe.as_target, restriction) for foe, restriction in foes]
        if fighter.draughts:
            offers += [
                (Option("tend", ally.name), None)
                for ally in world.sides[fighter.side].roster
                if ally.health.state not in ("dead", "subdued", "gone")
            ]
        if fighter.effects and any(effect.disarms for effect in fighter.effects):
            offers.append((PICK_UP, None))
        offers.append((PASS, None))
        return Decision("action", fighter.side, fighter.name, *split_offers(offers))

    def process(self, world: World, step: Act, option: Option) -> None:
        fighter = world.fighters[step.fighter]
        if option == PASS:
            world.emit(Passed(fighter.name, fighter.grip, "G4"))
            return
        let_go(world, fighter)
        if option.target is None:
            _pick_up(world, fighter)
        elif option.name == "tend":
            _tend(world, fighter, world.fighters[option.target])
        else:
            attack = Attack(fighter.name, option.target, fighter.profile.attack_kind())
            declare_attack(world, attack)
            world.push(DeclareMove(attack))


def _pick_up(world: World, fighter: Fighter) -> None:
    for effect in fighter.effects:
        if effect.disarms:
            end_condition(world, fighter, effect, "action")


def draught_gain(patient: Fighter) -> int:
    """The Endurance that a draught would give back (F14)."""
    return min(DRAUGHT, patient.stats.full_health.endurance - patient.health.endurance)


def _tend(world: World, fighter: Fighter, patient: Fighter) -> None:
    spend_draught(world, fighter)
    gain, woke = draught_gain(patient), not patient.standing
    world.emit(Tended(fighter.name, patient.name, gain, patient.health.endurance + gain, woke))
    if woke:
        world.emit(StanceTaken(patient.name, fallback(patient.stats.stanceless), True, "F14"))
