"""Definitions of pictures, sounds and music."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, Strict

from tilewright.mods.schema.fields import (
    Color,
    Definition,
    FileOf,
    Glyph,
    Natural,
    PaletteName,
    Percent,
    Positive,
    Table,
)

SQUARE = 16
"""Pixels to a side of a square, in core's art."""
SquarePixels = Annotated[int, Strict(), Field(ge=4, le=256)]
SoundPath = Annotated[str, FileOf(".wav or .ogg")]
TRANSPARENT = "."
FRINGE_FRAMES = ("above and below", "left and right", "all round", "at the corners only")
"""Where the spilling ground lies in each frame of a tile's `fringe`."""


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
    margin: Natural = Field(0, description="Pixels above the image's first row and left of its first column.")
    spacing: Natural = Field(0, description="Pixels between the image's cells.")
    frame_ms: Positive = Field(450, description="How long each frame shows, in milliseconds.")
    square_pixels: SquarePixels | None = Field(
        None, description="How many of its pixels make a square, if not as in its mod's games."
    )

    def boxes(self) -> list[tuple[int, int, int, int]]:
        """Left, top, right and bottom of each cell that is cut from the image."""
        width, height = self.cell_size
        corners = (
            (self.margin + column * (width + self.spacing), self.margin + row * (height + self.spacing))
            for column, row in ([self.cell] if self.cell else self.cells)
        )
        return [(left, top, left + width, top + height) for left, top in corners]


class SoundDef(Definition):
    file: SoundPath | None = Field(
        None, description="A WAV or Ogg Vorbis file, in place of `wave` and `notes`."
    )
    wave: Literal["square", "triangle", "sine", "saw", "noise"] = Field(
        "square", description="The shape of the synthesised wave."
    )
    notes: Annotated[tuple[Annotated[int, Strict(), Field(ge=0, le=10_000)], ...], Field(max_length=32)] = (
        Field((440,), description="Pitches in hertz, played one after another. 0 is a rest.")
    )
    note_ms: Annotated[int, Strict(), Field(ge=1, le=1000)] = Field(
        80, description="How long each note lasts, in milliseconds."
    )
    slide: Annotated[int, Strict(), Field(ge=-100, le=1000)] = Field(
        0, description="The percentage by which the pitch changes during each note."
    )
    volume: Percent = Field(50, description="Its loudness, before the player's own setting.")


class MusicPart(Table):
    """What one instrument plays."""

    notes: str = Field(description="Bars with a word to a beat, such as `c4 - (e4 g4) . | c4+e4 - - -`.")
    instrument: Literal["harp", "bell", "marimba", "flute", "reed", "strings", "bass", "drum"] = Field(
        "harp", description="What plays them."
    )
    volume: Percent = Field(50, description="Its loudness among the parts.")


class MusicDef(Definition):
    misplaced: ClassVar[dict[str, str]] = dict.fromkeys(
        ("notes", "instrument"), "It belongs to a part, such as [music.NAME.parts.tune]."
    )

    file: SoundPath | None = Field(None, description="An Ogg Vorbis or WAV file, in place of `parts`.")
    parts: Annotated[dict[str, MusicPart], Field(max_length=12)] = Field(
        default_factory=dict, description="The score: parts that play together, under any names."
    )
    tempo: Annotated[int, Strict(), Field(ge=20, le=300)] = Field(90, description="Beats a minute.")
    beats: Annotated[int, Strict(), Field(ge=1, le=16)] = Field(4, description="Beats to a bar.")
    transpose: Annotated[int, Strict(), Field(ge=-24, le=24)] = Field(
        0, description="Semitones by which the score is raised."
    )
    echo: Annotated[int, Strict(), Field(ge=0, le=80)] = Field(
        0, description="The percentage of the score's sound that comes back a beat later."
    )
    volume: Percent = Field(50, description="Its loudness, before the player's own settings.")
