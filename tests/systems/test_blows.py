import pytest

from tests.support.table import ARCHER, SKULL, STAR, SWORD, dice_for

PIERCE, WOUND, SAFE = (10, 1, 1, 1), (1, 1, 1), (9, 5, 5)


@pytest.mark.parametrize(("short", "offered"), [(0, False), (1, True), (3, True), (4, False)])
def test_f10_hope_is_offered_after_the_dice_only_when_it_turns_a_miss(arrange, short, offered):
    table = arrange("fate", Ash={"hope": 1})
    table.attack("Ash", "Grub", by=-short)
    assert bool(table.offers("hope")) == offered
    assert table["Ash"].hope == 1


def test_f10_one_point_adds_body_once_and_the_sixes_then_count(arrange):
    table = arrange("fate", Ash={"hope": 2})
    judged = table.attack("Ash", "Grub", 2, 6, 1, 1, hope="Ash")
    assert (judged.margin, judged.quality, table["Ash"].hope) == (1, "superior", 1)
    assert table.offers("hope") == ["yes", "no"]


def test_f10_without_hope_none_is_offered(arrange):
    table = arrange("fate")
    table.attack("Ash", "Grub", by=-1)
    table.attack("Birch", "Grub", *PIERCE, 9, 2, 2)
    assert table.offers("hope") == []
    assert [chosen for chosen in table.battle.choices if chosen.decision == "hope"] == []


@pytest.mark.parametrize(
    ("ash", "added"),
    [
        ({"favourite": "sword"}, 4),
        ({"favourite": "sword", "favoured_body": 7}, 7),
        (ARCHER | {"favourite": "bow", "favoured_body": 7}, 3),
    ],
)
def test_f10_the_favourite_weapon_adds_favoured_body(arrange, ash, added):
    table = arrange("fate", Ash=ash | {"hope": 1})
    assert table.attack("Ash", "Grub", by=-1, hope="Ash").margin == added - 1


def test_f10_a_favourite_bow_counts_when_shooting(arrange):
    table = arrange("fate", volleys=1, Ash=ARCHER | {"favourite": "bow", "hope": 1})
    table.volley({"Ash": "Grub"}, 8, 1, 1, 1, hope="Ash")
    assert table.last("outcome").margin == 0


def test_f10_hope_adds_plain_body_to_a_protection_roll_when_that_saves(arrange):
    table = arrange("fate", Grub={"hope": 2, "favourite": "sword", "favoured_body": 9})
    table.attack("Ash", "Grub", *PIERCE, 9, 1, 1, hope="Grub")
    assert (table["Grub"].wounds, table["Grub"].hope) == (0, 1)
    for roll in (SAFE, (8, 1, 1)):
        table.attack("Birch", "Grub", *PIERCE, *roll)
        assert table.offers("hope") == []


@pytest.mark.parametrize(("sixes", "times"), [((5, 5, 5), 0), ((6, 5, 5), 1), ((6, 6, 6), 2)])
@pytest.mark.parametrize(("ash", "bonus"), [({}, 3), ({"damage_bonus": 7}, 7)])
def test_f11_quality_adds_the_damage_bonus(arrange, sixes, times, ash, bonus):
    table = arrange("fate", Ash=ash)
    table.attack("Ash", "Grub", 5, *sixes)
    assert table["Grub"].endurance == 30 - 5 - times * bonus


def test_f11_bare_hands_use_dagger_do_1_damage_and_never_pierce(arrange):
    table = arrange("fate", Ash={"weapon": None, "skills": {"dagger": 1, "brawling": 4}})
    table.attack("Ash", "Grub", STAR, 1)
    assert (table["Grub"].endurance, table.events("piercing-blow")) == (29, [])


def test_f11_endurance_stops_at_0(arrange):
    table = arrange("fate", Grub={"endurance": 2})
    table.attack("Ash", "Grub", by=0)
    assert table["Grub"].endurance == 0


@pytest.mark.parametrize(("damage", "loss"), [(2, 1), (4, 2), (5, 3)])
def test_f12_knockback_halves_the_loss_rounding_up_and_takes_the_next_action(arrange, damage, loss):
    table = arrange("fate", weapons={"sword": SWORD | {"damage": damage}})
    table.attack("Ash", "Grub", by=0, knockback="Grub")
    assert table["Grub"].endurance == 30 - loss
    table.until("action", "Grub")
    assert table.view.round == 2


def test_f12_one_who_has_acted_loses_its_action_in_the_next_round(arrange):
    table = arrange("fate")
    table.attack("Grub", "Ash", by=0, knockback="Ash")
    table.until("action", "Ash")
    assert table.view.round == 3


def test_f12_a_loss_of_1_offers_no_knockback(arrange):
    table = arrange("fate", weapons={"sword": SWORD | {"damage": 1}})
    table.attack("Ash", "Grub", by=0)
    assert table.asked == []


def test_f12_the_loss_is_halved_after_the_moves_change(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=3, move="power", knockback="Grub")
    assert table["Grub"].endurance == 26


@pytest.mark.parametrize(
    "plan", [{"knockback": "Grub"}, {"move": "knockdown"}, {"move": "grapple"}]
)
def test_f12_the_knocked_back_prone_and_held_cannot_choose_it(arrange, plan):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=6, **plan)
    assert table.offers("knockback") == ["yes", "no"]
    table.attack("Birch", "Grub", by=0)
    assert table.offers("knockback") == []


def test_f12_knockback_prevents_neither_a_wound_nor_a_condition(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", 10, 5, 5, 5, *WOUND, move="aim-legs", knockback="Grub")
    assert (table["Grub"].wounds, set(table["Grub"].marks)) == (1, {"lamed", "knocked-back"})


@pytest.mark.parametrize(
    ("edge", "dice", "pierces"),
    [
        (10, (10, 1, 1, 1), True),
        (10, (9, 5, 5, 5), False),
        (10, (SKULL, 5, 5, 5), False),
        (1, (SKULL, 5, 5, 5), False),
        (11, (SKULL, 5, 5, 5), False),
        (7, (8, 5, 5, 5), True),
        (12, (10, 5, 5, 5), False),
        (12, (STAR, 1, 1, 1), True),
    ],
)
def test_f13_a_hit_pierces_from_the_weapons_edge(arrange, edge, dice, pierces):
    table = arrange("fate", weapons={"sword": SWORD | {"edge": edge}})
    table.attack("Ash", "Grub", *dice, *(WOUND if pierces else ()))
    assert (table["Grub"].endurance, table["Grub"].wounds) == (25, pierces)


def test_f13_a_miss_never_pierces(arrange):
    table = arrange("fate", Grub={"parry": 5})
    assert table.attack("Ash", "Grub", *PIERCE).outcome == "miss"
    assert table.events("piercing-blow") == []


@pytest.mark.parametrize(
    ("roll", "wounds"),
    [((9, 4, 1), 0), ((9, 3, 1), 1), ((10,), 1), ((STAR,), 0), ((SKULL, 6, 6), 1)],
)
def test_f13_the_target_rolls_its_armour_against_the_injury(arrange, roll, wounds):
    table = arrange("fate", Grub={"armour": len(roll) - 1})
    table.attack("Ash", "Grub", *PIERCE, *roll)
    assert table["Grub"].wounds == wounds


@pytest.mark.parametrize(("fatigue", "wounds"), [(30, 0), (31, 1)])
def test_f13_f14_protection_uses_weary_as_it_was_before_the_blow(arrange, fatigue, wounds):
    table = arrange("fate", Grub={"fatigue": fatigue})
    table.attack("Ash", "Grub", *PIERCE, 8, 3, 3, knockback="Grub")
    assert (table["Grub"].wounds, table["Grub"].weary) == (wounds, True)
    told = [event.event for event in table.battle.events]
    assert told.index("knockback") < told.index("protection-roll") < told.index("harm")


@pytest.mark.parametrize(
    ("grub", "wound", "state"),
    [
        ({"endurance": 6}, False, "standing"),
        ({"endurance": 5}, False, "unconscious"),
        ({"endurance": 6}, True, "standing"),
        ({"endurance": 5}, True, "dying"),
        ({"endurance": 6, "wounded": True}, False, "standing"),
        ({"endurance": 6, "wounded": True}, True, "unconscious"),
        ({"endurance": 4, "wounded": True}, False, "dying"),
        ({"endurance": 4, "wounded": True}, True, "dead"),
        ({"endurance": 6, "minion": True}, False, "standing"),
        ({"endurance": 6, "minion": True}, True, "unconscious"),
        ({"endurance": 5, "minion": True}, True, "dying"),
    ],
)
def test_f14_life_and_death(arrange, grub, wound, state):
    table = arrange("fate", Grub=grub)
    table.attack("Ash", "Grub", *PIERCE, *(WOUND if wound else SAFE))
    assert table["Grub"].state == state


def test_f14_a_woken_minion_stays_up_until_its_next_wound(arrange):
    table = arrange("fate", Ash={"draughts": 1}, Birch={"minion": True, "wounded": True})
    table.choose("action", "Ash", "tend", "Birch")
    table.attack("Grub", "Birch", *dice_for("fate", 3))
    assert table["Birch"].standing
    table.attack("Hob", "Birch", 10, 5, 5, 5, *WOUND)
    assert table["Birch"].state == "unconscious"


def test_f11_each_part_of_a_loss_has_its_own_name(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=3, move="power")
    assert table.last("harm").terms == {"damage": 5, "move": 3}
    table.attack("Birch", "Hob", by=3, move="aim-head")
    assert table.last("harm").terms == {"damage": 5, "aimed": table["Birch"].damage_bonus}


def test_f13_each_part_of_the_protection_tn_has_its_own_name(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", 10, 2, 2, 2, *SAFE, move="power")
    assert table.last("protection-roll").tn_terms == {"injury": 14, "move": 2}
