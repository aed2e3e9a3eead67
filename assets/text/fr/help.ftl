help-usage = Usage : { $usage }
help-command = COMMANDE
help-commands = Commandes :
help-arguments = Arguments :
help-options = Options :
help-default = { $about } Par défaut : { $default }.
help-millet = Millet & Steel : rats contre orques, à coups de dés. Sans commande, ouvre l'écran titre.

## Commandes

help-command-play = Jouer contre l'IA.
help-command-watch = Regarder deux IA s'affronter, dans la fenêtre.
help-command-run = Livrer un combat sans fenêtre, et le raconter.
help-command-replay = Revoir un enregistrement dans la fenêtre, ou le vérifier sans elle.
help-command-roll = Faire un jet du destin, et voir ses chances de réussite.
help-command-odds = Calculer les chances exactes d'une attaque.
help-command-chance = Estimer qui va gagner, au début d'un niveau ou là où s'arrête un enregistrement.
help-command-sim = Livrer de nombreuses batailles, et dire quelle IA est la meilleure.
help-command-compare = Mesurer des variantes à camp, adversaire et graines identiques.
help-command-tune = Chercher les meilleures valeurs des paramètres d'une tactique.
help-command-tournament = Opposer chaque IA à toutes les autres.
help-command-campaign = Faire jouer des campagnes entières à une IA.
help-command-check = Relever toutes les erreurs de niveaux, de tactiques, de leçons et d'enregistrements.
help-command-schema = Écrire le schéma JSON des niveaux, des tactiques ou des leçons, pour un éditeur.
help-schema-what = Le type de fichier à décrire : level, tactic ou lesson.
help-schema-output = L'écrire dans ce fichier, en UTF-8.
help-command-list = Lister les niveaux, les IA et les leçons installés.
help-command-rules = Lire les règles, y chercher un mot, ou les écrire dans un fichier à imprimer.
help-command-aid = Mettre un jeu de règles sur une page, à imprimer.
help-command-sheets = Préparer la fiche de chaque combattant, à imprimer.

## Arguments et options

help-help = Afficher cette page.
help-lang = La langue des messages. Par défaut : celle du système.
help-version = Afficher la version.
help-level = Le nom d'un niveau fourni (voir millet list), ou le chemin d'un fichier.
help-policy-a = L'IA du premier camp : un nom intégré, une tactique .toml, ou fichier.py:Nom.
help-campaign-policy = L'IA qui mène les rats : un nom intégré, une tactique .toml, ou fichier.py:Nom.
help-difficulty = La difficulté de la campagne. Par défaut, normal.
help-runs = Le nombre de campagnes à jouer. Par défaut, 20.
help-first-run = La graine de la première campagne. Les autres suivent.
help-band = La bande de départ : watch, poachers ou threshers.
help-roads = La règle des chemins : careful, ou toujours fight, hard, rest ou scene.
help-levels = Enregistrer chaque bataille dans ce dossier, comme niveau, avec la bande du moment.
help-policy-b = L'IA du second camp.
help-rules = Jouer avec ces règles plutôt qu'avec celles du niveau.
help-set = Changer une valeur du niveau, par exemple Barley.skills.spear=3. Peut être répété.
help-seed = La même graine donne les mêmes dés.
help-json = Écrire du JSON, le même dans toutes les langues.
help-side = Le camp que vous jouez.
help-ai = Votre adversaire : un nom intégré, une tactique .toml, ou fichier.py:Nom.
help-record = Enregistrer le combat dans ce fichier, pour millet replay.
help-explain = Montrer la règle de chaque ligne, et d'où viennent ses nombres.
help-level-or-record = Le nom d'un niveau fourni (voir millet list), ou le chemin d'un niveau ou d'un enregistrement.
help-record-file = Un enregistrement, tel que l'écrit millet run --record.
help-verify = Rejouer le combat sans fenêtre, et comparer chaque événement.
help-dice = Le nombre de dés de maîtrise lancés avec le dé du destin.
help-tn = Le seuil de réussite (SR).
help-weary = Compter 0 pour les 1, 2 et 3 des dés de maîtrise.
help-faces = Juger de vrais dés : le dé du destin d'abord, avec 11 pour le Crâne et 12 pour l'Étoile.
help-attacker = Le nom du combattant qui attaque.
help-target = Le nom du combattant attaqué.
help-stance = La position de l'attaquant : forward, open (par défaut), defensive, ou rearward pour tirer.
help-target-stance = La position de la cible.
help-volley = Un tir de la volée d'ouverture.
help-move = Le coup spécial de l'attaquant, par exemple pierce.
help-answer = La réponse de la cible, par exemple counter.
help-shift = En Bagarre, de combien l'attaquant accélère (plus de 0) ou ralentit (moins de 0).
help-target-shift = En Bagarre, de combien la cible accélère ou ralentit.
help-files = Des niveaux et des tactiques (.toml), des enregistrements (.json).
help-what = Une seule sorte : levels, policies ou lessons.
help-command-lesson = Suivre une leçon dans la fenêtre, ou en choisir une dans la liste.
help-command-demo = Regarder en boucle des batailles commentées, qui expliquent les règles.
help-lesson = Le nom ou le numéro d'une leçon (voir millet list lessons), ou le chemin d'un fichier.
help-command-new = Écrire un niveau, une tactique ou une leçon commentés, pour démarrer.
help-command-table = Mener une bataille autour d'une table : dés saisis, arbitrages et retours en arrière.
