"""Estimates of who will win, and of what the dice and the choices each had to do with it."""
