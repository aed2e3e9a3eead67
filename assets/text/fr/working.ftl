working-tn = SR : { $sum }
working-roll = Jet : { $sum }
working-attack = Attaque : { $sum }
working-defence = Défense : { $sum }
working-threshold = Seuil : { $sum }
working-margin = Marge : { $sum }
working-loss = Endurance perdue : { $sum }
working-life = Vie perdue : { $sum }
working-breath = Souffle perdu : { $sum }
working-reaction = Réaction : { $sum }
working-struggle = Pour se dégager : { $sum }
working-hold = Pour tenir : { $sum }
working-sum = { $sum } = { $total }
working-lone-term = { $value } ({ $term })
working-term = { $value } ({ $term })
working-margin-defender = Marge du défenseur : { $sum }

working-skull = Le Crâne vaut 0.
working-star = L'Étoile vaut 12, et réussit quel que soit le SR.
working-star-opposed = L'Étoile vaut 12, et bat tout autre jet.
working-weary = Épuisement : { $dice } { $count ->
        [one] vaut
       *[other] valent
    } 0.
working-sixes = { $sixes ->
    [1] Un 6 : le succès est supérieur.
    *[other] Deux 6 ou plus : le succès est extraordinaire.
    }
working-reroll = { $fighter } relance un 6 et additionne : { $dice }.
working-hits = La marge est de { $margin }, et il suffit de 0 pour toucher.
working-reach = La marge est de { $margin }, et l'allonge de la cible exige au moins +{ $reach }.
working-reach-star = L'Étoile touche quelle que soit l'allonge.
working-move-works = Avec { $margin }, l'attaquant atteint le seuil de « { $move } »{ $threshold }.
working-move-fails = Avec { $margin }, l'attaquant n'atteint pas le seuil de « { $move } »{ $threshold }.
working-answer-works = Avec { $margin }, le défenseur atteint le seuil de « { $move } »{ $threshold }.
working-answer-fails = Avec { $margin }, le défenseur n'atteint pas le seuil de « { $move } »{ $threshold }.
working-misses = L'attaque échoue : la marge revient au défenseur.
working-knockback = La moitié de { $loss }, arrondie à l'entier supérieur, fait { $halved } ; la prochaine action est perdue.
working-sixes-wasted = Sur un échec, les 6 ne comptent pas.
working-effect = { $effect } : { $description }
working-reach-terms = Allonge : { $sum }
working-first-stance = Qui n'a pas encore pris de position compte comme étant en position Exposée.
working-tn-reached = Une attaque touche si elle atteint le SR, ou sur une Étoile.
working-tn-missed = L'attaque n'atteint pas le SR.
