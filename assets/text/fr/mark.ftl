mark-holding = tient sa prise
mark-knocked-back = { $gender ->
        [f] repoussée
       *[m] repoussé
    }
mark-surprised = { $gender ->
        [f] surprise
       *[m] surpris
    }
mark-weary = { $gender ->
        [f] épuisée
       *[m] épuisé
    }
mark-wounded = { $gender ->
        [f] blessée
       *[m] blessé
    }
mark-blinded-about = Attaque et se défend mal, sans réponse possible, jusqu'à la fin du tour suivant.
mark-prone-about = Se défend moins bien, sans réponse possible, et consacre sa prochaine action à se relever.
mark-lamed-about = Se défend moins bien jusqu'à la fin du combat.
mark-disarmed-about = Se bat à mains nues tant qu'une action n'a pas servi à ramasser l'arme.
mark-held-about = Se défend moins bien, ne peut que tenter de se dégager, et doit se rendre à force d'échouer.
mark-holding-about = Maintient sa prise en passant, sans réponse possible.
mark-knocked-back-about = A cédé du terrain pour amortir un coup, et perd sa prochaine action.
mark-surprised-about = Ne fait pas de test d'Art de la guerre et manque la première volée.
mark-weary-about = L'Endurance est sous la Fatigue : les petits dés de maîtrise ne comptent plus.
mark-wounded-about = Tient bon, mais tombera à la prochaine blessure.
