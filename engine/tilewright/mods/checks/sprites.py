"""Faults of sprites that no single field shows."""

from collections import Counter
from collections.abc import Collection, Iterator

from tilewright.errors import counted
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.files.media import png_size
from tilewright.mods.files.sources import SourceError
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.areas import first_row_line, map_rows
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.mods.schema.media import FRINGE_FRAMES, TRANSPARENT, SpriteDef

_DRAWING_FIELDS = ("pixels", "frames", "image", "cell", "cells")


def check_sprites(composition: Composition) -> None:
    sheet_sizes: dict[str, tuple[int, int] | None] = {}
    for name in composition.catalog.sprite:
        sprite: SpriteDef | None = composition.intact(
            "sprite", name, *_DRAWING_FIELDS, "cell_size", "margin", "spacing"
        )
        if sprite is None:
            continue
        ways = (sprite.pixels is not None) + bool(sprite.frames) + (sprite.image is not None)
        cell_key = "cells" if sprite.cells else "cell"
        if ways != 1:
            composition.report(
                "sprite", name, (), "a sprite needs exactly one of `pixels`, `frames` and `image`."
            )
        elif sprite.cell and sprite.cells:
            composition.report("sprite", name, ("cell",), "a sprite has either `cell` or `cells`, not both.")
        elif sprite.image is None and (sprite.cell or sprite.cells):
            composition.report("sprite", name, (cell_key,), f"`{cell_key}` needs an `image` to be cut from.")
        elif sprite.image is None:
            _check_drawings(composition, sprite)
        else:
            if sprite.image not in sheet_sizes:
                sheet_sizes[sprite.image] = _sheet_size(composition, sprite.image)
            _check_cells(composition, sprite, sheet_sizes[sprite.image])
    for name, tile in composition.catalog.tile.items():
        if tile.fringe and composition.intact("tile", name, "fringe"):
            _check_fringe(composition, name, tile.fringe)


def _check_fringe(composition: Composition, tile: str, name: str) -> None:
    sprite: SpriteDef | None = composition.intact("sprite", name, *_DRAWING_FIELDS)
    if sprite and (count := len(sprite.frames or sprite.cells) or 1) != len(FRINGE_FRAMES):
        message = (
            f"a fringe needs {len(FRINGE_FRAMES)} frames, but '{name}' has {count}. They show the ground "
            f'lying {"; ".join(FRINGE_FRAMES)}. To start from, there is `based_on = "core:fringe"`.'
        )
        composition.report("tile", tile, ("fringe",), message)


def _sheet_size(composition: Composition, image: str) -> tuple[int, int] | None:
    """None for a file that is missing or unfit, which is reported where it is named."""
    try:
        return png_size(composition.catalog.read(image))
    except (KeyError, SourceError):
        return None


def _check_cells(composition: Composition, sprite: SpriteDef, size: tuple[int, int] | None) -> None:
    if size is None:
        return
    (width, height), boxes = sprite.cell_size, sprite.boxes()
    for index, (_, _, right, bottom) in enumerate(boxes):
        if right > size[0] or bottom > size[1]:
            columns, rows = (
                max(0, whole - sprite.margin + sprite.spacing) // (side + sprite.spacing)
                for whole, side in zip(size, sprite.cell_size, strict=True)
            )
            message = (
                f"the cell {list(sprite.cell or sprite.cells[index])} is outside the image, which has "
                f"{counted(columns, 'column')} and {counted(rows, 'row')} of {width}x{height} cells. "
                "They count from 0."
            )
            composition.report("sprite", sprite.id, ("cell",) if sprite.cell else ("cells", index), message)


def _check_drawings(composition: Composition, sprite: SpriteDef) -> None:
    colors: Collection[str] | None = None
    if composition.intact("sprite", sprite.id, "palette"):
        if isinstance(sprite.palette, dict):
            colors = sprite.palette
        elif palette := composition.intact("palette", sprite.palette, "colors"):
            colors = palette.colors
    first_size = None
    for index, drawing in enumerate(sprite.frames or (sprite.pixels or "",)):
        keys: KeyPath = ("frames", index) if sprite.frames else ("pixels",)
        rows = map_rows(drawing)
        faults = list(_row_faults(rows, colors))
        for y, message in faults:
            composition.report(
                "sprite", sprite.id, keys, message, None if y is None else first_row_line(drawing) + y
            )
        if faults:
            continue
        size = f"{len(rows[0])}x{len(rows)}"
        first_size = first_size or size
        if size != first_size:
            message = f"this frame is {size}, but the first is {first_size}. Make them the same size."
            composition.report("sprite", sprite.id, keys, message)


def _row_faults(rows: tuple[str, ...], colors: Collection[str] | None) -> Iterator[tuple[int | None, str]]:
    widths = [len(row) for row in rows]
    if not rows:
        yield None, "this picture is empty. Draw at least one pixel."
        return
    if max(len(rows), *widths) > LARGEST_SIDE:
        yield None, f"this picture is too large: the limit is {LARGEST_SIDE} a side. Use an `image`."
        return
    if len(set(widths)) > 1:
        usual = Counter(widths).most_common(1)[0][0]
        y = next(y for y, width in enumerate(widths) if width != usual)
        yield y, f"this row is {widths[y]} pixels wide, but the others are {usual}. Make them all as wide."
    if colors is not None and (unknown := set("".join(rows)).difference(colors, TRANSPARENT)):
        y = next(y for y, row in enumerate(rows) if not unknown.isdisjoint(row))
        listed = ", ".join(f"'{character}'" for character in sorted(unknown)[:20])
        yield y, f"not in the palette: {listed}. Add a colour for each, or use '{TRANSPARENT}' for no colour."
