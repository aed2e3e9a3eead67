quality-failure = échec
quality-success = succès
quality-superior = succès supérieur
quality-extraordinary = succès extraordinaire
