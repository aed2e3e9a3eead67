from game.lab.fighter_stats import FighterStats, fighter_stats
from game.world import events as told


def judged(fighter, target, outcome):
    return told.AttackJudged(fighter, target, "close", None, None, 0, 0, 0, outcome, None, None, "")


def fell(fighter, by, state="unconscious"):
    return told.Fell(fighter, by, state, "spent", (), "F14")


def test_attacks_are_credited_to_the_attacker_and_answers_to_the_target():
    outcomes = ["move", "hit", "fended", "miss", "answer"]
    done = fighter_stats(judged("Rat", "Orc", outcome) for outcome in outcomes)
    assert done["Rat"] == FighterStats(attacks=5, hits=2, moves_worked=1)
    assert done["Orc"] == FighterStats(answers_worked=1)


def test_damage_is_endurance_or_life_and_breath_together():
    done = fighter_stats(
        [
            told.Harmed("Orc", "Rat", 5, {}, True, 10, 1),
            told.Battered("Rat", "Orc", 3, {}, 4, {}, 1, 1),
        ]
    )
    assert done["Rat"] == FighterStats(damage_dealt=5, damage_taken=7, wounds_dealt=1)
    assert done["Orc"] == FighterStats(damage_dealt=7, damage_taken=5)


def test_a_fall_counts_once_until_the_fallen_is_woken():
    woken = told.Tended("Shaman", "Orc", 6, 6, True)
    done = fighter_stats(
        [fell("Orc", "Rat"), fell("Orc", "Wren", "dying"), woken, fell("Orc", "Rat")]
    )
    assert (done["Rat"].falls_dealt, done["Wren"].falls_dealt) == (2, 0)
    assert done["Shaman"] == FighterStats(endurance_restored=6)


def test_any_condition_given_to_another_is_counted_by_its_name():
    given = [("Orc", "blinded"), ("Orc", "poisoned"), ("Lout", "poisoned"), ("Rat", "enraged")]
    done = fighter_stats(told.Marked(fighter, mark, "Rat") for fighter, mark in given)
    assert done["Rat"].conditions_inflicted == {"blinded": 1, "poisoned": 2}


def test_a_triggers_loss_is_damage_taken_and_is_dealt_only_by_another():
    done = fighter_stats(
        [
            told.Lost("Orc", "Rat", "spiny", "endurance", 2, 8),
            told.Lost("Orc", "Orc", "poisoned", "endurance", 1, 7),
        ]
    )
    assert done["Rat"] == FighterStats(damage_dealt=2)
    assert done["Orc"] == FighterStats(damage_taken=3)
