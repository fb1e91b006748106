"""Which tiles an area has, and where. Unlike a `TileCache`, it is kept up as they change."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tilewright.coordinates import Box, Square


class TileCensus:
    """Each part is worked out when it is first asked for, since an area may be huge."""

    def __init__(self, tiles: list[str], width: int) -> None:
        self._tiles, self._width = tiles, width
        self._types: set[str] | None = None
        self._counts: Counter[str] | None = None
        self._columns: dict[frozenset[str], dict[int, list[int]]] = {}
        """For some types, by row: where they lie."""
        self.memos: dict[object, Any] = {}
        """For results that are kept with what they were made from, and so outlast a change elsewhere."""

    def note(self, index: int, type: str) -> None:
        """Call it just before a square takes another type."""
        if self._types is not None:
            self._types.add(type)
        if self._counts is not None:
            self._counts[self._tiles[index]] -= 1
            self._counts[type] += 1
        for rows in self._columns.values():
            rows.pop(index // self._width, None)

    @property
    def types(self) -> set[str]:
        """All that it has, and perhaps some that it had."""
        if self._types is None:
            self._types = set(self._tiles)
        return self._types

    def count(self, type: str) -> int:
        if self._counts is None:
            self._counts = Counter(self._tiles)
        return self._counts[type]

    def commonest(self, types: set[str]) -> str | None:
        """Of two that are as common, the one that comes first."""
        if len(types) > 1 and self._counts is None:
            self._counts = Counter(self._tiles)
        if self._counts is None:
            return next((type for type in types if type in self._tiles), None)
        most = max((self._counts[type] for type in types), default=0)
        tied = [type for type in types if most and self._counts[type] == most]
        return min(tied, key=self._tiles.index) if len(tied) > 1 else next(iter(tied), None)

    def squares_of(self, types: frozenset[str], box: Box) -> Iterator[Square]:
        """In reading order."""
        rows, width = self._columns.setdefault(types, {}), self._width
        for y in box.rows if types else ():
            columns = rows.get(y)
            if columns is None:
                row = self._tiles[y * width : (y + 1) * width]
                found = () if types.isdisjoint(row) else enumerate(row)
                columns = rows[y] = [x for x, type in found if type in types]
            if columns:
                yield from [(x, y) for x in columns if x in box.columns]
