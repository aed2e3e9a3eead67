prompt-by-order = Orders are orders.
prompt-ask-volley = { $fighter }: shoot at whom?
prompt-ask-action = { $fighter }: attack whom?
prompt-ask-announce = { $fighter }: announce a blow at whom?
prompt-ask-plain = { $fighter }: a plain blow at whom instead?
prompt-ask-tend = { $fighter }: tend whom?
prompt-ask-warn = { $fighter }: warn whom?
prompt-ask-weapon = Which weapon against { $foe }?
prompt-ask-move = Which blow on { $foe }?
prompt-ask-answer = { $fighter }: answer { $foe }?
prompt-ask-bonus-die-attack = { $fighter }: a bonus die?
prompt-ask-bonus-die-protection = { $fighter }: a bonus die against the wound?
prompt-ask-hope-attack = { $fighter }: spend Hope on this attack?
prompt-ask-hope-protection = { $fighter }: spend Hope against the wound?
prompt-ask-knockback = { $fighter }: give ground to halve the loss?
prompt-ask-stance = Stances for this round: { $fighter }
prompt-ask-post = In the melee or behind it: { $fighter }
prompt-ask-shift = Hurry or delay this round: { $fighter }
prompt-column-hit = Hit
prompt-column-hit-about = { $rules ->
    [brawl] The exact chance that the attack hits.
    *[other] The exact chance that the attack hits, before any bonus die or Hope that is still to be spent.
    }
prompt-column-taken = Is hit
prompt-column-taken-about = The exact chance that the foe's attack hits. An answer does not change it.
prompt-column-move = Works
prompt-column-move-about = The chance that the margin reaches the move's threshold. Short of that, a hit is a plain one.
prompt-column-answer = Works
prompt-column-answer-about = The chance that the attack misses by enough for the answer to work.
prompt-column-wound = Wound
prompt-column-wound-about = The chance that this blow pierces and that the armour fails. A second wound drops anyone.
prompt-column-wounded = Wounded
prompt-column-wounded-about = The chance that this blow wounds your fighter, before any Hope that is still to be spent.
prompt-column-drop = Drop
prompt-column-drop-about = { $rules ->
    [brawl] The chance that the target falls.
    *[other] The chance that the target falls, if it does not give ground or spend Hope.
    }
prompt-column-falls = Falls
prompt-column-falls-about = { $rules ->
    [brawl] The chance that your fighter falls to this blow.
    *[other] The chance that your fighter falls to this one blow, by the loss or by a wound, before any choice that is still to come.
    }
prompt-advised = advised
prompt-more = More ({ $leaf }/{ $leaves })
prompt-undo = Undo
prompt-to-tend = Tend…
prompt-to-attack = Attack…
prompt-keep-hold = Keep the hold
prompt-order = From now on: { $order }
prompt-tend = Endurance +{ $gain }
prompt-wake = wakes, with Endurance +{ $gain }
prompt-futile = Adds nothing: { $fighter } { $why }
prompt-futile-already = is already { $condition }
prompt-futile-immune = cannot be { $condition } now
prompt-pool = { $left ->
        [one] The side's last one.
       *[other] The side has { $left }.
    }
prompt-own-dice = { $left ->
        [one] The last die that it earned
       *[other] One of the { $left } dice that it has left
    }
prompt-warn = Battle test: { $chance }
prompt-warn-archer = Battle test: { $chance } · shoots in the first volley
prompt-outcome-move = “{ $move }” works.
prompt-outcome-hit = A plain hit.
prompt-outcome-fended = Kept at bay by the foe's reach.
prompt-outcome-miss = A miss, and nothing more.
prompt-outcome-answer = A miss, and the foe's “{ $answer }” works.
prompt-loss = { $fighter }: Endurance −{ $loss }, leaving { $left }.
prompt-loss-state = { $fighter }: Endurance −{ $loss }, leaving { $left }, { $state }.
prompt-loses-action = Costs the next action.
prompt-may-give-ground = But giving ground would save it.
prompt-answer-risk = risks “{ $move }” in answer ({ $chance })
prompt-exchange = d6{ $attack } against d6{ $defence }
prompt-roll-terms = roll{ $terms }
prompt-protection = protection TN: { $tn }
prompt-counter = { $rules ->
    [brawl] Struck back, { $fighter } risks a fall ({ $fall }).
    *[other] Struck back, { $fighter } risks a wound ({ $wound }) and a fall ({ $fall }).
    }
prompt-reach = reach: hits from { $margin }
prompt-threshold = “{ $move }” works from { $margin }
prompt-answer-threshold = “{ $move }” works from +{ $short } to the defender
prompt-confirm = Confirm all
prompt-row-post = Place
prompt-row-post-about = This side takes no stances. A fighter is in the melee, unless it has a ranged weapon and shoots from behind the line.
prompt-row-stance = Stance
prompt-row-stance-about = A stance sets the order of action, and the number to beat both to hit and to be hit. Pick a fighter above, then its stance.
prompt-row-shift = Reaction
prompt-row-shift-about = Hurry (+) to act sooner and defend better, or delay (−) to strike better.
prompt-row-hits = Hits
prompt-row-hits-about = The chance to hit, averaged over the foes within reach, as they stand now.
prompt-row-is-hit = Is hit
prompt-row-is-hit-about = The chance of being hit, averaged over the foes who could attack, as they stand now. A dash means that none could.
prompt-row-acts = Acts
prompt-row-acts-about = Its place in this round's order of action. Whoever acts before a foe can spoil that foe's blow.
prompt-row-loss = Likely loss
prompt-row-loss-about = The Endurance that the blows announced at this fighter would take on average, if nothing spoils them, and before any answer, Hope or giving ground.
prompt-row-wound = Wounded
prompt-row-wound-about = The chance that the blows announced at this fighter wound it, if nothing spoils them. A second wound drops anyone.
prompt-row-fall = Falls
prompt-row-fall-about = The chance that the blows announced at this fighter drop it, if nothing spoils them, and before any Hope or giving ground.
prompt-place = { $place } of { $count }
prompt-coming = Coming at { $fighter }
prompt-coming-none = No blow is announced at this fighter.
prompt-tally-none = No blow
prompt-tally-maybe-short = Maybe { $blows }
prompt-tally-maybe = { $blows ->
        [one] A plain blow may come
       *[other] { $blows } plain blows may come
    }
prompt-tally-blows = { $blows ->
        [one] { $blows } blow
       *[other] { $blows } blows
    }
prompt-tally-loss = { $blows }, loses { $loss }
prompt-tally-fall = { $chance } to fall
prompt-threat = { $move } at { $target }
prompt-threat-spoilt = Spoilt: { $move } at { $target }
prompt-threat-again = Picks a new target for a plain blow
prompt-has-acted = Has acted
prompt-foe-threat = Foe: { $threat }
prompt-your-harm = Your hit: { $harm }
prompt-covered = { $fighter } would take the blow
prompt-barred = Not now
prompt-stops = stops the blow at { $target }
prompt-spoils = the foe picks again, for a plain blow
prompt-draws = draws the blow off { $target }
prompt-weakens = weakens the blow at { $target }
prompt-hampers = blow at { $target }: { $now }, not { $was }
prompt-spoils-short = spoils a blow
prompt-blow-title = { $fighter }: “{ $move }” at { $target }
prompt-blow-hits = hits { $chance }
prompt-blow-before = { $move }, before { $fighter } acts
prompt-blow-after = { $move }, after { $fighter } acts
prompt-blow-maybe = A plain blow instead, maybe at { $fighter }
prompt-blow-elsewhere = A plain blow at somebody else instead
prompt-blow-spoilt = spoilt
prompt-blow-again = picks again
prompt-blow-stopped = As things stand, this fighter loses its action.
prompt-blow-lapses = { $why } The fighter keeps its action, and can strike anyone within reach with a plain blow. No tally counts that blow.
prompt-blow-extra = The chances of a wound and of a fall count the second strike.
prompt-blow-turned = “{ $effect }” has turned it on this target.
prompt-plain-about = No move. A move hits just as often, since one that falls short is still a plain hit.
prompt-either-way = Whatever the answer: { $risks }
prompt-short-no-ranged-weapon = Needs a ranged weapon
prompt-short-outnumbered = Too many foes
prompt-short-no-screen = Too few hold the line
prompt-why-roll = { $fighter } rolls the fate die and { $level ->
        [one] { $level } mastery die
       *[other] { $level } mastery dice
    } ({ $skill }).
prompt-why-exchange = { $fighter } rolls a d6, with { $skill } { $level } as the skill.
prompt-why-bonus = A bonus die joins the roll.
prompt-why-chance = { $what }: { $chance }
prompt-why-protection = The protection roll is the fate die and { $dice ->
        [one] { $dice } armour die
       *[other] { $dice } armour dice
    }.
prompt-why-wound = Edge { $edge }, injury { $injury }, against armour { $armour }, before any move's change.
prompt-why-meeting = • { $fighter } on { $foe }: { $chance }
prompt-hint = Hint
prompt-hint-about = The adviser's choice, and why
prompt-advice = The adviser says: { $option }. { $reason }
