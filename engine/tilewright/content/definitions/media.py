"""Definitions of pictures and sounds."""

from typing import Annotated

from pydantic import Field

from tilewright.content.definitions.fields import (
    Color,
    Definition,
    FileOf,
    Glyph,
    Natural,
    PaletteName,
    Positive,
)

TRANSPARENT = "."


class PaletteDef(Definition):
    colors: dict[Glyph, Color] = Field(
        description="A colour for each character, as `#rrggbb` or `#rrggbbaa`."
    )


class SpriteDef(Definition):
    palette: PaletteName | dict[Glyph, Color] = Field(
        "core:main", description="A palette's name, or a table of colours. `.` is transparent."
    )
    pixels: str | None = Field(None, description="Rows of palette characters.")
    frames: tuple[str, ...] = Field(
        (), description="In place of `pixels`: a picture for each animation frame."
    )
    image: Annotated[str, FileOf(".png")] | None = Field(
        None, description="In place of `pixels`: a PNG file."
    )
    cell: tuple[Natural, Natural] | None = Field(
        None, description="`[column, row]` of one cell of the image."
    )
    cells: tuple[tuple[Natural, Natural], ...] = Field((), description="A cell for each animation frame.")
    cell_size: tuple[Positive, Positive] = Field(
        (16, 16), description="`[width, height]` of the image's cells."
    )
    frame_ms: Positive = Field(450, description="How long each frame shows, in milliseconds.")


class SoundDef(Definition):
    file: Annotated[str, FileOf(".wav")] | None = Field(None, description="A WAV file.")
