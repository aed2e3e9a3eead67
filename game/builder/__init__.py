"""The user's own levels: editing, estimating balance, generating from a seed, and saving."""
