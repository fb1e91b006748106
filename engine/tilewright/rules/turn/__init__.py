"""The start of a game, the order of a turn, and turns that are only tried."""
