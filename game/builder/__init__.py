"""Levels of the user's own: drafting one, weighing it, drawing one from a seed, and saving it."""
