"""The coach in the window: the live bar and the review."""
