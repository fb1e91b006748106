"""The things that lie about a board, which may be far too many to describe for every scene."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from tilewright.coordinates import Body, Box

T = TypeVar("T", bound=Body)


class Scattered(Sequence[T]):
    """Those near the player are described at once, and the others when they are asked for.

    Going through it describes them all, so what is done for each frame asks `within` or `at`.
    """

    def __init__(
        self,
        whole: Box,
        near: Box,
        find: Callable[[Box], Iterable[Hashable]],
        describe: Callable[[Any], T],
    ) -> None:
        self._whole, self._near, self._find, self._describe = whole, near, find, describe
        self._described = {thing: describe(thing) for thing in find(near)}
        self.near = tuple(self._described.values())
        self._found = {near: self.near}

    @property
    def so_far(self) -> tuple[T, ...]:
        """Those that are near or have been asked for. Only these are sure to outlast the next move."""
        return tuple(self._described.values())

    def within(self, box: Box) -> tuple[T, ...]:
        found, described = self._found.get(box), self._described
        if found is None and self._near.covers(box):
            there = [one for one in self.near if box.meets(one.x, one.y, one.size)]
            found = self._found[box] = tuple(there)
        elif found is None:
            things = list(self._find(box))
            described.update({thing: self._describe(thing) for thing in things if thing not in described})
            found = self._found[box] = tuple([described[thing] for thing in things])
        return found

    def at(self, x: int, y: int) -> tuple[T, ...]:
        return self.within(Box.of_square(x, y)) if self._whole.holds(x, y) else ()

    def __iter__(self) -> Iterator[T]:
        return iter(self.within(self._whole))

    def __len__(self) -> int:
        return len(self.within(self._whole))

    def __getitem__(self, index: Any) -> Any:
        return self.within(self._whole)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Scattered) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
