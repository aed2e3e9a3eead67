effect-plain = les dégâts de l'arme
effect-none = se défend seulement
effect-nothing = rien de plus
effect-life = Vie { $change }
effect-breath = Souffle { $change }
effect-armour-halved = demi-armure
effect-armour-ignored = ignore l'armure
effect-loss = dégâts { $change }
effect-damage-bonus = { $times ->
        [one] + bonus aux dégâts
       *[other] + { $times } × bonus aux dégâts
    }
effect-injury = blessure { $change }
effect-armour-dice = armure { $change }d
effect-piercing-always = perfore
effect-piercing-never = ne perfore pas
effect-blinded = aveugle
effect-prone = met à terre
effect-lamed = estropie
effect-disarmed = désarme
effect-held = saisit et immobilise
effect-double = une attaque de plus, aussitôt
effect-counter = riposte aussitôt
