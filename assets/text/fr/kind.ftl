kind-thief = { $gender ->
        [f] Voleuse
       *[m] Voleur
    }
kind-guard = Garde
kind-spear-rat = { $gender ->
        [f] Lancière
       *[m] Lancier
    }
kind-slinger = { $gender ->
        [f] Frondeuse
       *[m] Frondeur
    }
kind-healer = { $gender ->
        [f] Guérisseuse
       *[m] Guérisseur
    }
kind-grainenchef = Grainenchef
kind-rabble = Piétaille
kind-orc-archer = { $gender ->
        [f] Archère orque
       *[m] Archer orque
    }
kind-shield-bearer = Porte-bouclier
kind-pike-orc = { $gender ->
        [f] Piquière orque
       *[m] Piquier orque
    }
kind-sneak = { $gender ->
        [f] Sournoise
       *[m] Sournois
    }
kind-drummer = Tambour
kind-netter = Rétiaire
kind-beast = Sanglier de guerre
kind-chieftain = { $gender ->
        [f] Cheffe de guerre
       *[m] Chef de guerre
    }
kind-thief-role = Aveugle un ennemi, puis le poignarde tant qu'il ne peut répondre.
kind-guard-role = Tient la ligne derrière un bouton, et punit chaque coup manqué.
kind-spear-rat-role = Tient l'ennemi au bout d'une longue pointe.
kind-slinger-role = Fragile au contact, vise les têtes et les mains depuis l'arrière.
kind-healer-role = Porte les potions qui remettent les siens sur pied.
kind-grainenchef-role = Mène les rats, et leur vaut des dés de bonus.
kind-rabble-role = Vient en nombre, et tombe à la première blessure.
kind-orc-archer-role = Blesse de loin avec un arc puissant.
kind-shield-bearer-role = Un mur contre les flèches, qui rend les coups.
kind-pike-orc-role = Son allonge laisse passer bien peu de coups.
kind-sneak-role = Jette de la cendre, puis saute à la gorge.
kind-drummer-role = Entraîne les autres, tant qu'il n'est ni abattu, ni aveuglé, ni à terre.
kind-netter-role = Prend au filet qui n'est pas en Défensive, ce qui coûte une action.
kind-beast-role = Frappé avant son tour, il rend le coup bien plus fort.
kind-chieftain-role = Un colosse dur à renverser, dont les coups décident d'un combat.
