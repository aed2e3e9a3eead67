"""A skill roll that the game master calls for. It costs no action, and changes nothing (G5)."""

from dataclasses import replace
from fractions import Fraction

from game.rules import brawl, chances, fate
from game.rules.types import Terms
from game.systems.system import Rolling
from game.world.decisions import RollRequest
from game.world.events import BrawlTested, Faces, SkillTested
from game.world.profile import Profile
from game.world.rulings import CallTest
from game.world.steps import RollSkill
from game.world.world import World


def added_to_dice(test: CallTest, roller: Profile) -> Terms:
    """Under the fate dice a skill gives dice, and in a brawl it is added (F1, B3)."""
    terms = {"skill": test.level * (roller.table.rules == "brawl"), "ruling": test.modifier}
    return {name: value for name, value in terms.items() if value}


def pass_chance(test: CallTest, roller: Profile) -> Fraction:
    needed = test.tn - sum(added_to_dice(test, roller).values())
    if roller.table.rules == "brawl":
        return chances.exploding_chance(test.level, needed)
    return chances.success_chance(test.level, needed, roller.weary)


class FateSkillTest(Rolling[RollSkill]):
    owns = RollSkill

    def request(self, world: World, step: RollSkill) -> RollRequest:
        return RollRequest(step.test.fighter, "skill", fate.dice_for(step.test.level))

    def process(self, world: World, step: RollSkill, faces: Faces) -> None:
        test, roller = step.test, world.fighters[step.test.fighter].profile
        terms, roll = added_to_dice(test, roller), fate.read(faces, roller.weary)
        added = sum(terms.values())
        rolled = test.fighter, faces, roller.weary, roll.total + added
        world.emit(SkillTested(*rolled, test.skill, terms, test.tn, roll.against(test.tn, added)))


class BrawlSkillTest(Rolling[RollSkill]):
    owns = RollSkill

    def request(self, world: World, step: RollSkill) -> RollRequest:
        return RollRequest(step.test.fighter, "skill", (6,))

    def process(self, world: World, step: RollSkill, faces: Faces) -> None:
        test, faces = step.test, step.faces + faces
        if brawl.rolls_again(faces, test.level):
            world.push(replace(step, faces=faces))
            return
        terms = added_to_dice(test, world.fighters[test.fighter].profile)
        total = sum(faces) + sum(terms.values())
        world.emit(
            BrawlTested(test.fighter, test.skill, faces, terms, total, test.tn, total >= test.tn)
        )
