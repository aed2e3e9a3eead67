import pytest

from game import load_level
from tests.support.table import ARCHER, MOVES, STAR, SWORD, dice_for

THREE = ["Ash", "Birch", "Cob"]
AS_MOVE = {"pierce": 3, "power": 3, "stun": 3, "aim-head": 3, "aim-arm": 6, "aim-legs": 3}
AS_MOVE |= {"grapple": 6, "knockdown": 6, "double": 6, "trick": 3, "throat": 6, "fell": 9}
AS_ANSWER = {"grapple": 6, "knockdown": 6, "counter": 3, "trick": 3}


def outcome(table, margin, move="plain", answer="none"):
    """Stops at the judgement, whatever further dice the move would call for."""
    table.choose("action", "Ash", "attack", "Grub")
    table.choose("move", "Ash", move)
    table.choose("answer", "Grub", answer)
    dice = list(dice_for(table.view.level.rules, margin))
    while dice:
        table.battle.roll([dice.pop(0) for _ in table.battle.roll_request.dice])
    return table.last("outcome").outcome


@pytest.mark.parametrize(
    ("margin", "grade"),
    [
        (-3, None),
        (2, None),
        (3, "fine"),
        (5, "fine"),
        (6, "excellent"),
        (8, "excellent"),
        (9, "perfect"),
    ],
)
def test_m1_a_margin_has_a_quality(arrange, rules, margin, grade):
    assert arrange(rules).attack("Ash", "Grub", by=margin).grade == grade


@pytest.mark.parametrize(("move", "threshold"), AS_MOVE.items())
def test_m2_m3_a_move_works_from_its_threshold_and_is_plain_below(arrange, rules, move, threshold):
    short = arrange(rules)
    assert outcome(short, threshold - 1, move) == "hit"
    short.until("action", "Birch")
    assert short["Grub"].marks == ()
    assert short["Grub"].points == (17 if rules == "brawl" else 25)
    assert outcome(arrange(rules), threshold, move) == "move"


@pytest.mark.parametrize(("answer", "threshold"), AS_ANSWER.items())
def test_m2_m4_an_answer_works_from_its_threshold_and_does_no_damage(
    arrange, rules, answer, threshold
):
    short, enough = arrange(rules), arrange(rules)
    assert outcome(short, 1 - threshold, answer=answer) == "miss"
    assert outcome(enough, -threshold, answer=answer) == "answer"
    assert (short["Ash"].marks, enough["Ash"].health) == ((), 1)


@pytest.mark.parametrize(("margin", "result"), [(3, "move"), (-2, "miss"), (-3, "answer")])
def test_m2_thresholds_count_from_0_whatever_the_reach(arrange, rules, margin, result):
    assert outcome(arrange(rules, Grub={"weapon": "spear"}), margin, "power", "trick") == result


def test_m2_a_move_needs_a_hit(arrange, rules):
    table = arrange(rules, weapons={"spear": SWORD | {"reach": 4}}, Grub={"weapon": "spear"})
    assert outcome(table, 3, "power") == "fended"


def test_m2_the_order_is_move_answer_bonus_die_roll_hope(arrange):
    table = arrange("skirmish", Ash={"hope": 1})
    table.roll("battle", "Ash", STAR)
    table.attack("Ash", "Grub", by=-1, move="power")
    assert [each.kind for each in table.asked] == ["move", "answer", "bonus-die", "hope"]
    assert table.asked[1].attack.move == "power"


def test_m2_a_fighter_that_lists_its_moves_declares_only_those(arrange, rules):
    known = {"moves": ["stun", "counter"]}
    table = arrange(rules, Ash=known, Grub=known, Birch={"moves": []})
    table.attack("Ash", "Grub", by=-1)
    assert table.offers("move") + table.offers("answer") == ["plain", "stun", "none", "counter"]
    table.attack("Birch", "Grub", by=-1)
    assert table.offers("move") == []


def test_m4_each_move_serves_in_attack_in_answer_or_both(arrange, rules):
    table = arrange(rules)
    table.attack("Ash", "Grub", by=-1)
    assert table.offers("move") == ["plain", *AS_MOVE]
    assert table.offers("answer") == ["none", *AS_ANSWER]


def test_m4_s2_fate_has_neither_moves_nor_reach(arrange):
    table = arrange("fate", Grub={"weapon": "spear"})
    assert table.attack("Ash", "Grub", by=0).outcome == "hit"
    assert [each.kind for each in table.asked] == ["knockback"]


@pytest.mark.parametrize("move", AS_MOVE)
@pytest.mark.parametrize("awkward", [False, True])
def test_m3_awkward_and_large_each_add_3(arrange, rules, move, awkward):
    clumsy = {"club": SWORD | {"awkward": [move] * awkward}}
    table = arrange(rules, weapons=clumsy, Ash={"weapon": "club"}, Grub={"large": True})
    table.attack("Ash", "Grub", by=-1, move=move)
    large = move in ("grapple", "knockdown", "fell")
    assert table.last("move").threshold == AS_MOVE[move] + 3 * awkward + 3 * large


def test_m3_surcharges_weigh_on_answers_too(arrange, rules):
    clumsy = {"club": SWORD | {"awkward": ["grapple"]}}
    table = arrange(rules, weapons=clumsy, Grub={"weapon": "club"}, Ash={"large": True})
    assert outcome(table, -8, answer="grapple") == "miss"
    assert table.last("move").threshold == 12


def test_m3_a_level_sets_its_own_thresholds(arrange, rules):
    table = arrange(rules, moves={"power": MOVES["power"] | {"as_move": 1}})
    assert outcome(table, 1, "power") == "move"


def test_m4_the_bundled_moves_keep_the_sources_thresholds_and_directions():
    moves = load_level("guard-and-thief").rule_table.moves
    assert set(moves) >= set(MOVES)
    assert [moves[name].as_move for name in ("throat", "aim-head", "trick")] == [6, 3, 3]
    assert (moves["trick"].as_answer, moves["counter"].as_move) == (3, None)
    pierce, power, stun = (moves[name].effect for name in ("pierce", "power", "stun"))
    assert pierce.life > 0 > pierce.breath and stun.breath > 0 > stun.life
    assert power.life > 0 and power.breath > 0


def test_s2_the_margin_is_the_total_with_hope_and_penalties_less_the_tn(arrange):
    table = arrange("skirmish", Grub={"hope": 1})
    table.attack("Ash", "Grub", by=3, move="trick")
    assert table.attack("Grub", "Ash", 9, 4, 2, 1, hope="Grub").margin == 16 + 3 - 6 - 12


def test_s2_a_star_hits_through_reach_with_a_margin_of_0(arrange):
    table = arrange("skirmish", Grub={"weapon": "spear", "parry": 30})
    judged = table.attack("Ash", "Grub", STAR, 1, 1, 1, 9, 5, 5, move="power", answer="counter")
    assert (judged.margin, judged.outcome) == (0, "hit")


def test_s2_a_star_counts_12_toward_a_move(arrange):
    judged = arrange("skirmish").attack("Ash", "Grub", STAR, 1, 1, 1, move="stun")
    assert (judged.margin, judged.outcome) == (3, "move")


def test_s2_s3_s4_a_shot_ignores_reach_may_only_be_aimed_and_gets_no_answer(arrange):
    table = arrange(
        "skirmish", {"Ash": "rearward"}, rats=THREE, Ash=ARCHER, Grub={"weapon": "spear"}
    )
    judged = table.attack("Ash", "Grub", by=3)
    assert (judged.margin, judged.outcome) == (0, "hit")
    assert table.offers("move") == ["plain", "aim-head", "aim-arm", "aim-legs"]
    assert table.offers("answer") == []


@pytest.mark.parametrize(
    ("stance", "by", "blinds"),
    [("open", 5, True), ("forward", 2, False), ("forward", 3, True), ("defensive", 6, True)],
)
def test_s3_a_forward_fighters_thresholds_are_3_higher(arrange, stance, by, blinds):
    table = arrange("skirmish", stances={"Ash": stance})
    table.attack("Ash", "Grub", by=by, move="trick")
    assert ("blinded" in table["Grub"].marks, table["Ash"].handfuls) == (blinds, 1)
    assert table["Grub"].endurance == 25


@pytest.mark.parametrize(
    ("margin", "plan", "result"),
    [
        (0, {"move": "power"}, "move"),
        (-5, {"answer": "trick"}, "miss"),
        (-3, {"answer": "trick"}, "hit"),
    ],
)
def test_s3_hope_may_reach_a_threshold_or_deny_an_answer(arrange, margin, plan, result):
    table = arrange("skirmish", Ash={"hope": 1})
    assert table.attack("Ash", "Grub", by=margin, hope="Ash", **plan).outcome == result


@pytest.mark.parametrize(
    ("margin", "plan"),
    [(2, {"move": "grapple"}), (3, {"move": "power"}), (-6, {"answer": "trick"}), (-2, {})],
)
def test_s3_hope_that_would_change_nothing_is_not_offered(arrange, margin, plan):
    table = arrange("skirmish", Ash={"hope": 1}, Grub={"weapon": "spear"})
    table.attack("Ash", "Grub", by=margin, **plan)
    assert table.offers("hope") == []


def test_s3_hope_is_not_offered_for_a_move_that_could_add_nothing(arrange):
    table = arrange("skirmish", Birch={"hope": 1})
    table.attack("Ash", "Grub", by=3, move="aim-legs")
    assert table.attack("Birch", "Grub", by=0, move="aim-legs").margin == 2
    assert table.offers("hope") == []


@pytest.mark.parametrize(
    ("stance", "may"), [("forward", False), ("open", True), ("defensive", True)]
)
def test_s4_a_forward_fighter_gives_no_answer(arrange, stance, may):
    table = arrange("skirmish", stances={"Grub": stance})
    table.attack("Ash", "Grub", by=-4)
    assert bool(table.offers("answer")) == may


def test_s4_a_rearward_fighter_gives_no_answer(arrange):
    frail = {"endurance": 1}
    orcs = {"orcs": ["Grub", "Hob", "Irk"], "Grub": frail, "Hob": frail, "Irk": ARCHER}
    table = arrange("skirmish", {"Irk": "rearward"}, rats=THREE, **orcs)
    table.attack("Ash", "Grub", by=0)
    table.attack("Birch", "Hob", by=0)
    table.attack("Cob", "Irk", by=-4)
    assert table.offers("answer") == []


def test_s4_a_knocked_back_fighter_gives_no_answer(arrange):
    table = arrange("skirmish")
    table.attack("Ash", "Grub", by=0, knockback="Grub")
    table.attack("Birch", "Grub", by=-4)
    assert table.offers("answer") == []
