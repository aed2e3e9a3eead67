import struct
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.ui.art.figures import POSES, Look, frames, is_beast, portrait, weapon_icon
from game.ui.art.figures.parts import grids, table
from game.ui.art.palette import BY_CHARACTER, PALETTE

KINDS = [Look(kind["species"], name) for name, kind in table("kinds")["kind"].items()]
RAT, ORC, STRANGER = Look("rat"), Look("orc"), Look("weasel")
EVERYONE = [RAT, ORC, *KINDS]
WEAPONS = list(table("weapons")["weapon"])
LOOPS = {"idle", "walk", "blinded", "held", "victory"}
everyone = pytest.mark.parametrize("look", EVERYONE, ids=lambda look: look.kind or look.species)


def pixels(surface):
    seen = pygame.Surface(surface.size)  # opaque, so that invisible pixels cannot differ
    seen.blit(surface)
    return seen.size, pygame.image.tobytes(seen, "RGB")


def picture(look, pose="idle"):
    return frames(look, pose)[0].surface


def drawn(look, pose="idle"):
    return pixels(picture(look, pose))


def colours(surface):
    return set(struct.iter_unpack("4B", pygame.image.tobytes(surface, "RGBA")))


def in_palette(surface):
    allowed = {(*colour, 255) for colour in PALETTE.values()}
    return {colour for colour in colours(surface) if colour[3]} <= allowed


def test_every_grid_is_anchored_and_uses_only_the_palette():
    for name, grid in grids().items():
        assert "at" in grid.points, name
        assert set("".join(grid.rows)) <= {".", *BY_CHARACTER}, name


@everyone
@pytest.mark.parametrize("large", [False, True])
def test_every_frame_is_cropped_tight_in_the_palette_and_above_the_ground(look, large):
    look = replace(look, weapon="pike", ranged="war-bow", shield=True, large=large)
    for pose in POSES:
        for sprite in frames(look, pose):
            area = sprite.surface.get_rect()
            assert sprite.surface.get_bounding_rect() == area
            assert in_palette(sprite.surface)
            assert area.bottom <= sprite.feet[1] + 1
            assert sprite.surface.get_at(sprite.head).a
            assert sprite.surface.get_at(sprite.hand).a


@everyone
def test_every_pose_is_its_own_and_loops_move(look):
    look = replace(look, weapon="club", ranged="sling")
    assert len({drawn(look, pose) for pose in POSES}) == len(POSES)
    for pose in POSES:
        different = {pixels(sprite.surface) for sprite in frames(look, pose)}
        assert len(different) in ((3, 4) if pose in LOOPS else (1, 2)), pose


@everyone
def test_eyes_are_lower_when_prone_and_lower_still_when_down(look):
    sprites = [frames(look, pose)[0] for pose in ("idle", "prone", "down")]
    standing, prone, down = (sprite.feet[1] - sprite.head[1] for sprite in sprites)
    assert standing > prone > down


@pytest.mark.parametrize(
    ("look", "height"),
    [(RAT, 32), (ORC, 44), (replace(ORC, large=True), 64), (Look("orc", "chieftain"), 64)],
)
def test_fighters_are_about_as_tall_as_their_species(look, height):
    assert picture(look).height == pytest.approx(height, abs=3)


def test_large_makes_anyone_clearly_bigger_but_those_who_always_are():
    same = [
        look.kind
        for look in EVERYONE
        if picture(replace(look, large=True)).height < 1.25 * picture(look).height
    ]
    assert same == ["chieftain", "warlord", "witch-chief", "troll"]


def test_no_two_kinds_share_a_silhouette():
    def silhouette(look):
        sprite = frames(look, "idle")[0]
        mask = pygame.Mask((120, 120))
        place = 60 - sprite.feet[0], 100 - sprite.feet[1]
        mask.draw(pygame.mask.from_surface(sprite.surface), place)
        return mask

    for first, second in combinations(map(silhouette, EVERYONE), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared < 0.9 * (first.count() + second.count() - shared)


@everyone
def test_ten_variants_differ_on_the_field_and_in_their_portraits(look):
    family = [replace(look, variant=variant) for variant in range(10)]
    assert len(set(map(drawn, family))) == 10
    assert len({pixels(portrait(member)) for member in family}) == 10


def test_each_kind_has_its_own_portrait_on_a_transparent_ground():
    faces = [portrait(replace(look, variant=1234)) for look in EVERYONE]
    assert len(set(map(pixels, faces))) == len(EVERYONE)
    for face in faces:
        assert face.size == (24, 24)
        assert in_palette(face)
        assert pygame.mask.from_surface(face).count() < 24 * 24


def test_an_unknown_kind_is_drawn_as_its_species():
    assert drawn(Look("orc", "cook")) == drawn(ORC)
    assert drawn(Look("otter", "cook")) == drawn(STRANGER)


@pytest.mark.parametrize("pose", POSES)
@pytest.mark.parametrize("look", [RAT, replace(ORC, large=True)], ids=["rat", "large-orc"])
def test_every_weapon_shows_in_every_pose(look, pose):
    armed = {drawn(replace(look, weapon=weapon), pose) for weapon in [None, *WEAPONS]}
    assert len(armed) == len(WEAPONS) + 1


@pytest.mark.parametrize(
    ("skill", "stand_in"), [("spear", "boar-spear"), ("bow", "short-bow"), ("whip", "blade")]
)
def test_an_unknown_weapon_is_drawn_by_its_skill(skill, stand_in):
    odd = replace(RAT, weapon="heirloom", weapon_skill=skill)
    assert drawn(odd) == drawn(replace(RAT, weapon=stand_in))
    assert pixels(weapon_icon("heirloom", skill)) == pixels(weapon_icon(stand_in, ""))


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_dropped_weapon_lies_flat(weapon):
    icon = weapon_icon(weapon, "")
    assert icon.width > icon.height
    assert in_palette(icon)


@everyone
def test_a_shield_and_a_slung_weapon_show_only_when_carried(look):
    carried = [{}, {"shield": True}, {"ranged": "short-bow"}, {"ranged": "sling"}]
    pictures = {drawn(replace(look, **gear)) for gear in carried}
    assert len(pictures) == (1 if is_beast(look) else len(carried))


@everyone
def test_each_colour_gives_another_figure(look):
    colours = table("kinds")["colours"]
    assert len({drawn(replace(look, colour=colour)) for colour in colours}) == len(colours)


@pytest.mark.parametrize("pose", POSES)
def test_aiming_takes_up_the_bow_only_to_stand_walk_or_guard(pose):
    archer = replace(ORC, weapon="knife", ranged="war-bow")
    changed = drawn(replace(archer, aiming=True), pose) != drawn(archer, pose)
    assert changed == (pose in ("idle", "walk", "guard"))


@everyone
@pytest.mark.parametrize("pose", ["blinded", "held", "prone"])
def test_millet_and_ash_show_apart_in_the_eyes(look, pose):
    millet, ash = (drawn(replace(look, grit=grit), pose) for grit in ("millet", "ash"))
    assert millet != ash != drawn(look, pose)
