plain-win-by = { $margin ->
        [0] Il suffit de toucher
       *[other] Marge de +{ $margin }
    }
plain-foe-short = Marge de +{ $margin } en défense
plain-hopeless = ne peut pas toucher
plain-damage = { $least ->
        [one] { $least } dégât
       *[other] { $least } dégâts
    }
plain-damage-range = { $least } à { $most } dégâts
plain-brawl-damage = Vie −{ $life }, Souffle −{ $breath }
plain-brawl-life = Vie −{ $life }
plain-brawl-breath = Souffle −{ $breath }
plain-brawl-harmless = aucun dégât
plain-likely-wound = { $damage }, blessure probable
plain-maybe-wound = { $damage }, blessure possible
plain-double = une attaque de plus, aussitôt
plain-counter = riposte aussitôt
plain-still-hits = en deçà, le coup reste simple
plain-handful = { $left ->
        [one] la dernière poignée
       *[other] une poignée sur { $left }
    }
plain-once = ne sert qu'une fois
plain-bearer = Pour { $fighter }, { $condition }
plain-condition = { $label } : { $parts }
plain-rounds = { $rounds ->
        [0] pour ce tour
        [1] jusqu'à la fin du tour suivant
       *[other] pour ce tour et les { $rounds } suivants
    }
plain-all-battle = pour tout le combat
plain-takes-action = perd sa prochaine action
plain-each-round = { $change } en { $points } par tour
plain-to-both = { $change } en attaque et en défense
plain-to-attack = { $change } en attaque
plain-to-defence = { $change } en défense
plain-to-damage = { $change } aux dégâts
plain-to-protection = { $change } en protection
plain-to-threshold = { $change } aux seuils de ses coups spéciaux
plain-to-reach = { $change } en allonge
plain-to-reaction = { $change } en Réaction
plain-flag-no-action = ne peut pas agir
plain-flag-no-answer = ne peut pas répondre
plain-flag-no-knockback = ne peut pas reculer
plain-flag-no-reach = perd son allonge
plain-flag-no-weapon = se bat à mains nues
plain-flag-keeps-stance = ne change plus de position
plain-flag-attacks-giver = doit attaquer l'auteur du coup
plain-flag-ignored = l'ennemi frappe ailleurs
plain-verdict-hit = { $quality ->
        [extraordinary] Un coup terrible
        [superior] Un rude coup
       *[other] Touché
    }{ $margin ->
        [0] , de justesse
       *[other] {" "}(marge de +{ $margin })
    }
plain-verdict-star = Touché : l'Étoile touche toujours
plain-verdict-move = « { $move } » réussit (marge de +{ $margin })
plain-verdict-short = Touché, sans « { $move } » (+{ $margin } au lieu de +{ $needed })
plain-verdict-fended = L'allonge l'arrête (+{ $margin } au lieu de +{ $needed })
plain-verdict-miss = Raté (+{ $short } pour le défenseur)
plain-verdict-answer = Raté : « { $move } » réussit (+{ $short } pour le défenseur)
plain-verdict-quality = { $quality ->
        [failure] Raté
        [extraordinary] Touché, succès extraordinaire
        [superior] Touché, succès supérieur
       *[other] Touché
    }
