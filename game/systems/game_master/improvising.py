"""A move or an answer that the game master makes up in place of the one asked for (G5)."""

from game.content.additions import first_fault, with_additions
from game.content.improvisations import Improvisation, as_rules, lacking
from game.messages import message
from game.world.decisions import OPEN_ENDED, Decision
from game.world.events import Improvised
from game.world.rulings import ImpossibleRuling
from game.world.world import World


def improvised(world: World, decision: Decision | None, idea: Improvisation) -> Improvised:
    """The event that adds it to the battle's rules. This changes nothing by itself."""
    if decision is None or decision.attack is None or decision.kind not in OPEN_ENDED:
        raise ImpossibleRuling(message("table-refused-no-move"))
    if cause := lacking(world.level, idea):
        raise ImpossibleRuling(cause)
    name, additions = as_rules(world.level, idea)
    level = with_additions(world.level, additions)
    if cause := first_fault(level):
        raise ImpossibleRuling(cause)
    attacker, target = world.profiles(decision.attack)
    user, foe = (attacker, target) if decision.kind == "move" else (target, attacker)
    if barred := user.restriction(level.rule_table.moves[name], foe, decision.attack.ranged):
        raise ImpossibleRuling(message(f"bar-{barred}"))
    return Improvised(decision.fighter, name, additions)
