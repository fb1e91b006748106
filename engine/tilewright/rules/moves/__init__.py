"""The player's moves: how they are written, and what they do."""
