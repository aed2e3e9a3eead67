rulebook-help-words = Le numéro d'une règle (F7), la lettre d'un chapitre (M) ou des mots à chercher. Par défaut : toutes les règles.
rulebook-help-html = Écrire les règles dans ce fichier, pour les imprimer.
rulebook-help-markdown = Écrire du Markdown dans ce fichier.
rulebook-help-level = Prendre les coups spéciaux et leurs valeurs dans ce niveau.
rulebook-written = Écrit dans { $file }
rulebook-not-found = rien dans les règles ne correspond à { $query }. Au plus proche : { $nearest }
