rules-fate = Destin
rules-brawl = Bagarre
rules-skirmish = Escarmouche
rules-fate-about = Un dé du destin et des dés de maîtrise, avec volées, positions, Espoir et blessures.
rules-brawl-about = Dé contre dé, avec Réaction, allonge et coups spéciaux.
rules-skirmish-about = Le jeu complet : volées et positions, coups spéciaux et fourberies.
