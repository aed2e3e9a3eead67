reason-random = Sur un coup de tête.

# The simple policies. Any tactic may borrow these.
reason-finish-weak = Sus au plus faible.
reason-charge = Frapper en premier, tant pis pour le risque.
reason-close-in = Venir au contact.
reason-wind-up = Qui prend son temps frappe juste.
reason-rearm = Une arme vaut bien une action.
reason-weapon = Ainsi, le coup touche { $target } dans { $chance } % des cas.
reason-weapon-reach = Son allonge de { $reach } tient l'ennemi à distance, et elle touche { $target } dans { $chance } % des cas.
reason-warn-archer = L'alerte permet à { $target } de tirer dès la première volée.
reason-warn = L'alerte donne à { $target } { $chance } % de chances de gagner des dés de bonus.
reason-best-weapon = C'est l'arme qui devrait faire le plus mal.
reason-warn-shooter = Un tireur prévenu peut encore tirer.
reason-warn-strongest = On prévient d'abord le plus fort.
reason-nobody-in-reach = Aucun ennemi n'est à portée.
reason-hit-hard = Frapper le plus fort possible.
reason-hit-back = S'il manque son coup, riposter.
reason-no-finesse = Pas le temps de finasser.
reason-spend-now = À quoi bon garder pour plus tard ?
reason-stand-ground = Pas question de perdre une action à reculer.
reason-silence-archer = Seul un tir peut faire taire leurs tireurs.
reason-stop-strongest = Arrêter le plus fort avant qu'il ne passe.
reason-behind-cover = Tirer à l'abri de la ligne.
reason-end-it = Cela n'a que trop duré.
reason-hold-line = Tenir la ligne.
reason-on-guard = Un peu plus vite, pour mieux se garder.
reason-tend-worst = On ne laisse personne se vider de son sang.
reason-keep-hold = Tenir la prise jusqu'à la reddition.
reason-blunt-attack = Un ennemi qui ne frappe plus ne blesse personne.
reason-measured-blow = Le meilleur coup à disposition.
reason-punish-miss = Faire payer un coup trop large.
reason-protect = Tout plutôt qu'une blessure.
reason-to-spare = Il y en a de reste.
reason-save-for-wounds = À garder contre une blessure.
reason-finishing-blow = Ce coup peut en finir.
reason-give-ground = Mieux vaut reculer que tomber.
reason-soften = Un coup trop lourd pour l'encaisser en entier.
reason-room-for-tricks = Ruser demande du sang-froid.
reason-throw-first = Lancer avant les autres.
reason-gang-up = Tous sur celui qui n'y voit plus !
reason-blind-strongest = C'est le plus fort d'entre eux qu'il faut aveugler.
reason-exploit-blind = Un ennemi aveuglé est sans défense.
reason-in-the-eyes = Une poignée dans les yeux !
reason-hobble = Un ennemi qui boite est une proie pour tous.
reason-hit-first = Abattre celui-là avant qu'il ne frappe.
reason-left-alone = Aucun coup ne vient par ici.
reason-spoil-worst = Déjouer le pire coup avant qu'il ne tombe.
reason-out-of-the-way = Trop mal en point pour s'offrir à ce coup.
reason-use-the-place = Profiter du lieu avant eux.
reason-draw-blow = Par ici ! Plutôt moi qu'un ami.
reason-make-opening = Ouvrir sa garde pour le suivant.
reason-use-opening = Sa garde est ouverte : c'est le moment !
reason-strip-armour = Il faut lui ôter cette armure.
reason-let-bleed = Une entaille, et le temps fera le reste.
reason-lie-low = On ne frappe pas un mort.
reason-make-trick-work = Il ne faut pas gâcher la poignée.
reason-save-for-tricks = À garder pour jeter une poignée.

# The tactician and the master.
reason-stance-forward = Frapper tôt : { $chance } % de chances de toucher { $target }, qui touche à { $risk } % en retour.
reason-stance-open = L'équilibre : { $chance } % de chances de toucher { $target }, qui touche à { $risk } % en retour.
reason-stance-defensive = Prudence : { $target } touche à { $risk } %, contre { $chance } % en retour.
reason-stance-rearward = À l'abri du corps à corps tant que la ligne tient, et { $chance } % de chances de toucher { $target }.
reason-stance-hurry = Agir plus tôt et mieux se garder : { $target } touche à { $risk } %, contre { $chance } % en retour.
reason-stance-delay = Prendre le temps de viser : { $chance } % de chances de toucher { $target }, qui touche à { $risk } % en retour.
reason-stance-steady = Garder l'allure : { $chance } % de chances de toucher { $target }, qui touche à { $risk } % en retour.
reason-hold = Garder la prise : { $target } perd une action et peut être { $target_gender ->
        [f] maîtrisée
       *[m] maîtrisé
    }.
reason-too-risky = La réponse coûterait plus cher que l'attaque ne rapporterait.
reason-tend = Rendre { $gain } en Endurance à { $target } vaut mieux qu'une attaque, pour l'instant.
reason-wake = Une potion ramène { $target } au combat.
reason-drop = Même un coup simple a { $chance } % de chances d'abattre { $target }.
reason-drop-first = { $target } n'a pas encore agi, et même un coup simple a { $chance } % de chances de l'abattre.
reason-target = { $target } est la meilleure cible : { $chance } % de chances de toucher, et { $points ->
        [one] { $points } point restant
       *[other] { $points } points restants
    }.
reason-target-blinded = { $target } est { $target_gender ->
        [f] aveuglée
       *[m] aveuglé
    } : { $chance } % de chances de toucher, sans réponse.
reason-target-held = { $target } est { $target_gender ->
        [f] immobilisée
       *[m] immobilisé
    } : { $chance } % de chances de toucher, sans réponse.
reason-target-prone = { $target } est à terre : { $chance } % de chances de toucher, sans réponse.
reason-looked-ahead = Rejoué maintes fois, le combat tourne mieux après une attaque contre { $target }.
reason-no-move = Aucun coup spécial ne servirait ici.
reason-no-answer = Aucune réponse ne servirait ici.
reason-nothing-to-lose = Un coup spécial manqué laisse toujours le coup simple.
reason-keep-handful = Garder { $left ->
        [one] la dernière poignée
       *[other] les { $left } poignées
    } pour une meilleure occasion.
reason-move-extra = { $move } : { $chance } % de chances d'une seconde attaque.
reason-move-fall = { $move } : les chances d'abattre { $target } passent de { $plain } % à { $chance } %.
reason-move-wound = { $move } : les chances de blesser { $target } passent de { $plain } % à { $chance } %.
reason-move-loss = { $move } : { $chance } % de chances d'ôter { $gain } de plus en Endurance.
reason-move-life = { $move } : { $chance } % de chances d'ôter { $gain } de plus en Vie.
reason-move-breath = { $move } : { $chance } % de chances d'ôter { $gain } de plus en Souffle.
reason-inflict-blinded = { $chance } % de chances d'aveugler { $target }, qui toucherait peu et se garderait mal.
reason-inflict-prone = { $chance } % de chances de renverser { $target }, qui perdrait une action à se relever.
reason-inflict-lamed = { $chance } % de chances d'estropier { $target }, qui se garderait mal jusqu'à la fin.
reason-inflict-disarmed = { $chance } % de chances de désarmer { $target }, qui perdrait une action ou son arme.
reason-inflict-held = { $chance } % de chances de saisir { $target }, qui perdrait une action, voire le combat.
reason-counter = { $chance } % de chances d'une attaque gratuite contre { $target }.
reason-die-hit = Le dé porte les chances de toucher de { $plain } % à { $chance } %.
reason-die-move = Le dé porte les chances du coup spécial de { $plain } % à { $chance } %.
reason-die-wound = Le dé ramène le risque de blessure de { $plain } % à { $chance } %.
reason-keep-die = Garder le dé pour un jet plus important : ici, il ne fait passer les chances que de { $plain } % à { $chance } %.
reason-keep-hope = Garder { $left ->
        [one] le dernier point
       *[other] les { $left } points
    } d'Espoir pour un jet plus important.
reason-hope-deny = L'Espoir prive l'ennemi de sa réponse.
reason-hope-wound = L'Espoir évite la blessure.
reason-hope-stay-up = Cette blessure mettrait hors de combat : l'Espoir l'évite.
reason-hope-move = L'Espoir fait réussir le coup spécial : { $move }.
reason-hope-hit = L'Espoir change un échec en un coup qui coûte { $loss } à { $target }.
reason-hope-drop = L'Espoir change un échec en un coup qui coûte { $loss } à { $target } : tout ce qui lui reste.
reason-falls-anyway = Même la moitié de ce coup est de trop.
reason-keep-action = La prochaine action vaut mieux que d'épargner { $saved } en Endurance.
reason-knockback = Épargner { $saved } en Endurance vaut bien une action.
reason-knockback-fresh = Reculer épargne { $saved } en Endurance et évite l'épuisement.
reason-knockback-stay-up = Seul le recul permet de rester debout, avec { $left } en Endurance.
reason-vital = Si cette cible tombe, la bataille est gagnée.
reason-inflict-effect = { $chance } % de chances d'infliger « { $effect } » à { $target }.
reason-target-effect = { $target } subit « { $effect } » : { $chance } % de chances de toucher, sans réponse possible.
reason-spoil = { $target } va frapper { $ally } : { $chance } % de chances de toucher d'abord.
reason-become-effect = { $chance } % de chances de prendre l'état « { $effect } », à l'abri des coups.
