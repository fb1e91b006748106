"""The tiles of a scene. They are the bulk of a frame, so they are drawn again only when they change."""

from collections.abc import Sequence

from tilewright.coordinates import Box
from tilewright.view.scene import Scene, SquareView
from tilewright.window.board.layout import Layout
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Rect

_DUSK = (0.72, 0.72, 0.82, 1.0)
_MEMORY = (0.52, 0.52, 0.68, 1.0)
"""The light in which remembered squares are drawn."""
_NIGHT = colors.rgb("#0a0912")


class Ground:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._made_from: object = None
        self._good_until = 0.0
        self._scene: Scene | None = None
        self._box: Box | None = None
        self._shown: list[Sequence[SquareView]] = []

    def canvas(self, art: Art, scene: Scene, layout: Layout) -> Canvas:
        columns, rows = layout.in_view(scene.area)
        if scene is not self._scene or (columns, rows) != self._box:
            # The edge of the dark depends on the squares just beyond.
            self._scene, self._box = scene, Box(columns, rows)
            across, down = self._box.grown(1, scene.area)
            self._shown = [scene.squares[y][across.start : across.stop] for y in down]
        source = (art, art.time is None, layout.zoom, columns, rows, self._shown)
        if self._canvas is None or source != self._made_from or (art.time or 0) >= self._good_until:
            earliest, art.next_frame_at = art.next_frame_at, float("inf")
            self._canvas = Canvas(art.atlas, layout.zoom)
            _draw(art, self._canvas, scene, columns, rows)
            self._good_until, art.next_frame_at = art.next_frame_at, earliest
        self._made_from = source
        art.next_frame_at = min(art.next_frame_at, self._good_until)
        return self._canvas


def _draw(art: Art, canvas: Canvas, scene: Scene, columns: range, rows: range) -> None:
    shown = [scene.squares[y][columns.start : columns.stop] for y in rows]
    is_dark = not all(view.is_known for row in shown for view in row)
    standing, lying, fringes = [], [], []
    for y, row in zip(rows, shown, strict=True):
        for x, view in zip(columns, row, strict=True):
            place = Rect(x * SQUARE, y * SQUARE, SQUARE, SQUARE)
            if not view.is_known:
                canvas.fill(place, _NIGHT)
                canvas.fill((place.x + 7, place.y + 7, 1, 1), colors.PANEL)
                continue
            sides = _dark_sides(scene, x, y) if is_dark else ()
            fringes += [(place, side) for side in sides]
            # With vision, a dimmer square is one that is out of sight.
            light = (
                _MEMORY if view.is_remembered else _DUSK if sides and not scene.has_vision else colors.WHITE
            )
            if view.background and not (view.ground or view.look.layers):
                canvas.fill(place, _in_light(colors.rgb(view.background), view))
            for layer in view.ground:
                canvas.stretch(art.sprite(layer.sprite), place, light)
            if view.item:
                lying.append((view.item, place))
            if _lies_flat(art, view):
                for layer in view.look.layers:
                    canvas.stretch(art.sprite(layer.sprite), place, light)
            else:
                standing.append((view, place, light))
    for view, place, light in standing:
        if not view.look.layers and view.look.glyph != " ":
            _draw_plaque(canvas, view, place)
        art.look(canvas, view.look, place.x, place.y, color=light)
    for item, place in lying:
        art.look(canvas, item, place.x, place.y - 1, color=_MEMORY)
    for place, side in fringes:
        canvas.stretch(art.sprite("core:dark_edge", quarter_turns=side), place, _NIGHT)


def _in_light(color: colors.Color, view: SquareView) -> colors.Color:
    red, green, blue, alpha = color
    return (red * _MEMORY[0], green * _MEMORY[1], blue * _MEMORY[2], alpha) if view.is_remembered else color


def _lies_flat(art: Art, view: SquareView) -> bool:
    """A square picture with nothing beneath it fills its square, whatever its size."""
    if view.ground or not view.look.layers or any(layer.x or layer.y for layer in view.look.layers):
        return False
    return len({side for layer in view.look.layers for side in art.sprite(layer.sprite)[4:]}) == 1


def _draw_plaque(canvas: Canvas, view: SquareView, place: Rect) -> None:
    """Behind the glyph of a tile without a sprite: a block if it is in the way, so that it reads as one."""
    if not view.is_walkable:
        face = colors.mixed(colors.rgb(view.background or view.look.color), colors.INK, 0.55)
        canvas.fill(place, _in_light(face, view))
        canvas.fill(place.cut_top(1)[0], _in_light(colors.faded(colors.WHITE, 0.2), view))
        canvas.fill(place.cut_bottom(2)[0], colors.faded(colors.INK, 0.5))
    elif view.background and view.ground:
        canvas.fill(place, _in_light(colors.faded(colors.rgb(view.background), 0.6), view))


def _dark_sides(scene: Scene, x: int, y: int) -> tuple[int, ...]:
    """In quarter turns, clockwise from the top."""
    around, area = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)), scene.area
    return tuple(
        side
        for side, (column, row) in enumerate(around)
        if 0 <= column < area.width and 0 <= row < area.height and not scene.squares[row][column].is_known
    )
