"""Each kind's trait, where it applies and where it does not. Ash bears it, and Birch does not."""

import pytest

from game import SetCondition
from game.content.catalogue import bestiary
from tests.support.table import ARCHER
from tests.support.tricks import TRAITS, with_tricks

TRIO = ("Ash", "Birch", "Cob")
HURT = {"endurance_now": 10}


@pytest.fixture
def bearing(arrange):
    def bearing(trait, ash=None, **changes):
        return arrange(
            "skirmish", Ash={"traits": [trait], **(ash or {})}, **with_tricks(), **changes
        )

    return bearing


def hit_in_turn(table, *targets):
    """Ash hits one target in each round, whatever its stance."""
    for target in targets:
        table.attack("Ash", target, by=6)


def losses_by(table, trait):
    return [each.terms.get(trait, 0) > 0 for each in table.events("harm")]


def attacks_helped_by(table, effect):
    return [each.penalties.get(effect, 0) > 0 for each in table.events("attack-roll")]


def test_every_kind_has_a_trait_of_its_own():
    assert sorted(trait for kind in bestiary().values() for trait in kind["traits"]) == sorted(
        TRAITS
    )


def test_the_opportunist_hurts_the_blinded_more_but_not_with_the_throw_itself(bearing):
    table = bearing("opportunist")
    table.attack("Ash", "Grub", by=3, move="trick")
    table.attack("Ash", "Grub", by=0)
    assert losses_by(table, "opportunist") == [False, True]


def test_a_defensive_protector_takes_one_blow_a_round_for_a_hurt_ally(bearing):
    table = bearing("protector", Birch=HURT, stances={"Ash": "defensive"})
    struck = [table.attack(orc, "Birch", by=-1).target for orc in ("Grub", "Hob", "Grub")]
    assert struck == ["Ash", "Birch", "Ash"]
    assert [each.tn for each in table.events("attack-roll")] == [15, 12, 15]


@pytest.mark.parametrize(
    ("stance", "birch", "prone"),
    [("open", HURT, False), ("defensive", {}, False), ("defensive", HURT, True)],
)
def test_a_protector_covers_nobody_who_is_whole_nor_from_the_front_or_the_ground(
    bearing, stance, birch, prone
):
    table = bearing("protector", Birch=birch, stances={"Ash": stance})
    table.until("action", "Grub")
    if prone:
        table.battle.rule(SetCondition("Ash", "prone", True))
    assert table.attack("Grub", "Birch", by=-1).target == "Birch"


def test_a_protector_covers_in_a_volley_too(bearing):
    table = bearing("protector", Birch=HURT, Grub=ARCHER, Hob=ARCHER, volleys=1)
    table.volley({"Grub": "Birch", "Hob": "Birch"}, *[1, 1, 1, 1] * 2)
    assert [each.target for each in table.events("outcome")] == ["Ash", "Birch"]


def test_a_protectors_cover_shows_among_the_announced_blows(bearing):
    table = bearing("protector", Birch=HURT, Orcs={"announces": True})
    table.announce("Grub", "Birch")
    table.until("stance", "Ash")
    tried = [table.view.incoming({"Ash": each})[0] for each in ("open", "defensive")]
    assert [(each.attack.target, each.turned_by) for each in tried] == [
        ("Birch", None),
        ("Ash", "protector"),
    ]


@pytest.mark.parametrize("trait", ["set-spear", "set-pike"])
def test_a_set_spear_or_pike_punishes_a_forward_foe(bearing, trait):
    table = bearing(trait, stances={"Grub": "forward"})
    hit_in_turn(table, "Grub", "Hob")
    assert losses_by(table, trait) == [True, False]


def test_a_set_spear_works_its_moves_more_easily_on_a_foe_who_has_yet_to_act(bearing):
    table = bearing("set-spear", stances={"Grub": "forward"})
    for target in ("Grub", "Hob"):
        table.attack("Ash", target, by=-4, move="knockdown")
    acted, due = (each.threshold for each in table.events("move"))
    assert due < acted == 6


@pytest.mark.parametrize(("stance", "marks"), [("rearward", ("rattled",)), ("open", ())])
def test_stinging_stones_rattle_only_from_the_rear(bearing, stance, marks):
    table = bearing("stinging-stones", ARCHER, rats=TRIO, stances={"Ash": stance})
    table.attack("Ash", "Grub", by=6)
    assert table["Grub"].marks == marks
    rattled, steady = (table.view.forecast(orc, "Birch").hit for orc in ("Grub", "Hob"))
    assert (rattled < steady) == bool(marks)


@pytest.mark.parametrize(("stance", "healed"), [("open", ["Birch"]), ("forward", [])])
def test_poultices_heal_each_hurt_ally_unless_their_bearer_charges(bearing, stance, healed):
    cob = {"endurance_now": 29}
    table = bearing("poultices", HURT, rats=TRIO, Birch=HURT, Cob=cob, stances={"Ash": stance})
    table.until_round(2)
    assert [each.fighter for each in table.events("trigger-gain")] == healed
    assert (table["Birch"].endurance > 10) == bool(healed)


@pytest.mark.parametrize(("by", "heartened"), [(0, True), (-1, False)])
def test_a_war_cry_heartens_the_allies_of_one_who_hits(bearing, by, heartened):
    table = bearing("war-cry")
    table.attack("Ash", "Grub", by=by)
    table.attack("Birch", "Hob", by=-1)
    assert attacks_helped_by(table, "heartened") == [False, heartened]


@pytest.mark.parametrize(("rats", "bold"), [(TRIO[:2], False), ((*TRIO, "Dill", "Elm"), True)])
def test_a_mob_is_bold_in_numbers(bearing, rats, bold):
    table = bearing("mob", rats=rats)
    table.attack("Ash", "Grub", by=-1)
    assert attacks_helped_by(table, "bold") == [bold]


@pytest.mark.parametrize(("fallen", "flinches"), [("Birch", True), ("Cob", False)])
def test_a_mob_loses_an_action_when_its_chief_falls(bearing, fallen, flinches):
    weak = {"endurance_now": 1}
    table = bearing("mob", rats=TRIO, Birch=weak | {"traits": ["chief"]}, Cob=weak)
    table.attack("Grub", fallen, by=6)
    table.until("action", "Ash")
    assert table.view.round == 2 + flinches


def test_the_vulture_aims_better_at_the_hurt(bearing):
    table = bearing("vulture", Grub=HURT)
    hit_in_turn(table, "Grub", "Hob")
    assert attacks_helped_by(table, "vulture") == [True, False]


@pytest.mark.parametrize(("stance", "braced"), [("forward", True), ("open", False)])
def test_the_braced_is_harder_to_hit_until_it_has_acted(bearing, stance, braced):
    table = bearing("braced", stances={"Grub": stance})
    table.attack("Grub", "Ash", by=-5)
    assert (table.last("attack-roll").tn_terms.get("braced", 0) > 0) == braced


def test_a_backstab_finds_a_defensive_foe(bearing):
    table = bearing("backstab", stances={"Grub": "defensive"})
    hit_in_turn(table, "Grub", "Hob")
    assert attacks_helped_by(table, "backstab") == [True, False]


@pytest.mark.parametrize("blinded", [False, True])
def test_a_drumbeat_drives_the_allies_unless_the_drummer_is_blinded(bearing, blinded):
    table = bearing("drumbeat")
    if blinded:
        table.attack("Grub", "Ash", by=3, move="trick")
    table.until_round(2)
    assert ("driven" in table["Birch"].marks) != blinded
    assert "driven" not in table["Ash"].marks


def test_a_net_catches_any_foe_but_a_defensive_one(bearing):
    table = bearing("cast-net", stances={"Grub": "defensive"})
    for target, netted in (("Grub", False), ("Hob", True)):
        table.attack("Ash", target, by=6)
        assert any(each.mark == "netted" for each in table.events("condition", target)) == netted


@pytest.mark.parametrize(("stance", "maddened"), [("forward", True), ("defensive", False)])
def test_a_short_temper_repays_only_a_hit_that_comes_before_its_turn(bearing, stance, maddened):
    table = bearing("short-temper", stances={"Grub": stance})
    table.attack("Grub", "Ash", by=0)
    assert ("maddened" in table["Ash"].marks) == maddened


@pytest.mark.parametrize(("ash", "rages"), [(HURT, True), ({}, False)])
def test_a_hurt_chief_hits_harder_and_guards_itself_less(bearing, ash, rages):
    table = bearing("chief", ash)
    table.attack("Ash", "Grub", by=0)
    assert attacks_helped_by(table, "chief") == losses_by(table, "chief") == [rages]
    assert table.attack("Grub", "Ash", by=-1).outcome == ("hit" if rages else "miss")
