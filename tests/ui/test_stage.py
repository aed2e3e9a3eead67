from dataclasses import replace
from functools import cache
from itertools import combinations

import pygame
import pytest

from game import Battle, SeededDice, load_policy, play
from game.content.levels import level_from, load_level
from game.messages import BadInput
from game.records.replay import ReplayState
from game.text.language import language
from game.ui.art.figures import known_kind
from game.ui.art.icons import ICONS, effect_icon
from game.ui.art.places import PLACES, Backdrop
from game.ui.sound import EFFECTS
from game.ui.stage import Highlights, Stage, looks
from game.ui.stage.ground import label_widths
from game.ui.stage.layout import STANCES
from game.ui.stage.routines import ROUTINES, routine_of
from game.world import events as told

RATS = ("thief", "guard", "spear-rat", "slinger", "healer")
ORCS = ("rabble", "orc-archer", "pike-orc", "sneak", "chieftain")
MOVES = [name for name in ROUTINES if name != "plain"]
RAT, ORC = "Rat 0", "Orc 0"


def level_of(rats=("guard",), orcs=("sneak",), **more):
    def side(name, role, kinds):
        fighters = [{"name": f"{name} {at}", "kind": kind} for at, kind in enumerate(kinds)]
        return {"name": name, "role": role, "fighters": fighters}

    sides = [side("Rat", "defender", rats), side("Orc", "attacker", orcs)]
    return level_from({"name": "Test", "place": "granary", "sides": sides, **more})


@cache
def fought(rules):
    level, policy = level_of(RATS, ORCS, rules=rules, opening="ambush"), load_policy("random")
    with Battle(level, SeededDice(1)) as battle:
        play(battle, [policy, policy])
        return level, tuple(battle.events)


class Show:
    """A stage with its replay, played as the window plays it."""

    def __init__(self, level, past=(), size=(640, 200), code="en"):
        self.sounds = []
        self.replay = ReplayState(level)
        for event in past:
            self.replay.apply(event)
        self.stage = Stage(level, language(code), self.sounds.append)
        self.stage.resize(size)
        self.stage.settle(self.replay)

    def start(self, event, upcoming=()):
        self.replay.apply(event)
        return self.stage.perform(event, self.replay, upcoming)

    def play(self, *events):
        total = 0
        for at, event in enumerate(events):
            seconds = self.start(event, events[at + 1 : at + 5])
            self.pass_by(seconds)
            total += seconds
        return total

    def pass_by(self, seconds, steps=2):
        """The action goes on while the backdrop and the idle loops all but stand still."""
        for _ in range(steps):
            self.stage.update(1e-9, seconds / steps / 1e-9)

    def rest(self):
        self.pass_by(4, steps=8)

    def pixels(self):
        return pygame.image.tobytes(self.stage.draw(), "RGB")

    def film(self, event, frames=12):
        self.start(event)
        return tuple(self.pass_by(0.06, 1) or hash(self.pixels()) for _ in range(frames))


def in_round(level, *past, **more):
    names = tuple(entry.name for entry in level.fighters)
    return Show(level, [told.RoundBegan(1), told.OrderSet(names, "F7"), *past], **more)


def attack(kind="close", fighter=RAT, target=ORC):
    return told.AttackDeclared(fighter, target, kind, "knife", "G4")


def outcome(result, move=None, answer=None, kind="close", fighter=RAT, target=ORC):
    return told.AttackJudged(fighter, target, kind, move, answer, 0, 0, 0, result, None, None, "S2")


def harm(wound=False):
    return told.Harmed(ORC, RAT, 3, {}, wound, 5, int(wound))


def working(move):
    only_answers = level_of().moves[move].as_move is None
    return outcome("answer", answer=move) if only_answers else outcome("move", move)


def test_fighters_of_one_kind_get_variants_that_count_up():
    cast = looks(level_of(("guard", "thief", "guard")))
    assert [cast[f"Rat {at}"].variant for at in range(3)] == [0, 0, 1]
    assert cast[RAT].shield and cast[RAT].weapon_skill == "sword"


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_a_whole_battle_comes_to_rest_where_a_seek_puts_it(rules):
    level, events = fought(rules)
    show = Show(level, code="fr")
    for at, event in enumerate(events):
        show.pass_by(show.start(event, events[at + 1 : at + 5]))
        if event.event in ("outcome", "fall", "condition"):
            show.stage.draw()
    show.rest()
    sought = Show(level, events, code="fr")
    standing = [name for name, sheet in show.replay.fighters.items() if sheet.standing]
    assert not show.stage.moving
    assert [*map(show.stage.body, standing)] == [*map(sought.stage.body, standing)]
    assert show.sounds and set(show.sounds) <= set(EFFECTS)


def test_play_can_resume_from_a_seek_to_any_kind_of_event():
    level, events = fought("skirmish")
    firsts = {(event.event, getattr(event, "kind", None)): at for at, event in enumerate(events)}
    show = Show(level)
    for at in firsts.values():
        show.replay = ReplayState(level)
        for event in events[:at]:
            show.replay.apply(event)
        show.stage.settle(show.replay)
        assert not show.stage.moving
        show.play(*events[at : at + 4])
        show.stage.draw()
        show.rest()
        assert not show.stage.moving, events[at]


def test_position_is_stance_with_the_sides_mirrored():
    show = in_round(level_of())
    places = []
    for stance in ("rearward", "defensive", "open", "forward"):
        show.play(told.StanceTaken(RAT, stance, False), told.StanceTaken(ORC, stance, False))
        labels = [rect for option, rect in show.stage.columns() if option == stance]
        for name, label in zip((RAT, ORC), labels, strict=True):
            assert label.left < show.stage.body(name).centerx < label.right
        places.append((show.stage.body(RAT).centerx, show.stage.body(ORC).centerx))
    rats, orcs = zip(*places, strict=True)
    assert [*rats, *reversed(orcs)] == sorted(rats + orcs)


def test_in_a_brawl_a_planned_hurry_moves_a_fighter_to_the_front_and_back():
    stage = in_round(level_of(rules="brawl")).stage
    before = stage.body(RAT)
    stage.cues.planned = {RAT: "+2"}
    assert stage.body(RAT).x > before.x and stage.moving
    stage.cues = Highlights()
    assert stage.body(RAT) == before


def test_a_seek_among_the_first_stances_leaves_nobody_in_the_opening_line():
    level = level_of()
    show = Show(level, [told.RoundBegan(1), told.StanceTaken(RAT, "open", False)])
    show.play(told.StanceTaken(ORC, "open", False), told.OrderSet((RAT, ORC), "F7"))
    assert show.stage.body(RAT) == in_round(level).stage.body(RAT)


def test_a_side_walks_together():
    show = in_round(level_of(("guard", "thief")))
    first, last = (told.StanceTaken(name, "forward", False) for name in (RAT, "Rat 1"))
    assert show.start(first, [last]) == 0
    assert show.start(last) > 0


@pytest.mark.parametrize("size", [(500, 160), (640, 200), (1000, 400)])
@pytest.mark.parametrize("stance", ["rearward", "forward"])
def test_ten_in_one_column_keep_their_faces_and_names_apart(size, stance):
    show = in_round(level_of(RATS * 2, ORCS[:4] * 2 + ORCS[3:]), size=size)
    names, stage = list(show.replay.fighters), show.stage
    stage.cues.planned = dict.fromkeys(names, stance)
    show.rest()
    bodies = [stage.body(name) for name in names]
    plates = [plate for name in names if (plate := stage.nameplate(name))]
    assert all(pygame.Rect((0, 0), size).contains(body) for body in bodies)
    assert len(plates) >= 15
    faces = [pygame.Rect(body.centerx - 5, body.top + 5, 10, 10) for body in bodies]
    assert all(face.collidelistall(bodies) == [at] for at, face in enumerate(faces))
    assert not any(one.colliderect(other) for one, other in combinations(plates, 2))


def test_an_ordinary_attack_takes_about_a_second_and_ends_at_home():
    show = in_round(level_of())
    plate = show.stage.nameplate(RAT)
    seconds = show.play(attack())
    assert show.stage.nameplate(RAT) is None
    seconds += show.play(outcome("hit"), harm())
    show.rest()
    assert 0.9 < seconds < 1.3
    assert show.stage.nameplate(RAT) == plate is not None
    assert show.sounds.count("hit") == 1


def test_a_blow_held_for_a_decision_lets_the_window_rest():
    show = in_round(level_of())
    show.play(attack(), outcome("hit"))
    show.rest()
    assert not show.stage.moving
    assert show.stage.nameplate(RAT) is None


def test_each_move_has_its_own_animation_and_sound():
    moves, films = level_of().moves, set()
    backdrop = Backdrop("granary", (640, 200))
    assert set(MOVES) == set(moves) <= ICONS & set(EFFECTS)
    for move in MOVES:
        # One backdrop serves for all, or the places alone would tell their tricks apart.
        show = in_round(level_of(place=moves[move].place or "granary", place_trick=True))
        show.stage._backdrop = backdrop
        show.play(attack())
        films.add(show.film(working(move)))
        show.rest()
        assert move in show.sounds and "hit" not in show.sounds
    assert len(films) == len(MOVES)


@pytest.mark.parametrize("traits", [True, False])
def test_no_two_bundled_traits_and_no_two_conditions_share_an_icon(traits):
    """A condition may have the icon of the trait that gives it."""
    effects = level_of().rule_table.effects.values()
    icons = [effect_icon(each) for each in effects if each.trait == traits]
    assert len(set(icons) - {"trait", "condition"}) == len(icons)


@pytest.mark.parametrize("place", PLACES)
def test_a_places_prop_stays_used_up_after_its_animation_and_after_a_seek(place):
    def prop(show):
        return pygame.image.tobytes(show.stage.draw().subsurface(show.stage.prop()), "RGB")

    level = level_of(place=place, place_trick=True)
    show, used = in_round(level), told.UsedUp(RAT, level.offered_trick)
    ready = prop(show)
    show.play(attack(), working(used.move), harm(), used)
    show.rest()
    assert prop(show) == prop(in_round(level, used)) != ready
    show.stage.settle(in_round(level).replay)
    assert prop(show) == ready


def test_a_level_with_no_trick_has_no_prop_and_its_own_trick_uses_the_places():
    assert in_round(level_of()).stage.prop() is None
    own = {"hook": {"as_move": 3, "combines": [], "trick": True, "place": "granary", "loss": 1}}
    assert routine_of(level_of(moves=own, place_trick=True), "hook") == "sack"


@pytest.mark.parametrize(
    ("entry", "bundled"),
    [
        ({"pose": "prone"}, "prone"),
        ({"pose": "blinded"}, "blinded"),
        ({"flags": ["no-weapon"]}, "disarmed"),
        ({"pose": "hurt"}, "burning"),
    ],
)
def test_a_levels_own_condition_looks_like_the_one_whose_keys_it_has(entry, bundled):
    level = level_of(conditions={"own": {"label": "Own", "icon": bundled, **entry}})
    own, other = (in_round(level, told.Marked(ORC, name, RAT)) for name in ("own", bundled))
    assert own.pixels() == other.pixels() != in_round(level).pixels()


@pytest.mark.parametrize(
    ("entry", "borrowed"),
    [
        ({"conditions": ["blinded"]}, "trick"),
        ({"extra_attack": True}, "double"),
        ({"piercing": "always"}, "pierce"),
        ({"loss": 2}, "power"),
        ({"conditions": ["flat"]}, "knockdown"),
        ({"conditions": ["poisoned"]}, "gash"),
        ({"conditions": ["burning"]}, "gash"),
        ({"own_conditions": ["flat"]}, "play-dead"),
    ],
)
def test_a_users_own_move_borrows_by_its_effect(entry, borrowed):
    conditions = {
        "flat": {"label": "Flat", "pose": "prone"},
        "poisoned": {"label": "Poisoned", "triggers": [{"on": "round-end", "lose": 1}]},
    }
    level = level_of(moves={"own": {"as_move": 3, "combines": [], **entry}}, conditions=conditions)
    assert routine_of(level, "own") == borrowed


def test_no_arrow_flies_before_the_volley_lands():
    show = Show(level_of(("slinger",), ("orc-archer",)))
    back = {"fighter": ORC, "target": RAT}
    show.play(told.VolleyBegan(1), attack("volley"), attack("volley", **back))
    show.sounds.clear()
    show.play(outcome("hit", kind="volley"), outcome("miss", kind="volley", **back))
    assert show.sounds == []
    show.play(told.VolleyLanded(2, 1))
    assert show.sounds == ["volley", "arrow-hit"]


def test_a_holder_stands_at_arms_length_with_each_ones_icon_on_its_outer_side():
    show = in_round(level_of())
    show.play(told.Marked(ORC, "held", RAT))
    show.rest()
    holder, held = show.stage.body(RAT), show.stage.body(ORC)
    assert holder.bottom == held.bottom and 4 < held.left - holder.right < 16
    (holding, left), (_, right) = show.stage.marks(RAT)[-1], show.stage.marks(ORC)[-1]
    assert holding == "holding"
    assert left.right < holder.centerx < held.centerx < right.left


def test_many_icons_stay_on_the_canvas_and_off_every_bar_in_a_crowd():
    show = in_round(level_of(("slinger",) * 10))
    rats = [each.sheet.name for each in show.stage._scene.puppets.values() if not each.sheet.side]
    marks = ("blinded", "bleeding", "winded", "lamed", "off-guard", "unstrapped")
    show.play(*(told.StanceTaken(name, "rearward", False) for name in rats))
    show.play(*(told.Marked(name, mark, ORC) for name in rats for mark in marks))
    show.play(told.Marked(min(rats, key=lambda name: show.stage.body(name).x), "knocked-back", ORC))
    show.rest()
    bars = [each.bar for each in show.stage._scene.puppets.values()]
    icons = [place for name in rats for _, place in show.stage.marks(name)]
    assert len(icons) > 60 and all(show.stage._scene.area.contains(each) for each in icons)
    assert all(
        each.collidelist(bars) < 0 and len(each.collidelistall(icons)) == 1 for each in icons
    )


def post_of(show, name):
    puppet = show.stage._scene.puppets[name]
    return puppet.box(puppet.at)


def test_one_in_a_grapple_is_attacked_from_behind_and_all_face_front_again():
    show = in_round(level_of(("guard", "thief")))
    show.play(told.Marked(ORC, "held", RAT), attack(fighter="Rat 1"))
    show.rest()
    assert post_of(show, "Rat 1").left > post_of(show, ORC).right
    show.play(outcome("miss", fighter="Rat 1"))
    show.rest()
    assert [each.facing for each in show.stage._scene.puppets.values()] == [1, 1, -1]


@pytest.mark.parametrize("target", range(4))
def test_four_in_a_column_keep_their_names_and_no_attacker_stands_on_them(target):
    show = in_round(level_of(("thief",), ORCS[1:]))
    orcs = [f"Orc {at}" for at in range(4)]
    assert all(show.stage.nameplate(name).width >= 44 for name in orcs)
    show.play(attack(target=orcs[target]))
    show.rest()
    boxes = [post_of(show, name) for name in (RAT, *orcs)]
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_no_body_lies_under_the_living():
    show = in_round(level_of(orcs=ORCS))
    fallen, living = ("Orc 1", "Orc 4"), (ORC, "Orc 2", "Orc 3")
    show.play(*(told.Fell(name, RAT, "dying", "spent", (), "F14") for name in fallen))
    show.play(told.RoundBegan(2), told.OrderSet((RAT, *living), "F7"))
    bodies = [show.stage.body(name) for name in living]
    assert all(show.stage.body(name).collidelist(bodies) < 0 for name in fallen)


@pytest.mark.parametrize("code", ["en", "fr"])
def test_with_nobody_crowded_every_column_has_room_for_its_icon_and_word(code):
    needs = label_widths(language(code), STANCES)
    columns = in_round(level_of(), code=code).stage.columns()
    assert len(columns) == 8
    assert all(label.width >= needs[option] - 1 for option, label in columns)


def test_a_well_known_name_has_its_look_unless_the_level_says_otherwise():
    cast = looks(load_level("guard-and-thief"))
    assert [look.kind for look in cast.values()] == ["thief", "guard"]
    assert not cast["Guard"].shield
    assert known_kind("Guard", "orc") is None


def dressed(**keys):
    level = level_of().model_dump(mode="json", exclude_none=True)
    level["sides"][1]["fighters"][0] |= keys
    return level_from(level)


def test_a_level_names_a_look_and_a_colour_as_people_type_them():
    look = looks(dressed(look="Witch Chief", colour="Teal"))[ORC]
    assert (look.kind, look.colour, look.weapon) == ("witch-chief", "teal", "shiv")
    assert known_kind("Anyone", "dwarf") == "dwarf"


@pytest.mark.parametrize(
    ("key", "typed", "meant"), [("look", "trol", "troll"), ("colour", "gren", "green")]
)
def test_an_unknown_look_or_colour_is_refused_with_the_nearest(key, typed, meant):
    with pytest.raises(BadInput, match=f"{typed}.*{meant}.*{key}"):
        dressed(**{key: typed})


@pytest.mark.parametrize("look", ["wolf", "troll"])
def test_a_beast_and_a_giant_give_and_take_every_move(look):
    show = in_round(dressed(look=look))
    for move in MOVES:
        if not ROUTINES[move].uses_prop:
            for pair in ({}, {"fighter": ORC, "target": RAT}):
                show.play(attack(**pair), outcome("move", move, **pair))
                show.stage.draw()
    show.play(harm())
    show.rest()
    assert not show.stage.moving and show.stage.nameplate(ORC)


def test_after_a_seek_orcs_have_millet_in_their_eyes_and_rats_ash():
    past = [told.RoundBegan(1), told.Marked(RAT, "blinded", ORC), told.Marked(ORC, "blinded", RAT)]
    puppets = Show(level_of(), past).stage._scene.puppets
    assert (puppets[RAT].grit, puppets[ORC].grit) == ("ash", "millet")


def test_the_fallen_lie_where_they_fell_with_their_state_and_no_name():
    show = in_round(level_of(orcs=("sneak", "rabble")))
    stood = show.stage.body(ORC)
    show.play(told.Fell(ORC, RAT, "dying", "spent", (), "F14"))
    show.rest()
    assert stood.collidepoint(show.stage.body(ORC).center)
    assert [mark for mark, _ in show.stage.marks(ORC)] == ["dying"]
    assert show.stage.nameplate(ORC) is None


@pytest.mark.parametrize("setting", ["shake", "flashes"])
def test_with_shake_and_flashes_off_the_backdrop_is_left_alone(setting):
    def corners(**settings):
        show, seen = in_round(level_of()), set()
        vars(show.stage).update(settings)
        show.play(attack())
        show.start(working("fell"))
        for _ in range(30):
            show.pass_by(0.03, 1)
            seen.add(pygame.image.tobytes(show.stage.draw().subsurface(0, 30, 60, 40), "RGB"))
        return len(seen)

    off = {"shake": False, "flashes": False}
    assert corners(**off) == 1
    assert corners(**off | {setting: True}) > 1


@pytest.mark.parametrize(
    "cue",
    [
        {"active": RAT},
        {"pointed": ORC},
        {"choosable": frozenset({ORC})},
        {"aim": (RAT, ORC, "69%")},
        {"aim": (RAT, RAT, "+6")},
        {"preview": (ORC, 4, 0)},
    ],
)
def test_every_cue_shows(cue):
    show = in_round(level_of())
    plain = show.pixels()
    show.stage.cues = replace(Highlights(), **cue)
    assert show.pixels() != plain
