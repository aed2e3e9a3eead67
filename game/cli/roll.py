"""`millet roll`: a fate roll, and the chance it had."""

from game.battle.dice import SeededDice, fresh_seed
from game.cli import console, parameters
from game.cli.options import refusal, user_language
from game.cli.parameters import argument, flag, option, whole_number
from game.rules import fate
from game.rules.chances import success_chance
from game.text.numbers import fate_roll
from game.world.decisions import RollRequest
from game.world.events import Faces

# The highest skill, and a bonus die.
MOST_DICE = 13


@argument("dice", "DICE", "help-dice", callback=whole_number(0, MOST_DICE))
@argument("tn", "TN", "help-tn", callback=whole_number(0, 999))
@flag("--weary", help="help-weary")
@option("--faces", metavar="12,6,3", help="help-faces")
@parameters.seed
@parameters.as_json
def roll(
    dice: int, tn: int, weary: bool, faces: str | None, seed: int | None, as_json: bool
) -> None:
    sides = fate.dice_for(dice)
    if faces is None:
        source = SeededDice(fresh_seed() if seed is None else seed)
        shown = source.roll(RollRequest("", "attack", sides), 0)
    else:
        shown = _typed(faces, sides)
    rolled = fate.read(shown, weary)
    quality, chance = rolled.against(tn), success_chance(dice, tn, weary)
    if as_json:
        result = {"faces": shown, "total": rolled.total, "quality": quality, "chance": str(chance)}
        console.out_json({**result, "tn": tn, "weary": weary})
        return
    say = user_language()
    told = fate_roll(say, shown, weary, rolled.total, tn)
    console.out(say("cli-roll", roll=told, quality=say.word("quality", quality)))
    console.out(say("cli-roll-chance", percent=say.percent(chance, 1), exact=str(chance)))


def _typed(text: str, sides: tuple[int, ...]) -> Faces:
    words = text.replace(",", " ").split()
    if len(words) != len(sides):
        raise refusal("cli-faces-count", needed=len(sides), dice=len(sides) - 1, given=len(words))
    for index, (word, most) in enumerate(zip(words, sides, strict=True)):
        if word not in map(str, range(1, most + 1)):
            raise refusal("cli-faces-mastery" if index else "cli-faces-fate", face=word)
    return tuple(map(int, words))
