# Le nom d'un camp, singulier ou pluriel, n'est jamais sujet.

## L'ouverture

tell-begin = { $level }, règles { $rules }.
tell-begin-defended = { $level }, règles { $rules }. Les défenseurs voient venir l'ennemi.
tell-begin-unclear = { $level }, règles { $rules }. Aucun camp n'attendait l'autre.
tell-begin-ambush = { $level }, règles { $rules }. Embuscade !
tell-begin-as-written = Les règles sont jouées à la lettre.
tell-initiative-roll = { $fighter } dispute l'initiative : { $roll }.
tell-initiative = Initiative : { $side }.
tell-declares-first = Premier camp à parler, à chaque tour : { $side }.
tell-ambush-test = { $fighter } fait un test de { $skill } : { $roll }, { $quality }.
tell-warning = { $fighter } prévient { $ally } juste à temps.
tell-battle-test = { $fighter } fait un test d'Art de la guerre : { $roll }, { $earned ->
        [0] aucun dé de bonus
        [one] { $earned } dé de bonus
       *[other] { $earned } dés de bonus
    }.
tell-volley = Volée { $number }.
tell-volley-lands = { $shots ->
        [0] Personne ne tire.
       *[other] La volée s'abat : { $hits ->
            [0] aucun tir
            [one] { $hits } tir
           *[other] { $hits } tirs
        } au but sur { $shots }.
    }

## Un tour

tell-round = Tour { $number }.
tell-stance = { $fighter } prend la position { $stance }.
tell-stance-forced = { $fighter } doit tenir la position { $stance }.
tell-stance-kept = { $fighter } tient la position { $stance } : qui est repoussé, à terre ou autrement entravé ne choisit pas sa position.
tell-stance-melee = { $fighter } se bat dans la mêlée.
tell-hurry = { $fighter } accélère : Réaction { $reaction }, attaque { $attack }.
tell-delay = { $fighter } ralentit : Réaction { $reaction }, attaque { $attack }.
tell-steady = { $fighter } garde son allure : Réaction { $reaction }.
tell-order = Ordre d'action :
tell-turn = C'est à { $fighter } d'agir.
tell-pass = { $fighter } passe.
tell-pass-unable = { $fighter } ne peut pas agir.
tell-pass-holding = { $fighter } maintient sa prise sur { $holding }.
tell-pass-volley = { $fighter } ne tire pas.
tell-announce-attack = { $fighter } s'apprête à frapper { $target }.
tell-announce-move = { $fighter } s'apprête à tenter « { $move } » sur { $target }.
tell-announce-tend = { $fighter } s'apprête à soigner { $target }.
tell-announce-pick-up = { $fighter } s'apprête à ramasser son arme.
tell-announce-pass = { $fighter } compte attendre.
tell-lapse = { $fighter } ne peut pas s'en tenir à son annonce, et doit choisir de nouveau. { $why }
tell-lapse-no-action = { $fighter } a perdu son action : son annonce tombe à l'eau.
tell-lapse-no-target = { $target } est hors de combat : { $fighter } doit choisir de nouveau.
tell-lapse-screened = { $target } est hors d'atteinte : { $fighter } doit choisir de nouveau.
tell-lapse-ignored = { $fighter } croit { $target } { $target_gender ->
        [f] morte
       *[m] mort
    }, et doit choisir de nouveau.
tell-lapse-used-up = { $fighter } arrive trop tard pour cette fourberie, et doit choisir de nouveau.
tell-lapse-pick-up = { $fighter } n'a plus rien à ramasser, et doit choisir de nouveau.
tell-turned = { $fighter } en oublie { $other } et s'en prend à { $target } ({ $effect }).
tell-covered = { $target } se jette devant { $other } et fait face à { $fighter } ({ $effect }).
tell-used-up = La fourberie « { $move } » a servi : personne ne peut plus la tenter.
tell-tend = { $fighter } soigne { $target }, dont l'Endurance remonte à { $endurance } (+{ $gain }).
tell-tend-self = { $fighter } boit une potion : son Endurance remonte à { $endurance } (+{ $gain }).
tell-tend-woke = { $fighter } ranime { $target }, dont l'Endurance remonte à { $endurance } (+{ $gain }).
tell-spend-hope = { $fighter } dépense un point d'Espoir (reste { $left }).
tell-spend-handful = { $fighter } jette une poignée (reste { $left }).
tell-spend-draught = { $fighter } débouche une potion (reste { $left }).
tell-spend-bonus-die = { $fighter } prend un dé de bonus (reste { $left }).
tell-give-die = { $fighter } donne un dé de bonus à { $ally } (reste { $left }).

## Une attaque

tell-attack-close = { $fighter } fond sur { $target }, { $weapon } en main.
tell-attack-bare-handed = { $fighter } se jette sur { $target } à mains nues.
tell-weapon = { $fighter } change d'arme : { $weapon }.
tell-weapon-away = { $fighter } range son arme.
tell-weapon-left = { $fighter } abandonne l'arme tombée à terre.
tell-attack-shot = { $fighter } tire sur { $target }, { $weapon } en main.
tell-attack-volley = { $fighter } vise { $target }, { $weapon } en main.
tell-attack-double = { $fighter } attaque encore { $target } !
tell-attack-counter = { $fighter } contre-attaque { $target } !
tell-move = { $fighter } tente « { $move } » (seuil { $threshold }).
tell-answer = { $fighter } répond par « { $move } » (seuil { $threshold }).
tell-attack-roll = { $fighter } obtient { $roll }.
tell-exchange = { $fighter } obtient { $roll }, et { $target } { $defence }.
tell-outcome-move = « { $move } » réussit contre { $target } ! { $details }.
tell-outcome-hit = { $fighter } touche { $target }. { $details }.
tell-outcome-hit-only = { $fighter } touche { $target }, mais sans réussir « { $move } ». { $details }.
tell-outcome-fended = { $target } tient { $fighter } à distance avec son allonge de { $reach }. { $details }.
tell-outcome-miss = { $fighter } manque { $target }. { $details }.
tell-outcome-miss-only = { $fighter } manque { $target }, qui ne réussit pas pour autant « { $answer } ». { $details }.
tell-outcome-answer = { $fighter } manque son coup, et { $target } réussit « { $answer } » ! { $details }.
tell-margin = Marge de { $margin }
tell-margin-defender = Marge de { $margin } pour { $target }
tell-margin-hope = Marge de { $margin } grâce à l'Espoir (+{ $hope })
tell-margin-defender-hope = Marge de { $margin } pour { $target }, malgré l'Espoir (+{ $hope })
tell-blow-miss = { $fighter } manque { $target }.
tell-blow-hit = { $fighter } touche { $target }.
tell-blow-superior = { $fighter } touche { $target } : succès supérieur.
tell-blow-extraordinary = { $fighter } touche { $target } : succès extraordinaire.
tell-hope-added = L'Espoir a ajouté +{ $hope }.

## Les dégâts

tell-knockback = { $fighter } se laisse repousser : { $halved } { $halved ->
        [one] dégât
       *[other] dégâts
    } au lieu de { $loss }.
tell-piercing-blow = Coup perforant sur { $fighter } ! Le dé du destin, { $fate }, atteint la taille de l'arme ({ $edge }).
tell-piercing-star = Coup perforant sur { $fighter } ! L'Étoile perfore toujours.
tell-piercing-move = Coup perforant sur { $fighter }, grâce à « { $move } » !
tell-protection-roll = { $fighter } fait son test de protection : { $roll }.
tell-protection-holds = { $fighter } échappe à la blessure.
tell-protection-hope = { $fighter } échappe à la blessure, grâce à l'Espoir (+{ $hope }).
tell-protection-fails = { $fighter } n'échappe pas à la blessure.
tell-harm = { $loss ->
        [0] { $fighter } ne perd pas d'Endurance
        [one] { $fighter } perd { $loss } point d'Endurance
       *[other] { $fighter } perd { $loss } points d'Endurance
    } (reste { $endurance }).
tell-harm-wound = { $fighter } perd { $loss } { $loss ->
        [one] point
       *[other] points
    } d'Endurance (reste { $endurance }) et { $wounds ->
        [1] est
       *[other] est de nouveau
    } { $fighter_gender ->
        [f] blessée
       *[m] blessé
    } !
tell-damage = { $fighter } perd { $life_loss } { $life_loss ->
        [one] point
       *[other] points
    } de Vie (reste { $life }) et { $breath_loss } de Souffle (reste { $breath }).
tell-damage-none = Le coup glisse sur { $fighter }.
tell-weary = { $fighter } est { $fighter_gender ->
        [f] épuisée
       *[m] épuisé
    } : son Endurance ({ $endurance }) est passée sous sa Fatigue ({ $fatigue }).
tell-fall-spent = { $fighter } s'effondre, { $fighter_gender ->
        [f] exténuée et inconsciente
       *[m] exténué et inconscient
    }.
tell-fall-dying = { $fighter_gender ->
        [f] Exténuée et blessée
       *[m] Exténué et blessé
    }, { $fighter } gît à l'agonie.
tell-fall-wounded-again = { $fighter_gender ->
        [f] Blessée
       *[m] Blessé
    } de nouveau, { $fighter } perd connaissance.
tell-fall-minion = Une blessure suffit : { $fighter } perd connaissance.
tell-fall-killed = { $fighter } est { $fighter_gender ->
        [f] tuée
       *[m] tué
    } net par { $by }.
tell-fall-breath = À bout de Souffle, { $fighter } perd connaissance.
tell-fall-life = { $fighter } tombe, { $fighter_gender ->
        [f] tuée
       *[m] tué
    } par { $by }.
tell-fall-subdued = { $fighter } est { $fighter_gender ->
        [f] maîtrisée
       *[m] maîtrisé
    } par { $by }.

## Les états

tell-marked-effect = { $fighter } subit l'état « { $effect } ».
tell-marked-blinded = { $fighter } est { $fighter_gender ->
        [f] aveuglée
       *[m] aveuglé
    } !
tell-marked-prone = { $fighter } roule à terre.
tell-marked-taunted = { $fighter } cède à la provocation, et ne voit plus que { $by } !
tell-marked-off-guard = { $fighter } se laisse prendre, et reste à découvert !
tell-marked-playing-dead = { $fighter } se laisse tomber et fait { $fighter_gender ->
        [f] la morte
       *[m] le mort
    }.
tell-marked-unstrapped = L'armure de { $fighter } se défait !
tell-marked-winded = { $fighter } se plie en deux, le souffle coupé.
tell-marked-bleeding = { $fighter } perd son sang.
tell-marked-swept-away = Le flot emporte { $fighter } !
tell-marked-mired = { $fighter } s'embourbe jusqu'aux genoux.
tell-marked-tangled = { $fighter } s'empêtre dans la paille et les guenilles !
tell-marked-burning = { $fighter } prend feu !
tell-marked-rattled = { $fighter } est { $fighter_gender ->
        [f] sonnée
       *[m] sonné
    }.
tell-marked-heartened = { $fighter } est { $fighter_gender ->
        [f] galvanisée
       *[m] galvanisé
    }.
tell-marked-bold = { $fighter } s'enhardit.
tell-marked-driven = Le tambour entraîne { $fighter }.
tell-marked-netted = Le filet s'abat sur { $fighter }.
tell-marked-maddened = { $fighter } voit rouge.
tell-marked-shaken = { $fighter } flanche, { $fighter_gender ->
        [f] ébranlée
       *[m] ébranlé
    }.
tell-marked-lamed = { $fighter } est { $fighter_gender ->
        [f] estropiée
       *[m] estropié
    }, et boite.
tell-marked-disarmed = { $fighter } lâche son arme !
tell-marked-held = { $fighter } est { $fighter_gender ->
        [f] saisie et immobilisée
       *[m] saisi et immobilisé
    } !
tell-marked-surprised = { $fighter } est { $fighter_gender ->
        [f] prise
       *[m] pris
    } au dépourvu !
tell-unmarked-effect = { $fighter } ne subit plus l'état « { $effect } ».
tell-unmarked-blinded = { $fighter } y voit de nouveau.
tell-unmarked-prone = { $fighter } consacre son action à se relever.
tell-unmarked-disarmed = { $fighter } ramasse son arme.
tell-unmarked-knocked-back = { $fighter } consacre son action à revenir au contact.
tell-unmarked-surprised = { $fighter } se remet de sa surprise.
tell-unmarked-taunted = { $fighter } retrouve son calme.
tell-unmarked-off-guard = { $fighter } se remet en garde.
tell-unmarked-playing-dead = { $fighter } cesse sa comédie, et consacre son action à se relever.
tell-unmarked-winded = { $fighter } reprend son souffle.
tell-unmarked-bleeding = { $fighter } ne saigne plus.
tell-unmarked-swept-away = { $fighter } regagne la berge.
tell-unmarked-tangled = { $fighter } consacre son action à se dépêtrer.
tell-unmarked-burning = { $fighter } ne brûle plus.
tell-unmarked-rattled = { $fighter } reprend ses esprits.
tell-unmarked-heartened = L'élan de { $fighter } retombe.
tell-unmarked-bold = L'audace de { $fighter } retombe.
tell-unmarked-driven = La cadence retombe pour { $fighter }.
tell-unmarked-netted = { $fighter } consacre son action à se dépêtrer du filet.
tell-unmarked-maddened = { $fighter } se calme.
tell-unmarked-shaken = { $fighter } consacre son action à se ressaisir.
tell-broke-free = { $fighter } échappe à { $holder } !
tell-let-go = { $holder } lâche { $fighter }.
tell-shrugged-effect = « { $effect } » ne prend pas : { $fighter } vient à peine de s'en défaire.
tell-shrugged-prone = { $fighter } vient de se relever, et reste debout.
tell-struggle-won = { $fighter } se débat et l'emporte : { $roll }, contre { $against } pour { $holder }.
tell-struggle-lost = { $fighter } se débat en vain : { $roll }, contre { $against } pour { $holder }.

## La fin

tell-end = { $rounds ->
        [0] Victoire avant le premier tour : { $side }.
       *[other] Victoire au tour { $rounds } : { $side }.
    }
tell-end-draw = { $rounds ->
        [0] Match nul, avant le premier tour.
       *[other] Match nul, au tour { $rounds }.
    }
tell-fall-ruled-dead = { $fighter } meurt.
tell-fall-removed = Arbitrage : { $fighter } quitte le terrain.

## Triggers

tell-trigger = « { $effect } » se déclenche pour { $fighter }.
tell-trigger-loss-effect = « { $effect } » : { $fighter } perd { $number } en { $points } (reste { $left }).
tell-trigger-loss-bleeding = { $fighter } saigne, et perd { $number } en { $points } (reste { $left }).
tell-trigger-loss-burning = { $fighter } brûle, et perd { $number } en { $points } (reste { $left }).
tell-trigger-gain-effect = « { $effect } » : { $fighter } regagne { $number } en { $points } et passe à { $left }.
