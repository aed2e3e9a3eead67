from game.lab.deeds import Deeds, deeds
from game.world import events as told


def judged(fighter, target, outcome):
    return told.AttackJudged(fighter, target, "close", None, None, 0, 0, 0, outcome, None, None, "")


def fell(fighter, by, state="unconscious"):
    return told.Fell(fighter, by, state, "spent", (), "F14")


def test_attacks_are_credited_to_the_attacker_and_answers_to_the_target():
    outcomes = ["move", "hit", "fended", "miss", "answer"]
    done = deeds(judged("Rat", "Orc", outcome) for outcome in outcomes)
    assert done["Rat"] == Deeds(attacks=5, hits=2, moves_worked=1)
    assert done["Orc"] == Deeds(answers_worked=1)


def test_damage_is_endurance_or_life_and_breath_together():
    done = deeds(
        [
            told.Harmed("Orc", "Rat", 5, {}, True, 10, 1),
            told.Battered("Rat", "Orc", 3, {}, 4, {}, 1, 1),
        ]
    )
    assert done["Rat"] == Deeds(damage_dealt=5, damage_taken=7, wounds_dealt=1)
    assert done["Orc"] == Deeds(damage_dealt=7, damage_taken=5)


def test_a_fall_counts_once_until_the_fallen_is_woken():
    woken = told.Tended("Shaman", "Orc", 6, 6, True)
    done = deeds([fell("Orc", "Rat"), fell("Orc", "Wren", "dying"), woken, fell("Orc", "Rat")])
    assert (done["Rat"].falls_dealt, done["Wren"].falls_dealt) == (2, 0)
    assert done["Shaman"] == Deeds(endurance_restored=6)


def test_only_blindness_counts_as_a_foe_blinded():
    done = deeds([told.Marked("Orc", "blinded", "Rat"), told.Marked("Orc", "prone", "Rat")])
    assert done["Rat"] == Deeds(foes_blinded=1)
