"""Turns the text grids in assets/art into surfaces."""
