"""Policies: what one is, how it is found and loaded, and running one in the background."""
