result-victory = Victory!
result-defeat = Defeat
result-draw = A draw
result-over = The battle is over
result-show = Show the result
result-again = Fight it again
result-review = Look back over it
result-hits = Hits
result-hits-about = Attacks that hit, out of those made.
result-dealt = Dealt
result-dealt-about = Damage done to foes.
result-taken = Taken
result-taken-about = Damage suffered.
result-felled = Felled
result-felled-about = Foes brought down.
result-foes-blinded = { $count ->
        [one] blinded a foe
       *[other] blinded { $count } foes
    }
result-wounds-dealt = { $count ->
        [one] dealt a wound
       *[other] dealt { $count } wounds
    }
result-endurance-restored = restored { $count } Endurance
result-moves-worked = { $count ->
        [one] landed a move
       *[other] landed { $count } moves
    }
result-answers-worked = { $count ->
        [one] answered once
       *[other] answered { $count } times
    }
