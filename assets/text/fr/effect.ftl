effect-plain = les dégâts de l'arme
effect-none = se défend seulement
effect-nothing = rien de plus
effect-life = Vie { $change }
effect-breath = Souffle { $change }
effect-armour-halved = armure divisée par 2
effect-armour-ignored = ignore l'armure
effect-loss = dégâts { $change }
effect-damage-bonus = { $times ->
        [one] ajoute le bonus aux dégâts
       *[other] ajoute { $times } fois le bonus aux dégâts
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
effect-taunted = attire le coup ennemi
effect-off-guard = ouvre sa garde aux alliés
effect-unstrapped = défait l'armure
effect-winded = coupe le souffle
effect-bleeding = fait saigner
effect-swept-away = emporte l'ennemi
effect-mired = embourbe
effect-tangled = empêtre
effect-burning = met le feu
effect-own-playing-dead = se fait oublier
effect-own-effect = met son auteur dans l'état « { $effect } »
effect-double = une attaque de plus, aussitôt
effect-counter = riposte aussitôt
effect-effect = inflige « { $effect } »

effect-always = { $part }.
effect-if = { $part }, si { $when }.
effect-and = {" "}et{" "}
effect-or-if = , ou si{" "}
effect-given = { $effect } : { $description }
effect-quoted = « { $effect } »
effect-further = encore { $amount }
effect-to-attack = { $change } aux jets d'attaque
effect-to-defence = { $change } en défense
effect-to-damage = { $rules ->
        [brawl] { $change } à la Vie qu'ôtent ses coups
       *[other] { $change } aux dégâts
    }
effect-to-protection = { $change } aux tests de protection
effect-to-threshold = { $change } aux seuils de ses coups spéciaux et de ses réponses
effect-to-reach = { $change } en allonge
effect-to-reaction = { $change } en Réaction
effect-flag-no-action = Ne peut pas agir.
effect-flag-no-answer = Aucune réponse possible.
effect-flag-no-knockback = Aucun recul possible.
effect-flag-no-reach = Perd son allonge.
effect-flag-no-weapon = Se bat à mains nues au corps à corps.
effect-flag-keeps-stance = Ne peut pas changer de position.
effect-flag-attacks-giver = Doit attaquer l'ennemi qui en est la cause, s'il est à portée.
effect-flag-ignored = Sauf pendant les volées, les ennemis l'ignorent tant qu'ils ont une autre cible.
effect-covers = Prend un coup par tour à la place d'un allié
effect-trigger = { $occasion }, { $subject } { $does }
effect-on-round-start = Au début de chaque tour
effect-on-round-end = À la fin de chaque tour
effect-on-hit = Quand son attaque touche
effect-on-struck = Quand une attaque l'atteint
effect-on-ally-falls = Quand un allié tombe
effect-does-lose = perd { $number } en { $points }
effect-does-gain = regagne { $number } en { $points }
effect-does-give = prend l'état « { $effect } »
effect-ends-action = Il faut sa prochaine action pour s'en défaire.
effect-ends-immune = L'état ne peut alors revenir qu'après son action suivante.
effect-ends-pick-up = Cesse quand une action sert à ramasser l'arme.
effect-ends-rounds = { $rounds ->
        [0] Cesse à la fin du tour.
        [1] Cesse à la fin du tour suivant.
       *[other] Dure ce tour et les { $rounds } suivants.
    }
effect-ends-battle = Dure tout le combat.
effect-ends-not-by-fall = Une chute n'y met pas fin.

effect-subject-my = le porteur
effect-subject-foe = l'ennemi
effect-subject-ally = cet allié
effect-subject-allies = chaque allié
effect-subject-attack = l'attaque
effect-clause-is = { $subject } est { $state }
effect-clause-is-not = { $subject } n'est pas { $state }
effect-clause-has = { $subject } a le trait { $state }
effect-clause-has-not = { $subject } n'a pas le trait { $state }
effect-clause-health = { $subject } a { $sign } { $value } de sa santé
effect-count-allies = son camp a { $sign } { $value } combattants { $state }
effect-count-foes = le camp adverse a { $sign } { $value } combattants { $state }
effect-count-below = moins de
effect-count-at-most = au plus
effect-count-above = plus de
effect-count-at-least = au moins
effect-count-equal = exactement
effect-count-unequal = autre chose que
effect-clause-compare = { $subject } a { $sign } { $value } en { $fact }
effect-in-stance = en position { $stance }
effect-with-move = portée avec le coup « { $move } »
effect-with-answer = opposée à la réponse « { $move } »
effect-kind-close = une attaque ordinaire au corps à corps
effect-kind-shot = un tir de l'arrière
effect-kind-volley = un tir de volée
effect-kind-double = une seconde attaque
effect-kind-counter = une riposte
effect-fact-standing = debout
effect-fact-due = en attente de son action
effect-fact-wounded = blessé
effect-fact-weary = épuisé
effect-fact-large = grand
effect-fact-minion = un sbire
effect-fact-vital = celui que désigne l'objectif
effect-fact-armed = armé
effect-fact-archer = muni d'une arme de tir
effect-fact-points = { $rules ->
        [brawl] Vie ou en Souffle, au plus bas des deux
       *[other] Endurance
    }
effect-fact-endurance = Endurance
effect-fact-life = Vie
effect-fact-breath = Souffle
effect-fact-hope = Espoir
effect-fact-handfuls = poignées
effect-fact-draughts = potions
effect-fact-armour = armure
effect-fact-reach = allonge
effect-fact-reaction = Réaction
effect-fact-strength = puissance
