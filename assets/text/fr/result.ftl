result-victory = Victoire !
result-defeat = Défaite
result-draw = Match nul
result-over = La bataille est finie
result-show = Voir le bilan
result-again = Refaire la bataille
result-review = Revoir la bataille
result-hits = Touches
result-hits-about = Les attaques qui ont touché, sur celles portées.
result-dealt = Infligé
result-dealt-about = Les dégâts infligés aux ennemis.
result-taken = Subi
result-taken-about = Les dégâts subis.
result-felled = Abattus
result-felled-about = Les ennemis mis hors de combat.
result-foes-blinded = { $count ->
        [one] { $count } ennemi aveuglé
       *[other] { $count } ennemis aveuglés
    }
result-wounds-dealt = { $count ->
        [one] { $count } blessure infligée
       *[other] { $count } blessures infligées
    }
result-endurance-restored = Endurance rendue : { $count }
result-moves-worked = { $count ->
        [one] { $count } coup spécial
       *[other] { $count } coups spéciaux
    }
result-answers-worked = { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
