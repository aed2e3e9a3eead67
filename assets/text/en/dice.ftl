dice-skull = Skull
dice-star = Star
dice-against = { $roll } against { $tn }
dice-weary = { $roll } (weary)
