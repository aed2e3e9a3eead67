"""Formats numbers, sums and dice."""

from collections.abc import Sequence

from game.rules.fate import SKULL, STAR, mastery_value
from game.text.language import Language

MINUS = "−"


def number(value: int) -> str:
    return str(value).replace("-", MINUS)


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def plus(value: int) -> str:
    """What follows the dice in a sum: " + 5", " − 3", or nothing."""
    return f" {MINUS if value < 0 else '+'} {abs(value)}" if value else ""


def fate_die(face: int, language: Language) -> str:
    name = {SKULL: "dice-skull", STAR: "dice-star"}.get(face)
    return f"[{language(name) if name else face}]"


def d6s(faces: Sequence[int], weary: bool = False) -> str:
    """Dice as text. One that does not count has round brackets: "[6](2)[4]"."""
    return "".join(f"[{face}]" if mastery_value(face, weary) else f"({face})" for face in faces)


def discounted(mastery: Sequence[int], weary: bool) -> list[int]:
    return [face for face in mastery if not mastery_value(face, weary)]


def d6_roll(faces: Sequence[int], total: int) -> str:
    """Such as "[6][2] + 5 = 13"."""
    return f"{d6s(faces)}{plus(total - sum(faces))} = {number(total)}"


def fate_roll(
    language: Language,
    faces: Sequence[int],
    weary: bool,
    total: int,
    tn: int | None = None,
    penalty: int = 0,
) -> str:
    """Such as "[7] + [6][2][4] = 19 against 14"."""
    dice = filter(None, (fate_die(faces[0], language), d6s(faces[1:], weary)))
    roll = f"{' + '.join(dice)}{plus(penalty)} = {number(total)}"
    if tn is not None:
        roll = language("dice-against", roll=roll, tn=number(tn))
    return language("dice-weary", roll=roll) if discounted(faces[1:], weary) else roll


def armour_figure(dice: int, bonus: int) -> str:
    """As a sheet writes it: 3, or 3d+1."""
    return f"{dice}d{signed(bonus)}" if bonus else str(dice)
