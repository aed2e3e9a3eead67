goal-title = Objectif
goal-hold-aim = Tenir { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
goal-hold-ruling = Objectif ({ $side }) : avoir encore quelqu'un debout à la fin du tour { $rounds }.
goal-hold-ended = La ligne a tenu.
goal-protect-aim = Protéger { $fighter }
goal-protect-ruling = Objectif ({ $side }) : protéger { $fighter }, dont la chute ferait perdre la bataille.
goal-protect-ended = Il fallait protéger { $fighter } : c'est un échec.
goal-fell-aim = Abattre { $fighter }
goal-fell-ruling = Objectif ({ $side }) : abattre { $fighter }, dont la chute donne la victoire.
goal-fell-ended = { $fighter } tombe, et les autres se dispersent.
goal-left = { $rounds ->
    [one] Tenir : dernier tour
    *[other] Tenir encore { $rounds } tours
    }
goal-fault-needs = clé manquante : un objectif de type { $kind } demande { $keys }
goal-fault-unused = un objectif de type { $kind } n'utilise pas cette clé, seulement { $keys }
