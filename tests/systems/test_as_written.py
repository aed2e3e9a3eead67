"""One test for each line of docs/as-written.md, played as written against stanceless foes."""

import re
from pathlib import Path

import pytest

from game import load_level
from game.content.catalogue import armoury
from game.world.rulings import Adjust
from tests.support.table import ARCHER, SKULL, STAR, dice_for

FOUR = ("Ash", "Birch", "Cedar", "Dock")
FAILURE, SUCCESS, SUPERIOR, EXTRAORDINARY = (1, 1, 1), (9, 4, 4), (9, 6, 1), (9, 6, 6)
SEASONED = {"skills": {"battle": 2, "awareness": 2, "hunting": 1}}
KNIFE = {"skill": "dagger", "damage": 2, "edge": 12, "injury": 10, "life": 1, "breath": 0}


@pytest.fixture
def fate(arrange):
    def fate(**given):
        orcs = {"stances": False} | given.pop("Orcs", {})
        return arrange("fate", as_written=True, Orcs=orcs, **given)

    return fate


@pytest.fixture
def brawl(arrange):
    return lambda **given: arrange("brawl", as_written=True, **given)


def ambush(fate, *rolls, **given):
    table = fate(rats=FOUR, opening="ambush", **dict.fromkeys(FOUR, SEASONED | ARCHER), **given)
    for name, faces in zip(FOUR, rolls, strict=True):
        table.roll("ambush", name, *faces)
    return table


def surprised(table):
    return [name for name in FOUR if "surprised" in table[name].marks]


def test_the_page_and_this_file_name_the_same_tests():
    page = (Path(__file__).parents[2] / "docs" / "as-written.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (?!Source rule|---).*$", page, re.MULTILINE)
    named = ["test_" + re.search(r"`(\w+)` \|$", row)[1] for row in rows]
    assert named == [name for name in globals() if name.startswith("test_")][1:]


# The fate system.


def test_defenders_lead(fate):
    table = fate()
    table.until("stance")
    assert table.last("initiative").side == "Rats"
    assert [each.fighter for each in table.events("stance")] == ["Grub", "Hob"]


def test_unclear_meeting(fate):
    table = fate(opening="unclear", Birch={"skills": {"battle": 1}}, Hob=SEASONED)
    table.roll("initiative", "Birch", 5, 5)
    table.roll("initiative", "Hob", 5, 5, 1)
    assert table.last("initiative").side == "Orcs"


@pytest.mark.parametrize(("skill", "dice"), [("awareness", 2), ("battle", 2), ("hunting", 1)])
def test_ambush_roll(fate, skill, dice):
    table = fate(opening="ambush", ambush_skill=skill, Ash=SEASONED)
    table.roll("ambush", "Ash", 10, *[4] * dice)
    assert (table.last("ambush-test").tn, table.last("ambush-test").quality) == (14, "success")


def test_surprise(fate):
    table = ambush(fate, FAILURE, SUCCESS, SUCCESS, SUCCESS, volleys=2)
    assert table.until("volley").fighter == "Birch"
    assert not table.events("battle-test", "Ash")
    table.until("volley", "Ash")
    assert table.view.volley == 2


@pytest.mark.parametrize(
    ("roll", "chosen", "left"),
    [(SUPERIOR, ["Dock"], ["Birch", "Cedar"]), (EXTRAORDINARY, ["Dock", "Cedar"], ["Birch"])],
)
def test_warnings(fate, roll, chosen, left):
    table = ambush(fate, roll, FAILURE, FAILURE, FAILURE)
    for ally in chosen:
        table.choose("warn", "Ash", "warn", ally)
    assert surprised(table) == left


@pytest.mark.parametrize(("second", "side"), [(SUCCESS, "Rats"), (FAILURE, "Orcs")])
def test_half_ready(fate, second, side):
    assert ambush(fate, SUCCESS, second, FAILURE, FAILURE).last("initiative").side == side


def test_battle_roll(fate):
    table = fate(rats=FOUR, **dict.fromkeys(FOUR, SEASONED))
    for name, faces in zip(FOUR, (FAILURE, SUCCESS, SUPERIOR, EXTRAORDINARY), strict=True):
        table.roll("battle", name, *faces)
    assert [table[name].bonus_dice for name in FOUR] == [0, 1, 2, 3]
    assert table.last("battle-test").tn == 14


def test_battle_tn(fate):
    ambushing, unprepared = ambush(fate, *[SUCCESS] * 4), fate(Orcs={"unprepared": True})
    for table, tn in (ambushing, 12), (unprepared, 18):
        table.until("stance")
        assert table.last("battle-test", "Grub").tn == tn


def test_one_bonus_die(fate):
    table = fate(Ash=SEASONED)
    table.roll("battle", "Ash", *EXTRAORDINARY)
    table.attack("Ash", "Grub", 1, 1, 1, 1, 1, bonus="Ash")
    assert table.offers("bonus-die") == ["yes", "no"]
    assert (len(table.last("attack-roll").faces), table["Ash"].bonus_dice) == (5, 2)


def test_giving_a_die(fate):
    table = fate(Birch=SEASONED)
    table.roll("battle", "Birch", *SUPERIOR)
    table.choose("action", "Ash", "attack", "Grub")
    assert table.options("bonus-die", "Ash") == ["yes Birch", "no"]
    table.choose("bonus-die", "Ash", "yes", "Birch")
    assert table.battle.roll_request == ("Ash", "attack", (12, 6, 6, 6, 6))
    assert (table["Birch"].bonus_dice, table.last("spend").ally) == (1, "Ash")


def test_volleys(fate):
    table = fate(volleys=3, Ash=ARCHER, Hob=ARCHER)
    table.until("stance")
    assert [each.fighter for each in table.events("pass")] == ["Hob", "Ash"] * 3


def test_volley_tn(fate):
    table = fate(volleys=1, Ash=ARCHER, Grub={"shield": 2})
    table.volley({"Ash": "Grub"}, 1, 1, 1, 1)
    assert table.last("attack-roll").tn == 19


def test_volleys_at_once(fate):
    frail = ARCHER | {"endurance": 4}
    table = fate(volleys=1, Ash=frail, Grub=frail)
    table.volley({"Grub": "Ash", "Ash": "Grub"}, *(9, 5, 5, 5) * 2)
    assert not table["Ash"].standing and not table["Grub"].standing


@pytest.mark.parametrize(("stance", "tn"), [("forward", 6), ("open", 9), ("defensive", 12)])
def test_stance_tn(fate, stance, tn):
    table = fate(stances={"Ash": stance}, Grub={"parry": 0}, Ash={"parry": 0})
    table.attack("Ash", "Grub", SKULL, 1, 1, 1)
    table.attack("Grub", "Ash", SKULL, 1, 1, 1)
    assert [each.tn for each in table.events("attack-roll")] == [tn, tn]


def test_stance_order(fate):
    stances = dict(zip(FOUR, ("rearward", "defensive", "open", "forward"), strict=True))
    table = fate(rats=FOUR, stances=stances, Ash=ARCHER)
    table.until_round(1)
    assert [name for name in table.view.order if name in FOUR] == [*reversed(FOUR)]
    assert table.attack("Dock", "Grub", SKULL, 1, 1, 1).kind == "close"
    assert table.attack("Ash", "Grub", SKULL, 1, 1, 1).kind == "shot"
    assert table.last("attack-roll").tn == 12 + 3


@pytest.mark.parametrize(("rats", "orcs", "may"), [(3, 6, True), (3, 7, False), (2, 2, False)])
def test_rearward(fate, rats, orcs, may):
    table = fate(rats=FOUR[:rats], orcs=[f"Orc {n}" for n in range(orcs)], Ash=ARCHER)
    assert ("rearward" in table.options("stance", "Ash")) == may


@pytest.mark.parametrize(("as_written", "tn"), [(True, 10), (False, 12)])
def test_close_tn_case_27(arrange, as_written, tn):
    sheets = {"Ash": {"parry": 4, "shield": 2}, "Orcs": {"stances": False}}
    table = arrange("fate", {"Ash": "forward"}, as_written=as_written, **sheets)
    table.until("action", "Grub")
    assert table.view.forecast("Grub", "Ash").tn == tn
    table.attack("Grub", "Ash", SKULL, 1, 1, 1)
    assert table.last("attack-roll").tn == tn


def test_any_number_of_attackers(fate):
    orcs = [f"Orc {n}" for n in range(6)]
    table = fate(orcs=orcs)
    for orc in orcs:
        table.attack(orc, "Ash", SKULL, 1, 1, 1)
    assert (len(table.events("attack")), table.view.round) == (6, 2)


def test_weapon_used(fate):
    ash = {"weapon": ["sword", "knife"], "skills": {"dagger": 1}}
    table = fate(weapons={"knife": KNIFE}, Ash=ash)
    table.attack("Ash", "Grub", 9, 5, weapon="knife")
    table.attack("Ash", "Grub", 9, 1, 1, 1, weapon="sword")
    assert [each.loss for each in table.events("harm")] == [2, 5]


@pytest.mark.parametrize(("favourite", "added"), [(None, 3), ("sword", 4)])
def test_hope_in_attack(fate, favourite, added):
    table = fate(Ash={"hope": 1, "favourite": favourite})
    judged = table.attack("Ash", "Grub", 6, 1, 1, 1, hope="Ash")
    assert (judged.hope, judged.outcome, table["Ash"].hope) == (added, "hit", 0)


def test_bare_hands(fate):
    table = fate(Ash={"skills": {"dagger": 2}})
    table.attack("Ash", "Grub", 9, 2, 2, weapon="bare-hands")
    assert (table.last("attack").weapon, table.last("harm").loss) == ("bare-hands", 1)


@pytest.mark.parametrize(("sixes", "loss"), [(0, 5), (1, 8), (2, 11)])
def test_damage(fate, sixes, loss):
    table = fate()
    table.attack("Ash", "Grub", 9, *[6] * sixes, *[1] * (3 - sixes))
    assert table["Grub"].endurance == 30 - loss


def test_knockback(fate):
    close, shot = fate(), fate(volleys=1, Ash=ARCHER)
    close.attack("Ash", "Grub", 9, 6, 1, 1, knockback="Grub")
    shot.volley({"Ash": "Grub"}, 9, 5, 5, 5, knockback="Grub")
    for table, left in (close, 26), (shot, 28):
        table.until("action", "Hob")
        assert table["Grub"].endurance == left
        assert "Grub" not in [
            each.fighter for each in table.battle.choices if each.decision == "action"
        ]


@pytest.mark.parametrize(("armour", "wounds"), [((5, 5, 4), 0), ((5, 5, 3), 1)])
def test_piercing_blow(fate, armour, wounds):
    table = fate()
    table.attack("Ash", "Grub", 9, 1, 1, 1)
    assert not table.events("piercing-blow")
    table.attack("Birch", "Grub", 10, 1, 1, 1, *armour)
    assert (table.last("protection-roll").tn, table["Grub"].wounds) == (14, wounds)


def test_hope_in_protection(fate):
    table = fate(Grub={"hope": 1})
    table.attack("Ash", "Grub", 10, 1, 1, 1, 5, 3, 3, hope="Grub")
    assert (table.last("protection").hope, table["Grub"].wounds) == (3, 0)


@pytest.mark.parametrize(("fatigue", "total"), [(31, 5), (30, 11)])
def test_weary(fate, fatigue, total):
    table = fate(Ash={"fatigue": fatigue})
    table.attack("Ash", "Grub", 5, 1, 2, 3)
    assert table.last("attack-roll").total == total


WOUNDING = (10, 1, 1, 1, SKULL, 1, 1)


def after(fate, dice, **grub):
    table = fate(Grub=grub)
    table.attack("Ash", "Grub", *dice)
    return table["Grub"].state


def test_spent(fate):
    assert after(fate, (9, 1, 1, 1), endurance=5) == "unconscious"


def test_wounds(fate):
    assert after(fate, WOUNDING) == "standing"
    assert after(fate, WOUNDING, wounded=True) == "unconscious"


def test_dying(fate):
    assert after(fate, (9, 1, 1, 1), endurance=5, wounded=True) == "dying"


def test_killed(fate):
    assert after(fate, (STAR, *WOUNDING[1:]), endurance=5, wounded=True) == "dead"


def test_waking(fate):
    table = fate(Ash={"draughts": 1}, Birch={"endurance_now": 0})
    table.choose("action", "Ash", "tend", "Birch")
    assert (table["Birch"].state, table["Birch"].endurance) == ("standing", 6)


# The brawl system.


def test_reaction(brawl):
    table = brawl(Hob={"combat": 2}, Birch={"skills": {"initiative": 4}})
    table.until_round(1)
    assert [(name, table[name].reaction) for name in table.view.order[:2]] == [
        ("Hob", 5),
        ("Birch", 4),
    ]


def test_reaction_ties(brawl):
    table = brawl(Ash={"combat": 1}, Hob={"skills": {"initiative": 4}})
    table.until_round(1)
    assert table.view.order[:2] == ("Hob", "Ash")


def test_shift_limit(brawl):
    table = brawl(shifts={"Ash": 2}, Ash={"skills": {"sword": 1, "brawling": 2}})
    assert table.options("shift", "Ash") == ["-2", "-1", "+0", "+1", "+2"]
    table.attack("Ash", "Grub", 1, 5)
    assert table.last("attack").weapon == "bare-hands"


@pytest.mark.parametrize("shift", [-2, 1])
def test_shift_cost(brawl, shift):
    table = brawl(shifts={"Ash": shift})
    table.attack("Ash", "Grub", 1, 5)
    assert (table.last("shift", "Ash").reaction, table.last("exchange").total) == (
        3 + shift,
        4 - shift,
    )


def test_exchange(brawl):
    table = brawl(Ash={"combat": 2}, Grub={"combat": 1})
    table.attack("Ash", "Grub", 2, 5)
    assert (table.last("exchange").total, table.last("exchange").defence) == (2 + 2 + 3, 5 + 1 + 3)


@pytest.mark.parametrize("level", [0, 1, 2])
def test_sixes(brawl, level):
    table = brawl(Ash={"skills": {"sword": level}})
    table.attack("Ash", "Grub", *[6] * (level + 1), 1)
    assert table.last("exchange").faces == (6,) * (level + 1)


@pytest.mark.parametrize(("margin", "outcome"), [(0, "hit"), (-1, "miss")])
def test_ties_hit(brawl, margin, outcome):
    assert brawl().attack("Ash", "Grub", by=margin).outcome == outcome


@pytest.mark.parametrize(("margin", "outcome"), [(2, "hit"), (1, "fended")])
def test_reach(brawl, margin, outcome):
    assert brawl(Grub={"weapon": "spear"}).attack("Ash", "Grub", by=margin).outcome == outcome


def test_blunt_and_pointed():
    weapons = armoury()
    assert all(each["breath"] > each["life"] for each in weapons.values() if each.get("blunt"))
    pointed = ("needle-sword", "shiv", "boar-spear", "pike")
    assert all(weapons[name]["life"] > weapons[name]["breath"] for name in pointed)


def test_life_and_breath(brawl):
    table = brawl(Ash={"force": 4}, Grub={"armour": 1})
    table.attack("Ash", "Grub", by=0)
    assert (table["Grub"].life, table["Grub"].breath) == (20 - (3 + 4 - 1), 20 - (2 + 4 - 1))


def test_declaring(brawl):
    table = brawl()
    table.choose("action", "Ash", "attack", "Grub")
    table.until("move", "Ash")
    table.battle.rule(Adjust("Ash", "move", 3))
    table.choose("move", "Ash", "power")
    table.choose("answer", "Grub", "trick")
    assert [(each.fighter, each.threshold) for each in table.events("move")] == [
        ("Ash", 6),
        ("Grub", 3),
    ]
    assert not table.events("exchange")


def test_harming_moves(brawl):
    lost = {}
    for move in ("plain", "pierce", "power", "stun", "aim-head"):
        table = brawl()
        table.attack("Ash", "Grub", by=3, move=move)
        lost[move] = table.last("damage").life_loss, table.last("damage").breath_loss
    assert lost == {
        "plain": (3, 2),
        "pierce": (6, 1),
        "power": (4, 3),
        "stun": (1, 5),
        "aim-head": (5, 4),
    }


@pytest.mark.parametrize(
    ("move", "mark"), [("grapple", "held"), ("knockdown", "prone"), ("trick", "blinded")]
)
def test_hindering_moves(brawl, move, mark):
    table = brawl()
    table.attack("Ash", "Grub", by=6, move=move)
    assert table["Grub"].marks == (mark,)


def test_extra_attacks(brawl):
    table = brawl()
    table.attack("Ash", "Grub", 1, 5, by=6, move="double")
    table.attack("Birch", "Grub", 1, 5, by=-3, answer="counter")
    assert "counter" in table.offers("answer") and "counter" not in table.offers("move")
    assert [each.kind for each in table.events("attack")] == ["close", "double", "close", "counter"]


def test_grades(brawl):
    grades = [brawl().attack("Ash", "Grub", by=margin).grade for margin in (2, 3, 6, 9)]
    assert grades == [None, "fine", "excellent", "perfect"]


def test_short_of_the_threshold(brawl):
    table = brawl()
    assert table.attack("Ash", "Grub", by=2, move="power").outcome == "hit"
    assert (table["Grub"].life, table["Grub"].breath) == (17, 18)


@pytest.mark.parametrize(
    ("margin", "outcome"),
    [(6, "move"), (5, "hit"), (0, "hit"), (-1, "miss"), (-2, "miss"), (-3, "answer")],
)
def test_guard_and_thief(arrange, margin, outcome):
    table = arrange(load_level("guard-and-thief", changes=["as_written=true"]))
    guard, thief = table.until("action").fighter, "Queue-Tranchée"
    odds = table.view.forecast(guard, thief)
    lead = sum(odds.attack_terms.values()) - sum(odds.defence_terms.values())
    dice = dice_for("brawl", margin - lead)
    assert table.attack(guard, thief, *dice, move="throat", answer="trick").outcome == outcome
    assert (table[thief].state == "dead") == (outcome == "move")
    assert ("blinded" in table[guard].marks) == (outcome == "answer")
