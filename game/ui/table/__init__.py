"""Table mode: a game master, real dice and a projector."""
