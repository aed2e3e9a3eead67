"""A small picture for each page of the rulebook, put together from the game's own art."""

import tomllib
from functools import cache

import pygame

from game.storage.folders import bundled
from game.ui.art.dice import fate_die, six_die
from game.ui.art.face import lettering
from game.ui.art.figures import Look, frames
from game.ui.art.icons import icon
from game.ui.kit import theme

_FIGURES = {
    "thief": Look("rat", "thief", "knife"),
    "guard": Look("rat", "guard", "needle-sword", shield=True),
    "spear-rat": Look("rat", "spear-rat", "boar-spear"),
    "slinger": Look("rat", "slinger", "sickle", ranged="sling"),
    "healer": Look("rat", "healer", "staff"),
    "rabble": Look("orc", "rabble", "club"),
    "orc": Look("orc", None, "cleaver"),
    "orc-archer": Look("orc", "orc-archer", "knife", ranged="war-bow"),
    "sneak": Look("orc", "sneak", "shiv"),
}
_GAP = 4


@cache
def _recipes() -> dict[str, str]:
    return tomllib.loads(bundled("assets", "rulebook", "pictures.toml").read_text(encoding="utf-8"))


def _piece(word: str) -> pygame.Surface:
    kind, _, rest = word.partition(":")
    if kind in _FIGURES:
        look = _FIGURES[kind]
        return pygame.transform.flip(frames(look, rest)[-1].surface, look.species == "orc", False)
    match kind:
        case "fate":
            return fate_die(int(rest))
        case "plain" | "weary" | "bonus" | "foe":
            return six_die(int(rest), kind)
        case "icon":
            return icon(rest)
    return lettering(word, theme.GOLD)


@cache
def rule_picture(rule: str) -> pygame.Surface | None:
    if rule not in _recipes():
        return None
    words = _recipes()[rule].split()
    pieces = [_piece(word) for word in words]
    height = max(piece.height for piece in pieces)
    width = sum(piece.width + _GAP for piece in pieces) - _GAP
    picture, x = pygame.Surface((width, height), pygame.SRCALPHA), 0
    for word, piece in zip(words, pieces, strict=True):
        # Figures stand on the ground; dice and signs float beside them.
        spare = height - piece.height
        picture.blit(piece, (x, spare if word.partition(":")[0] in _FIGURES else spare // 2))
        x += piece.width + _GAP
    return picture
