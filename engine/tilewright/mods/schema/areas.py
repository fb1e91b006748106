"""Definitions of drawn areas."""

from functools import cached_property
from textwrap import dedent
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from tilewright.mods.schema.fields import (
    AreaName,
    Distance,
    EntityName,
    Flag,
    Glyph,
    GridName,
    ItemName,
    LootName,
    MusicName,
    Named,
    Positive,
    Table,
    TileName,
    Whole,
)

VOID = "core:void"


class LinkDef(Table):
    """Where a tile leads. Unless the square there has a link of its own, it leads back."""

    area: AreaName | None = Field(None, description="A drawn area, of which a game has one copy.")
    grid: GridName | None = Field(None, description="A grid, of which each such link makes a new copy.")
    label: str | None = Field(None, description="The labelled square to arrive on.")
    x: Distance | None = Field(
        None, description="With `y`, the square to arrive on. By default, the player's."
    )
    y: Distance | None = Field(None, description="See `x`.")
    one_way: Flag = Field(False, description="No link leads back.")


class LegendEntry(Table):
    """What one character of a map stands for."""

    tile: TileName = Field(description="The tile.")
    entity: EntityName | None = Field(None, description="An entity that stands on it.")
    item: ItemName | None = Field(None, description="An item that lies on it, or in it if it is a container.")
    count: Positive = Field(1, description="How many of the item.")
    loot: LootName | None = Field(None, description="A table that is rolled for more items.")
    player: Flag = Field(False, description="The player starts here.")
    state: dict[str, Any] = Field(
        default_factory=dict, description="Laid over the entity's state if there is one, else the tile's."
    )
    label: str | None = Field(
        None, description="What `area:find` calls the entity if there is one, else the tile."
    )
    variation: str | None = Field(None, description="The tile's variation.")
    link: LinkDef | None = Field(None, description="Where the tile leads.")


LegendValue = Annotated[
    LegendEntry,
    BeforeValidator(
        lambda value: {"tile": value} if isinstance(value, str) else value,
        json_schema_input_type=str | LegendEntry,
    ),
]
EMPTY_SQUARE = LegendEntry.model_construct(tile=VOID)


def map_rows(drawing: str) -> tuple[str, ...]:
    """A map without its blank first and last lines and common indent, its rows at their own lengths."""
    rows, written = dedent(drawing).split("\n"), drawing.split("\n")
    drawn = [index for index, row in enumerate(rows) if row.strip()]
    if not drawn:
        return ()
    # `dedent` empties a row of spaces, though a legend may give them a meaning.
    indent, width = len(written[drawn[0]]) - len(rows[drawn[0]]), max(len(rows[index]) for index in drawn)
    return tuple(
        rows[index] or written[index].expandtabs(1)[indent : indent + width]
        for index in range(drawn[0], drawn[-1] + 1)
    )


def first_row_line(drawing: str) -> int:
    """How many lines `map_rows` drops from the top."""
    return drawing.count("\n", 0, len(drawing) - len(drawing.lstrip()))


class AreaDef(Named):
    map: str = Field(description="Rows of characters.")
    legend: dict[Glyph, LegendValue] = Field(
        default_factory=dict, description="What each character stands for."
    )
    ground: TileName | None = Field(
        None, description="Drawn beneath overlay tiles. By default, the commonest walkable tile."
    )
    sight: Distance | None = Field(None, description="Makes it dark: the player sees this many squares.")
    vision: Flag | None = Field(None, description="In place of its biome's or the scenario's `vision`.")
    music: MusicName | None = Field(None, description="In place of its biome's or the scenario's `music`.")
    difficulty: Whole | None = Field(
        None, description="A fixed difficulty, in place of the one its parent gives."
    )
    state: dict[str, Any] = Field(default_factory=dict, description="The area's state starts as a copy.")

    @cached_property
    def squares(self) -> tuple[tuple[LegendEntry, ...], ...]:
        """The map as a rectangle of legend entries, indexed `[y][x]`."""
        rows = map_rows(self.map)
        width = max(map(len, rows), default=0)
        return tuple(
            tuple(self.legend.get(character, EMPTY_SQUARE) for character in row)
            + (EMPTY_SQUARE,) * (width - len(row))
            for row in rows
        )

    @property
    def width(self) -> int:
        return len(self.squares[0]) if self.squares else 0

    @property
    def height(self) -> int:
        return len(self.squares)

    def locate(self, label: str | None) -> tuple[int, int] | None:
        """The first square with this label or, given None, the player's."""
        for y, row in enumerate(self.squares):
            for x, entry in enumerate(row):
                if entry.player if label is None else entry.label == label:
                    return x, y
        return None
