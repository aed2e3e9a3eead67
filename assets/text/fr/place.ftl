place-granary = Le grenier
place-mill-race = Le bief du moulin
place-sewer = L'égout
place-wheat-field = Le champ de blé
place-orc-camp = Le camp des orques
