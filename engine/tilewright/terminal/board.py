"""The board, as coloured glyphs."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color, ColorParseError
from rich.style import Style
from rich.text import Text as Line

from tilewright.coordinates import Box, Square
from tilewright.terminal.safety import harmless
from tilewright.view.scene import Look, Mark, Scene, SquareView, is_small

_BOARD = "#101014"
_TARGET = "#2f5d8a"
_DANGER = "#7a1f1f"
_ALLY = "#1f5a2c"
_DARKEST_GLYPH = 110
_REMEMBERED = "#6c6c90"
_MEMORY = Style(color=_REMEMBERED, bgcolor=_BOARD, dim=True)
"""`dim` tells it apart where there is no colour."""


class Cell(NamedTuple):
    glyph: str
    color: str
    background: str | None
    shown: Look | Mark | None
    """What the glyph stands for. None in the dark."""
    is_remembered: bool = False


_DARK = Cell(" ", _BOARD, None, None)


def shown_box(scene: Scene, room: tuple[int, int] | None = None, cursor: Square | None = None) -> Box:
    """All of a small board. Of a large one, as much as may be drawn in `room`."""
    if room is None or is_small(scene.area):
        return Box.of(scene.area)
    return Box.around(scene.area, *(cursor or (scene.player.x, scene.player.y)), *(max(1, n) for n in room))


def cells_of(scene: Scene, box: Box) -> dict[Square, Cell]:
    """In reading order. An entity hides an item, which hides a mark, which hides the tile."""
    columns, rows = box
    cells = {
        (x, y): _cell_of(square)
        for y in rows
        for x, square in zip(columns, scene.squares[y][columns.start : columns.stop], strict=True)
    }
    above: list[tuple[int, int, Look | Mark]] = [(mark.x, mark.y, mark) for mark in scene.marks.within(box)]
    above += [(pile.x, pile.y, pile.items[-1].look) for pile in scene.piles.within(box)]
    above += [(x, y, one.look) for one in (*scene.entities.within(box), scene.player) for x, y in one.squares]
    for x, y, shown in above:
        if shown.glyph and (x, y) in cells:
            cells[x, y] = Cell(shown.glyph, shown.color, cells[x, y].background, shown)
    return cells


def _cell_of(square: SquareView) -> Cell:
    if square.is_visible:
        return Cell(square.look.glyph, square.look.color, square.background, square.look)
    if square.is_remembered:
        look = square.item or square.look
        return Cell(look.glyph, _REMEMBERED, None, look, is_remembered=True)
    return _DARK


def occupied_squares(scene: Scene) -> list[Square]:
    """The player's, then those of the other entities, then those of items."""
    squares = [(entity.x, entity.y) for entity in (scene.player, *scene.entities)]
    return list(dict.fromkeys((*squares, *((pile.x, pile.y) for pile in scene.piles))))


def safe_glyph(glyph: str) -> str:
    return glyph if harmless(glyph) == glyph and 1 <= cell_len(glyph) <= 2 else "?"


@lru_cache(maxsize=1024)
def glyph_style(color: str | None, background: str | None = None) -> Style:
    """Colours are chosen for pictures. As thin letters they need a dark ground, and some brightness."""
    front, back = _rgb(color) or (255, 255, 255), _rgb(background)
    lift = max(0, _DARKEST_GLYPH - (3 * front[0] + 6 * front[1] + front[2]) // 10)
    return Style(
        color=Color.from_rgb(*(min(255, part + lift) for part in front)),
        bgcolor=Color.from_rgb(*(part // 4 for part in back)) if back else _BOARD,
    )


def _rgb(color: str | None) -> tuple[int, int, int] | None:
    try:
        return Color.parse(color[:7]).get_truecolor() if color else None
    except ColorParseError:
        return None


def board_lines(
    scene: Scene,
    *,
    room: tuple[int, int] | None = None,
    cursor: Square | None = None,
    dangers: Collection[Square] = (),
) -> list[Line]:
    """Given `room` in columns and rows, squares are two columns wide and a large board scrolls."""
    cells = cells_of(scene, shown_box(scene, room, cursor))
    width, height = scene.area.width, scene.area.height
    is_wide = any(cell_len(safe_glyph(glyph)) > 1 for glyph in {cell.glyph for cell in cells.values()})
    columns = 2 if is_wide or (room and 2 * width <= room[0]) else 1
    size = (max(1, room[0] // columns), max(1, room[1])) if room else (width, height)
    xs, ys = box = Box.around(scene.area, *(cursor or (scene.player.x, scene.player.y)), *size)
    marked = [(mark.x, mark.y) for mark in scene.marks.within(box) if mark.is_danger]
    allies = {square for one in scene.entities.within(box) if one.is_ally for square in one.squares}
    tints = dict.fromkeys(allies, _ALLY) | dict.fromkeys(scene.targets, _TARGET)
    tints |= dict.fromkeys((*dangers, *marked), _DANGER)
    lines = []
    for y in ys:
        line = Line(no_wrap=True)
        for x in xs:
            cell = cells[x, y]
            style = _MEMORY if cell.is_remembered else glyph_style(cell.color, cell.background)
            if (x, y) in tints:
                style += Style(
                    bgcolor=tints[x, y], underline=(x, y) in scene.targets, italic=(x, y) in allies
                )
            if (x, y) == cursor:
                style += Style(reverse=True)
            glyph = safe_glyph(cell.glyph)
            line.append(glyph + " " * (columns - cell_len(glyph)), style)
        lines.append(line)
    return lines
