campaign-title = Le grain de l'hiver
campaign-easy = Facile
campaign-normal = Normal
campaign-hard = Difficile
campaign-march = En avant
campaign-onward = Continuer
campaign-to-map = Retour à la carte
campaign-present = Revenir au présent
campaign-open-elsewhere = La campagne est ouverte dans une autre fenêtre. Quittez-la là-bas pour la reprendre ici.
campaign-practice = C'est un entraînement : il ne compte pas dans la campagne.
campaign-band = La bande
campaign-anew = Nouvelle campagne
campaign-anew-ask = Une nouvelle campagne remplace celle-ci, avec sa bande et sa bataille en cours.
campaign-give-up = Abandonner
campaign-fall-back = Se replier
campaign-fall-back-ask = La bande se cache et se repose tout à fait, pendant que les orques épuisent leurs vivres : ils seront plus faibles dans cette bataille, et davantage à chaque repli. La fin fera le compte de vos replis.
campaign-defeats = { $defeats ->
        [one] { $defeats } défaite
       *[other] { $defeats } défaites
    }
campaign-hungry = orques affamés
campaign-edge = taille { $edge }
campaign-reach = allonge { $reach }
campaign-no-ranged = aucune arme de tir
campaign-rest = Un repos
campaign-rest-title = Une nuit dans le foin
campaign-recruit = Une recrue
campaign-move = Un nouveau coup
campaign-weapon = Une arme
campaign-move-stun = Un coup lourd, qui use l'ennemi sans l'empêcher d'agir.
campaign-move-about = { $use ->
    [answer] Avec une marge de +{ $margin } en défense
    *[move] Avec une marge de +{ $margin }
    } : { $effect }.
    L'entraînement donne aussi un dé de plus à chaque attaque.
campaign-saved = Le grenier est sauvé
campaign-ending = Revoir la fin
campaign-take = Choisir
campaign-take-recruit = Recruter { $gift }
campaign-nobody-dies = Dans cette histoire, qui tombe, même laissé pour mort, est emporté et se battra encore.
campaign-may-fall-back = Battue deux fois de suite, la bande peut se replier, depuis la carte : elle se repose tout à fait, et les orques ont plus faim.
campaign-rest-wounded = Blessures guéries : { $count }
campaign-rest-endurance = Endurance +{ $count }
campaign-rest-hope = Espoir +{ $count }
campaign-rest-handfuls = Millet +{ $count }
campaign-rest-draughts = Potions +{ $count }

## A new run

campaign-about = Une horde d'orques descend la vallée. Entre elle et le grenier, une poignée de rats, dont un voleur. Choisissez vos chemins, ramassez ce qui traîne, et ramenez-en le plus possible à la maison.
campaign-how-fierce = Quels orques affronterez-vous ?
campaign-easy-about = Mal nourris et étourdis. Personne ne meurt, et l'on réessaie sans fin. Pour l'histoire.
campaign-normal-about = Ils pèsent chaque coup. Chaque défaite coûte l'un des trois sacs, et les morts le restent.
campaign-hard-about = Bien nourris, ils voient loin. Toujours trois sacs, et un meilleur score.
campaign-founders-watch = Le guet
campaign-founders-watch-about = Un bouclier, un épieu, une fronde et un voleur : de quoi répondre à presque tout.
campaign-founders-poachers = Les braconniers
campaign-founders-poachers-about = Cinq, et tous fragiles. Aveuglez et lapidez avant de prendre un coup.
campaign-founders-threshers = Les batteurs
campaign-founders-threshers-about = Trois seulement : deux fléaux, deux talismans, pas de fronde. Chacun compte.
campaign-locked = Sauvez une fois le grenier pour mener cette bande.
campaign-seed = Graine
campaign-seed-any = au hasard, ou tapez-la

## The map

campaign-stop = Étape { $number } sur { $stops }
campaign-pick-road = Choisissez un chemin
campaign-sacks = Sacs au grenier : { $sacks }
campaign-sacks-about = Une défaite en coûte un, tout comme tirer Queue-Tranchée d'affaire s'il est tué. La campagne s'achève avec le dernier.
campaign-road-story = L'histoire
campaign-road-story-about = Impossible de contourner cette bataille.
campaign-road-fight = Un combat
campaign-road-fight-about = Gagnez, et choisissez une récompense parmi deux.
campaign-road-hard = Un rude combat
campaign-road-hard-about = Plus d'ennemis, et leur chef porte un talisman. Gagnez, et choisissez deux récompenses parmi trois.
campaign-road-duel = Un duel
campaign-road-duel-about = Queue-Tranchée se bat seul, aux règles Bagarre, pour deux récompenses sur trois.
campaign-road-rest = Un repos
campaign-road-rest-about = Guérit toutes les blessures et refait les provisions, sans récompense. Les orques évités rallient les deux derniers chefs.
campaign-road-scene = Une rencontre
campaign-road-scene-about = Pas de combat, mais tout a son prix. Les orques évités rallient les deux derniers chefs.
campaign-goal = Tous les vaincre
campaign-then-rest = Après une victoire ici, la bande se repose tout à fait.
campaign-recovered = Une victoire rend aux rats les trois quarts de l'Endurance qui leur manque. Blessures, Espoir et provisions attendent un repos.
campaign-rested = La bande s'est reposée tout à fait.
campaign-strength = { $foes } ennemis, Endurance { $endurance }
campaign-alone = Queue-Tranchée seul, aux règles Bagarre
campaign-prize = { $picks ->
        [all] À vous :
        [one] Une récompense au choix :
       *[other] { $picks } récompenses au choix :
    }
campaign-other-road = Retour au carrefour
campaign-rest-road = Ni combat ni récompense. Un rat blessé tombe à la blessure suivante, et peut en mourir.
campaign-stragglers-warning = Les orques évités rallient les derniers chefs : +{ $share }
campaign-stragglers-in-full = Les orques évités ici rallient leurs chefs : chaque ennemi aura { $share } d'Endurance en plus { $count ->
        [one] au dernier combat
       *[other] aux combats de chefs, dès l'étape { $first }
    }.
campaign-stragglers = Derniers chefs : +{ $share } d'Endurance
campaign-rest-about = La bande repart fraîche et dispose.
campaign-rest-needless = La bande est déjà en pleine forme.
campaign-take-rest = Se reposer ici
campaign-take-rest-ask = Les autres chemins, et leurs récompenses, seront derrière vous. { $stragglers }
    { $gains }

## Before and after a battle

campaign-cover = Approcher à couvert
campaign-cover-about = Leurs flèches partent d'abord, et peuvent abattre un rat. À couvert, aucune volée, mais chaque rat y laisse { $cost } points d'Endurance.
campaign-learn = Apprendre les règles (encore { $lessons })
campaign-lab = Étudier au laboratoire
campaign-lab-saved = Cette bataille, avec votre bande, est désormais votre niveau « { $level } ».
campaign-give-up-ask = { $sacks ->
        [all] Cela compte comme une défaite. La bande pourra réessayer telle qu'elle était avant la bataille, avec de nouveaux dés.
        [0] Cela coûte le dernier sac du grenier, et met fin à la campagne.
       *[other] Cela coûte un sac, comme une défaite : il en restera { $sacks }. Les survivants s'échappent, et pourront réessayer.
    }
campaign-sack-lost = { $sacks ->
        [0] Le dernier sac est perdu.
        [one] Il ne reste qu'un sac au grenier.
       *[other] Il reste { $sacks } sacs au grenier.
    }
campaign-farewell = Adieu
campaign-close-call = De justesse
campaign-killed = { $fighter } est { $fighter_gender ->
        [f] tombée
       *[m] tombé
    } face à { $killer }, dans « { $battle } ».
campaign-dragged = { $killer } a laissé { $fighter } pour mort, dans « { $battle } ».
campaign-dragged-about = On le tire de là, pendant que les orques filent avec un sac.
campaign-record = Ennemis abattus : { $felled }. { $charms ->
        [0] La bande repart.
       *[other] La bande ramasse ses talismans, et repart.
    }

## Rewards and the band

campaign-charm = Un talisman
campaign-choose = { $picks ->
        [one] Choisir une récompense
       *[other] Choisir { $picks } récompenses
    }
campaign-damage = dégâts { $damage }
campaign-weapon-about = { $hand ->
        [ranged] Pour tirer de l'arrière
       *[weapon] Pour le corps à corps
    } : { $facts }. Qui la prend la manie avec au moins 3 dés.
campaign-who-first = Choisissez une carte ci-dessus. Voici la bande :
campaign-who-charm = Qui le porte ? Il pourra changer de pattes entre deux batailles.
campaign-who-move = Qui l'apprend ? C'est pour de bon.
campaign-who-weapon = Qui la prend ? C'est pour de bon.
campaign-who-recruit = { $gift } se joindra à ces rats.
campaign-who-rest = Toute la bande en profite.
campaign-cannot-charm = En porte déjà deux
campaign-cannot-move = Le connaît, ou ne peut l'apprendre
campaign-until-now = Jusqu'ici : { $weapon }
campaign-to-satchel = Dans la besace
campaign-leave-prize = Laisser le reste
campaign-leave-prize-ask = La bande repart sans ce qu'elle n'a pas pris.
campaign-satchel = Besace
campaign-no-charm = place pour un talisman
campaign-band-moving = Pour déplacer un talisman, choisissez-le, puis sa place. Une victoire rend de l'Endurance ; blessures, Espoir et provisions attendent un repos.
campaign-band-held = Choisissez sa nouvelle place : sur un rat, ou dans la besace.
campaign-band-carried = Les talismans ne changent de pattes qu'entre deux batailles.

## The end

campaign-lost = Le grenier est perdu
campaign-road-taken = Le chemin parcouru
campaign-the-fallen = Les disparus
campaign-none-fallen = Tout le monde est rentré.
campaign-score-victories = Victoires
campaign-score-granary = Grenier sauvé
campaign-score-sacks = Sacs restants
campaign-score-fallen = Disparus
campaign-score-defeats = Défaites
campaign-score-best = Meilleur score
campaign-best = Palmarès
campaign-best-score = Score
campaign-best-end = Grenier
campaign-best-difficulty = Difficulté
campaign-best-band = Bande
campaign-best-victories = Victoires
campaign-best-fallen = Disparus
campaign-best-seed = Graine
campaign-best-won = sauvé
campaign-best-lost = perdu
campaign-unlocked = Deux autres bandes vous attendent
