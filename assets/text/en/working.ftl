# A number and its parts: "TN 14 = Open 9 + parry 4 + shield 1".
working-tn = TN { $sum }
working-roll = Roll { $sum }
working-attack = Attack { $sum }
working-defence = Defence { $sum }
working-threshold = Threshold { $sum }
working-margin = Margin { $sum }
working-loss = Loss { $sum }
working-life = Life lost { $sum }
working-breath = Breath lost { $sum }
working-reaction = Reaction { $sum }
working-struggle = To break free { $sum }
working-hold = To hold { $sum }
working-sum = { $total } = { $sum }
working-lone-term = { $value } = { $term } { $value }
working-term = { $term } { $value }
working-margin-defender = Defender's margin { $sum }

working-skull = The Skull counts 0.
working-star = The Star counts 12, and succeeds whatever the TN.
working-star-opposed = The Star counts 12, and beats any other roll.
working-weary = Weary: { $dice } { $count ->
        [one] counts
       *[other] count
    } 0.
working-sixes = { $sixes ->
        [1] One 6 makes a success superior.
       *[other] Two 6s or more make a success extraordinary.
    }
working-reroll = { $fighter } rolled a 6 again, and added it: { $dice }.
working-hits = Margin { $margin }: a hit takes 0 or more.
working-reach = Margin { $margin }: a hit takes { $reach } or more, the target's reach.
working-reach-star = The Star hits whatever the reach.
working-move-works = Margin { $margin } reaches the threshold of “{ $move }”{ $threshold }.
working-move-fails = Margin { $margin } is short of the threshold of “{ $move }”{ $threshold }.
working-answer-works = The defender's margin of { $margin } reaches the threshold of “{ $move }”{ $threshold }.
working-answer-fails = The defender's margin of { $margin } is short of the threshold of “{ $move }”{ $threshold }.
working-misses = The attack falls short, so the margin is the defender's.
working-knockback = Half of { $loss }, rounded up, is { $halved }; the next action is lost.
working-sixes-wasted = Short of the TN, a 6 adds no quality.
working-effect = { $effect }: { $description }
working-reach-terms = Reach { $sum }
working-first-stance = A fighter who has not yet taken a stance counts as Open.
working-tn-reached = An attack hits when it reaches the TN, or on a Star.
working-tn-missed = The attack falls short of the TN.
