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
effect-double = one more attack at once
effect-counter = strikes back at once
