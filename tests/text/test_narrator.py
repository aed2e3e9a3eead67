import re
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from game import Battle, Option, SeededDice, load_level, load_policy, play
from game.battle.choices import Chosen
from game.messages import message
from game.records.record import Record
from game.text.event_lines import line
from game.text.language import LANGUAGES
from game.text.level_language import LevelLanguage
from game.text.narrator import Narrator
from game.world import events as told
from tests.support.table import level as table_level
from tests.support.words import StrictLanguage

SETUPS = [
    ("skirmish", "opening=ambush"),
    ("skirmish", "opening=defended"),
    ("fate", "opening=unclear"),
    ("brawl", "opening=defended"),
]
SUMS = {
    "en": re.compile(r"[^=\d]+? (?P<total>−?\d+) = (?P<terms>.+)"),
    "fr": re.compile(r"[^=\d]+?: (?P<terms>.+) = (?P<total>−?\d+)"),
}
TERM = re.compile(r"(?:^|([+−]) )[^+−\d]*(\d+)")
strict = cache(StrictLanguage)


@cache
def level(rules="skirmish", *changes):
    return load_level("mill-race", rules, ["Wren.gender=f", *changes])


def narrator(code="en", rules="skirmish", *changes):
    return Narrator(level(rules, *changes), strict(code))


@cache
def battles(rules, opening):
    records = []
    for seed in range(3):
        with Battle(level(rules, opening), SeededDice(seed)) as battle:
            play(battle, [load_policy("random")] * 2)
            records.append(Record.of(battle))
    return records


def added(terms):
    return sum(int(n) * (-1 if sign == "−" else 1) for sign, n in TERM.findall(terms))


def test_every_kind_of_event_has_a_line():
    assert set(told.EVENTS.values()) <= set(line.registry)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(("rules", "opening"), SETUPS)
def test_random_battles_are_told_whole_and_every_working_adds_up(code, rules, opening):
    teller, sums = narrator(code, rules, opening), 0
    for record in battles(rules, opening):
        for index, event in enumerate(record.events):
            assert re.fullmatch(r"[^{}\n]+[.!]", teller.tell(event))
            for text in teller.working(event, record.events[:index]):
                if found := SUMS[code].fullmatch(text):
                    sums += 1
                    assert added(found["terms"]) == int(found["total"].replace("−", "-")), text
        for chosen in record.choices:
            assert teller.option(chosen.decision, chosen.fighter, chosen.option)
            assert teller.reason(chosen)
    assert sums > 50


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_bundled_effect_is_described_and_each_condition_has_a_line_of_its_own(code):
    teller = narrator(code)
    say = LevelLanguage(teller.level, teller.language)
    for name in [*teller.level.traits, *teller.level.conditions]:
        assert re.fullmatch(r"[^{}\n]+\.", say.describe(name))
    for name in teller.level.conditions:
        for event in told.Marked("Wren", name, "Gruzh"), told.Unmarked("Wren", name, "time", None):
            assert re.fullmatch(r"[^{}\n]+[.!]", teller.tell(event))
        assert teller.language.has(f"tell-marked-{name}")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_cause_of_a_lapse_is_told(code):
    lapses = [told.Lapsed("Gruzh", "Wren", why) for why in get_args(told.Lapse)]
    lapses.append(told.Lapsed("Gruzh", None, "no-target"))
    lines = {narrator(code).tell(each) for each in lapses}
    assert len(lines) == len(lapses) and all("Gruzh" in each for each in lines)


def test_a_description_joins_what_goes_together_and_explains_what_it_gives():
    hurt = "my.health <= 50%"
    modifiers = [{"to": to, "add": 2, "when": hurt} for to in ("attack", "damage", "reach")]
    triggers = [{"on": "round-start", "when": "allies.standing > 2", "give": "lamed"}]
    odd = table_level("skirmish", traits={"odd": {"modifiers": modifiers, "triggers": triggers}})
    assert LevelLanguage(odd, strict("en")).describe("odd") == (
        "+2 to attack rolls, +2 to damage and +2 to reach, if the bearer has at most 50% health. "
        "At the start of each round, the bearer becomes “lamed”, if over 2 of its side are "
        "standing. Lamed: Defends worse for the rest of the battle."
    )


def attack_roll(faces, total, weary=False, penalties=None):
    terms = {"open": 9, "parry": 4, "shield": 1, "lamed": 0}
    return told.AttackRolled(
        "Gruzh", faces, weary, total, "Barley", False, penalties or {}, 14, terms, "F8"
    )


@pytest.mark.parametrize(
    ("event", "dice"),
    [
        (attack_roll((7, 6, 2, 4), 19), "[7] + [6][2][4] = 19 against 14"),
        (attack_roll((11, 5), 5), "[Skull] + [5] = 5 against 14"),
        (attack_roll((12,), 12), "[Star] = 12 against 14"),
        (attack_roll((7, 6, 2), 13, weary=True), "[7] + [6](2) = 13 against 14 (weary)"),
        (attack_roll((1, 2), -3, penalties={"blinded": -6}), "[1] + [2] − 6 = −3 against 14"),
    ],
)
def test_dice_are_shown_as_they_count(event, dice):
    assert narrator().tell(event) == f"Gruzh rolls {dice}."


def test_a_working_names_each_part_and_drops_those_worth_nothing():
    assert narrator().working(attack_roll((11, 5, 2, 1), 5, weary=True)) == [
        "TN 14 = Open 9 + parry 4 + shield 1",
        "Roll 5 = mastery dice 5",
        "The Skull counts 0.",
        "Weary: (2)(1) count 0.",
    ]
    assert narrator().working(told.RoundBegan(1)) == []


def judged(outcome, margin, move=None, answer=None, hope=0):
    return told.AttackJudged(
        "Gruzh", "Wren", "close", move, answer, hope, margin, 2, outcome, None, None, "S2"
    )


def test_an_outcome_is_held_against_this_attacks_threshold_and_no_earlier_one():
    def declared(threshold):
        return told.MoveDeclared("Gruzh", "Wren", "stun", False, threshold, {})

    earlier = [declared(9), judged("miss", -1), declared(6), attack_roll((7, 6), 13)]
    assert narrator().working(judged("hit", 4, "stun", hope=5), earlier) == [
        "Margin 4 = roll 13 + Hope 5 − TN 14",
        "Margin +4: a hit takes 2 or more, the target's reach.",
        "Margin +4 is short of the threshold of “Stun” (+6).",
    ]


def fell(state, cause):
    return told.Fell("Wren", "Gruzh", state, cause, (), "F14")


VARIANTS = [
    *(told.Began("Here", "fate", each) for each in (None, "defended", "unclear", "ambush")),
    *(told.VolleyLanded(*each) for each in ((0, 0), (2, 0), (2, 1), (2, 2))),
    *(told.Ended(side, rounds) for side in (None, "Rats") for rounds in (0, 3)),
    *(told.Spent("Wren", each, 1, "") for each in ("hope", "handful", "draught", "bonus-die")),
    *(told.Shifted("Wren", shift, 4) for shift in (-1, 0, 1)),
    *(
        told.AttackDeclared("Wren", "Gruzh", kind, "knife", "")
        for kind in ("close", "shot", "volley", "double", "counter")
    ),
    told.AttackDeclared("Wren", "Gruzh", "close", "bare-hands", ""),
    *(fell("unconscious", each) for each in ("spent", "wounded-again", "minion", "breath")),
    *(fell("dead", each) for each in ("killed", "life")),
    fell("dying", "spent"),
    fell("subdued", "subdued"),
    *(
        event
        for mark in ("blinded", "prone", "lamed", "disarmed", "held", "knocked-back", "surprised")
        for event in (told.Marked("Wren", mark, None), told.Unmarked("Wren", mark, "time"))
    ),
    *(told.Unmarked("Wren", "held", each, "Gruzh") for each in ("broke-free", "let-go")),
    *(told.Struggled("Wren", "Gruzh", 3, 5, 1, 4, freed) for freed in (True, False)),
    *(told.Pierced("Wren", "Gruzh", *each) for each in ((10, 9, None), (12, 9, None))),
    told.Pierced("Wren", "Gruzh", 2, 9, "pierce"),
    *(told.ProtectionJudged("Wren", *each) for each in ((0, False), (2, False), (0, True))),
    *(told.Harmed("Wren", "Gruzh", 4, {}, bool(wounds), 3, wounds) for wounds in range(3)),
    *(told.Battered("Wren", "Gruzh", loss, {}, loss, {}, 5, 5) for loss in (0, 2)),
    *(told.Tended("Wren", *each) for each in (("Wren", 6, 9, False), ("Barley", 6, 6, True))),
    *(told.Passed("Wren", *each) for each in ((None, "G4"), (None, "F6"), ("Gruzh", "G4"))),
    *(judged(each, 1) for each in ("hit", "fended", "miss")),
    *(judged(each, 1, "stun", "counter") for each in ("move", "hit", "miss", "answer")),
    told.Shrugged("Wren", "prone"),
    told.Warned("Wren", "Barley"),
]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_variant_of_an_event_has_a_line_of_its_own(code):
    lines = [narrator(code).tell(event) for event in VARIANTS]
    assert [each for each in lines if lines.count(each) > 1] == []


@pytest.mark.parametrize(
    ("code", "event", "text"),
    [
        ("fr", told.Marked("Wren", "blinded", None), "Fauvette est aveuglée\u00a0!"),
        ("fr", told.Marked("Barley", "blinded", None), "Grain-d'Orge est aveuglé\u00a0!"),
        ("fr", fell("dead", "killed"), "Fauvette est tuée net par Gruzh."),
        ("en", told.Unmarked("Wren", "disarmed", "action"), "Wren picks up her weapon."),
        ("en", told.VolleyLanded(3, 1), "The volley lands: 1 hit out of 3."),
        ("fr", told.VolleyLanded(3, 2), "La volée s'abat\u00a0: 2 tirs au but sur 3."),
        ("fr", told.Ended("Orcs", 2), "Victoire au tour 2\u00a0: Orques."),
    ],
)
def test_genders_and_plurals_agree(code, event, text):
    assert narrator(code).tell(event) == text


def test_french_elides_before_a_name_that_starts_with_a_vowel():
    def said(name):
        teller = narrator("fr", "skirmish", f"Barley.name={name}")
        reason = message("tell-knockback", halved=2, loss=name)
        return teller.reason(Chosen("knockback", "Wren", Option("yes"), reason, (), 0))

    assert said("Épi").endswith("au lieu d'Épi.")
    assert "test d'Art de la guerre" in narrator("fr").tell(
        told.AmbushTested("Wren", (5,), False, 5, "battle", 14, "failure")
    )
    assert said("Houx").endswith("au lieu de Houx.")


def test_the_order_of_a_hundred_long_names_is_told_whole():
    names = tuple(f"{number:060}" for number in range(100))
    assert narrator().tell(told.OrderSet(names, "F7")) == f"Order: {', '.join(names)}."


def test_bookkeeping_is_minor_and_a_blow_is_not():
    assert narrator().minor(told.TurnBegan("Wren"))
    assert not narrator().minor(judged("hit", 3))


@pytest.mark.parametrize(
    ("kind", "option", "label"),
    [
        ("action", Option("attack", "Gruzh"), "Attack Gruzh"),
        ("action", Option("tend", "Wren"), "Drink a draught"),
        ("action", Option("pick-up"), "Pick up the weapon"),
        ("volley", Option("pass"), "Hold fire"),
        ("shift", Option("+1"), "Hurry +1"),
        ("shift", Option("-2"), "Delay −2"),
        ("hope", Option("yes"), "Spend Hope"),
        ("answer", Option("none"), "No answer"),
    ],
)
def test_an_option_has_a_short_label(kind, option, label):
    assert narrator().option(kind, "Wren", option) == label


def test_a_trick_is_named_for_what_is_thrown():
    teller = narrator("en", "skirmish", "Morg.species=toad")
    names = [teller.move_name("trick", each) for each in ("Wren", "Gruzh", "Morg")]
    assert names == ["Millet", "Ash", "Trick"]


def test_a_moves_effect_follows_the_rules_and_the_data():
    assert narrator("en", "brawl").move_effect("pierce") == "Life +2, Breath −2, armour halved"
    tuned = narrator("en", "skirmish", "moves.knockdown.loss=9")
    assert tuned.move_effect("knockdown") == "damage +9, knocks down"
    assert tuned.move_effect("knockdown", as_answer=True) == "knocks down"


def test_a_reason_is_given_its_fighter_and_its_move_in_words():
    def reason(given):
        return narrator().reason(Chosen("move", "Wren", Option("trick"), given, (), 0))

    assert reason(message("tell-move", move="trick", threshold=3)) == (
        "Wren tries “Millet” (needs 3)."
    )
    assert reason("As { written }") == "As { written }"
    assert reason(None) == ""


@pytest.mark.parametrize(("tn", "words"), [(14, "adds no quality"), (13, "extraordinary")])
def test_sixes_are_said_to_count_only_on_a_roll_that_reaches_its_tn(tn, words):
    events = battles(*SETUPS[0])[0].events
    roll = next(event for event in events if isinstance(event, told.AttackRolled))
    assert words in narrator().working(replace(roll, faces=(1, 6, 6), total=13, tn=tn))[-1]
