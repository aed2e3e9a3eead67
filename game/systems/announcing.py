"""A side announces each fighter's action before the other side takes its stances (S5)."""

from game.systems.actions import action_offers, chooses_weapon
from game.systems.special_moves import move_offers
from game.systems.system import Automatic, Choosing
from game.world.attacks import Attack
from game.world.decisions import PLAIN, Decision, Option
from game.world.events import Announced
from game.world.steps import AnnounceAction, AnnounceMove, BeginAnnouncing, ChooseWeapon
from game.world.world import World


class Announcements(Automatic[BeginAnnouncing]):
    owns = BeginAnnouncing

    def process(self, world: World, step: BeginAnnouncing) -> None:
        able = [each for each in world.sides[step.side].standing() if not each.profile.loses_action]
        able.sort(key=lambda fighter: fighter.profile.order_of_action[step.side])
        world.then(*[AnnounceAction(fighter.name) for fighter in able])


class AnnouncedActions(Choosing[AnnounceAction]):
    owns = AnnounceAction

    def ask(self, world: World, step: AnnounceAction) -> Decision:
        fighter = world.fighters[step.fighter]
        offers = action_offers(world, fighter)
        return Decision("action", fighter.side, fighter.name, *offers, announcing=True)

    def process(self, world: World, step: AnnounceAction, option: Option) -> None:
        if chooses_weapon(world, step.fighter, option):
            world.push(ChooseWeapon(step, option.target or ""))
        elif option.name == "attack" and option.target:
            kind = world.fighters[step.fighter].profile.attack_kind()
            world.push(AnnounceMove(Attack(step.fighter, option.target, kind)))
        else:
            world.emit(Announced(step.fighter, option.name, option.target, None))


class AnnouncedMoves(Choosing[AnnounceMove]):
    owns = AnnounceMove

    def ask(self, world: World, step: AnnounceMove) -> Decision:
        attack, user = step.attack, world.fighters[step.attack.attacker]
        offers = move_offers(world, attack)
        return Decision("move", user.side, user.name, *offers, attack, announcing=True)

    def process(self, world: World, step: AnnounceMove, option: Option) -> None:
        move = None if option == PLAIN else option.name
        world.emit(Announced(step.attack.attacker, "attack", step.attack.target, move))
