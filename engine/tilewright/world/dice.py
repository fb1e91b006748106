"""Random numbers whose stream is the same on every Python and platform (SplitMix64)."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1


def seed_from(*parts: int | str) -> int:
    """A seed for a separate stream, such as one area's, that does not depend on the order of play."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest(), "little")


class Dice:
    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def next(self) -> int:
        """64 random bits."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def between(self, least: int, most: int) -> int:
        """Both ends included."""
        return least + (self.next() * (most - least + 1) >> 64)

    def percent(self, chance: int) -> bool:
        return chance >= 100 or self.between(1, 100) <= chance

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        drawn = self.between(1, sum(weights))
        for option, weight in zip(options, weights, strict=True):
            drawn -= weight
            if drawn <= 0:
                return option
        raise ValueError("there is nothing to choose from")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        order = list(options)
        for last in range(len(order) - 1, 0, -1):
            other = self.between(0, last)
            order[last], order[other] = order[other], order[last]
        return order
