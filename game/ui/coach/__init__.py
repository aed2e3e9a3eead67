"""The coach in the window: the live bar and the review. Its sums are done in a worker."""
