"""The player's mods, in the window."""
