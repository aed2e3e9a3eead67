# One line for each event. A side's name may be singular or plural, so it is never a subject.

## The opening

tell-begin = { $level }, under the { $rules } rules.
tell-begin-defended = { $level }, under the { $rules } rules. The defenders see them coming.
tell-begin-unclear = { $level }, under the { $rules } rules. Neither side expected the other.
tell-begin-ambush = { $level }, under the { $rules } rules. Ambush!
tell-begin-as-written = The rules are played as written.
tell-initiative-roll = { $fighter } rolls for the initiative: { $roll }.
tell-initiative = Initiative: { $side }.
tell-declares-first = First to declare each round: { $side }.
tell-ambush-test = { $fighter } tests { $skill }: { $roll }, { $quality }.
tell-warning = { $fighter } warns { $ally } just in time.
tell-battle-test = { $fighter } tests Battle: { $roll }, { $earned ->
        [0] no bonus die
        [one] { $earned } bonus die
       *[other] { $earned } bonus dice
    }.
tell-volley = Volley { $number }.
tell-volley-lands = { $shots ->
        [0] Nobody shoots.
       *[other] The volley lands: { $hits ->
            [0] no hit
            [one] { $hits } hit
           *[other] { $hits } hits
        } out of { $shots }.
    }

## A round

tell-round = Round { $number }.
tell-stance = { $fighter } stands { $stance }.
tell-stance-forced = { $fighter } must stand { $stance }.
tell-stance-kept = { $fighter } stands { $stance }: one who is knocked back, prone or otherwise pinned cannot choose a stance.
tell-stance-melee = { $fighter } fights in the melee.
tell-hurry = { $fighter } hurries: Reaction { $reaction }, attack { $attack }.
tell-delay = { $fighter } bides { $fighter_gender ->
        [f] her
       *[m] his
    } time: Reaction { $reaction }, attack { $attack }.
tell-steady = { $fighter } keeps { $fighter_gender ->
        [f] her
       *[m] his
    } pace: Reaction { $reaction }.
tell-order = Order:
tell-turn = { $fighter } to act.
tell-pass = { $fighter } waits.
tell-pass-unable = { $fighter } cannot act.
tell-pass-holding = { $fighter } keeps hold of { $holding }.
tell-pass-volley = { $fighter } does not shoot.
tell-announce-attack = { $fighter } means to strike { $target }.
tell-announce-move = { $fighter } means to try “{ $move }” on { $target }.
tell-announce-tend = { $fighter } means to tend { $target }.
tell-announce-pick-up = { $fighter } means to pick up the fallen weapon.
tell-announce-pass = { $fighter } means to wait.
tell-lapse = { $fighter } cannot do as announced, and must choose again. { $why }
tell-lapse-no-action = { $fighter } has lost the action, and the announcement comes to nothing.
tell-lapse-no-target = { $target } is out of the fight, so { $fighter } must choose again.
tell-lapse-screened = { $target } is out of reach, so { $fighter } must choose again.
tell-lapse-ignored = { $fighter } takes { $target } for dead, and must choose again.
tell-lapse-used-up = { $fighter } comes too late for that trick, and must choose again.
tell-lapse-pick-up = { $fighter } has nothing left to pick up, and must choose again.
tell-turned = { $fighter } forgets { $other } and goes for { $target } ({ $effect }).
tell-covered = { $target } steps in front of { $other }, and faces { $fighter } instead ({ $effect }).
tell-used-up = “{ $move }” is used up: nobody can try it again.
tell-tend = { $fighter } tends { $target }: Endurance +{ $gain }, now { $endurance }.
tell-tend-self = { $fighter } drinks a draught: Endurance +{ $gain }, now { $endurance }.
tell-tend-woke = { $fighter } brings { $target } round: Endurance +{ $gain }, now { $endurance }.
tell-spend-hope = { $fighter } spends a point of Hope ({ $left } left).
tell-spend-handful = { $fighter } throws a handful ({ $left } left).
tell-spend-draught = { $fighter } uncorks a draught ({ $left } left).
tell-spend-bonus-die = { $fighter } takes a bonus die ({ $left } left).
tell-give-die = { $fighter } gives { $ally } a bonus die ({ $left } left).

## An attack

tell-attack-close = { $fighter } goes for { $target } with { $fighter_gender ->
        [f] her
       *[m] his
    } { $weapon }.
tell-attack-bare-handed = { $fighter } goes for { $target } bare-handed.
tell-weapon = { $fighter } changes weapons: { $weapon }.
tell-weapon-away = { $fighter } frees both hands.
tell-weapon-left = { $fighter } leaves the fallen weapon where it lies.
tell-attack-shot = { $fighter } shoots at { $target } with { $fighter_gender ->
        [f] her
       *[m] his
    } { $weapon }.
tell-attack-volley = { $fighter } aims { $fighter_gender ->
        [f] her
       *[m] his
    } { $weapon } at { $target }.
tell-attack-double = { $fighter } strikes at { $target } again!
tell-attack-counter = { $fighter } strikes back at { $target }!
tell-move = { $fighter } tries “{ $move }” (needs { $threshold }).
tell-answer = { $fighter } answers with “{ $move }” (needs { $threshold }).
tell-attack-roll = { $fighter } rolls { $roll }.
tell-exchange = { $fighter } rolls { $roll }; { $target }, { $defence }.
tell-outcome-move = “{ $move }” works on { $target }! { $details }.
tell-outcome-hit = { $fighter } hits { $target }. { $details }.
tell-outcome-hit-only = { $fighter } hits { $target }, but “{ $move }” fails. { $details }.
tell-outcome-fended = { $target } keeps { $fighter } at bay with reach { $reach }. { $details }.
tell-outcome-miss = { $fighter } misses { $target }. { $details }.
tell-outcome-miss-only = { $fighter } misses { $target }, whose “{ $answer }” fails too. { $details }.
tell-outcome-answer = { $fighter } misses, and { $target } brings off “{ $answer }”! { $details }.
tell-margin = Margin { $margin }
tell-margin-defender = Margin { $margin } to { $target }
tell-margin-hope = Margin { $margin } with Hope +{ $hope }
tell-margin-defender-hope = Margin { $margin } to { $target }, despite Hope +{ $hope }
tell-blow-miss = { $fighter } misses { $target }.
tell-blow-hit = { $fighter } hits { $target }.
tell-blow-superior = { $fighter } hits { $target } with a superior success.
tell-blow-extraordinary = { $fighter } hits { $target } with an extraordinary success.
tell-hope-added = Hope added +{ $hope }.

## Harm

tell-knockback = { $fighter } gives ground: { $halved } damage instead of { $loss }.
tell-piercing-blow = A piercing blow on { $fighter }! { $fate } meets the edge of { $edge }.
tell-piercing-star = A piercing blow on { $fighter }! The Star meets every edge.
tell-piercing-move = A piercing blow on { $fighter }, by “{ $move }”!
tell-protection-roll = { $fighter } rolls protection: { $roll }.
tell-protection-holds = { $fighter } escapes the wound.
tell-protection-hope = { $fighter } escapes the wound, with Hope +{ $hope }.
tell-protection-fails = Nothing shields { $fighter } from the wound.
tell-harm = { $loss ->
        [0] { $fighter } loses no Endurance
       *[other] { $fighter } loses { $loss } Endurance
    } ({ $endurance } left).
tell-harm-wound = { $fighter } loses { $loss } Endurance ({ $endurance } left) and is { $wounds ->
        [1] wounded
       *[other] wounded again
    }!
tell-damage = { $fighter } loses { $life_loss } Life ({ $life } left) and { $breath_loss } Breath ({ $breath } left).
tell-damage-none = The blow glances off { $fighter }.
tell-weary = { $fighter } is weary: Endurance { $endurance }, below Fatigue { $fatigue }.
tell-fall-spent = { $fighter } drops, spent and unconscious.
tell-fall-dying = Spent and wounded, { $fighter } lies dying.
tell-fall-wounded-again = Wounded again, { $fighter } falls unconscious.
tell-fall-minion = One wound is enough: { $fighter } falls unconscious.
tell-fall-killed = { $fighter } is killed outright by { $by }.
tell-fall-breath = Out of Breath, { $fighter } falls unconscious.
tell-fall-life = { $fighter } falls dead, slain by { $by }.
tell-fall-subdued = { $fighter } is subdued by { $by }.

## Conditions

tell-marked-effect = { $fighter } is now “{ $effect }”.
tell-marked-blinded = { $fighter } is blinded!
tell-marked-prone = { $fighter } goes sprawling, prone.
tell-marked-lamed = { $fighter } is lamed, and limps.
tell-marked-disarmed = { $fighter } drops { $fighter_gender ->
        [f] her
       *[m] his
    } weapon!
tell-marked-held = { $fighter } is seized and held!
tell-marked-surprised = { $fighter } is caught by surprise!
tell-marked-taunted = { $fighter } is taunted, and has eyes only for { $by }!
tell-marked-off-guard = { $fighter } is caught off guard, and stands wide open!
tell-marked-playing-dead = { $fighter } drops to the ground, playing dead.
tell-marked-unstrapped = { $fighter } is unstrapped: the armour hangs loose!
tell-marked-winded = { $fighter } doubles up, winded.
tell-marked-bleeding = { $fighter } is bleeding.
tell-marked-swept-away = { $fighter } is swept away by the water!
tell-marked-mired = { $fighter } is mired to the knees.
tell-marked-tangled = { $fighter } is tangled in rags and straw!
tell-marked-burning = { $fighter } is burning!
tell-marked-rattled = { $fighter } is rattled.
tell-marked-heartened = { $fighter } is heartened.
tell-marked-bold = { $fighter } grows bold.
tell-marked-driven = The drum drives { $fighter } on.
tell-marked-netted = { $fighter } is caught in the net.
tell-marked-maddened = { $fighter } sees red.
tell-marked-shaken = { $fighter } flinches, shaken.
tell-unmarked-effect = { $fighter } is no longer “{ $effect }”.
tell-unmarked-blinded = { $fighter } can see again.
tell-unmarked-prone = { $fighter } spends { $fighter_gender ->
        [f] her
       *[m] his
    } action getting up.
tell-unmarked-disarmed = { $fighter } picks up { $fighter_gender ->
        [f] her
       *[m] his
    } weapon.
tell-unmarked-knocked-back = { $fighter } spends { $fighter_gender ->
        [f] her
       *[m] his
    } action closing in again.
tell-unmarked-surprised = { $fighter } gets over the surprise.
tell-unmarked-taunted = { $fighter } calms down.
tell-unmarked-off-guard = { $fighter } is on guard again.
tell-unmarked-playing-dead = { $fighter } stops playing dead, and spends the action getting up.
tell-unmarked-winded = { $fighter } can breathe again.
tell-unmarked-bleeding = { $fighter } stops bleeding.
tell-unmarked-swept-away = { $fighter } wades back, dripping.
tell-unmarked-tangled = { $fighter } spends the action tearing free.
tell-unmarked-burning = { $fighter } is no longer burning.
tell-unmarked-rattled = { $fighter } is steady again.
tell-unmarked-heartened = { $fighter } is no longer heartened.
tell-unmarked-bold = { $fighter } is no longer bold.
tell-unmarked-driven = The beat dies away for { $fighter }.
tell-unmarked-netted = { $fighter } spends the action cutting free of the net.
tell-unmarked-maddened = { $fighter } calms down.
tell-unmarked-shaken = { $fighter } spends the action taking heart again.
tell-broke-free = { $fighter } breaks free of { $holder }!
tell-let-go = { $holder } lets go of { $fighter }.
tell-shrugged-effect = “{ $effect }” does not take: { $fighter } has only just shaken it off.
tell-shrugged-prone = { $fighter } has only just got up, and stays up.
tell-struggle-won = { $fighter } struggles: { $roll } beats { $holder }, { $against }.
tell-struggle-lost = { $fighter } struggles in vain: { $roll } does not beat { $holder }, { $against }.

## The end

tell-end = { $rounds ->
        [0] The winner, before the first round: { $side }.
       *[other] The winner, in round { $rounds }: { $side }.
    }
tell-end-draw = { $rounds ->
        [0] A draw, before the first round.
       *[other] A draw, in round { $rounds }.
    }
tell-fall-ruled-dead = { $fighter } dies.
tell-fall-removed = Ruling: { $fighter } leaves the field.

## Triggers

tell-trigger = “{ $effect }” takes effect for { $fighter }.
tell-trigger-loss-effect = { $fighter } loses { $number } { $points } to “{ $effect }” ({ $left } left).
tell-trigger-loss-bleeding = { $fighter } bleeds for { $number } { $points } ({ $left } left).
tell-trigger-loss-burning = { $fighter } burns for { $number } { $points } ({ $left } left).
tell-trigger-gain-effect = { $fighter } regains { $number } { $points } from “{ $effect }” (now { $left }).
