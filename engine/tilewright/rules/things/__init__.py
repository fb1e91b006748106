"""Entities and items coming into the world, changing hands and leaving it."""
