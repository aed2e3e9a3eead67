# The parts of what a move does. $change comes with its sign.
effect-plain = the weapon's own damage
effect-none = only defends
effect-nothing = nothing more
effect-life = Life { $change }
effect-breath = Breath { $change }
effect-armour-halved = armour halved
effect-armour-ignored = armour ignored
effect-loss = damage { $change }
effect-damage-bonus = { $times ->
        [one] + damage bonus
       *[other] + { $times } × damage bonus
    }
effect-injury = injury { $change }
effect-armour-dice = armour { $change }d
effect-piercing-always = pierces
effect-piercing-never = never pierces
effect-blinded = blinds
effect-prone = knocks down
effect-lamed = lames
effect-disarmed = disarms
effect-held = seizes and holds
effect-taunted = draws the foe's blow
effect-off-guard = opens the foe to allies
effect-unstrapped = loosens the armour
effect-winded = winds
effect-bleeding = leaves bleeding
effect-swept-away = sweeps away
effect-mired = bogs down
effect-tangled = tangles up
effect-burning = sets alight
effect-own-playing-dead = foes look elsewhere
effect-own-effect = leaves its user “{ $effect }”
effect-double = one more attack at once
effect-counter = strikes back at once
effect-effect = gives “{ $effect }”

# The description of a trait or a condition, made from its parts.
effect-always = { $part }.
effect-if = { $part }, if { $when }.
effect-and = {" "}and{" "}
effect-or-if = , or if{" "}
effect-given = { $effect }: { $description }
effect-quoted = “{ $effect }”
effect-further = a further { $amount }
effect-to-attack = { $change } to attack rolls
effect-to-defence = { $change } to defence
effect-to-damage = { $rules ->
        [brawl] { $change } to the Life that its hits take
       *[other] { $change } to damage
    }
effect-to-protection = { $change } to protection rolls
effect-to-threshold = { $change } to the thresholds of its moves and answers
effect-to-reach = { $change } to reach
effect-to-reaction = { $change } to Reaction
effect-flag-no-action = Cannot act.
effect-flag-no-answer = Gives no answer.
effect-flag-no-knockback = Cannot take knockback.
effect-flag-no-reach = Has no reach.
effect-flag-no-weapon = Fights bare-handed in close combat.
effect-flag-keeps-stance = Cannot change stance.
effect-flag-attacks-giver = Must attack the foe who caused this, if within reach.
effect-flag-ignored = Except in volleys, is left alone while foes can reach anyone else.
effect-covers = Takes one blow a round in an ally's place
effect-trigger = { $occasion }, { $subject } { $does }
effect-on-round-start = At the start of each round
effect-on-round-end = At the end of each round
effect-on-hit = When it hits
effect-on-struck = When it is hit
effect-on-ally-falls = When an ally falls
effect-does-lose = loses { $number } { $points }
effect-does-gain = regains { $number } { $points }
effect-does-give = becomes “{ $effect }”
effect-ends-action = Its next action is spent ending it.
effect-ends-immune = It cannot then come back until the bearer has had another.
effect-ends-pick-up = Ends when an action is spent picking the weapon up.
effect-ends-rounds = { $rounds ->
        [0] Ends with the round.
        [1] Ends with the next round.
       *[other] Lasts for this round and { $rounds } more.
    }
effect-ends-battle = Lasts all battle.
effect-ends-not-by-fall = A fall does not end it.

# The clauses of a `when`.
effect-subject-my = the bearer
effect-subject-foe = the foe
effect-subject-ally = that ally
effect-subject-allies = each ally
effect-subject-attack = the attack
effect-clause-is = { $subject } is { $state }
effect-clause-is-not = { $subject } is not { $state }
effect-clause-has = { $subject } has the trait { $state }
effect-clause-has-not = { $subject } lacks the trait { $state }
effect-clause-health = { $subject } has { $sign } { $value } health
effect-count-allies = { $sign } { $value } of its side are { $state }
effect-count-foes = { $sign } { $value } of its foes are { $state }
effect-count-below = under
effect-count-at-most = at most
effect-count-above = over
effect-count-at-least = at least
effect-count-equal = exactly
effect-count-unequal = anything but
effect-clause-compare = { $subject } has { $sign } { $value } { $fact }
effect-in-stance = { $stance }
effect-with-move = made with the move “{ $move }”
effect-with-answer = met with the answer “{ $move }”
effect-kind-close = an ordinary close attack
effect-kind-shot = a shot from the rear
effect-kind-volley = a shot in a volley
effect-kind-double = a second attack
effect-kind-counter = a counter
effect-fact-standing = standing
effect-fact-due = yet to act this round
effect-fact-wounded = wounded
effect-fact-weary = weary
effect-fact-large = large
effect-fact-minion = a minion
effect-fact-vital = the one whom the goal names
effect-fact-armed = armed
effect-fact-archer = carrying a ranged weapon
effect-fact-points = { $rules ->
        [brawl] Life or Breath, whichever is lower
       *[other] Endurance
    }
effect-fact-endurance = Endurance
effect-fact-life = Life
effect-fact-breath = Breath
effect-fact-hope = Hope
effect-fact-handfuls = handfuls
effect-fact-draughts = draughts
effect-fact-armour = armour
effect-fact-reach = reach
effect-fact-reaction = Reaction
effect-fact-strength = strength
