"""Many battles: matches, their statistics and their reports."""
