coach-chances = Chances
coach-bar = Les chances de victoire de chaque camp
coach-reckoning = Calcul en cours…
coach-to-win = victoire, ±{ $give }
coach-assumes = Les estimations supposent qu'à partir de chaque instant, les deux camps jouent comme l'IA { $policy }.
coach-rough = Celle-ci est juste à { $give } points près environ, au moins 9 fois sur 10.
coach-review = Les dés ou les choix ?
coach-graph = Chances de victoire du camp « { $side } », avec leur incertitude
coach-across = la bataille, du premier dé au dernier
coach-other-side = Analyser : { $side }
coach-start = Au départ : { $chance } (±{ $give })
coach-points = { $points } { $count ->
        [one] point
       *[other] points
    } (±{ $give })
coach-dice = Les dés : { $change }
coach-own-choices = Les choix de ce camp : { $change }
coach-other-choices = Ceux de l'autre : { $change }
coach-as-advised = tous ceux du conseiller
coach-within-noise = { $text }, trop peu pour conclure
coach-sharpening = Calcul en cours
coach-costliest = Les choix les plus coûteux
coach-faultless = Le conseiller aurait fait chacun de ces choix.
coach-choice = { $when } · { $fighter } : { $option }
coach-cost = Coût : environ { $points } points de chances de victoire (±{ $give }).
coach-made-attack = L'attaque choisie avait { $chance } de chances de toucher.
coach-made-move = Le coup choisi avait { $chance } de chances de réussir.
coach-no-mistake = Pas une erreur : écart trop faible pour conclure (±{ $give }).
coach-failed = L'analyse a dû s'arrêter : { $cause }
coach-round = T{ $number }
coach-costs-about = Ceux de ce camp seul, chacun comparé au choix du conseiller.
