"""The translations, and the narrator that turns events into sentences."""
