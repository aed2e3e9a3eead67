menu-play = Bataille
menu-watch = Regarder l'IA
menu-recent = Batailles récentes
menu-settings = Réglages
menu-quit = Quitter
menu-start = Au combat !
menu-back = Retour
menu-ok = D'accord
menu-notice = À savoir
menu-resume = Retour à la bataille
menu-log = Tout le journal
menu-leave = Quitter la bataille
menu-seed = Graine { $seed }
menu-side = Votre camp
menu-opponent = Adversaire
menu-rules = Règles
menu-gentle = Tranquille : { $policy }
menu-easy = Facile : { $policy }
menu-normal = Normal : { $policy }
menu-hard = Difficile : { $policy }
menu-against = { $first } contre { $second }
menu-volleys = { $count ->
        [one] { $count } volée
       *[other] { $count } volées
    }
menu-no-recent = Les batailles jouées ou regardées viendront ici.
menu-unreadable = Cet enregistrement est illisible. Ouvrez-le pour savoir pourquoi.
menu-unfinished = Inachevée : prenez la main pour continuer.
menu-rulebook = Règles
menu-search = Chercher un mot ou un numéro
menu-not-found = Aucune règle ne contient ces mots.
menu-lab = Laboratoire
menu-continue = Reprendre la bataille
menu-group-play = Jouer
menu-group-learn = Apprendre
menu-group-study = Étudier
menu-lessons = Leçons
menu-demo = Démo
