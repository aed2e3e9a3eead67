"""Opening the window, sizing it, and reporting a crash."""
