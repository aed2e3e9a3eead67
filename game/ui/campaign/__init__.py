"""The campaign's screens. game.campaign holds its rules."""
