import pytest

from game import Battle, SeededDice, load_level, load_policy, play
from game.messages import message
from game.policies.loading import example_names
from tests.support.ai import advice, picks, tactic
from tests.support.files import refusal

STANCE = 'decision = "stance", '
ACTION = 'decision = "action", '


def test_the_first_rule_that_applies_decides_and_is_numbered(arrange, tmp_path):
    policy = tactic(
        tmp_path,
        STANCE + 'when = ["my.health < 40%", "my.wounded"], choose = "defensive", reason = "Ow."',
        STANCE + 'choose = "open"',
    )
    hurt = {"endurance_now": 11}
    table = arrange("fate", Ash=hurt | {"wounded": True}, Birch=hurt)
    assert picks(policy, table, "stance", "Ash") == "defensive"
    assert advice(policy, table).reason == message("tactic-rule-because", rule=1, text="Ow.")
    assert picks(policy, table, "stance", "Birch") == "open"
    assert advice(policy, table).reason == message("tactic-rule", rule=2)


def test_the_first_legal_option_of_a_list_is_chosen(arrange, tmp_path):
    policy = tactic(tmp_path, STANCE + 'choose = ["rearward", "defensive", "open"]')
    assert picks(policy, arrange("fate"), "stance") == "defensive"


@pytest.mark.parametrize(
    ("keys", "target"),
    [
        ('prefer = "lowest foe.points"', "Hob"),
        ('prefer = "highest foe.points"', "Ick"),
        ('prefer = "highest odds.hit"', "Ick"),
        ('prefer = "highest foe.points", when = "not foe.large"', "Grub"),
    ],
)
def test_conditions_sift_the_targets_and_a_preference_ranks_them(arrange, tmp_path, keys, target):
    ick = {"endurance": 40, "large": True, "parry": 0}
    table = arrange("fate", orcs=("Grub", "Hob", "Ick"), Hob={"endurance": 9}, Ick=ick)
    policy = tactic(tmp_path, ACTION + f'choose = "attack", {keys}')
    assert picks(policy, table, "action") == f"attack {target}"


@pytest.mark.parametrize(("word", "shift"), [("hurry", "+3"), ("delay", "-3"), ("-1", "-1")])
def test_a_shift_is_named_by_its_number_or_its_end(arrange, tmp_path, word, shift):
    policy = tactic(tmp_path, f'decision = "shift", choose = "{word}"')
    assert picks(policy, arrange("brawl"), "shift") == shift


@pytest.mark.parametrize("fallback", ["brute", "tactician", "master"])
def test_the_fallback_cannot_choose_what_is_forbidden(arrange, tmp_path, fallback):
    table = arrange("fate", Hob={"endurance": 2})
    assert picks(fallback, table, "action") == "attack Hob"
    rule = ACTION + 'when = "foe.points < 5", forbid = "attack"'
    assert picks(tactic(tmp_path, rule, fallback=fallback), table, "action") == "attack Grub"


def test_a_rule_that_forbids_everything_is_passed_over(arrange, tmp_path):
    policy = tactic(tmp_path, STANCE + 'forbid = ["forward", "open", "defensive"]')
    assert picks(policy, arrange("fate"), "stance") == "forward"


def test_the_fallbacks_rules_are_not_reported_as_the_tactics(arrange, tmp_path):
    table = arrange("fate")
    table.until("stance")
    assert advice(tactic(tmp_path), table).reason == message("reason-charge")
    hurt = arrange("fate", Grub={"endurance_now": 2})
    hurt.until("stance", "Grub")
    assert advice(tactic(tmp_path, fallback="cautious"), hurt).reason == "Too hurt to take risks."


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ('choose = "defensiv"', "Nearest: defensive"),
        ('choose = "open", when = "my.helth < 4%"', "Nearest: my.health"),
        ('choose = "open", when = "my.health < 40"', "compared with a percentage"),
        ('choose = "open", when = "my.health"', "compared with a percentage"),
        ('choose = "open", when = "my.hope > 4%"', "compared with a number"),
        ('choose = "open", when = "my.hope > lots"', "compared with a number"),
        ('choose = "open", when = "my.weary = 1"', "true or false"),
        ('choose = "open", when = "battle.rules > fate"', "compared with a word"),
        ('choose = "open", when = "battle.rules = fait"', "Nearest: fate"),
        ('choose = "open", when = "foe.weary"', "not known at a decision of kind stance"),
        ('choose = "open", when = "print(1)"', "is not a condition"),
        ('choose = "open", when = "my.weary or my.large"', "write two rules"),
        ('choose = "open", when = "my.weary and my.lage"', "Nearest: my.large"),
        ('choose = "open", prefer = "weakest"', "is not a preference"),
        ('choose = "open", prefer = "lowest my.hope"', "cannot rank"),
        ('choose = "open", forbid = "forward"', "either choose or forbid"),
        ('when = "my.weary"', "needs choose"),
        ('forbid = "open", prefer = "lowest my.hope"', "prefer goes with choose"),
        ('chose = "open"', "choose"),
    ],
)
def test_a_fault_gives_the_file_the_rule_and_the_cause(tmp_path, keys, told):
    [fault] = refusal(tactic, tmp_path, STANCE + 'choose = "open"', STANCE + keys)
    assert "tactic.toml" in fault and "rule 2" in fault and told in fault


def test_every_faulty_rule_is_reported_at_once(tmp_path):
    rules = STANCE + 'choose = "up"', ACTION + 'choose = "flee"'
    assert len(refusal(tactic, tmp_path, *rules, fallback="nobody")) == 3


def test_every_fault_of_one_rule_is_reported_at_once(tmp_path):
    keys = 'when = ["my.helth < 4%", "my.hope > x"], choose = "up", prefer = "lowest foe.stance"'
    assert len(refusal(tactic, tmp_path, ACTION + keys)) == 4


@pytest.mark.parametrize(("wounded", "stance"), [(True, "defensive"), (False, "forward")])
def test_conditions_may_be_joined_by_and(arrange, tmp_path, wounded, stance):
    rule = STANCE + 'when = "my.stance = open AND my.wounded", choose = "defensive"'
    table = arrange("fate", Ash={"wounded": wounded})
    policy = tactic(tmp_path, rule, STANCE + 'choose = "forward"')
    assert picks(policy, table, "stance", "Ash") == stance


def test_an_option_may_be_written_as_it_is_thought_of(arrange, tmp_path):
    rules = 'decision = "shift", choose = -2', 'decision = "move", choose = "Millet"'
    policy = tactic(tmp_path, *rules, 'decision = "hope", choose = true')
    assert picks(policy, arrange("brawl"), "shift") == "-2"
    table = arrange("skirmish", Ash={"handfuls": 1})
    table.choose("action", "Ash", "attack", "Grub")
    assert picks(policy, table, "move") == "trick"


def test_a_tactic_cannot_have_a_file_run_as_its_fallback(tmp_path):
    [fault] = refusal(tactic, tmp_path, fallback="mine.py:Mine")
    assert "never a file" in fault


def test_a_stray_full_stop_is_not_taken_for_a_file(arrange, tmp_path):
    assert picks(tactic(tmp_path, fallback="brute."), arrange("fate"), "stance") == "forward"


def test_case_and_spacing_do_not_matter(arrange, tmp_path):
    rule = 'decision = "Move", when = " NOT  Foe.Knocked_Back", choose = "Aim Head"'
    table = arrange("skirmish")
    table.choose("action", "Ash", "attack", "Grub")
    assert picks(tactic(tmp_path, rule), table, "move") == "aim-head"


@pytest.mark.parametrize("name", example_names())
def test_an_example_plays_a_battle_out(name):
    with Battle(load_level("chieftain"), SeededDice(1)) as battle:
        play(battle, [load_policy(name), load_policy("brute")])
        assert battle.view.over
