"""Files that the game keeps: atomic writes and save slots."""
