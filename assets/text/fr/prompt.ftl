prompt-by-order = La consigne, c'est la consigne.
prompt-ask-volley = { $fighter } : sur qui tirer ?
prompt-ask-action = { $fighter } : qui attaquer ?
prompt-ask-announce = { $fighter } : contre qui annoncer un coup ?
prompt-ask-plain = { $fighter } : à qui porter plutôt un coup simple ?
prompt-ask-tend = { $fighter } : qui soigner ?
prompt-ask-warn = { $fighter } : qui prévenir ?
prompt-ask-weapon = Quelle arme contre { $foe } ?
prompt-ask-move = Quel coup porter à { $foe } ?
prompt-ask-answer = { $fighter } : répondre à { $foe } ?
prompt-ask-bonus-die-attack = { $fighter } : un dé de bonus ?
prompt-ask-bonus-die-protection = { $fighter } : un dé de bonus contre la blessure ?
prompt-ask-hope-attack = { $fighter } : un point d'Espoir pour l'attaque ?
prompt-ask-hope-protection = { $fighter } : un point d'Espoir contre la blessure ?
prompt-ask-knockback = { $fighter } : reculer pour perdre moitié moins ?
prompt-ask-post = Mêlée ou arrière pour { $fighter } ?
prompt-ask-stance = Quelle position pour { $fighter } ?
prompt-ask-shift = Quelle allure pour { $fighter } ?
prompt-column-hit = Touche
prompt-column-hit-about = { $rules ->
    [brawl] Les chances exactes de toucher.
    *[other] Les chances exactes de toucher, sans compter les dés de bonus ni l'Espoir qui restent à dépenser.
    }
prompt-column-taken = Risque
prompt-column-taken-about = Le risque exact que l'attaque adverse touche. Une réponse n'y change rien.
prompt-column-move = Réussit
prompt-column-move-about = Les chances que la marge atteigne le seuil du coup spécial. En deçà, le coup est simple.
prompt-column-answer = Réussit
prompt-column-answer-about = Les chances que le défenseur l'emporte d'assez loin pour réussir sa réponse.
prompt-column-wound = Blesse
prompt-column-wound-about = Les chances que ce coup perfore et que l'armure cède. Nul ne résiste à une seconde blessure.
prompt-column-wounded = Blessure
prompt-column-wounded-about = Le risque que ce coup blesse votre combattant, avant tout Espoir encore à dépenser.
prompt-column-drop = Abat
prompt-column-drop-about = { $rules ->
    [brawl] Les chances d'abattre la cible.
    *[other] Les chances d'abattre la cible, si elle ne recule pas et ne dépense pas d'Espoir.
    }
prompt-column-falls = Chute
prompt-column-falls-about = { $rules ->
    [brawl] Le risque que votre combattant tombe sous ce coup.
    *[other] Le risque que votre combattant tombe sous ce seul coup, épuisé ou blessé, avant tout choix encore à venir.
    }
prompt-advised = conseillé
prompt-more = Suite ({ $leaf }/{ $leaves })
prompt-undo = Annuler
prompt-to-tend = Soigner…
prompt-to-attack = Attaquer…
prompt-keep-hold = Garder la prise
prompt-order = Désormais : { $order }
prompt-tend = Endurance +{ $gain }
prompt-wake = se réveille, Endurance +{ $gain }
prompt-futile = N'ajoute rien : { $fighter } { $why }
prompt-futile-already = est déjà { $condition }
prompt-futile-immune = ne peut pas être { $condition }
prompt-pool = { $left ->
        [one] Le dernier du camp.
       *[other] Le camp en a { $left }.
    }
prompt-own-dice = { $left ->
        [one] Son dernier dé
       *[other] Un de ses { $left } dés
    }
prompt-warn = Art de la guerre : { $chance }
prompt-warn-archer = Art de la guerre : { $chance } · tire à la première volée
prompt-outcome-move = « { $move } » réussit.
prompt-outcome-hit = Un coup simple.
prompt-outcome-fended = L'allonge de l'ennemi arrête le coup.
prompt-outcome-miss = Le coup est simplement manqué.
prompt-outcome-answer = Le coup est manqué, et « { $answer } » réussit.
prompt-loss = { $fighter } : Endurance −{ $loss }, reste { $left }.
prompt-loss-state = { $fighter } : Endurance −{ $loss }, reste { $left }, { $state }.
prompt-loses-action = Coûte une action.
prompt-may-give-ground = Sauf si la cible recule.
prompt-answer-risk = risque « { $move } » en réponse ({ $chance })
prompt-exchange = d6{ $attack } contre d6{ $defence }
prompt-roll-terms = jet{ $terms }
prompt-protection = SR de protection : { $tn }
prompt-counter = { $rules ->
    [brawl] En retour, { $fighter } risque de tomber ({ $fall }).
    *[other] En retour, { $fighter } risque une blessure ({ $wound }) ou la chute ({ $fall }).
    }
prompt-reach = allonge : touche dès { $margin }
prompt-threshold = « { $move } » réussit dès { $margin }
prompt-answer-threshold = « { $move } » réussit dès +{ $short } pour le défenseur
prompt-confirm = Tout confirmer
prompt-row-post = Place
prompt-row-post-about = Ce camp ne prend pas de positions. On se bat dans la mêlée, à moins d'avoir une arme de tir et de rester derrière la ligne.
prompt-row-stance = Position
prompt-row-stance-about = La position fixe l'ordre d'action et le seuil à atteindre, pour toucher comme pour être touché. Choisissez un combattant ci-dessus, puis sa position.
prompt-row-shift = Réaction
prompt-row-shift-about = Accélérer (+) permet d'agir plus tôt et de mieux se défendre ; ralentir (−), de mieux frapper.
prompt-row-hits = Touche
prompt-row-hits-about = Les chances de toucher, en moyenne sur les ennemis à portée, tels qu'ils sont placés.
prompt-row-is-hit = Est touché
prompt-row-is-hit-about = Le risque de subir un coup, en moyenne sur les ennemis qui pourraient attaquer, tels qu'ils sont placés. Un tiret signifie qu'aucun ne le pourrait.
prompt-row-acts = Agit
prompt-row-acts-about = Son rang dans l'ordre d'action de ce tour. Qui agit avant un ennemi peut déjouer son coup.
prompt-row-loss = Perte prévue
prompt-row-loss-about = L'Endurance que les coups annoncés contre ce combattant lui ôteraient en moyenne, si rien ne les déjoue, et avant toute réponse, tout Espoir ou tout recul.
prompt-row-wound = Blessure
prompt-row-wound-about = Le risque que les coups annoncés contre ce combattant le blessent, si rien ne les déjoue. Nul ne résiste à une seconde blessure.
prompt-row-fall = Chute
prompt-row-fall-about = Le risque que les coups annoncés contre ce combattant l'abattent, si rien ne les déjoue, et avant tout Espoir ou tout recul.
prompt-place = { $place } sur { $count }
prompt-coming = Ce qui attend { $fighter }
prompt-coming-none = Aucun coup n'est annoncé contre ce combattant.
prompt-tally-none = Aucun coup
prompt-tally-maybe-short = Peut-être { $blows }
prompt-tally-maybe = { $blows ->
        [one] Un coup simple possible
       *[other] { $blows } coups simples possibles
    }
prompt-tally-blows = { $blows ->
        [one] { $blows } coup
       *[other] { $blows } coups
    }
prompt-tally-loss = { $blows }, −{ $loss }
prompt-tally-fall = Chute : { $chance }
prompt-threat = { $move } sur { $target }
prompt-threat-spoilt = Déjoué : { $move } sur { $target }
prompt-threat-again = Coup simple, cible à venir
prompt-has-acted = A déjà agi
prompt-foe-threat = Ennemi : { $threat }
prompt-your-harm = Votre coup : { $harm }
prompt-covered = { $fighter } prendrait le coup
prompt-barred = Impossible ici
prompt-stops = empêche le coup sur { $target }
prompt-spoils = l'ennemi rechoisit, pour un coup simple
prompt-draws = détourne le coup de { $target }
prompt-weakens = affaiblit le coup sur { $target }
prompt-hampers = sur { $target } : { $now } au lieu de { $was }
prompt-spoils-short = déjoue un coup
prompt-blow-title = { $fighter } : « { $move } » sur { $target }
prompt-blow-hits = touche à { $chance }
prompt-blow-before = { $move }, avant l'action de { $fighter }
prompt-blow-after = { $move }, après l'action de { $fighter }
prompt-blow-maybe = Un coup simple, peut-être sur { $fighter }
prompt-blow-elsewhere = Un coup simple sur quelqu'un d'autre
prompt-blow-spoilt = déjoué
prompt-blow-again = rechoisit
prompt-blow-stopped = En l'état, ce combattant perd son action.
prompt-blow-lapses = { $why } Le combattant garde son action, et peut porter un coup simple à quiconque est à sa portée. Aucun total ne compte ce coup.
prompt-blow-extra = Les risques de blessure et de chute comptent la seconde frappe.
prompt-blow-turned = « { $effect } » l'a détourné sur cette cible.
prompt-plain-about = Pas de coup spécial. Un coup spécial touche tout aussi souvent : manqué de peu, il reste un coup simple.
prompt-either-way = Avec ou sans réponse : { $risks }
prompt-short-no-ranged-weapon = Il faut une arme de tir
prompt-short-outnumbered = Trop d'ennemis
prompt-short-no-screen = Trop peu tiennent la ligne
prompt-why-roll = { $fighter } lance le dé du destin et { $level ->
        [one] { $level } dé
       *[other] { $level } dés
    } de maîtrise ({ $skill }).
prompt-why-exchange = { $fighter } lance un d6, et a { $level } en { $skill }.
prompt-why-bonus = Un dé de bonus s'ajoute au jet.
prompt-why-chance = { $what } : { $chance }
prompt-why-protection = Le test de protection se fait au dé du destin avec { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    } d'armure.
prompt-why-wound = Taille { $edge }, blessure { $injury }, contre une armure de { $armour }, avant l'effet d'un coup spécial.
prompt-why-meeting = • { $fighter } sur { $foe } : { $chance }
prompt-hint = Conseil
prompt-hint-about = Le choix du conseiller, et sa raison
prompt-advice = Le conseiller propose : { $option }. { $reason }
