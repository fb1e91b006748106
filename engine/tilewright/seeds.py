"""The seed of a game that nobody chose one for. The world's own dice never use this generator."""

from random import randrange


def random_seed() -> int:
    """Short enough to read out to a friend."""
    return randrange(1, 1_000_000)
