"""The synthesiser that renders assets/sounds from its recipes and scores. See docs/sound.md."""
