"""As written, each close attack is made with any weapon carried, or bare hands (F11, B3)."""

from game.systems.actions import act
from game.systems.conditions import end_condition
from game.systems.system import Choosing, split_offers
from game.systems.targeting import covering
from game.world.attacks import Attack
from game.world.decisions import Decision, Option
from game.world.events import WeaponTaken
from game.world.fighter import Fighter
from game.world.steps import Act, AnnounceMove, ChooseWeapon
from game.world.world import World


class WeaponChoice(Choosing[ChooseWeapon]):
    owns = ChooseWeapon

    def ask(self, world: World, step: ChooseWeapon) -> Decision:
        action, fighter = step.action, world.fighters[step.action.fighter]
        usable = fighter.profile.usable_weapons
        offers = split_offers(
            (Option(weapon.name), None if weapon in usable else "shifted-too-far")
            for weapon in fighter.profile.close_weapons
        )
        attack = Attack(fighter.name, step.target)
        if not isinstance(action, Act):
            return Decision("weapon", fighter.side, fighter.name, *offers, attack, announcing=True)
        if cover := covering(world, attack):
            attack = attack._replace(target=cover[0].name)
        return Decision("weapon", fighter.side, fighter.name, *offers, attack, plain=action.plain)

    def process(self, world: World, step: ChooseWeapon, option: Option) -> None:
        fighter = world.fighters[step.action.fighter]
        if option.name != fighter.profile.weapon().name:
            _take(world, fighter, option.name)
        if isinstance(step.action, Act):
            act(world, step.action, Option("attack", step.target))
        else:
            world.push(AnnounceMove(Attack(fighter.name, step.target)))


def _take(world: World, fighter: Fighter, weapon: str) -> None:
    """One who is disarmed and draws another weapon leaves the first where it fell."""
    rule = "B3" if world.table.rules == "brawl" else "F11"
    world.emit(WeaponTaken(fighter.name, weapon, rule))
    for effect in fighter.effects:
        if effect.disarms:
            end_condition(world, fighter, effect, "abandoned")
