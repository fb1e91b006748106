"""The tiles of a scene. They are the bulk of a frame, so they are drawn again only when they change."""

from tilewright.view.scene import Scene, SquareView
from tilewright.window.board.layout import Layout
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Rect

_DUSK = (0.72, 0.72, 0.82, 1.0)
_NIGHT = colors.rgb("#0a0912")


class Ground:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._made_from: object = None
        self._good_until = 0.0

    def canvas(self, art: Art, scene: Scene, layout: Layout) -> Canvas:
        columns, rows = layout.in_view(scene.area)
        source = (art, art.time is None, layout.zoom, columns, rows, scene.squares[rows.start : rows.stop])
        if self._canvas is None or source != self._made_from or (art.time or 0) >= self._good_until:
            earliest, art.next_frame_at = art.next_frame_at, float("inf")
            self._canvas = Canvas(art.atlas, layout.zoom)
            _draw(art, self._canvas, scene, columns, rows)
            self._good_until, art.next_frame_at = art.next_frame_at, earliest
        self._made_from = source
        art.next_frame_at = min(art.next_frame_at, self._good_until)
        return self._canvas


def _draw(art: Art, canvas: Canvas, scene: Scene, columns: range, rows: range) -> None:
    is_dark = not all(scene.squares[y][x].is_visible for y in rows for x in columns)
    standing, fringes = [], []
    for y in rows:
        for x in columns:
            view, place = scene.squares[y][x], Rect(x * SQUARE, y * SQUARE, SQUARE, SQUARE)
            if not view.is_visible:
                canvas.fill(place, _NIGHT)
                canvas.fill((place.x + 7, place.y + 7, 1, 1), colors.PANEL)
                continue
            sides = _dark_sides(scene, x, y) if is_dark else ()
            fringes += [(place, side) for side in sides]
            light = _DUSK if sides else colors.WHITE
            if view.background and not (view.ground or view.look.layers):
                canvas.fill(place, colors.rgb(view.background))
            for layer in view.ground:
                canvas.stretch(art.sprite(layer.sprite), place, light)
            if _lies_flat(art, view):
                for layer in view.look.layers:
                    canvas.stretch(art.sprite(layer.sprite), place, light)
            else:
                standing.append((view, place, light))
    for view, place, light in standing:
        if not view.look.layers and view.look.glyph != " ":
            _draw_plaque(canvas, view, place)
        art.look(canvas, view.look, place.x, place.y, color=light)
    for place, side in fringes:
        canvas.stretch(art.sprite("core:dark_edge", quarter_turns=side), place, _NIGHT)


def _lies_flat(art: Art, view: SquareView) -> bool:
    """A square picture with nothing beneath it fills its square, whatever its size."""
    if view.ground or not view.look.layers or any(layer.x or layer.y for layer in view.look.layers):
        return False
    return len({side for layer in view.look.layers for side in art.sprite(layer.sprite)[4:]}) == 1


def _draw_plaque(canvas: Canvas, view: SquareView, place: Rect) -> None:
    """Behind the glyph of a tile without a sprite: a block if it is in the way, so that it reads as one."""
    if not view.is_walkable:
        face = colors.mixed(colors.rgb(view.background or view.look.color), colors.INK, 0.55)
        canvas.fill(place, face)
        canvas.fill(place.cut_top(1)[0], colors.faded(colors.WHITE, 0.2))
        canvas.fill(place.cut_bottom(2)[0], colors.faded(colors.INK, 0.5))
    elif view.background and view.ground:
        canvas.fill(place, colors.faded(colors.rgb(view.background), 0.6))


def _dark_sides(scene: Scene, x: int, y: int) -> tuple[int, ...]:
    """In quarter turns, clockwise from the top."""
    around, area = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)), scene.area
    return tuple(
        side
        for side, (column, row) in enumerate(around)
        if 0 <= column < area.width and 0 <= row < area.height and not scene.squares[row][column].is_visible
    )
