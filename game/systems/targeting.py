"""Whom a fighter may attack, and who takes the blow (G3, F9, E1)."""

from game.rules.stances import reachable
from game.world.attacks import Attack
from game.world.decisions import Restriction
from game.world.events import Turned
from game.world.fighter import Fighter
from game.world.world import World

MOST_ATTACKERS = 3
MOST_ATTACKERS_IF_LARGE = 5

Targets = list[tuple[Fighter, Restriction | None]]


def targets(world: World, fighter: Fighter) -> Targets:
    """Every standing foe, with what keeps this fighter from attacking it."""
    foes = world.sides[1 - fighter.side].standing()
    in_reach = reachable(fighter.profile.stance, tuple([foe.profile.stance for foe in foes]))
    found: Targets = []
    ignoring = False
    for foe, open_to_it in zip(foes, in_reach, strict=True):
        crowded = not fighter.profile.shooting and _crowded(world, foe)
        found.append((foe, "screened" if not open_to_it else "crowded" if crowded else None))
        ignoring = ignoring or foe.profile.ignored
    if ignoring:
        found = _narrowed(found, [foe for foe in foes if not foe.profile.ignored], "ignored")
    if drawn := drawn_by(fighter):
        found = _narrowed(found, [world.fighters[drawn[1]]], "drawn")
    return found


def drawn_by(fighter: Fighter) -> tuple[str, str] | None:
    """The latest condition that makes it attack whoever gave it, and who that was."""
    return next(reversed(fighter.givers.items())) if fighter.givers else None


def covering(world: World, attack: Attack) -> tuple[Fighter, str] | None:
    """The first ally of the target who takes this attack in its place, and by which effect."""
    target = world.fighters[attack.target]
    for ally in world.sides[target.side].roster:
        if ally.profile.can_cover and ally is not target and ally.standing and not ally.has_covered:
            effect = ally.profile.covers(target.profile, attack)
            if effect and (attack.ranged or not _crowded(world, ally)):
                return ally, effect
    return None


def after_cover(world: World, attack: Attack) -> Attack:
    """The attack, turned on whoever covers its target."""
    if not (cover := covering(world, attack)):
        return attack
    guard, effect = cover
    world.emit(Turned(attack.attacker, guard.name, attack.target, effect, by_cover=True))
    return attack._replace(target=guard.name)


def _narrowed(found: Targets, allowed: list[Fighter], why: Restriction) -> Targets:
    """Restricts the others, unless that would leave nobody to attack."""
    if not any(foe in allowed and not restriction for foe, restriction in found):
        return found
    return [(foe, restriction or (None if foe in allowed else why)) for foe, restriction in found]


def _crowded(world: World, foe: Fighter) -> bool:
    """Until the order of action is set, the places around it are taken by announced blows."""
    if not world.table.options.limit_attackers:
        return False
    if world.progress.order:
        taken = len(foe.attackers.names) if foe.attackers else 0
    else:
        taken = sum(
            each.intent is not None and each.intent.attacks(foe.name) and not each.profile.shooting
            for each in world.sides[1 - foe.side].roster
        )
    return taken >= (MOST_ATTACKERS_IF_LARGE if foe.large else MOST_ATTACKERS)
