reason-random = On a whim.

# The simple policies. Any tactic may borrow these.
reason-finish-weak = Go for the weakest.
reason-charge = Strike first, and never mind the risk.
reason-close-in = Get within arm's length.
reason-wind-up = A slow swing is a sure one.
reason-rearm = A weapon is worth the action that picks it up.
reason-weapon = With this weapon the blow hits { $target } { $chance }% of the time.
reason-weapon-reach = Its reach of { $reach } keeps foes off, and it hits { $target } { $chance }% of the time.
reason-warn-archer = Once warned, { $target } shoots in the first volley.
reason-warn = Once warned, { $target } has a { $chance }% chance to earn bonus dice.
reason-best-weapon = This weapon should hurt the most.
reason-warn-shooter = An archer who is warned can still shoot.
reason-warn-strongest = The strongest is warned first.
reason-nobody-in-reach = No foe is within reach.
reason-hit-hard = Hit as hard as can be.
reason-hit-back = If it misses, hit back.
reason-no-finesse = No time for clever parries.
reason-spend-now = Why keep anything for later?
reason-stand-ground = Never waste an action on giving ground.
reason-silence-archer = Only a shot can silence their archers.
reason-stop-strongest = Stop the strongest before it gets through.
reason-behind-cover = Shoot from behind the line.
reason-end-it = This has gone on long enough.
reason-hold-line = Hold the line.
reason-on-guard = A little quicker, and harder to hit.
reason-tend-worst = Nobody is left to bleed.
reason-keep-hold = Hold on until it yields.
reason-blunt-attack = A foe who cannot strike hurts nobody.
reason-measured-blow = The best blow at hand.
reason-punish-miss = Make a wild swing cost something.
reason-protect = Anything rather than a wound.
reason-to-spare = There is enough to spare.
reason-save-for-wounds = Keep it against a wound.
reason-finishing-blow = This blow can end it.
reason-give-ground = Better to give ground than to fall.
reason-soften = Too heavy a blow to take in full.
reason-room-for-tricks = Tricks need a cool head.
reason-throw-first = Be the first to throw.
reason-gang-up = Everyone on the one who cannot see!
reason-blind-strongest = Their strongest is the one to blind.
reason-exploit-blind = A blinded foe is wide open.
reason-in-the-eyes = A handful in the eyes!
reason-hobble = A limping foe is easier for everyone.
reason-hit-first = Drop that one before it swings.
reason-left-alone = No blow is coming this way.
reason-spoil-worst = Spoil the worst blow before it falls.
reason-out-of-the-way = Too hurt to stand in the way of that blow.
reason-use-the-place = Use what the place offers before they do.
reason-draw-blow = Over here! Better me than a friend.
reason-make-opening = Open its guard for the next of us.
reason-use-opening = Its guard is open: now!
reason-strip-armour = That armour must come off.
reason-let-bleed = Cut it now, and let time do the rest.
reason-lie-low = Nobody strikes a corpse.
reason-make-trick-work = The handful must not be wasted.
reason-save-for-tricks = Keep it for a throw.

# The tactician and the master.
reason-stance-forward = Strike early: { $chance }% to hit { $target }, who hits back { $risk }% of the time.
reason-stance-open = Neither rushed nor late: { $chance }% to hit { $target }, who hits back { $risk }% of the time.
reason-stance-defensive = Play safe: { $target } hits { $risk }% of the time, and is hit { $chance }%.
reason-stance-rearward = Safe from close attacks while the line holds, and { $chance }% to hit { $target }.
reason-stance-hurry = Act sooner and guard better: { $target } hits { $risk }% of the time, and is hit { $chance }%.
reason-stance-delay = Take time to aim: { $chance }% to hit { $target }, who hits back { $risk }% of the time.
reason-stance-steady = No shift pays: { $chance }% to hit { $target }, who hits back { $risk }% of the time.
reason-hold = Keep the hold: { $target } loses an action, and may be subdued.
reason-too-risky = Any attack would risk more from the answer than it could gain.
reason-tend = { $gain } Endurance for { $target } is worth more than an attack now.
reason-wake = A draught brings { $target } back into the fight.
reason-drop = Even a plain blow has a { $chance }% chance to drop { $target }.
reason-drop-first = { $target } has yet to act, and even a plain blow has a { $chance }% chance to drop { $target_gender ->
        [f] her
       *[m] him
    }.
reason-target = { $target } is the best trade: { $chance }% to hit, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    } left.
reason-target-blinded = { $target } is blinded: { $chance }% to hit, and no answer.
reason-target-held = { $target } is held: { $chance }% to hit, and no answer.
reason-target-prone = { $target } is prone: { $chance }% to hit, and no answer.
reason-looked-ahead = Played out many times, the fight goes best after an attack on { $target }.
reason-no-move = No move would add anything to this blow.
reason-no-answer = No answer would gain anything here.
reason-nothing-to-lose = A move that falls short still leaves the plain hit.
reason-keep-handful = Keep { $left ->
        [one] the last handful
       *[other] the { $left } handfuls
    } for a better chance.
reason-move-extra = { $move }: a { $chance }% chance of a second attack.
reason-move-fall = { $move } raises the chance to drop { $target } from { $plain }% to { $chance }%.
reason-move-wound = { $move } raises the chance to wound { $target } from { $plain }% to { $chance }%.
reason-move-loss = { $move } works { $chance }% of the time, for { $gain } more Endurance.
reason-move-life = { $move } works { $chance }% of the time, for { $gain } more Life.
reason-move-breath = { $move } works { $chance }% of the time, for { $gain } more Breath.
reason-inflict-blinded = { $chance }% to blind { $target }, who would hit little and be easy to hit.
reason-inflict-prone = { $chance }% to floor { $target }, who would lose an action getting up.
reason-inflict-lamed = { $chance }% to lame { $target }, who would be easier to hit for good.
reason-inflict-disarmed = { $chance }% to disarm { $target }, who would lose an action or fight bare-handed.
reason-inflict-held = { $chance }% to hold { $target }, who would lose an action and might be subdued.
reason-counter = { $chance }% for a free attack on { $target }.
reason-die-hit = The die lifts the chance to hit from { $plain }% to { $chance }%.
reason-die-move = The die lifts the move's chance from { $plain }% to { $chance }%.
reason-die-wound = The die cuts the risk of a wound from { $plain }% to { $chance }%.
reason-keep-die = Keep the die for a roll that matters more: here it only takes the chance from { $plain }% to { $chance }%.
reason-keep-hope = Keep { $left ->
        [one] the last point
       *[other] the { $left } points
    } of Hope for a roll that matters more.
reason-hope-deny = Hope denies the foe's answer.
reason-hope-wound = Hope turns the wound aside.
reason-hope-stay-up = This wound would end the fight: Hope turns it aside.
reason-hope-move = Hope makes the move work: { $move }.
reason-hope-hit = Hope turns a miss into a blow of { $loss } on { $target }.
reason-hope-drop = Hope turns a miss into a blow of { $loss }, all that { $target } has left.
reason-falls-anyway = Even half of this blow is too much.
reason-keep-action = The next action is worth more than the { $saved } Endurance saved.
reason-knockback = Saving { $saved } Endurance is worth an action.
reason-knockback-fresh = Giving ground saves { $saved } Endurance, and keeps weariness off.
reason-knockback-stay-up = Giving ground is the only way to stay up, with { $left } Endurance.
reason-vital = If this one falls, the battle is won.
reason-inflict-effect = { $chance }% to make { $target } “{ $effect }”.
reason-target-effect = { $target } is “{ $effect }”: { $chance }% to hit, and no answer.
reason-spoil = { $target } is about to strike { $ally }: { $chance }% to hit first.
reason-become-effect = { $chance }% to be “{ $effect }”, and out of harm's way.
