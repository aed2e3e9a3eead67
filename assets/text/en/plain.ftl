# A player's words for what the rules' own terms say exactly.
plain-win-by = { $margin ->
        [0] Any hit
       *[other] Win by { $margin }
    }
plain-foe-short = If the foe misses by { $margin }
plain-hopeless = cannot hit
plain-damage = { $least } damage
plain-damage-range = { $least } to { $most } damage
plain-brawl-damage = takes { $life } Life and { $breath } Breath
plain-brawl-life = takes { $life } Life
plain-brawl-breath = takes { $breath } Breath
plain-brawl-harmless = does no harm
plain-likely-wound = { $damage }, and a likely wound
plain-maybe-wound = { $damage }, and maybe a wound
plain-double = one more attack at once
plain-counter = strikes back at once
plain-still-hits = a lesser win is still a plain hit
plain-handful = { $left ->
        [one] the last handful
       *[other] one of { $left } handfuls
    }
plain-once = works only once
plain-bearer = { $fighter } ends up { $condition }
plain-condition = { $label }: { $parts }
plain-rounds = { $rounds ->
        [0] for this round
        [1] until the end of next round
       *[other] for this round and { $rounds } more
    }
plain-all-battle = for the whole battle
plain-takes-action = loses the next action
plain-each-round = { $change } { $points } a round
plain-to-both = { $change } to hit and to dodge
plain-to-attack = { $change } to hit
plain-to-defence = { $change } to dodge
plain-to-damage = { $change } damage
plain-to-protection = { $change } against wounds
plain-to-threshold = { $change } to the win that moves need
plain-to-reach = { $change } reach
plain-to-reaction = { $change } Reaction
plain-flag-no-action = cannot act
plain-flag-no-answer = cannot answer
plain-flag-no-knockback = cannot give ground
plain-flag-no-reach = no reach
plain-flag-no-weapon = fights bare-handed
plain-flag-keeps-stance = cannot change stance
plain-flag-attacks-giver = must attack whoever did it
plain-flag-ignored = foes attack someone else
plain-verdict-hit = { $quality ->
        [extraordinary] A mighty hit
        [superior] A heavy hit
       *[other] Hit
    } ({ $margin ->
        [0] just enough
       *[other] won by { $margin }
    })
plain-verdict-star = Hit: a Star always does
plain-verdict-move = “{ $move }” works (won by { $margin })
plain-verdict-short = Hit, but no “{ $move }” (won by { $margin }, needed { $needed })
plain-verdict-fended = Kept at bay by reach (won by { $margin }, needed { $needed })
plain-verdict-miss = Miss (short by { $short })
plain-verdict-answer = Miss, answered with “{ $move }” (short by { $short })
plain-verdict-quality = { $quality ->
        [failure] Miss
        [extraordinary] Hit, extraordinary success
        [superior] Hit, superior success
       *[other] Hit
    }
