"""Importing maps from the Tiled editor."""
