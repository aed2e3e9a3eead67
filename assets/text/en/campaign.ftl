campaign-title = The winter's grain
campaign-about = An orc host has come down the valley, and between it and the granary stand four rats, one of them a thief. Wounds, Hope and supplies carry over from battle to battle. How fierce are the orcs?
campaign-easy = Easy
campaign-easy-about = They are underfed, and charge without a thought. For the story, and to learn.
campaign-normal = Normal
campaign-normal-about = They weigh every blow. Expect to lose a few battles, and to try again.
campaign-hard = Hard
campaign-hard-about = They are well fed, and look ahead. Every handful of millet counts.
campaign-battle = Battle { $number } of { $battles }
campaign-march = To battle
campaign-retry = Try again
campaign-onward = Go on
campaign-to-map = Back to the map
campaign-present = Back to the present
campaign-open-elsewhere = The campaign is open in another window. Leave it there, and you can carry on here.
campaign-practice = This is practice: it does not count in the campaign.
campaign-band = The band
campaign-anew = New campaign
campaign-anew-ask = A new campaign takes the place of this one, with its band and its battle in hand.
campaign-give-up = Give up
campaign-give-up-ask = This counts as a defeat. The band can try again as it was before the battle, with fresh dice.
campaign-fall-back = Fall back
campaign-fall-back-ask = The band hides and rests in full, while the orcs eat their stores: they will be weaker in this battle, and weaker again each time. The ending counts how often you fell back.
campaign-defeats = { $defeats ->
        [one] { $defeats } defeat
       *[other] { $defeats } defeats
    }
campaign-hungry = hungry orcs
campaign-edge = pierces on { $edge }+
campaign-reach = reach { $reach }
campaign-no-ranged = no ranged weapon
campaign-carried = Wounds stay, and spent Hope and supplies stay spent, until a rest. Most Endurance returns on the road. The fallen come back wounded.
campaign-reward = Choose a reward
campaign-coming = Next: { $battle }
campaign-rest = A rest
campaign-rest-title = A night in the hay
campaign-rest-about = The band is as good as new.
    { $gains }
campaign-recruit = A recruit
campaign-recruit-title = { $fighter } joins the band
campaign-recruit-about = { $kind }. { $role }
    { $state } · { $arm }
campaign-move = A new move
campaign-move-title = { $fighter } learns “{ $move }”
campaign-move-about = { $use ->
    [answer] When a foe misses by { $margin } or more
    *[move] On a hit by { $margin } or more
    }: { $effect }.
    The practice also gives one more die on every attack.
campaign-weapon = A weapon
campaign-weapon-title = { $fighter } takes the { $weapon }
campaign-weapon-about = With it: { $new }.
    Until now: { $old }.
campaign-saved = The granary is safe
campaign-ending = See the ending
campaign-end = The end
campaign-tally = Difficulty: { $difficulty } · Defeats: { $defeats } · Times fallen back: { $retreats }
campaign-take = Take it
campaign-nobody-dies = In this tale the fallen, even those left for dead, are carried off and live to fight again.
campaign-may-fall-back = Beaten twice running, the band may now fall back, from the map: a full rest, and hungrier orcs.
campaign-rest-wounded = Wounds healed: { $count }
campaign-rest-endurance = Endurance +{ $count }
campaign-rest-hope = Hope +{ $count }
campaign-rest-handfuls = Millet +{ $count }
campaign-rest-draughts = Draughts +{ $count }
