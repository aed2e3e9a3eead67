from game import Battle, SeededDice, load_level, load_policy, play
from game.coach.opening import corrected_estimate
from game.records.files import save_record
from game.records.record import Record
from tests.support.words import millet, millet_json, refused


def test_a_level_is_judged_at_its_start_with_its_changes():
    usual = millet_json("chance", "guard-and-thief")
    low, high = usual["interval"]
    assert 0 <= low < usual["chance"] < high <= 1
    assert millet_json("chance", "guard-and-thief", "--set", "Guard.life=2")["chance"] > high
    assert "“Thieves” is about" in millet("chance", "guard-and-thief").stdout


def test_a_record_is_judged_where_it_stops(tmp_path):
    file, policy = tmp_path / "battle.json", load_policy("brute")
    with Battle(load_level("guard-and-thief"), SeededDice(1)) as battle:
        while battle.view.round < 2:
            battle.choose(policy.choose(battle.view, battle.decision))
        save_record(Record.of(battle), file)
        found = corrected_estimate(battle.view)
        assert millet_json("chance", file) == {"chance": found.value, "interval": [*found.interval]}
        assert "Au tour 2" in millet("chance", file, "--lang", "fr").stdout
        play(battle, [policy, policy])
        save_record(Record.of(battle), file)
        won = 1 - battle.view.winner
    assert millet_json("chance", file) == {"chance": won, "interval": [won, won]}
    assert "is over" in millet("chance", file).stdout
    assert "cannot change it" in refused("chance", file, "--set", "volleys=2")
