"""The campaign: a band, the roads that it takes and what it finds. Nothing here needs a window."""
