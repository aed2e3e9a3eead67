## Erreurs sur la ligne de commande

cli-unknown-command = La commande « { $name } » n'existe pas. Essayez : { $nearest }.
cli-unknown-option = L'option { $name } n'existe pas. Essayez : { $nearest }.
cli-unknown-language = La langue « { $name } » n'est pas disponible. --lang accepte : { $known }.
cli-missing = Il manque { $name }.
cli-extra = Trop d'arguments : { $words }. Un nom qui contient des espaces se met entre guillemets, et une liste ne prend pas d'espace après ses virgules.
cli-needs-value = { $name } attend une valeur.
cli-takes-no-value = { $name } ne prend pas de valeur.
cli-not-whole = { $name } doit être un nombre entier, et non « { $value } ».
cli-too-small = { $name } doit valoir au moins { $least }, et non { $value }.
cli-too-large = { $name } doit valoir au plus { $most }, et non { $value }.
cli-see-help = Pour en savoir plus : { $command } --help
cli-warning = Attention : { $text }

## Outputs

cli-output-is-input = ce fichier est lu par la commande ou appartient au jeu, et serait écrasé. Choisissez un autre nom.
cli-output-twice = ce fichier est nommé pour deux sorties, et l'une écraserait l'autre.
cli-output-is-device = Windows réserve ce nom à un périphérique. Choisissez-en un autre.
cli-output-unwritable = Impossible d'écrire sur la sortie standard ({ $detail }).

## run et replay

cli-seed-drawn = Graine { $seed }. Ajoutez --seed { $seed } pour revoir ce combat.
cli-record-verifies = { $file } : l'enregistrement est conforme.
cli-campaign-run = Graine { $seed } : { $end ->
        [won] gagnée
       *[lost] perdue à « { $battle } »
    }. Défaites { $defeats }, disparus { $fallen }, score { $score }.
cli-campaign-total = { $policy } en termine { $won } sur { $runs } : { $share } (intervalle à 95 % : de { $low } à { $high }).

cli-chance = { $when ->
        [start] Au départ
        [volley] Pendant les volées
       *[round] Au tour { $round }
    }, le camp « { $side } » a environ { $chance } de chances de gagner.
cli-chance-interval = 9 fois sur 10, la vraie valeur est entre { $low } et { $high }, si les deux camps jouent comme l'IA { $policy }. Un nul compte pour moitié.
cli-chance-measure = Ce n'est qu'une estimation rapide. Pour la mesurer, lancez millet sim sur le niveau, avec { $policy } des deux côtés et --no-swap.
cli-chance-over = La bataille est finie : le score du camp « { $side } » est de { $chance }.
cli-chance-record-changed = un enregistrement est déjà joué : --rules et --set ne peuvent pas le modifier

## roll

cli-roll = { $roll } : { $quality }.
cli-roll-chance = Chances de succès : { $percent } ({ $exact }).
cli-faces-count = --faces attend { $needed } { $needed ->
        [one] face
       *[other] faces
    }, et non { $given } : le dé du destin, puis { $dice } { $dice ->
        [one] dé
       *[other] dés
    } de maîtrise.
cli-faces-fate = Le dé du destin ne peut pas donner « { $face } » : indiquez 1 à 10, 11 pour le Crâne ou 12 pour l'Étoile.
cli-faces-mastery = Un dé de maîtrise ne peut pas donner « { $face } » : indiquez 1 à 6.

## odds

cli-odds = { $attacker } ({ $weapon }) contre { $target }, règles { $rules }.
cli-odds-reach = La cible a de l'allonge : il faut une marge de { $reach } pour toucher.
cli-odds-hit = Toucher
cli-odds-move = Coup : { $move } ({ $threshold })
cli-odds-answer = Réponse : { $move } ({ $threshold })
cli-odds-wound = Blesser
cli-odds-fall = Abattre la cible
cli-odds-loss = Perte moyenne d'Endurance
cli-odds-life = Perte moyenne de Vie
cli-odds-breath = Perte moyenne de Souffle
cli-odds-not-in-rules = { $option } n'existe pas dans les règles { $rules }. Retirez cette option, ou changez de règles avec --rules.
cli-odds-not-in-volley = { $option } ne va pas avec --volley : une volée n'a ni position, ni coup spécial, ni réponse.
cli-odds-same-side = { $attacker } et { $target } sont du même camp : on n'attaque qu'un ennemi.
cli-odds-not-standing = { $fighter } n'est pas debout au début de ce niveau.
cli-odds-no-ranged = { $fighter } n'a pas d'arme à distance, et ne peut donc ni tirer ni prendre la position Arrière.
cli-odds-stanceless = { $fighter } est d'un camp sans positions : c'est Exposée, ou Arrière pour tirer.
cli-odds-shift = { $fighter } peut accélérer ou ralentir de { $most } au plus, son niveau dans la compétence de l'arme.
cli-odds-no-answer = Un trait de { $fighter } lui interdit toute réponse.
cli-odds-answer-to-shot = { $fighter } ne peut pas répondre à un tir.
cli-odds-answer-in-stance = { $fighter } ne peut pas répondre en position { $stance }.
cli-odds-not-a-move = { $move } ne peut être qu'une réponse, en défense.
cli-odds-not-an-answer = { $move } ne peut pas servir de réponse.
cli-odds-unlearnt = { $fighter } ne connaît pas le coup { $move }.
cli-odds-barred = { $fighter } ne peut pas annoncer { $move }. { $why }

## check et list

cli-check-level = { $file } : niveau valide (règles { $rules }, { $fighters } combattants).
cli-check-tactic = { $file } : tactique valide.
cli-check-party = { $file } : groupe valide (héros : { $heroes } ; créatures : { $creatures }).
cli-check-house-rules = { $file } : règles maison valides ({ $count }).
cli-check-python = check n'exécute jamais de code Python. Essayez cette IA avec millet run.
cli-list-levels = Niveaux :
cli-list-policies = IA :
cli-list-sizes = { $first } contre { $second }
cli-list-policy = Vient d'un autre paquet.
cli-list-tactic = Un exemple de tactique.
cli-list-lessons = Leçons :
cli-not-a-level = c'est { $sort ->
    [tactic] une tactique
    [lesson] une leçon
    [record] un enregistrement
    *[python] du code Python
    }, alors qu'un niveau est attendu
cli-check-crowded = { $file } : la fenêtre montre au plus { $most } combattants par camp ; ce niveau ne sert donc qu'à run et au labo.
