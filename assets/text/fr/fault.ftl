## Fichiers
fault-no-file = ce fichier n'existe pas
fault-folder = c'est un dossier, pas un fichier
fault-unreadable = impossible de lire le fichier ({ $detail })
fault-unwritable = impossible d'écrire le fichier ({ $detail })
fault-in-use = une autre fenêtre du jeu ne libère pas ce fichier
fault-not-text = ce n'est pas un fichier texte dans un encodage connu : enregistrez-le en UTF-8
fault-too-large = le fichier dépasse la limite de { $limit } Mo
fault-too-deep = les tables et les listes dépassent la limite de { $limit } niveaux d'imbrication
fault-too-many-digits = un nombre compte des milliers de chiffres, bien au-delà de la limite de 999
fault-newer-format = le format { $format } est plus récent que celui de cette version (format { $known }) : mettez le jeu à jour
fault-more = arrêt après { $limit } erreurs : corrigez-les, puis vérifiez à nouveau
fault-syntax-twice = cette clé ou cette table est déjà définie : { $text }. Chaque camp ou combattant demande des crochets doubles
fault-syntax-value = ce n'est pas une valeur TOML (un texte va entre guillemets droits, true et false en minuscules, et un nombre n'a pas de virgule) : { $text }
fault-syntax-key = ce n'est pas du TOML (il faut clé = valeur ou [table] ; une clé avec des espaces ou des accents va entre guillemets droits) : { $text }
fault-syntax-unclosed = ce n'est pas du TOML (il manque un guillemet, un crochet ou une virgule ici ou juste avant) : { $text }
fault-syntax-other = ce n'est pas du TOML valide : { $text }
fault-not-json = ce n'est pas du JSON valide : le fichier est abîmé, ou ne vient pas du jeu

## Noms inconnus
fault-unknown-name = nom inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-level = niveau inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-key = clé inconnue « { $name } ». Au plus proche : { $nearest }
fault-unknown-value = valeur inconnue « { $name } ». Au plus proche : { $nearest }
fault-unknown-kind = type de combattant inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-weapon = arme inconnue « { $name } ». Au plus proche : { $nearest }
fault-unknown-skill = compétence inconnue « { $name } ». Au plus proche : { $nearest }
fault-unknown-move = coup spécial inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-house-move = coup spécial inconnu « { $name } » (pour en créer un, il faut la clé combines). Au plus proche : { $nearest }
fault-unknown-place = lieu inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-rules = règles inconnues « { $name } ». Au plus proche : { $nearest }
fault-unknown-stance = position inconnue « { $name } ». Au plus proche : { $nearest }
fault-unknown-fighter = combattant inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-side = camp inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-policy = IA inconnue « { $name } ». Au plus proche : { $nearest }
fault-unknown-parameter = paramètre inconnu « { $name } ». Au plus proche : { $nearest }
fault-two-facts = « { $text } » : seule une tactique peut comparer deux faits. Comparez chacun à un nombre
fault-unknown-target = aucun combattant, aucun camp et aucune table ne s'appelle « { $name } ». Au plus proche : { $nearest }

## Clés et valeurs
fault-missing = cette clé manque
fault-stray-key = cette clé n'a pas sa place ici
fault-twice = « { $first } » et « { $second } » ont le même sens : n'en gardez qu'un
fault-empty = ceci ne peut pas être vide
fault-invalid = « { $value } » n'est pas permis ici
fault-not-whole-number-value = il faut un nombre entier, pas « { $value } »
fault-not-number-value = il faut un nombre, pas « { $value } »
fault-not-truth-value = il faut true ou false, pas « { $value } »
fault-not-text-value = il faut un texte entre guillemets, pas « { $value } »
fault-not-list-value = il faut une liste, pas « { $value } »
fault-not-table-value = il faut une table de clés et de valeurs, pas « { $value } »
fault-at-least = { $value } est trop bas : le minimum est { $limit }
fault-at-most = { $value } dépasse la limite de { $limit }
fault-above = { $value } est trop bas : il faut plus de { $limit }
fault-below = { $value } est trop haut : il faut moins de { $limit }
fault-too-long = ce texte dépasse la limite de { $limit } caractères
fault-too-many = le nombre d'éléments dépasse la limite de { $limit }
fault-too-few = il y a trop peu d'éléments : le minimum est { $limit }
fault-control-character = le caractère de contrôle { $character } n'est pas permis
fault-change-form = il faut CHEMIN=VALEUR, par exemple Barley.skills.spear=3

## Niveaux
fault-too-many-fighters = { $count } combattants dépassent la limite de { $limit } par camp
fault-same-role = les deux camps ont le rôle { $role } : il faut un defender et un attacker
fault-same-side-name = l'autre camp s'appelle déjà « { $name } »
fault-same-name = un autre combattant s'appelle déjà « { $name } » : chaque nom doit être unique
fault-same-rule = une autre règle maison porte déjà le nom « { $name } »
fault-numbered-too-long = avec le numéro de sa copie, le nom dépasse la limite de { $limit } caractères
fault-no-kind = il faut à chaque combattant un type (kind) ou une espèce (species)
fault-above-endurance = { $value } dépasse l'endurance du combattant, qui est de { $limit }
fault-missing-stats = les règles { $rules } demandent { $count ->
        [one] une clé qui manque
       *[other] des clés qui manquent
    } : { $keys }
fault-reserved = le nom « { $name } » est réservé : choisissez-en un autre
fault-no-threshold = il faut un seuil à un nouveau coup spécial : as_move, as_answer ou les deux
fault-combined-dice = ensemble, ces coups ajoutent { $count } dés d'armure, au-delà de la limite de { $limit }
fault-move-cycle = « { $name } » se combine avec lui-même, directement ou par d'autres coups

## Avertissements
fault-unskilled = il lui manque la compétence de son arme ({ $weapon } : { $skill }), qui compte donc pour 0
fault-no-combat = la valeur combat n'est pas donnée : elle compte donc pour 0
fault-no-favourite = favourite_adds_body est sans effet, faute d'arme favorite (favourite)
fault-armour-form = { $value } n'est ni un nombre ni des dés notés 3d ou 3d+1

## Enregistrements
fault-not-record = ce n'est pas l'enregistrement d'une bataille
fault-record-at = { $value } n'est pas dans l'ordre, ou vient après le dernier événement
fault-record-faces = les dés ne peuvent pas donner « { $faces } »
fault-verify-differs = l'enregistrement porte « { $stored } », mais la bataille rejouée donne « { $due } »
fault-verify-missing = la bataille va jusque-là, mais l'enregistrement s'arrête avant
fault-verify-extra = l'enregistrement va jusque-là, mais la bataille n'y arrive jamais
fault-verify-illegal = « { $option } » ne pouvait pas être choisi à ce moment
fault-set-aside = Rien n'a été écrasé : ce fichier est conservé sous le nom { $kept }.
fault-unused-move = aucun combattant ne connaît le coup { $name } : ajoutez-le aux moves de l'un d'eux
fault-restored = La copie enregistrée juste avant a été ouverte à sa place : votre dernière étape peut manquer.

# Traits and conditions.
fault-unknown-trait = trait inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-condition = état inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-effect = trait ou état inconnu « { $name } ». Au plus proche : { $nearest }
fault-unknown-house-effect = trait ou état inconnu « { $name } » (pour en créer un, il faut la clé label). Au plus proche : { $nearest }
fault-trait-and-condition = « { $name } » est déjà le nom d'un état : choisissez-en un autre
fault-effect-name = le nom d'un trait ou d'un état n'admet que des lettres, des chiffres et des traits d'union. Mettez le reste dans label
fault-idle-trigger = ce déclencheur ne fait rien : donnez-lui lose, gain ou give
fault-trigger-no-foe = seul un déclencheur sur hit ou sur struck a un ennemi
fault-trigger-damage = pour qu'un coup coûte plus à sa cible, utilisez un modificateur de damage, dont les probabilités tiennent compte
fault-trigger-hold = un déclencheur ne peut pas infliger held : une prise demande un coup spécial
fault-hold = une prise a sa propre façon de finir : held n'admet ni rounds, ni takes_action, ni outlasts_fall, ni no-weapon, et garde les flags { $flags }
fault-immune-after = immune_after va avec takes_action
fault-both-announce = un seul camp peut annoncer ses coups
fault-own-hold = un combattant ne peut pas s'immobiliser lui-même
