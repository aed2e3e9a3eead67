coach-chances = Chances
coach-bar = Each side's chance of winning
coach-reckoning = Reckoning…
coach-to-win = to win, ±{ $give }
coach-assumes = The estimates assume that, from each point on, both sides play as the { $policy } AI does.
coach-rough = This one is good to within about { $give } points, 9 times in 10 or better.
coach-review = Dice or choices?
coach-graph = The chance of winning for “{ $side }”, in the band of its uncertainty
coach-across = the battle, from the first die to the last
coach-other-side = Review: { $side }
coach-start = At the start: { $chance } (±{ $give })
coach-points = { $points } { $count ->
        [one] point
       *[other] points
    } (±{ $give })
coach-dice = The dice: { $change }
coach-own-choices = This side's choices: { $change }
coach-other-choices = The other side's choices: { $change }
coach-as-advised = all as advised
coach-within-noise = { $text }, within the noise
coach-sharpening = Still sharpening
coach-costliest = The costliest choices
coach-faultless = The adviser would have made every one of these choices.
coach-choice = { $when } · { $fighter }: { $option }
coach-cost = Cost: about { $points } points of winning chance (±{ $give }).
coach-made-attack = The attack chosen had { $chance } to hit.
coach-made-move = The move chosen had { $chance } to work.
coach-no-mistake = No mistake: no loss beyond the noise (±{ $give }).
coach-failed = The coach had to stop: { $cause }
coach-round = R{ $number }
coach-costs-about = This side's alone, each measured against the adviser's choice.
