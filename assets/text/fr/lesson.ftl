lesson-fault-order = « { $text } » doit donner un combattant, un deux-points et un choix, comme dans « Garde : attaquer Skarn ».
lesson-fault-face = « { $text } » n'est pas une face de dé. Écrivez un nombre, crâne ou étoile.
lesson-fault-roll = { $fighter } lance ici { $dice }, ce qui ne peut pas donner « { $text } ».
lesson-fault-no-dice = Le combat ne va pas jusque-là : { $fighter } doit d'abord faire un jet, et il ne reste plus de dés.
lesson-fault-never = À ce moment du combat, { $fighter } n'a jamais le choix « { $text } ». Un ordre s'écrit comme « Garde : attaquer Skarn ».
lesson-fault-spare = Personne ne lance jamais les dés « { $text } ».
lesson-fault-count = Pour demander si un événement se produit, ou combien de fois, nommez celui avant lequel le combat s'arrête.
lesson-fault-no-event = Aucun événement « { $event } » ne suit l'étape précédente. Manque-t-il un choix, ou des dés ?
lesson-fault-one-act = Une question demande une et une seule des clés choose, predict et may. Une étape sans question n'a que son texte, say.
lesson-fault-number = Cette question attend un nombre, et « { $text } » n'en est pas un.
lesson-fault-untrue = La leçon répond « { $answer } », mais le combat donne « { $truth } ».
lesson-fault-right = { $text } figure parmi les erreurs, alors que c'est la bonne réponse.
lesson-fault-wrong = Il faut à une question de 1 à { $most } mauvaises réponses, chacune avec son explication.
lesson-fault-not-for-choose = Cette clé sert aux questions, pas à une étape avec choose.
lesson-fault-late = Ce choix se présente avant la fin de l'étape précédente. Inversez les deux étapes.
lesson-checked = { $file } : leçon valide ({ $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }), et le combat confirme chaque réponse.
lesson-answer-yes = Oui
lesson-answer-no = Non
lesson-answer-none = Aucun
lesson-outcome-move = Touché, et le coup spécial réussit
lesson-outcome-hit = Touché, d'un coup simple
lesson-outcome-fended = Tenu à distance par l'allonge
lesson-outcome-miss = Simplement manqué
lesson-outcome-answer = Manqué, et la réponse réussit
lesson-not-that = Vous avez choisi « { $chosen } ». Les règles le permettent, mais cette étape porte sur « { $wanted } ».
lesson-not-them = Cette étape ne concerne que { $fighter }. Les autres ont repris leur place.
lesson-right = Bonne réponse : { $answer }
lesson-chosen = C'est fait : { $answer }
lesson-step = Étape { $number } sur { $steps }
lesson-rule = Règle { $rule }
lesson-ruling = Notre arbitrage
lesson-ruling-about = Cette étape enseigne un choix de notre part, absent des règles d'origine. Le livre des règles précise lequel.
lesson-your-answer = Votre réponse
lesson-dice = Dés de { $fighter }
lesson-continue = Continuer
lesson-back = Revenir
lesson-back-tip = Reprendre l'étape précédente. Touche : Page précédente
lesson-skip = Sauter
lesson-skip-tip = Continuer sans répondre. Touche : Page suivante
lesson-not-quite = Pas tout à fait
lesson-no-question = Pas de question à cette étape.
lesson-finished = Leçon terminée
lesson-skipped = { $skipped ->
        [one] Vous avez sauté une étape
       *[other] Vous avez sauté { $skipped } étapes
    } : la leçon reste à faire.
lesson-slips = { $slips ->
        [0] Tout est juste du premier coup.
        [one] Une étape a demandé un autre essai.
       *[other] { $slips } étapes ont demandé un autre essai.
    }
lesson-next = Leçon suivante
lesson-again = Recommencer la leçon
lesson-own = Les vôtres
lesson-tally = Terminées : { $done } sur { $lessons }. Comptez deux ou trois minutes chacune.
lesson-offer-title = Bienvenue
lesson-offer-campaign = Lancer la campagne
lesson-offer = Vous débutez ? La campagne amène une idée à la fois, et dure environ une heure. Les leçons détaillent les règles dé par dé, et la première dure deux minutes.
lesson-offer-yes = Commencer la leçon
lesson-offer-no = Pas maintenant
lesson-leave = Quitter la leçon
lesson-own-about = Les leçons que vous ou un enseignant placez dans le dossier « lessons ».
