"""Takes a loss from a fighter, and tells of the weariness or the fall that follows (F14, B5)."""

from game.rules.health import Health
from game.rules.types import Terms
from game.systems import attack_math
from game.systems.conditions import fall
from game.systems.ending import check_end
from game.systems.special_moves import follow_through
from game.world.attacks import Attack, Blow
from game.world.events import Battered, FallCause, Harmed, Lost, Wearied
from game.world.fighter import Fighter
from game.world.steps import FindTriggers
from game.world.world import World


def deliver(world: World, blow: Blow) -> None:
    """Lands a blow under the fate dice, unless it must wait for the rest of its volley (F6)."""
    if blow.attack.kind == "volley":
        world.volley.blows += (blow,)
    else:
        _finish_hit(world, blow.attack, blow.move, land(world, blow))


def land(world: World, blow: Blow) -> FindTriggers:
    """Takes the loss and the wound together. Returns the step that fires the hit's triggers."""
    attack, loss = blow.attack, blow.loss
    target = world.fighters[attack.target]
    before, was_weary = target.health, target.profile.weary
    after = target.profile.after(before, (loss, 0, blow.wound))
    world.emit(Harmed(target.name, attack.attacker, loss, blow.terms, blow.wound, *after[:2]))
    _tell_state(world, target, attack.attacker, after, was_weary, "F14")
    return _triggers(attack, before, after)


def deliver_in_brawl(world: World, attack: Attack, move: str | None, modifiers: Terms) -> None:
    """Lands a hit in a brawl. `move` is the one that worked."""
    attacker, target = world.fighters[attack.attacker], world.fighters[attack.target]
    life, breath = attack_math.brawl_damage(move, attacker.profile, target.profile, modifiers)
    life_loss, breath_loss = sum(life.values()), sum(breath.values())
    before = target.health
    after = target.profile.after(before, (breath_loss, life_loss, False))
    lost = life_loss, life, breath_loss, breath
    world.emit(Battered(target.name, attacker.name, *lost, after.life, after.breath))
    _tell_state(world, target, attacker.name, after, False, "B5")
    _finish_hit(world, attack, move, _triggers(attack, before, after))


def lose_points(world: World, fighter: Fighter, by: str, effect: str, loss: int) -> None:
    """A trigger's loss, which allows no knockback and makes no wound (E3)."""
    was_weary = fighter.profile.weary
    after = fighter.profile.after(fighter.health, (loss, 0, False))
    if fighter.endurance:
        world.emit(Lost(fighter.name, by, effect, "endurance", loss, after.endurance))
    else:
        world.emit(Lost(fighter.name, by, effect, "breath", loss, after.breath))
    _tell_state(world, fighter, by, after, was_weary, "E3")


def fall_cause(fighter: Fighter, after: Health) -> FallCause:
    if not fighter.endurance:
        return "life" if after.state == "dead" else "breath"
    if after.state == "dead":
        return "killed"
    if not after.endurance:
        return "spent"
    return "wounded-again" if after.wounds > 1 else "minion"


def tell_if_wearied(world: World, fighter: Fighter, was_weary: bool) -> None:
    if fighter.endurance and fighter.standing and fighter.profile.weary and not was_weary:
        world.emit(Wearied(fighter.name, fighter.endurance.now, fighter.endurance.fatigue))


def _tell_state(
    world: World, fighter: Fighter, by: str, after: Health, was_weary: bool, rule: str
) -> None:
    if after.state != fighter.health.state:
        fall(world, fighter, by, after.state, fall_cause(fighter, after), rule)
    else:
        tell_if_wearied(world, fighter, was_weary)


def _triggers(attack: Attack, before: Health, after: Health) -> FindTriggers:
    fell = before.state == "standing" and after.state != "standing"
    return FindTriggers(None, attack, attack.target if fell else None)


def _finish_hit(world: World, attack: Attack, move: str | None, triggers: FindTriggers) -> None:
    """An extra attack is stacked above the triggers, so it comes before them."""
    world.push(triggers)
    target = world.fighters[attack.target]
    follow_through(world, move, world.fighters[attack.attacker], target, "double")
    if not target.standing:
        check_end(world)
