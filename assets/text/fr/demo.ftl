demo-heading = Démo : { $rules }
demo-next = Bataille suivante
demo-leave = Quitter la démo
