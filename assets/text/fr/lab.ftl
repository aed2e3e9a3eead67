## What was fought

lab-brand = Millet & Steel · Le laboratoire
lab-against = { $a } contre { $b }
lab-comparison = { $a } (camp { $side }) contre { $b }
lab-tournament = Un tournoi de { $count } IA
lab-fought =
    { $battles ->
        [one] { $battles } bataille
       *[other] { $battles } batailles
    }, à partir de la graine { $seed }
lab-fought-swapped =
    { $battles ->
        [one] { $battles } bataille
       *[other] { $battles } batailles
    }, par paires en changeant de camp, à partir de la graine { $seed }
lab-levels = { $count } niveaux
lab-side-1 = n° 1
lab-side-2 = n° 2
lab-each-side = n° 1, puis n° 2
lab-policy-a = IA A
lab-count = { $number }
lab-quoted = « { $text } »
lab-range = { $low } à { $high }
lab-as-side = camp { $side }
lab-the-side = Camp { $side } (quel que soit son chef)
lab-both-sides = dans les deux camps
lab-as-it-is = le niveau tel quel
lab-with-changes = le niveau modifié
lab-as-answer = en réponse
lab-won-by = Victoires de { $who }

## Verdicts

lab-nothing-yet = Aucune graine n'a été jouée jusqu'au bout : il n'y a rien à en dire.
lab-verdict-better = { $a } fait mieux que { $b }, avec un score de { $score } (intervalle à 95 % : { $interval }).
lab-verdict-ahead = { $a } (camp { $side }) l'emporte sur { $b }, avec un score de { $score } (intervalle à 95 % : { $interval }).
lab-verdict-close = Trop serré pour conclure : { $a } obtient { $score } contre { $b } (intervalle à 95 % : { $interval }).
lab-verdict-variant-better = { $a } fait mieux que { $b } : écart de { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-variant-worse = { $a } fait moins bien que { $b } : écart de { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-variant-close = Trop serré pour conclure entre { $a } et { $b } : écart de { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-set-better = La modification profite au camp { $side } : écart de { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-set-worse = La modification nuit au camp { $side } : écart de { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-set-close = Trop serré pour conclure : pour le camp { $side }, l'écart est de { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-sweep = { $who } : le score passe de { $start } à { $end } quand { $key } va de { $first } à { $last }, soit { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-flat = { $who } : trop serré pour conclure entre { $start } quand { $key } vaut { $first }, et { $end } pour { $last }, soit { $points } pt (intervalle à 95 % : { $interval }).
lab-verdict-champion = { $a } remporte le tournoi avec { $score }, nettement devant { $b } avec { $second } : écart de { $points } pt, à graine égale (intervalle à 95 % : { $interval }).
lab-verdict-no-champion = Trop serré pour conclure en tête : { $a } obtient { $score } et { $b } { $second }, soit un écart de { $points } pt, à graine égale (intervalle à 95 % : { $interval }).
lab-verdict-best-value = La meilleure de ces valeurs est { $setting }, avec { $score }. Le meilleur score est toujours un peu flatté : millet tune le vérifie sur des graines neuves.
lab-verdict-reversal = Tout dépend du niveau. Pour { $who }, avantage sur : { $better } ; désavantage sur : { $worse }.
lab-note-interrupted = Interruption : voici les résultats obtenus jusqu'ici.
lab-note-one-side = Les camps n'ont pas été échangés : le score mesure le camp autant que l'IA.
lab-note-settled = Arrêt une fois établi qu'il y a un vainqueur, ou un écart en points inférieur à { $margin }. Les intervalles tiennent compte des examens répétés.
lab-note-unsettled = Arrêt avant d'avoir établi qu'il y a un vainqueur, ou un écart en points inférieur à { $margin }. Les intervalles tiennent compte des examens répétés.
lab-note-rounded = Chaque graine se joue deux fois : le nombre de batailles est arrondi au nombre pair supérieur.
lab-note-costliest = Le principal reproche du conseiller à { $policy }, pour { $share } du coût — { $habit }.
lab-tune-so-far = Le mieux jusqu'ici : { $setting }
lab-tune-check = La recherche a pris { $battles } batailles. Ce qui suit est mesuré sur des graines qu'elle n'a jamais vues.
lab-tune-unchecked = Interruption : voici les meilleures valeurs trouvées jusqu'ici, sans vérification sur des graines neuves.
lab-tune-unchanged = Aucune autre valeur n'a fait mieux que celles de la tactique.
lab-tune-use = Toute commande l'accepte sous le nom { $policy }, et --out l'écrit dans un fichier.
lab-written = Fichier écrit : { $file }
lab-progress = Combats

## Tables and charts

lab-title-score = Score, avec son intervalle à 95 %
lab-title-score-of = Score de { $who }, avec son intervalle à 95 %
lab-title-gaps = Points gagnés sur { $first }, à graine égale, avec l'intervalle à 95 %
lab-title-by-side = Par camp
lab-title-by-level = Par niveau
lab-title-levels = Niveau par niveau
lab-title-sweep = Score selon la valeur
lab-title-variants = Variantes
lab-title-standings = Classement
lab-title-cross = Tableau croisé
lab-title-lengths = Nombre de tours par bataille : { $rounds } en moyenne
lab-title-stances = Positions
lab-title-moves = Coups spéciaux et réponses
lab-title-tricks = Fourberies
lab-title-tending = Soins
lab-title-habits = Ce qui coûte le plus
lab-title-fighters = Combattants
lab-title-rules = Les règles de la tactique
lab-title-watch = Batailles à regarder
lab-title-matches = Rencontre par rencontre
lab-note-cross = Score de la ligne contre la colonne. « ? » signale un résultat trop serré pour conclure.
lab-note-gaps-by-level = Le premier chiffre est le score de référence ({ $first }). Les autres sont les points gagnés sur lui.
lab-note-sweep-by-level = { $who } : le score pour chaque valeur de { $key }, et l'écart en points de la première à la dernière.
lab-note-stances = La fréquence de chaque position, et la part des attaques qui touchent, portées ou subies.
lab-note-moves = Combien de fois chacun est annoncé par bataille, et combien de fois il réussit alors.
lab-note-tricks = Poignées, fourberies du combattant et fourberie du lieu : combien de fois chacune est tentée, et combien de fois elle réussit.
lab-note-tending = Qui reçoit les potions, et l'Endurance que chacune rend en moyenne.
lab-note-habits = Le conseiller, tactician, a revu chaque choix des { $battles } premières batailles. Un coût est l'écart qu'il voit entre un choix et le sien, dans l'unité qu'affiche la fenêtre. Ce n'est que son avis : modifiez la règle, et millet compare dira s'il avait raison.
lab-note-fighters = Les dégâts sont une moyenne par bataille où cette IA dirige le combattant.
lab-note-rules = Une règle s'applique quand elle fait le choix. Une interdiction (≠) s'applique quand, sans elle, le choix aurait été autre.
lab-column-wins = Victoires
lab-column-draws = Nuls
lab-column-losses = Défaites
lab-column-score = Score
lab-column-interval = Intervalle à 95 %
lab-column-variant = Variante
lab-column-difference = Écart
lab-column-level = Niveau
lab-column-lead = Avance sur la suivante
lab-column-policy = IA
lab-column-stance = Position
lab-column-taken = Fréquence
lab-column-hits = Touche
lab-column-is-hit = Est touché
lab-column-move = Coup
lab-column-a-battle = Par bataille
lab-column-works = Réussit
lab-column-fighter = Combattant
lab-column-dealt = Dégâts infligés
lab-column-suffered = Dégâts subis
lab-column-stands = Reste debout
lab-column-patient = Patient
lab-column-draughts = Potions
lab-column-restored = Rend
lab-column-parameter = Paramètre
lab-column-range = Plage
lab-column-before = Avant
lab-column-after = Après
lab-column-rule = Règle
lab-column-fired = Appliquée
lab-axis-rounds = Tours
lab-axis-battles = Batailles
lab-notable-typical = Une victoire typique.
lab-notable-closest = Le combat le plus serré.
lab-notable-upset = La plus grosse surprise.
lab-story-draw = Match nul au tour { $rounds }.
lab-story-win =
    { $who } (camp { $side }) gagne au tour { $rounds }, avec { $standing ->
        [one] { $standing } combattant
       *[other] { $standing } combattants
    } debout et { $health } de la santé du camp.
lab-tended-fallen = Un allié à terre
lab-tended-ally = Un allié debout
lab-tended-self = Le soigneur
lab-unused-draughts = Jamais utilisées
lab-unused-handfuls = Poignées jamais lancées
lab-habit = { $decision } : « { $chosen } » plutôt que « { $advised } »
lab-habit-other-attack = { $decision } : le choix de la cible
lab-habit-other-tend = { $decision } : le choix du patient
lab-habit-attack = Attaquer
lab-habit-tend = Soigner
lab-habit-of-rule = { $habit } (règle { $rule })
lab-habit-figures = { $share } du coût · par bataille : { $times } fois, pour un coût de { $cost }
lab-habit-story =
    { $round ->
        [0] Pendant les volées
       *[other] Au tour { $round }
    }, { $fighter } choisit « { $chosen } », là où le conseiller prendrait « { $advised } ».
lab-decision-volley = Volée
lab-decision-stance = Position
lab-decision-shift = Allure
lab-decision-action = Action
lab-decision-move = Coup
lab-decision-answer = Réponse
lab-decision-bonus-die = Dé de bonus
lab-decision-warn = Alerte
lab-decision-weapon = Arme
lab-decision-hope = Espoir
lab-decision-knockback = Recul
lab-method = Une victoire vaut 1 et un nul ½. Les batailles d'une même graine partagent leur chance : les intervalles sont donc calculés sur les graines. Environ 95 sur 100 contiennent la vraie valeur. Le combat le plus serré finit sur le plus petit écart de santé entre les camps ; la surprise est la plus large victoire du plus faible, dans le camp qui lui réussit le moins.

## What went wrong

lab-worker-died-loading = un processus s'est arrêté net en chargeant les IA (code de sortie { $status })
lab-cluster-missing = --cluster a besoin de Dask. Réinstallez le jeu avec son option « cluster », ou ajoutez « dask[distributed] » à son environnement.
lab-cluster-silent = Aucun ordonnanceur Dask ne répond à { $address }. Une adresse a la forme tcp://HÔTE:8786.
lab-cluster-empty = L'ordonnanceur Dask de { $address } n'a aucun processus de calcul.
lab-cluster-lost = L'ordonnanceur Dask de { $address } ne répond plus.
lab-cluster-failed = La grappe de { $address } n'a pas pu combattre. Chaque machine doit avoir les mêmes versions de Python, de Dask et du jeu. { $detail }
lab-cluster-revision = Une machine de la grappe a une autre révision des règles. Installez partout la même version du jeu.
lab-vary-form = --vary attend un nombre à faire varier et de 2 à { $most } valeurs : entières pour le niveau, comme Barley.skills.sword=1..5, Barley.endurance=10..30:5 ou moves.trick.as_move=0,3,6, ou quelconques pour un paramètre de A, comme hurt=20%..60%:10%. Il a reçu « { $text } ».
lab-level-twice = Le niveau « { $name } » figure deux fois dans la liste.
lab-no-level = Aucun niveau n'est nommé. Donnez-en un, plusieurs séparés par des virgules, ou « all ».
lab-vary-of-b = { $name } est un paramètre de B, or --vary fait varier ceux de A : échangez les deux IA.
lab-out-not-toml = { $file } ne se chargerait pas comme une tactique : son nom doit finir par .toml.
lab-vary-until-sure = --vary et --until-sure ne vont pas ensemble : donnez le nombre de batailles par valeur avec -n.
lab-margin-alone = --margin ne sert qu'avec --until-sure.
lab-excel-alone = --excel s'emploie avec --csv FICHIER.csv.
lab-compare-alone = Il n'y a rien à comparer. Donnez au moins deux IA, ou une seule avec un --set.
lab-tournament-alone = Un tournoi demande au moins deux IA.
lab-tournament-twice = { $name } figure deux fois dans le tournoi.

## Help

lab-help-levels = Le nom ou le chemin d'un niveau, plusieurs séparés par des virgules, ou all pour tous ceux du jeu.
lab-help-a = L'IA dont on mesure le score : un nom intégré, une tactique .toml, ou fichier.py:Nom.
lab-help-b = Son adversaire.
lab-help-variants = Les IA à comparer à la première. S'il n'y en a qu'une, le niveau est comparé avec et sans ses --set.
lab-help-entrants = Les IA : des noms intégrés, des tactiques .toml, ou fichier.py:Nom.
lab-help-battles = Le nombre de batailles, par niveau, par variante et par valeur. Par défaut : 1000, ou sans limite avec --until-sure.
lab-help-pairing = Le nombre de batailles de chaque rencontre, sur chaque niveau.
lab-help-seed = La première graine. Une autre donne une série indépendante.
lab-help-jobs = Le nombre de processus qui combattent, sans effet sur les résultats. Par défaut : un par cœur.
lab-help-cluster = Combattre sur la grappe Dask dont l'ordonnanceur est à cette adresse.
lab-help-until-sure = S'arrêter dès qu'il y a un vainqueur, ou un écart sûrement inférieur à la marge. Le verdict est faux au plus 1 fois sur 20.
lab-help-margin = L'écart, en points de score, sous lequel --until-sure répond « trop serré pour conclure ». Par défaut : 3.
lab-help-report = Écrire une page web de graphiques, avec les batailles à regarder.
lab-help-csv = Écrire une ligne par bataille.
lab-help-excel = Écrire le fichier de --csv comme Excel l'attend dans votre langue.
lab-help-no-swap = Laisser A dans le premier camp, au lieu de jouer chaque graine des deux côtés.
lab-help-vary = Faire varier un nombre du niveau, comme Barley.skills.sword=1..5 ou moves.trick.as_move=0,3,6, ou un paramètre de A, comme hurt=20%..60%:10%. Le nom seul d'un paramètre parcourt toute sa plage.
lab-help-side = Le camp que dirigent les variantes.
lab-help-tactic = Une tactique qui a des paramètres : un nom ou un fichier .toml.
lab-help-tune-side = Le camp qu'elle dirige. Par défaut : chacun à son tour.
lab-help-out = Récrire la tactique dans ce fichier .toml, avec les valeurs trouvées.
lab-help-tune-battles = Le nombre de batailles par niveau pour les meilleures candidates, puis pour la vérification. Par défaut : 400, réparties entre les niveaux.
lab-help-against = Leur adversaire.
lab-note-idle = { $policy } : { $count ->
    [one] la règle { $rules } n'a
    *[other] les règles { $rules } n'ont
    } jamais servi. Soit les conditions n'ont jamais été réunies, soit l'option n'a jamais été permise.
lab-note-no-effect = Toutes les variantes ont les mêmes victoires et le même nombre d'attaques : ce qui les distingue ne semble jouer aucun rôle ici.
lab-note-few = Si peu de batailles ne montrent que les écarts les plus grands. Demandez-en plus avec -n.
lab-column-declared = Annonces
lab-vary-twice = --vary ne fait varier qu'un nombre à la fois. Fixez un nombre du niveau avec --set, et un paramètre comme dans mine.toml:hurt=30%.
