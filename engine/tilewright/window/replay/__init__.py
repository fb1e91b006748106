"""Watching the recorded moves of a game."""
