working-tn = SR { $total } = { $sum }
working-roll = Jet { $total } = { $sum }
working-attack = Attaque { $total } = { $sum }
working-defence = Défense { $total } = { $sum }
working-threshold = Seuil { $total } = { $sum }
working-margin = Marge { $total } = { $sum }
working-loss = Perte { $total } = { $sum }
working-life = Vie perdue { $total } = { $sum }
working-breath = Souffle perdu { $total } = { $sum }
working-reaction = Réaction { $total } = { $sum }
working-struggle = Pour se dégager { $total } = { $sum }
working-hold = Pour tenir { $total } = { $sum }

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
working-hits = Marge { $margin } : il faut 0 ou plus pour toucher.
working-reach = Marge { $margin } : il faut { $reach } ou plus pour toucher, l'allonge de la cible.
working-reach-star = L'Étoile touche quelle que soit l'allonge.
working-move-works = La marge de { $margin } atteint le seuil de « { $move } »{ $threshold }.
working-move-fails = La marge de { $margin } n'atteint pas le seuil de « { $move } »{ $threshold }.
working-answer-works = Un échec de { $short } atteint le seuil de « { $move } »{ $threshold }.
working-answer-fails = Un échec de { $short } n'atteint pas le seuil de « { $move } »{ $threshold }.
working-knockback = La moitié de { $loss }, arrondie au supérieur, fait { $halved } ; la prochaine action est perdue.
working-sixes-wasted = Sous le SR, un 6 ne donne aucune qualité.
working-effect = { $effect } : { $description }
working-reach-terms = Allonge { $total } = { $sum }
