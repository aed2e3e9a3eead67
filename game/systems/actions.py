"""A fighter's turn, and what it may do with it (G4, S5)."""

from game.rules.health import DRAUGHT
from game.rules.stances import fallback
from game.systems.conditions import end_condition, let_go
from game.systems.holds import after_letting_go
from game.systems.special_moves import declare_attack, declare_move
from game.systems.supplies import spend_draught
from game.systems.system import Automatic, Choosing, Offers, split_offers
from game.systems.targeting import after_cover, drawn_by, targets
from game.world.attacks import Attack
from game.world.components import Intent
from game.world.decisions import PASS, PICK_UP, Decision, Option
from game.world.events import Lapse, Lapsed, Passed, StanceTaken, Tended, TurnBegan, Turned
from game.world.fighter import Fighter
from game.world.steps import Act, BeginTurn, ChooseWeapon, DeclareMove, Struggle
from game.world.world import World


class Turns(Automatic[BeginTurn]):
    owns = BeginTurn

    def process(self, world: World, step: BeginTurn) -> None:
        take_turn(world, world.fighters[step.fighter])


def take_turn(world: World, fighter: Fighter) -> None:
    if not fighter.due:
        return
    intent = fighter.intent
    world.emit(TurnBegan(fighter.name))
    if intent is None:
        use_action(world, fighter)
    elif why := _do_as_announced(world, fighter, intent):
        world.emit(Lapsed(fighter.name, intent.target, why))
        use_action(world, fighter, plain=True)


def use_action(world: World, fighter: Fighter, plain: bool = False) -> None:
    """A hold takes the action first, then each condition that takes one, one per action (G4)."""
    if not fighter.profile.loses_action:
        world.push(Act(fighter.name, plain))
    elif fighter.held:
        world.push(Struggle(fighter.name))
    elif taking := [
        each
        for each in world.table.effects.values()
        if each.takes_action and each in fighter.effects
    ]:
        end_condition(world, fighter, taking[0], "action")
    else:
        world.emit(Passed(fighter.name, fighter.grip, "E1"))


def action_offers(world: World, fighter: Fighter) -> Offers:
    offers = [(foe.as_target, restriction) for foe, restriction in targets(world, fighter)]
    if fighter.draughts:
        offers += [
            (Option("tend", ally.name), None)
            for ally in world.sides[fighter.side].roster
            if ally.health.state not in ("dead", "subdued", "gone")
        ]
    if fighter.profile.can_pick_up:
        offers.append((PICK_UP, None))
    offers.append((PASS, None))
    return split_offers(offers)


class Actions(Choosing[Act]):
    owns = Act

    def ask(self, world: World, step: Act) -> Decision:
        fighter = world.fighters[step.fighter]
        offers = action_offers(world, fighter)
        return Decision("action", fighter.side, fighter.name, *offers, plain=step.plain)

    def process(self, world: World, step: Act, option: Option) -> None:
        if chooses_weapon(world, step.fighter, option):
            world.push(ChooseWeapon(step, option.target or ""))
        else:
            act(world, step, option)


def chooses_weapon(world: World, name: str, option: Option) -> bool:
    """Whether the action is an attack whose weapon is still to be chosen (F11, B3)."""
    if world.table.options.one_weapon:
        return False
    return option.name == "attack" and not world.fighters[name].profile.shooting


def act(world: World, step: Act, option: Option) -> None:
    attack = _begin_action(world, world.fighters[step.fighter], option)
    if attack and step.plain:
        declare_move(world, attack, None)
    elif attack:
        world.push(DeclareMove(attack))


def _do_as_announced(world: World, fighter: Fighter, intent: Intent) -> Lapse | None:
    """Returns why it cannot, having done nothing. A turned blow keeps its move if it can."""
    if fighter.profile.loses_action:
        return "no-action"
    legal, barred = action_offers(world, fighter)
    option, drawn = Option(intent.action, intent.target), drawn_by(fighter)
    if drawn and intent.target and dict(barred).get(option) and Option("attack", drawn[1]) in legal:
        option = Option("attack", drawn[1])
        world.emit(Turned(fighter.name, drawn[1], intent.target, drawn[0], by_cover=False))
    elif option not in legal:
        return dict(barred).get(option, "no-target")
    elif intent.move and (why := _restriction(world, fighter, intent.target or "", intent.move)):
        return why
    if attack := _begin_action(world, fighter, option):
        kept = intent.move and not _restriction(world, fighter, attack.target, intent.move)
        declare_move(world, attack, intent.move if kept else None)
    return None


def _restriction(world: World, fighter: Fighter, target: str, move: str) -> Lapse | None:
    known = world.table.moves[move]
    if move in world.progress.used_up:
        return "used-up"
    user, foe = after_letting_go(fighter, world.fighters[target])
    return user.restriction(known, foe, user.shooting, fighter.handfuls is not None)


def _begin_action(world: World, fighter: Fighter, option: Option) -> Attack | None:
    """Does all of any action but an attack, which it declares and returns."""
    if option == PASS:
        world.emit(Passed(fighter.name, fighter.grip, "G4"))
        return None
    let_go(world, fighter)
    if option.target is None:
        _pick_up(world, fighter)
    elif option.name == "tend":
        _tend(world, fighter, world.fighters[option.target])
    else:
        attack = Attack(fighter.name, option.target, fighter.profile.attack_kind())
        attack = after_cover(world, attack)
        declare_attack(world, attack)
        return attack
    return None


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
