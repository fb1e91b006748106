"""The title, and the menus that it and a game open."""
