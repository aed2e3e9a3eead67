"""The built-in policies. The game finds them by entry point, as it would anyone else's."""
