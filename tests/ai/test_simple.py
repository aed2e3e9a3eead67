import pytest

from tests.support.ai import picks, rolled
from tests.support.table import ARCHER
from tests.support.tricks import TRICKS, with_tricks

TRIO = {"rats": ("Ash", "Birch", "Cob"), "orcs": ("Grub", "Hob", "Ick")}
SIMPLE = ("brute", "guardian", "trickster")


def of_each(table, kind, fighter=None):
    return [picks(policy, table, kind, fighter) for policy in SIMPLE]


def test_each_has_a_stance_of_its_own(arrange):
    assert of_each(arrange("skirmish"), "stance") == ["forward", "defensive", "open"]


def test_only_the_brute_sends_its_archer_to_the_front(arrange):
    table = arrange("skirmish", Cob=ARCHER, **TRIO)
    assert of_each(table, "stance", "Cob") == ["forward", "rearward", "rearward"]


def test_the_brute_finishes_the_weak_while_the_others_go_for_the_strong(arrange):
    table = arrange("skirmish", Hob={"endurance_now": 3}, Ick={"skills": {"sword": 4}}, **TRIO)
    assert of_each(table, "action", "Ash") == ["attack Hob", "attack Ick", "attack Ick"]


def test_each_has_its_own_move_and_answer(arrange):
    table = arrange("skirmish", Grub={"parry": 5})
    table.choose("action", "Ash", "attack", "Grub")
    assert of_each(table, "move") == ["power", "aim-arm", "trick"]
    assert of_each(table, "answer") == ["counter", "counter", "trick"]


def test_the_trickster_sets_everyone_on_the_blinded_foe(arrange):
    table = arrange("skirmish", Grub={"endurance_now": 3})
    table.attack("Ash", "Hob", by=3, move="trick")
    assert picks("trickster", table, "action", "Birch") == "attack Hob"
    table.choose("action", "Birch", "attack", "Hob")
    assert picks("trickster", table, "move") == "throat"


def test_only_the_guardian_tends_the_fallen(arrange):
    table = arrange("fate", Ash={"draughts": 1}, Birch={"endurance_now": 0})
    assert of_each(table, "action", "Ash") == ["attack Grub", "tend Birch", "attack Grub"]


def test_the_guardians_archer_shoots_at_the_archers_who_could_reach_it(arrange):
    table = arrange("fate", {"Cob": "rearward", "Ick": "rearward"}, Cob=ARCHER, Ick=ARCHER, **TRIO)
    assert picks("guardian", table, "action", "Cob") == "attack Ick"


@pytest.mark.parametrize(("round_", "stance"), [(9, "open"), (16, "forward")])
def test_the_guardian_comes_out_when_the_fight_drags_on(arrange, round_, stance):
    table = arrange("fate")
    table.until_round(round_ - 1)
    assert picks("guardian", table, "stance") == stance


def test_only_the_brute_would_rather_fall_than_give_ground(arrange):
    table = rolled(arrange("fate", Ash={"endurance_now": 5}), 9, 4, 4, 4)
    assert of_each(table, "knockback") == ["no", "yes", "yes"]


def announced(arrange, *blows, **changes):
    """Each blow is an orc, its target and its move, in order of action."""
    table = arrange("skirmish", Orcs={"announces": True}, **changes)
    for blow in blows:
        table.announce(*blow)
    return table


def test_each_goes_for_a_foe_whose_announced_blow_it_can_spoil(arrange):
    orcs = {"Grub": {"endurance_now": 4, "skills": {"sword": 5}}, "Hob": {"endurance_now": 5}}
    table = announced(arrange, ("Hob", "Birch"), **orcs)
    assert of_each(table, "action", "Ash") == ["attack Hob"] * 3


def test_the_guardian_opens_up_when_no_blow_is_coming_its_way(arrange):
    table = announced(arrange, ("Grub", "Birch"))
    assert [picks("guardian", table, "stance", each) for each in ("Ash", "Birch")] == [
        "open",
        "defensive",
    ]


def test_a_hurt_trickster_guards_itself_against_an_announced_blow(arrange):
    hurt = {"endurance_now": 5}
    table = announced(arrange, ("Grub", "Birch"), Ash=hurt, Birch=hurt)
    assert [picks("trickster", table, "stance", each) for each in ("Ash", "Birch")] == [
        "open",
        "defensive",
    ]


def test_tricksters_announce_one_handful_at_a_foe(arrange):
    table = announced(arrange, ("Grub", "Ash", "trick"))
    table.choose("action", "Hob", "attack", "Ash")
    assert picks("trickster", table, "move") != "trick"


@pytest.mark.parametrize(
    ("handfuls", "sword", "throws"), [(1, 2, True), (1, 3, False), (2, 3, True), (2, 5, False)]
)
def test_the_trickster_keeps_its_last_handful_for_a_fair_chance(arrange, handfuls, sword, throws):
    table = arrange(
        "skirmish", Ash={"handfuls": handfuls, "parry": 4}, Grub={"skills": {"sword": sword}}
    )
    table.choose("action", "Grub", "attack", "Ash")
    assert (picks("trickster", table, "answer") == "trick") == throws


@pytest.mark.parametrize("trick", TRICKS)
def test_the_trickster_uses_every_trick(arrange, trick):
    answers = "as_move" not in TRICKS[trick]
    place = (
        {"place": TRICKS[trick]["place"], "place_trick": True} if "place" in TRICKS[trick] else {}
    )
    ash = {"moves": [trick, "power", "counter"], "endurance_now": 5 if answers else 30}
    table = arrange("skirmish", Ash=ash, **with_tricks(), **place)
    table.choose("action", *(("Grub", "attack", "Ash") if answers else ("Ash", "attack", "Grub")))
    assert picks("trickster", table, "answer" if answers else "move") == trick
