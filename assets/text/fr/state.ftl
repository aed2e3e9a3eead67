state-standing = debout
state-unconscious = { $gender ->
        [f] inconsciente
       *[m] inconscient
    }
state-dying = à l'agonie
state-dead = { $gender ->
        [f] morte
       *[m] mort
    }
state-subdued = { $gender ->
        [f] maîtrisée
       *[m] maîtrisé
    }
state-weary = { $gender ->
        [f] épuisée
       *[m] épuisé
    }
state-wounded = { $gender ->
        [f] blessée
       *[m] blessé
    }
state-gone = hors du terrain
