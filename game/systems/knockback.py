"""The target of a blow may halve the loss, and lose its next action (F12)."""

from game.rules.harm import loss_after_knockback
from game.systems.conditions import let_go
from game.systems.damage import deliver
from game.systems.protection import pierce
from game.systems.system import Choosing
from game.world.attacks import Blow
from game.world.decisions import NO, YES, Decision, Option
from game.world.events import KnockedBack
from game.world.steps import OfferKnockback
from game.world.world import World


def with_knockback(blow: Blow) -> Blow:
    change = loss_after_knockback(blow.loss) - blow.loss
    return blow._replace(terms={**blow.terms, "knockback": change})


class Knockback(Choosing[OfferKnockback]):
    owns = OfferKnockback

    def ask(self, world: World, step: OfferKnockback) -> Decision | None:
        blow = step.blow
        target = world.fighters[blow.attack.target]
        if not target.profile.may_take_knockback(blow.loss, blow.attack.kind):
            return None
        return Decision("knockback", target.side, target.name, (YES, NO), (), blow.attack, blow)

    def process(self, world: World, step: OfferKnockback, option: Option) -> None:
        blow = step.blow
        if option == YES:
            target = world.fighters[blow.attack.target]
            blow = with_knockback(blow)
            world.emit(KnockedBack(target.name, step.blow.loss, blow.loss))
            let_go(world, target)
        if blow.piercing:
            pierce(world, blow)
        else:
            deliver(world, blow)
