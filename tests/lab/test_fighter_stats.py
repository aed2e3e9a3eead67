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


def test_only_blindness_counts_as_a_foe_blinded():
    done = fighter_stats([told.Marked("Orc", "blinded", "Rat"), told.Marked("Orc", "prone", "Rat")])
    assert done["Rat"] == FighterStats(foes_blinded=1)
