"""A board as a set of facts, each a bit: which squares differ from the bare board, and how."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tilewright.mods.schema.scenarios import PLAYER, GoalDef
from tilewright.world.area import Area


class Content(NamedTuple):
    tile: str
    pieces: tuple[str, ...]
    """The types of the entities."""


@dataclass(slots=True, eq=False)
class Fact:
    bit: int
    square: int
    content: Content
    weight: int
    """How much further from the goals it is than its square would be when bare."""


def indexes(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Facts:
    """A state is a number with a bit for each fact that holds. A set of squares has a bit for each index."""

    def __init__(self, area: Area, goals: list[GoalDef], player: str) -> None:
        self.bare = area.tiles.copy()
        self.all: list[Fact] = []
        self.at = [0] * len(area.tiles)
        """For each square, its facts."""
        self._known: dict[tuple[int, Content], Fact] = {}
        on_player = [goal for goal in goals if goal.on and goal.subject in (PLAYER, player)]
        self._goals = [goal for goal in goals if goal not in on_player]
        self.unmet = 0
        """The facts that break a goal."""
        self._witnesses = {goal: 0 for goal in self._goals if goal.some}
        self._wanting = self._squares([bool(self._left(Content(tile, ()))) for tile in self.bare])
        self.exits = self._squares([all(goal.on == tile for goal in on_player) for tile in self.bare])
        """Where the player may stand in the end."""

    @staticmethod
    def _squares(flags: list[bool]) -> int:
        return sum(1 << index for index, flag in enumerate(flags) if flag)

    def of(self, square: int, content: Content) -> Fact:
        fact = self._known.get((square, content))
        if fact is None:
            bit, left = 1 << len(self.all), self._left(content)
            met = [
                goal for goal in self._witnesses if goal.some in content.pieces and goal.on == content.tile
            ]
            fact = Fact(bit, square, content, left - len(met) - self._left(Content(self.bare[square], ())))
            self.all.append(fact)
            self._known[square, content] = fact
            self.at[square] |= bit
            self.unmet |= bit if left else 0
            for goal in met:
                self._witnesses[goal] |= bit
        return fact

    def _left(self, content: Content) -> int:
        tile, pieces = content
        return sum(
            pieces.count(goal.no) + (tile == goal.no)
            if goal.no
            else pieces.count(goal.all) * (tile != goal.on)
            for goal in self._goals
        )

    def within(self, state: int) -> list[Fact]:
        return [self.all[index] for index in indexes(state)]

    def squares_of(self, state: int) -> int:
        return sum(1 << fact.square for fact in self.within(state))

    def left(self, state: int, occupied: int) -> int:
        """How many things are still wrong, wherever the player stands."""
        wrong = (state & self.unmet).bit_count() + (self._wanting & ~occupied).bit_count()
        for witnesses in self._witnesses.values():
            wrong += not state & witnesses
        return wrong
