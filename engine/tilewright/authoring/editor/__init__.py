"""Changing the areas of a mod, and the files that hold them, with no window involved."""
