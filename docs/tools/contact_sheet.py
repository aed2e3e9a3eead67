"""Render the fighters on one picture, to judge a change to their art."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from game.ui.art.figures import POSES, Look, Sprite, frames, portrait, weapon_icon
from game.ui.art.figures.parts import table
from game.ui.art.palette import PALETTE

Rows = list[list[Sprite]]
GAP = 4
CAST = {
    look.kind or look.species: look
    for look in (
        Look("rat", None, "needle-sword", ranged="short-bow"),
        Look("rat", "thief", "knife"),
        Look("rat", "guard", "needle-sword", shield=True),
        Look("rat", "spear-rat", "boar-spear"),
        Look("rat", "slinger", "sickle", ranged="sling"),
        Look("rat", "healer", "staff"),
        Look("rat", "grainenchef", "flail"),
        Look("traveller", None, "blade", shield=True),
        Look("orc", None, "cleaver"),
        Look("orc", "rabble", "club"),
        Look("orc", "orc-archer", "knife", ranged="war-bow"),
        Look("orc", "shield-bearer", "cleaver", shield=True),
        Look("orc", "pike-orc", "pike"),
        Look("orc", "sneak", "shiv"),
        Look("orc", "chieftain", "great-axe"),
        Look("orc", "warlord", "great-axe"),
        Look("orc", "witch-chief", "staff"),
        Look("orc", "drummer", "club"),
        Look("orc", "netter", "boar-spear"),
        Look("orc", "beast"),
        Look("wolf", "wolf"),
        Look("troll", "troll", "club"),
        Look("human", "knight", "blade", shield=True),
        Look("human", "ranger", "knife", ranged="short-bow"),
        Look("elf", "elf", "blade"),
        Look("dwarf", "dwarf", "great-axe"),
        Look("human", "wizard", "staff"),
        Look("human", "barbarian", "great-axe"),
        Look("halfling", "halfling", "knife"),
    )
}


def standing(surface: pygame.Surface) -> Sprite:
    return Sprite(surface, (0, surface.height - 1), (0, 0), (0, 0))


def idle(look: Look) -> Sprite:
    return frames(look, "idle")[0]


def cast(looks: list[Look]) -> Rows:
    large = [idle(replace(look, large=True)) for look in looks]
    return [list(map(idle, looks)), [standing(portrait(look)) for look in looks], large]


def poses(looks: list[Look]) -> Rows:
    return [[sprite for pose in POSES for sprite in frames(look, pose)] for look in looks]


def variants(looks: list[Look]) -> Rows:
    families = [[replace(look, variant=variant) for variant in range(10)] for look in looks]
    return [row for family in families for row in cast(family)[:2]]


def weapons(looks: list[Look]) -> Rows:
    names = table("weapons")["weapon"]
    held = [
        [frames(replace(look, weapon=name, ranged=None), pose)[0] for name in names]
        for look in looks
        for pose in ("idle", "wind-up", "strike")
    ]
    return [[standing(weapon_icon(name, "")) for name in names], *held]


SHEETS: dict[str, Callable[[list[Look]], Rows]] = {
    sheet.__name__: sheet for sheet in (cast, poses, variants, weapons)
}


def wrapped(rows: Rows, width: int) -> Rows:
    lines: Rows = []
    for row in rows:
        room = 0
        for sprite in row:
            if sprite.surface.width + GAP > room:
                lines.append([])
                room = width - GAP
            lines[-1].append(sprite)
            room -= sprite.surface.width + GAP
    return lines


def render(rows: Rows, width: int) -> pygame.Surface:
    placed, ground = [], 0
    for line in wrapped(rows, width):
        ground += GAP + max(sprite.feet[1] for sprite in line)
        left = GAP
        for sprite in line:
            placed.append((sprite.surface, (left, ground - sprite.feet[1])))
            left += sprite.surface.width + GAP
    picture = pygame.Surface((width, ground + GAP))
    picture.fill(PALETTE["dusk"])
    picture.blits(placed)
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the PNG to write")
    parser.add_argument("--sheet", choices=SHEETS, default="cast")
    parser.add_argument("--only", choices=CAST, nargs="+", default=list(CAST))
    parser.add_argument("--scale", type=int, default=4)
    parser.add_argument("--width", type=int, default=440, help="in pixels, before scaling")
    options = parser.parse_args()
    rows = SHEETS[options.sheet]([CAST[name] for name in options.only])
    picture = pygame.transform.scale_by(render(rows, options.width), options.scale)
    pygame.image.save(picture, options.output)


if __name__ == "__main__":
    main()
