demo-heading = Démo : { $rules }
demo-spoilt = Un coup annoncé est déjoué
demo-spoilt-about = { $told } L'autre camp l'a vu venir, et a pris les devants.
demo-next = Bataille suivante
demo-leave = Quitter la démo
