stance-forward = Avancée
stance-open = Exposée
stance-defensive = Défensive
stance-rearward = Arrière
stance-forward-about = On frappe en premier et l'on touche facilement, mais on est touché de même.
stance-open-about = Le juste milieu : on agit après la position Avancée, sans en courir les risques.
stance-defensive-about = On est difficile à toucher, mais on agit tard et l'on touche moins bien.
stance-rearward-about = On tire en dernier, hors d'atteinte tant qu'un allié tient la ligne.
