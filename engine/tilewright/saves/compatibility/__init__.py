"""Fits a saved world to the mods that are loaded today."""
