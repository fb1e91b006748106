"""Read-only views of a game: the scene for front ends, and the report."""
