"""The menus of play on a terminal."""
