dice-skull = Crâne
dice-star = Étoile
dice-against = { $roll } contre { $tn }
dice-weary = { $roll } (épuisement)
