"""Who has the initiative, who is surprised, and the bonus dice (F3 to F5)."""

from game.rules import fate
from game.rules.effects import SURPRISED
from game.systems.ending import check_end
from game.systems.supplies import bonus_dice_of
from game.systems.system import Automatic, Choosing, Rolling
from game.world.decisions import Decision, Option, RollRequest
from game.world.events import (
    AmbushTested,
    BattleTested,
    Began,
    Faces,
    InitiativeRolled,
    InitiativeTaken,
    Marked,
    Warned,
)
from game.world.fighter import Fighter
from game.world.steps import (
    Begin,
    BeginBattleTests,
    BeginRound,
    BeginVolley,
    DecideInitiative,
    RollAmbush,
    RollBattle,
    RollInitiative,
    Warn,
)
from game.world.world import World


def give_initiative(world: World, side: int, rule: str) -> None:
    if rule == "G5" or not world.progress.initiative_ruled:
        world.emit(InitiativeTaken(world.sides[side].identity.name, rule))


class FateOpening(Automatic[Begin]):
    owns = Begin

    def process(self, world: World, step: Begin) -> None:
        level = world.level
        world.emit(Began(level.name, level.rules, level.opening))
        volleys = [BeginVolley(number + 1) for number in range(level.volleys)]
        world.then(DecideInitiative(), BeginBattleTests(), *volleys, BeginRound())
        # A level may start a whole side hurt enough to be down.
        check_end(world)


class BrawlOpening(Automatic[Begin]):
    owns = Begin

    def process(self, world: World, step: Begin) -> None:
        world.emit(Began(world.level.name, world.level.rules, None))
        give_initiative(world, world.side_in_role("defender"), "B1")
        world.push(BeginRound())


class Initiative(Automatic[DecideInitiative]):
    owns = DecideInitiative

    def process(self, world: World, step: DecideInitiative) -> None:
        defender = world.side_in_role("defender")
        match world.level.opening:
            case "defended":
                give_initiative(world, defender, "F3")
            case "unclear":
                world.push(RollInitiative())
            case "ambush":
                world.push(RollAmbush(tuple(f.name for f in world.sides[defender].standing())))


class InitiativeRoll(Rolling[RollInitiative]):
    owns = RollInitiative

    def request(self, world: World, step: RollInitiative) -> RollRequest:
        leader = self._leader(world, step)
        return RollRequest(leader.name, "initiative", fate.dice_for(leader.profile.skill("battle")))

    def process(self, world: World, step: RollInitiative, faces: Faces) -> None:
        leader = self._leader(world, step)
        roll = fate.read(faces, leader.profile.weary)
        world.emit(InitiativeRolled(leader.name, faces, leader.profile.weary, roll.total))
        if step.first is None:
            world.push(RollInitiative(roll))
        elif step.first.rank() == roll.rank():
            world.push(RollInitiative())
        else:
            give_initiative(world, 0 if step.first.rank() > roll.rank() else 1, "F3")

    def _leader(self, world: World, step: RollInitiative) -> Fighter:
        side = world.sides[0 if step.first is None else 1]
        return max(
            side.standing(), key=lambda each: (each.profile.skill("battle"), not each.profile.weary)
        )


class Ambush(Rolling[RollAmbush]):
    owns = RollAmbush

    def request(self, world: World, step: RollAmbush) -> RollRequest:
        fighter = world.fighters[step.waiting[0]]
        dice = fate.dice_for(fighter.profile.skill(world.level.ambush_skill))
        return RollRequest(fighter.name, "ambush", dice)

    def process(self, world: World, step: RollAmbush, faces: Faces) -> None:
        name, skill = step.waiting[0], world.level.ambush_skill
        weary = world.fighters[name].profile.weary
        roll = fate.read(faces, weary)
        ruled = world.fighters[name].profile.adjustment("test")
        tn = fate.TEST_TN + ruled
        quality = roll.against(tn)
        world.emit(AmbushTested(name, faces, weary, roll.total, skill, tn, quality, ruled=ruled))
        failed = (*step.failed, name) if quality == "failure" else step.failed
        warners = step.warners + (name,) * fate.WARNINGS[quality]
        if step.waiting[1:]:
            world.push(RollAmbush(step.waiting[1:], failed, warners))
        else:
            spring_ambush(world, failed, warners)


class Warnings(Choosing[Warn]):
    owns = Warn

    def ask(self, world: World, step: Warn) -> Decision:
        warner = world.fighters[step.warners[0]]
        options = tuple(Option("warn", name) for name in step.failed)
        return Decision("warn", warner.side, warner.name, options)

    def process(self, world: World, step: Warn, option: Option) -> None:
        world.emit(Warned(step.warners[0], option.target or ""))
        failed = tuple(name for name in step.failed if name != option.target)
        spring_ambush(world, failed, step.warners[1:])


def spring_ambush(world: World, failed: tuple[str, ...], warners: tuple[str, ...]) -> None:
    """With warnings enough for all who failed, there is nothing to choose."""
    if 0 < len(warners) < len(failed) and not world.table.options.warn_by_roster:
        world.push(Warn(failed, warners))
        return
    for warner, ally in zip(warners, failed, strict=False):
        world.emit(Warned(warner, ally))
    surprised = failed[len(warners) :]
    for name in surprised:
        world.emit(Marked(name, SURPRISED.name, None, SURPRISED.rule))
    defender = world.side_in_role("defender")
    half_ready = 2 * len(surprised) <= len(world.sides[defender].standing())
    give_initiative(world, defender if half_ready else 1 - defender, "F4")


class BattleTests(Automatic[BeginBattleTests]):
    owns = BeginBattleTests

    def process(self, world: World, step: BeginBattleTests) -> None:
        world.then(*[RollBattle(each.name) for each in world.fighters.values() if ready(each)])


def ready(fighter: Fighter) -> bool:
    """Whether it can make the battle test and shoot in a volley."""
    return fighter.standing and SURPRISED not in fighter.effects


def battle_tn(world: World, fighter: Fighter) -> int:
    side = world.sides[fighter.side].identity
    ambushing = world.level.opening == "ambush" and side.role == "attacker"
    return fate.battle_tn(ambushing, side.unprepared)


class BattleTest(Rolling[RollBattle]):
    owns = RollBattle

    def request(self, world: World, step: RollBattle) -> RollRequest:
        skill = world.fighters[step.fighter].profile.skill("battle")
        return RollRequest(step.fighter, "battle", fate.dice_for(skill))

    def process(self, world: World, step: RollBattle, faces: Faces) -> None:
        fighter = world.fighters[step.fighter]
        ruled = fighter.profile.adjustment("test")
        tn = battle_tn(world, fighter) + ruled
        roll = fate.read(faces, fighter.profile.weary)
        quality = roll.against(tn)
        earned = fate.BONUS_DICE[quality]
        pool = bonus_dice_of(world, fighter) + earned
        rolled = fighter.name, faces, fighter.profile.weary, roll.total
        world.emit(BattleTested(*rolled, tn, quality, earned, pool, ruled=ruled))
