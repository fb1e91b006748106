"""A sketch as its definitions draw it. No script runs, and nothing is dark."""

from collections.abc import Sequence
from itertools import pairwise

from tilewright.authoring.editor.bodies import Bodies
from tilewright.authoring.editor.sketch import Brush, Sketch
from tilewright.authoring.editor.toolbox import Toolbox
from tilewright.coordinates import ONE_SQUARE, Size, Square
from tilewright.mods.schema.areas import VOID, LegendEntry
from tilewright.mods.schema.things import TileDef
from tilewright.rules.space import tiles
from tilewright.view.looks import plain_look
from tilewright.view.scene import Look
from tilewright.view.surfaces import fringes_of, surfaces_of
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Rect

_GRID = colors.faded(colors.INK, 0.22)


def place_of(square: Square, size: Size = ONE_SQUARE) -> Rect:
    return Rect(square[0] * SQUARE, square[1] * SQUARE, size[0] * SQUARE, size[1] * SQUARE)


def look_of(art: Art, kind: str, name: str) -> Look:
    """A definition may have left its file while a sketch still uses it."""
    definition = art.catalog.of_kind(kind).get(name)
    return plain_look(definition) if definition else Look(name, name, "", "?", "#f05a50", ())


def top_of(brush: Brush) -> tuple[str, str]:
    """The kind and name of what a brush looks like."""
    entry = brush.square
    if brush.kind != "square":
        return brush.kind, brush.name
    return (
        ("entity", entry.entity)
        if entry.entity
        else ("item", entry.item)
        if entry.item
        else ("tile", entry.tile)
    )


def draw_tile(
    art: Art, canvas: Canvas, place: Rect, tile: TileDef, flat: Sequence[str], sprite: str | None
) -> None:
    """`flat` is the sprite of the square's surface, and then its fringes."""
    size = place.width / SQUARE
    for name in flat if tile.overlay or not sprite else ():
        canvas.stretch(art.sprite(name), place)
    if not sprite:
        if not tile.walkable or tile.background:
            canvas.fill(place, colors.mixed(colors.rgb(tile.background or tile.color), colors.INK, 0.55))
        art.glyph(canvas, tile.glyph, place.x, place.y, size, colors.rgb(tile.color))
    elif not tile.overlay and art.sprite(sprite).width == art.sprite(sprite).height:
        canvas.stretch(art.sprite(sprite), place)
    else:
        art.stand(canvas, sprite, place.x, place.y, size)


def draw_sketch(art: Art, canvas: Canvas, sketch: Sketch, view: tuple[range, range], ground: str) -> None:
    (columns, rows), definitions = view, art.catalog.tile
    of_entry = [definitions.get(entry.tile) for entry in sketch.entries]
    canvas.fill((0, 0, sketch.width * SQUARE, sketch.height * SQUARE), colors.WELL)
    flat = _flat_sprites(art, sketch, of_entry, view, ground)
    for y in rows:
        for x in columns:
            entry, tile, place = sketch.at((x, y)), of_entry[sketch.rows[y][x]], place_of((x, y))
            if tile is None:
                art.look(canvas, look_of(art, "tile", entry.tile), place.x, place.y)
            elif entry.tile == VOID:
                canvas.fill((place.x + 7, place.y + 7, 2, 2), colors.BUTTON)
            else:
                joined = (
                    _joined_sides(sketch, of_entry, tile, x, y) if tile.variations or tile.borders else {}
                )
                variation = (
                    entry.variation or tile.variation or tiles.variation_for(s for s in joined if joined[s])
                )
                draw_tile(art, canvas, place, tile, flat[x, y], tile.variations.get(variation, tile.sprite))
                for side, sprite in tile.borders.items():
                    if joined.get(side) is False:
                        canvas.stretch(art.sprite(sprite), place)
                for fringe in flat[x, y][1:] if tile.sprite and not tile.overlay else ():
                    canvas.stretch(art.sprite(fringe), place)
    hair = 1 / canvas.scale
    for x in columns if canvas.scale >= 1 else ():
        canvas.fill((x * SQUARE, 0, hair, sketch.height * SQUARE), _GRID)
    for y in rows if canvas.scale >= 1 else ():
        canvas.fill((0, y * SQUARE, sketch.width * SQUARE, hair), _GRID)
    canvas.outline(
        Rect(0, 0, sketch.width * SQUARE, sketch.height * SQUARE).inset(-2 * hair), colors.EDGE, 2 * hair
    )


def draw_things(
    art: Art, canvas: Canvas, sketch: Sketch, view: tuple[range, range], bodies: Bodies, player: str
) -> None:
    (columns, rows), entries = view, enumerate(sketch.entries)
    shown = {number for number, one in entries if one.entity or one.item or one.player or _has_more(one)}
    # A large one may reach into view from outside it.
    large = bodies.large()
    for square in (
        *large,
        *((x, y) for y in rows for x in columns if sketch.rows[y][x] in shown and (x, y) not in large),
    ):
        _draw_entry(art, canvas, sketch.at(square), square, bodies.size_at(square), player)


def _flat_sprites(
    art: Art, sketch: Sketch, of_entry: Sequence[TileDef | None], view: tuple[range, range], ground: str
) -> dict[Square, tuple[str, ...]]:
    """Of the squares in view alone, since a map may be huge."""
    columns, rows = view
    squares = [(x, y) for y in rows for x in columns]
    names = [tile.id if tile else VOID for tile in of_entry]
    surfaces = surfaces_of(art.catalog, [names[sketch.rows[y][x]] for x, y in squares], len(columns), ground)
    fringes = fringes_of(art.catalog, surfaces, len(columns))
    return {
        square: (art.catalog.tile[surface].sprite or "core:floor", *over)
        for square, surface, over in zip(squares, surfaces, fringes, strict=True)
    }


def _joined_sides(
    sketch: Sketch, of_entry: Sequence[TileDef | None], tile: TileDef, x: int, y: int
) -> dict[str, bool]:
    """Without the sides that lie on the map's edge."""
    return {
        side: (other := of_entry[sketch.rows[y + dy][x + dx]]) is not None and tiles.joins(tile, other)
        for side, (dx, dy) in tiles.SIDES.items()
        if sketch.contains((x + dx, y + dy))
    }


def _has_more(entry: LegendEntry) -> bool:
    return bool(entry.label or entry.state or entry.link or entry.loot or entry.count > 1)


def _draw_entry(
    art: Art, canvas: Canvas, entry: LegendEntry, square: Square, size: Size, player: str
) -> None:
    place = place_of(square, size)
    if size != ONE_SQUARE:
        canvas.outline(place.inset(0.5), colors.faded(colors.WHITE, 0.6), max(0.5, 1 / canvas.scale))
    if entry.item:
        art.look(canvas, look_of(art, "item", entry.item), place.x, place.y)
    if name := player if entry.player else entry.entity:
        look = look_of(art, "entity", name)
        art.look(canvas, look, *art.spread(look, size, place.x, place.y))
    if entry.player:
        canvas.corners(place, colors.GREEN, 3)
    if _has_more(entry):
        for row in range(5):
            canvas.fill((place.right - 5 + row, place.y + row, 5 - row, 1), colors.INK)
        for row in range(4):
            canvas.fill((place.right - 4 + row, place.y + row, 4 - row, 1), colors.SKY)


def draw_trail(canvas: Canvas, trail: Sequence[Square], has_diagonals: bool) -> None:
    """The player's way through a solution. A jump, as through a link, is left as a gap."""
    for width, color in ((2, colors.INK), (1, colors.GOLD)):
        for one, other in pairwise(trail):
            if one[0] == other[0] or one[1] == other[1]:
                x, y = place_of(min(one, other)).centre
                across, down = abs(one[0] - other[0]) * SQUARE, abs(one[1] - other[1]) * SQUARE
                canvas.fill(Rect(x, y, across, down).inset(-width / 2), color)
            elif has_diagonals and abs(dx := other[0] - one[0]) == abs(dy := other[1] - one[1]):
                (x, y), count = place_of(one).centre, abs(dx) * SQUARE * 2
                for step in range(count + 1):
                    dot = Rect(x + dx * SQUARE * step / count, y + dy * SQUARE * step / count, 0, 0)
                    canvas.fill(dot.inset(-width / 2), color)
    for square in trail[-1:]:
        canvas.corners(place_of(square), colors.GOLD)


def draw_cursor(art: Art, canvas: Canvas, square: Square, toolbox: Toolbox, player: str) -> None:
    place, is_refused = place_of(square), toolbox.tool == "erase" or toolbox.lacks_room(square)
    if toolbox.tool in ("erase", "pick", "note"):
        owner = toolbox.bodies.owner_of(square)
        place = place_of(owner, toolbox.bodies.size_at(owner))
    elif toolbox.start is None and (toolbox.uses_brush or toolbox.tool == "player"):
        size = toolbox.bodies.size_of(toolbox.painted)
        place = place_of(square, size)
        kind, name = top_of(toolbox.brush) if toolbox.uses_brush else ("entity", player)
        look, ghost = look_of(art, kind, name), colors.faded(colors.WHITE, 0.7)
        if kind == "tile" and look.layers and len(set(art.extent(look))) == 1:
            canvas.stretch(art.sprite(look.layers[0].sprite), place, ghost)
        else:
            art.look(canvas, look, *art.spread(look, size, place.x, place.y), color=ghost)
    canvas.outline(place, colors.RED if is_refused else colors.GOLD, max(0.5, 1 / canvas.scale))
