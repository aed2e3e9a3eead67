"""What a modifier adds to, and when it is judged."""

import pytest

from tests.support.table import ARCHER, STAR


def with_trait(to, add, when=(), on="Ash", **fighter):
    traits = {"odd": {"modifiers": [{"to": to, "add": add, "when": when}]}}
    return {"traits": traits, on: {"traits": ["odd"], **fighter}}


BULLY = with_trait("damage", 3, "foe.prone")


def test_e2_a_bonus_against_the_prone_does_not_help_the_blow_that_floors(arrange):
    table = arrange("skirmish", **BULLY)
    table.attack("Ash", "Grub", by=6, move="knockdown")
    assert (table.last("harm").terms, table["Grub"].marks) == ({"damage": 5}, ("prone",))


@pytest.mark.parametrize(("rules", "kind"), [("skirmish", "harm"), ("brawl", "damage")])
def test_e2_damage_is_added_to_endurance_or_to_life_alone(arrange, rules, kind):
    table = arrange(rules, **with_trait("damage", 3, "foe.prone", on="Birch"))
    table.attack("Ash", "Grub", by=6, move="knockdown")
    forecast = table.view.forecast("Birch", "Grub")
    table.attack("Birch", "Grub", by=-1)
    hit, least = table.last(kind), min(r[2:4] for r in forecast.results if r.outcome == "hit")
    if rules == "brawl":
        assert (hit.life_terms["odd"], hit.breath_loss, hit.life_loss) == (3, *least) == (3, 2, 6)
    else:
        assert (hit.terms, least) == ({"damage": 5, "odd": 3}, (8, 0))


@pytest.mark.parametrize("rules", ["fate", "brawl", "skirmish"])
def test_e2_attack_and_defence_move_the_margin_under_any_rules(arrange, rules):
    assert arrange(rules, **with_trait("attack", 2)).attack("Ash", "Grub", by=1).margin == 3
    guarded = arrange(rules, **with_trait("defence", 2, on="Grub"))
    assert guarded.attack("Ash", "Grub", by=1).margin == -1


def test_e2_modifiers_add_up_and_no_loss_goes_below_0(arrange):
    feeble = {"modifiers": [{"to": "damage", "add": -4}, {"to": "damage", "add": -3}]}
    table = arrange("fate", traits={"feeble": feeble}, Ash={"traits": ["feeble"]})
    table.attack("Ash", "Grub", by=0)
    assert table.last("harm").terms == {"damage": 5, "feeble": -7, "floor": 2}


def test_e2_a_star_still_hits(arrange):
    table = arrange("skirmish", **with_trait("attack", -50))
    assert table.attack("Ash", "Grub", STAR, 1, 1, 1, STAR, 1, 1).outcome == "hit"


@pytest.mark.parametrize(("add", "wound"), [(1, True), (2, False)])
def test_e2_protection_is_added_to_the_roll(arrange, add, wound):
    table = arrange("fate", **with_trait("protection", add, on="Grub"))
    table.attack("Ash", "Grub", 10, 1, 1, 1, 6, 3, 3)
    assert (table.last("protection-roll").total, table.last("harm").wound) == (12 + add, wound)


def test_e2_protection_is_judged_before_the_attacks_dice_and_not_after_a_knockback(arrange):
    table = arrange("fate", **with_trait("protection", 9, "my.knocked-back", on="Grub"))
    table.attack("Ash", "Grub", 10, 1, 1, 1, 6, 3, 3, knockback="Grub")
    assert table.last("harm").wound


def test_e2_damage_is_judged_before_hope_is_spent(arrange):
    table = arrange("fate", **with_trait("damage", 2, "my.hope > 0", hope=1))
    table.attack("Ash", "Grub", by=-1, hope="Ash")
    assert (table["Ash"].hope, table.last("harm").loss) == (0, 7)


def test_e2_the_last_handful_counts_until_its_attack_is_rolled(arrange):
    table = arrange("skirmish", **with_trait("attack", 2, "my.handfuls", handfuls=1))
    shown = table.view.forecast("Ash", "Grub", "trick").attack_terms
    assert table.attack("Ash", "Grub", by=1, move="trick").outcome == "move"
    assert shown == table.last("attack-roll").penalties == {"odd": 2}
    assert table.view.forecast("Ash", "Hob").attack_terms == {}


@pytest.mark.parametrize("rules", ["brawl", "skirmish"])
def test_e2_a_threshold_changes_for_moves_and_for_answers(arrange, rules):
    table = arrange(rules, **with_trait("threshold", -2, "attack.move != stun"))
    assert table.attack("Ash", "Grub", by=1, move="power").outcome == "move"
    assert table.last("move").terms == {"threshold": 3, "odd": -2}
    assert table.attack("Grub", "Ash", by=-1, answer="trick").outcome == "answer"


@pytest.mark.parametrize(("add", "reach"), [(1, 3), (-5, 0)])
def test_e2_reach_changes_and_never_goes_below_0(arrange, add, reach):
    table = arrange("skirmish", **with_trait("reach", add, on="Grub", weapon="spear"))
    assert table.attack("Ash", "Grub", by=2).reach == table["Grub"].reach == reach


def test_e2_reach_is_not_gained_under_fate_nor_by_one_who_has_none(arrange):
    trait = with_trait("reach", 2, on="Grub")
    assert arrange("fate", **trait).attack("Ash", "Grub", by=0).outcome == "hit"
    table = arrange("skirmish", **trait)
    table.attack("Ash", "Grub", by=6, move="knockdown")
    assert table["Grub"].reach == 0


def test_e2_reaction_sets_the_order_and_a_brawlers_defence(arrange):
    table = arrange("brawl", **with_trait("reaction", 2, "my.reaction < 4", on="Hob"))
    table.until_round(1)
    assert (table.view.order[0], table.last("shift", "Hob").reaction) == ("Hob", 5)
    assert table.attack("Ash", "Hob", by=1).margin == -1


def test_e2_a_clause_can_read_health_and_the_kind_of_attack(arrange):
    when = "foe.health < 90% and attack.kind = volley"
    trait = with_trait("attack", 4, when, **ARCHER)
    state = arrange("fate", Grub={"endurance_now": 20}, **trait).view
    terms = [
        state.forecast("Ash", *each, volley=volley).attack_terms
        for *each, volley in (("Grub", True), ("Hob", True), ("Grub", False))
    ]
    assert terms == [{"odd": 4}, {}, {}]
