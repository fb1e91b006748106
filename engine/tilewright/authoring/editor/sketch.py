"""A map being drawn, with its history. It knows nothing of files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from tilewright.coordinates import Square, flood
from tilewright.mods.schema.areas import EMPTY_SQUARE, AreaDef, LegendEntry, map_rows
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.mods.schema.scenarios import GoalDef
from tilewright.mods.schema.things import Side

Rows = tuple[tuple[int, ...], ...]
Version = tuple[Rows, tuple[GoalDef, ...]]


@dataclass(frozen=True)
class Brush:
    kind: Literal["tile", "item", "entity", "player", "square"]
    name: str = ""
    square: LegendEntry = EMPTY_SQUARE
    """For the kind `square`: all that was picked up from one."""

    def applied(self, entry: LegendEntry) -> LegendEntry:
        """State goes with the thing that it was written for. A label and a link stay with the square."""
        if self.kind == "square":
            if entry.player:
                return entry if self.square.entity else _with(self.square, player=True)
            return self.square
        if self.kind == "tile" and entry.tile != self.name:
            return _with(entry, tile=self.name, variation=None, state=entry.state if entry.entity else {})
        if self.kind == "entity" and entry.entity != self.name and not entry.player:
            return _with(entry, entity=self.name, state={})
        if self.kind == "item" and entry.item != self.name:
            return _with(entry, item=self.name, count=1)
        return entry


def is_same(one: LegendEntry, other: LegendEntry) -> bool:
    """To Python `1 == True`, but a script can tell them apart."""
    return one == other and repr(sorted(one.state.items())) == repr(sorted(other.state.items()))


def _with(entry: LegendEntry, **changes: Any) -> LegendEntry:
    return entry.model_copy(update=changes)


def _erased(entry: LegendEntry, ground: str) -> LegendEntry:
    """One layer less. The player can only be moved, since a scenario needs one."""
    if entry.entity:
        return _with(entry, entity=None, state={}, label=None)
    if entry.item or entry.loot:
        return _with(entry, item=None, count=1, loot=None)
    bare = LegendEntry(tile=ground, player=entry.player)
    return EMPTY_SQUARE if entry == bare and not entry.player else bare


class Sketch:
    """All changes up to a `commit` are undone as one."""

    def __init__(self, area: AreaDef, goals: tuple[GoalDef, ...] = ()) -> None:
        self.entries: list[LegendEntry] = [*area.legend.values(), EMPTY_SQUARE]
        """What the numbers in `rows` stand for. It only grows, so that older rows keep their meaning."""
        self.characters: list[str] = [*area.legend, " "]
        """The author's own, for the first of the entries."""
        numbers, void = {key: number for number, key in enumerate(area.legend)}, len(area.legend)
        self.rows: Rows = tuple(
            tuple(numbers.get(character, void) for character in row) + (void,) * (area.width - len(row))
            for row in map_rows(area.map)
        )
        self.goals = goals
        """Those of the scenario that it is played under."""
        self._before = self.version
        self._past: list[Version] = []
        self._future: list[Version] = []

    @property
    def version(self) -> Version:
        return self.rows, self.goals

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def player(self) -> Square | None:
        marked = {number for number, entry in enumerate(self.entries) if entry.player}
        rows = ((y, row) for y, row in enumerate(self.rows) if not marked.isdisjoint(row))
        return next(((x, y) for y, row in rows for x, number in enumerate(row) if number in marked), None)

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def nearest(self, square: Square) -> Square:
        return max(0, min(square[0], self.width - 1)), max(0, min(square[1], self.height - 1))

    def at(self, square: Square) -> LegendEntry:
        return self.entries[self.rows[square[1]][square[0]]]

    def region(self, start: Square) -> list[Square]:
        """The squares just like this one that join it."""
        entry = self.at(start)
        alike = {number for number, each in enumerate(self.entries) if each == entry}
        return list(flood(start, lambda near: self.contains(near) and self.rows[near[1]][near[0]] in alike))

    def picked(self, square: Square) -> Brush:
        """The topmost thing or, where the legend says more than names, the whole square."""
        entry = self.at(square)
        if entry.player:
            return Brush("player")
        if entry != LegendEntry(tile=entry.tile, entity=entry.entity, item=entry.item):
            return Brush("square", square=entry)
        if entry.entity:
            return Brush("entity", entry.entity)
        return Brush("item", entry.item) if entry.item else Brush("tile", entry.tile)

    def paint(self, squares: Iterable[Square], brush: Brush) -> None:
        if brush.kind != "player":
            self._change(squares, brush.applied)
            return
        for square in [each for each in squares if self.contains(each) and not self.at(each).entity][-1:]:
            self._change([self.player or square], lambda entry: _with(entry, player=False))
            self._change([square], lambda entry: _with(entry, player=True))

    def annotate(self, square: Square, **fields: Any) -> None:
        """Set its `label`, `state` or `link`."""
        self._change([square], lambda entry: _with(entry, **fields))
        self.commit()

    def erase(self, squares: Iterable[Square], ground: str) -> None:
        self._change(squares, lambda entry: _erased(entry, ground))

    def _change(self, squares: Iterable[Square], change: Callable[[LegendEntry], LegendEntry]) -> None:
        results: dict[int, int] = {}
        rows: dict[int, list[int]] = {}
        for x, y in filter(self.contains, squares):
            number = self.rows[y][x]
            if number not in results:
                entry = change(self.entries[number])
                results[number] = number if is_same(entry, self.entries[number]) else self._number_of(entry)
            if y not in rows:
                rows[y] = list(self.rows[y])
            rows[y][x] = results[number]
        self.rows = tuple(tuple(rows[y]) if y in rows else row for y, row in enumerate(self.rows))

    def copy_from(self, other: "Sketch") -> None:
        numbers = [self._number_of(entry) for entry in other.entries]
        self.rows = tuple(tuple(numbers[number] for number in row) for row in other.rows)
        self.goals = other.goals
        self.commit()

    def _number_of(self, entry: LegendEntry) -> int:
        for number, known in enumerate(self.entries):
            if is_same(known, entry):
                return number
        self.entries.append(entry)
        return len(self.entries) - 1

    def can_resize(self, side: Side, amount: int) -> bool:
        """Never so that the player is cut off."""
        axis = side in ("top", "bottom")
        length, player = (self.width, self.height)[axis], self.player
        from_edge = length if player is None else player[axis]
        if player and side in ("right", "bottom"):
            from_edge = length - 1 - from_edge
        return 1 <= length + amount <= LARGEST_SIDE and -amount <= from_edge

    def resize(self, side: Side, amount: int, ground: str) -> None:
        """Add squares of ground along one side, or cut some off."""
        if not self.can_resize(side, amount):
            return
        number, is_first = self._number_of(LegendEntry(tile=ground)), side in ("left", "top")

        def resized(line: tuple[Any, ...], new: object) -> tuple[Any, ...]:
            if amount < 0:
                return line[-amount:] if is_first else line[:amount]
            return (new,) * amount + line if is_first else line + (new,) * amount

        if side in ("left", "right"):
            self.rows = tuple(resized(row, number) for row in self.rows)
        else:
            self.rows = resized(self.rows, (number,) * self.width)

    def take_back(self) -> None:
        """All changes since the last `commit`."""
        self.rows, self.goals = self._before

    def commit(self) -> None:
        if self.version != self._before:
            self._past.append(self._before)
            self._future.clear()
        self._before = self.version

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Version], destination: list[Version]) -> None:
        self.commit()
        if source:
            destination.append(self.version)
            self.rows, self.goals = self._before = source.pop()
