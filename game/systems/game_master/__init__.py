"""Checks and applies a game master's rulings (G5)."""
