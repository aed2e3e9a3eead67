campaign-title = Le grain de l'hiver
campaign-about = Une horde d'orques descend la vallée. Entre elle et le grenier, quatre rats, dont un voleur. Blessures, Espoir et provisions vous suivent de bataille en bataille. Quels orques affronterez-vous ?
campaign-easy = Facile
campaign-easy-about = Mal nourris, ils chargent sans réfléchir. Pour l'histoire, et pour apprendre.
campaign-normal = Normal
campaign-normal-about = Ils pèsent chaque coup. Attendez-vous à perdre quelques batailles, et à recommencer.
campaign-hard = Difficile
campaign-hard-about = Bien nourris, ils voient loin. Chaque poignée de millet compte.
campaign-battle = Bataille { $number } sur { $battles }
campaign-march = En avant
campaign-retry = Réessayer
campaign-onward = Continuer
campaign-to-map = Retour à la carte
campaign-present = Revenir au présent
campaign-open-elsewhere = La campagne est ouverte dans une autre fenêtre. Quittez-la là-bas pour la reprendre ici.
campaign-practice = C'est un entraînement : il ne compte pas dans la campagne.
campaign-band = La bande
campaign-anew = Nouvelle campagne
campaign-anew-ask = Une nouvelle campagne remplace celle-ci, avec sa bande et sa bataille en cours.
campaign-give-up = Abandonner
campaign-give-up-ask = Cela compte comme une défaite. La bande pourra réessayer telle qu'elle était avant la bataille, avec de nouveaux dés.
campaign-fall-back = Se replier
campaign-fall-back-ask = La bande se cache et se repose tout à fait, pendant que les orques épuisent leurs vivres : ils seront plus faibles dans cette bataille, et davantage à chaque repli. La fin fera le compte de vos replis.
campaign-defeats = { $defeats ->
        [one] { $defeats } défaite
       *[other] { $defeats } défaites
    }
campaign-hungry = orques affamés
campaign-edge = perce à { $edge }+
campaign-reach = allonge { $reach }
campaign-no-ranged = aucune arme de tir
campaign-carried = Les blessures restent, et l'Espoir comme les provisions ne reviennent qu'au repos. L'Endurance revient presque toute en route. Qui tombe revient blessé.
campaign-reward = Choisir une récompense
campaign-coming = Ensuite : { $battle }
campaign-rest = Un repos
campaign-rest-title = Une nuit dans le foin
campaign-rest-about = La bande est remise à neuf.
    { $gains }
campaign-recruit = Une recrue
campaign-recruit-title = { $fighter } rejoint la bande
campaign-recruit-about = { $kind }. { $role }
    { $state } · { $arm }
campaign-move = Un nouveau coup
campaign-move-title = { $fighter } apprend « { $move } »
campaign-move-about = { $use ->
    [answer] Si l'ennemi manque de { $margin } ou plus
    *[move] Avec une marge de { $margin } ou plus
    } : { $effect }.
    L'entraînement donne aussi un dé de plus à chaque attaque.
campaign-weapon = Une arme
campaign-weapon-title = Pour { $fighter } : { $weapon }
campaign-weapon-about = Avec elle : { $new }.
    Jusqu'ici : { $old }.
campaign-saved = Le grenier est sauvé
campaign-ending = Revoir la fin
campaign-end = Fin
campaign-tally = Difficulté : { $difficulty } · Défaites : { $defeats } · Replis : { $retreats }
campaign-take = Choisir
campaign-nobody-dies = Dans cette histoire, qui tombe, même laissé pour mort, est emporté et se battra encore.
campaign-may-fall-back = Battue deux fois de suite, la bande peut se replier, depuis la carte : un repos complet, et des orques plus affamés.
campaign-rest-wounded = Blessures guéries : { $count }
campaign-rest-endurance = Endurance +{ $count }
campaign-rest-hope = Espoir +{ $count }
campaign-rest-handfuls = Millet +{ $count }
campaign-rest-draughts = Potions +{ $count }
