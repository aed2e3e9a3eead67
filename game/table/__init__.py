"""What a game master keeps from one evening to the next, without a window."""
