"""The campaign: a band, its series of battles and its rewards. Nothing here needs a window."""
