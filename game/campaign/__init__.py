"""The campaign: a band, its road of battles and its rewards. Nothing here needs a window."""
