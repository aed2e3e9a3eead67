import pytest

from game import load_policy
from game.content.parsing.amounts import read_values
from game.policies.tactics.parameters import split_settings, with_settings
from tests.support.ai import picks
from tests.support.files import refusal

HURT = 'value = "40%", min = "10%", max = "70%"'


def written(folder, hurt=HURT, when="my.health < hurt", name="hurt"):
    rules = f'{{ decision = "stance", when = "{when}", choose = "defensive" }}'
    rules += ', { decision = "stance", choose = "open" }'
    path = folder / "mine.toml"
    path.write_text(f"rules = [{rules}]\n[parameters]\n{name} = {{ {hurt} }}", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("settings", "stance"),
    [("", "defensive"), (":hurt=30%", "open"), (": Hurt = 33,4 %", "defensive")],
)
def test_a_parameter_has_its_files_value_unless_the_name_sets_one(
    arrange, tmp_path, settings, stance
):
    policy = load_policy(f"{written(tmp_path)}{settings}")
    assert picks(policy, arrange("fate", Ash={"endurance_now": 10}), "stance", "Ash") == stance


@pytest.mark.parametrize(
    ("keys", "tried"),
    [
        (HURT, "10% 20% 30% 40% 50% 60% 70%"),
        ('value = "25%", min = "0%", max = "50%", step = 20', "0% 20% 25% 40% 50%"),
        ("Value = 1, MIN = '0', max = 3.0", "0 1 2 3"),
        ("value = 0.2, min = 0.1, max = '0,4', step = 0.1", "0.1 0.2 0.3 0.4"),
        ("value = 0, min = -1, max = 0.5", "-1 -0.8 -0.6 -0.4 -0.2 0 0.2 0.4 0.5"),
    ],
)
def test_the_values_tried_are_each_step_both_ends_and_its_own(tmp_path, keys, tried):
    hurt = load_policy(written(tmp_path, keys, "my.weary")).parameters["hurt"]
    assert " ".join(map(str, hurt.candidates)) == tried


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"hurt": 'value = "40%", min = "10%"'}, "parameters.hurt.max: this key is missing"),
        ({"hurt": HURT + ", stpe = 2"}, "Nearest: step"),
        ({"hurt": HURT.replace('"40%"', '"lots"')}, "parameters.hurt.value: expected a number"),
        ({"hurt": HURT.replace('"10%"', "nan")}, "parameters.hurt.min: expected a number"),
        ({"hurt": HURT.replace('"10%"', "0.1")}, "as percentages, or none"),
        ({"hurt": HURT.replace("40", "90")}, "goes from 10% to 70%, so it cannot be 90%"),
        ({"hurt": HURT.replace("10", "80")}, "parameters.hurt.max"),
        ({"hurt": HURT + ", step = 0"}, "parameters.hurt.step"),
        ({"hurt": HURT + ', step = "1%"'}, "more than 50 values"),
        ({"name": '"2nd"', "when": "my.weary"}, "starts with a letter"),
        ({"when": "my.health < hrut"}, "nor a parameter. Nearest: hurt"),
        ({"when": "my.hope < hurt"}, "my.hope cannot be compared with hurt (40%)"),
    ],
)
def test_a_bad_parameter_is_one_fault_with_its_file_and_cause(tmp_path, keys, cause):
    (fault,) = refusal(load_policy, written(tmp_path, **keys))
    assert "mine.toml" in fault and cause in fault


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cautious:hrut=20%", "Nearest: hurt"),
        ("cautious:hurt=90%", "from 0% to 80%"),
        ("cautious:hurt=20", "20 has no % sign"),
        ("cautious:hurt=", "expected a number"),
        ("brute:hurt=2", "no parameters"),
        ("tactician:hurt=2", "no parameters"),
    ],
)
def test_a_bad_setting_is_refused(name, cause):
    assert cause in refusal(load_policy, name)[0]


@pytest.mark.parametrize("name", [r"C:\a=b\mine.toml", "C:a=b.toml", "a=b/mine.py:Mine"])
def test_a_path_is_not_taken_for_settings(name):
    assert split_settings(name) == (name, "")


def test_a_new_setting_replaces_the_old_one_and_keeps_the_others():
    (two,) = read_values("2")
    assert with_settings("x.toml:Hurt=1,5, keep=3", {"hurt": two}) == "x.toml:keep=3,hurt=2"
