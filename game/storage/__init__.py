"""Files that the game keeps: atomic writes, save slots, their locks and the queue of writes."""
