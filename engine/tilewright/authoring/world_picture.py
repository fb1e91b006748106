"""Draws areas side by side, as they lie in their grids."""

from typing import Any

from PIL import Image, ImageDraw

from tilewright.coordinates import ONE_SQUARE, Size
from tilewright.mods.pictures import fitted, scaled, sprite_frames
from tilewright.mods.scales import enlargement, least_side
from tilewright.mods.schema.media import SQUARE
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.view import looks, squares
from tilewright.view.scene import EntityView, Layer, Look

_MOST_PIXELS = 30_000_000
_GAP = 2
_MARGIN = 16
_BACKGROUND, _INK = "#1a1626", "#ffffff"


def picture_of(play: Play, areas: list[Any]) -> Image.Image:
    grids: dict[str, list[Any]] = {}
    for area in areas:
        grids.setdefault(area.place.grid, []).append(area)
    extent = sum(
        len(_span(some, "x")) * len(_span(some, "y")) * len(some[0].tiles) for some in grids.values()
    )
    painter = _Painter(play)
    square = painter.side
    while square > 1 and extent * square * square > _MOST_PIXELS:
        square //= 2
    return _shelved({name: _panel(painter, some, square) for name, some in grids.items()})


def _span(areas: list[Any], axis: str) -> range:
    places = [getattr(area.place, axis) for area in areas]
    return range(min(places), max(places) + 1)


def _panel(painter: "_Painter", areas: list[Any], square: int) -> Image.Image:
    columns, rows = _span(areas, "x"), _span(areas, "y")
    width, height = areas[0].width * square, areas[0].height * square
    panel = Image.new("RGB", (len(columns) * (width + _GAP), len(rows) * (height + _GAP)), _BACKGROUND)
    for area in areas:
        corner = (columns.index(area.place.x) * (width + _GAP), rows.index(area.place.y) * (height + _GAP))
        panel.paste(painter.board(area).resize((width, height), Image.Resampling.BOX), corner)
    return panel


def _shelved(panels: dict[str, Image.Image]) -> Image.Image:
    """The first panel, then the others in rows, tallest first, each under its name."""
    names = list(panels)
    names[1:] = sorted(names[1:], key=lambda name: -panels[name].height)
    widest = max([panel.width for panel in panels.values()] + [60 * SQUARE * (len(panels) > 1)])
    corners, x, y, right, bottom = {}, _MARGIN, _MARGIN, 0, 0
    for name in names:
        if x + panels[name].width > widest + _MARGIN:
            x, y = _MARGIN, bottom + _MARGIN
        corners[name] = (x, y)
        x += panels[name].width + _MARGIN
        right, bottom = max(right, x), max(bottom, y + panels[name].height)
    picture = Image.new("RGB", (max(right, _MARGIN), bottom + _MARGIN), _BACKGROUND)
    for name, (x, y) in corners.items():
        picture.paste(panels[name], (x, y))
        ImageDraw.Draw(picture).text((x, y - 13), name, fill=_INK)
    return picture


class _Painter:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.side = least_side(play.scenario.square_pixels)
        """Pixels to a square, at full size."""
        self._sprites: dict[str, Image.Image] = {}

    def board(self, area: Any) -> Image.Image:
        play, side = self._play, self.side
        board = Image.new("RGB", (area.width * side, area.height * side), _BACKGROUND)
        pen = ImageDraw.Draw(board)
        views = squares.square_views(play, area)
        for y, row in enumerate(views):
            for x, view in enumerate(row):
                if view.background:
                    box = (x * side, y * side, (x + 1) * side - 1, (y + 1) * side - 1)
                    pen.rectangle(box, view.background)
                self._layers(board, view.ground, x, y)
                self._look(board, view.look, x, y)
        for tile in area.detailed_tiles():
            for item in tile.items:
                self._look(board, looks.item_view(play, item).look, tile.x, tile.y)
        player = play.world.player
        present = [*area.entities, *([player] if player.area is area else [])]
        for entity in sorted((looks.entity_view(play, one) for one in present), key=_depth):
            self._look(board, entity.look, entity.x, entity.y, entity.size)
        for index in range(len(area.tiles)):
            link = tiles.link_of(play, area, index)
            if link:
                y, x = divmod(index, area.width)
                _tag(pen, max(0, x - 1) * side, min(y + 1, area.height - 1) * side, link.grid, _INK)
        if area.biome or area.parent:
            rise = f" ({area.difficulty - area.parent.difficulty:+})" if area.parent else ""
            _tag(pen, 0, 0, f"{area.difficulty}{rise}", play.catalog.theme_of(area.rise).color)
        return board

    def _look(self, board: Image.Image, look: Look, x: int, y: int, size: Size = ONE_SQUARE) -> None:
        self._layers(board, look.layers, x, y, size)
        if not look.layers and look.glyph != " ":
            glyph = Image.new("L", (SQUARE, SQUARE))
            ImageDraw.Draw(glyph).text((5, 2), look.glyph, fill=255)
            glyph = scaled(glyph, min(size) * self.side / SQUARE)
            left, top = (
                round((at + (length - min(size)) / 2) * self.side)
                for at, length in zip((x, y), size, strict=True)
            )
            board.paste(look.color, (left, top), glyph)

    def _layers(
        self, board: Image.Image, layers: tuple[Layer, ...], x: int, y: int, size: Size = ONE_SQUARE
    ) -> None:
        side, times = self.side, 1.0
        if layers and size != ONE_SQUARE:
            width, height = (max(1, length / side) * SQUARE for length in self._sprite(layers[0].sprite).size)
            times = enlargement(width, height, size)
        for layer in layers:
            sprite = self._sprite(layer.sprite)
            sprite, unit = sprite if times == 1 else scaled(sprite, times), times * side / SQUARE
            left, top = x * side + (size[0] * side - sprite.width) // 2, (y + size[1]) * side - sprite.height
            board.paste(sprite, (left + round(layer.x * unit), top + round(layer.y * unit)), sprite)

    def _sprite(self, name: str) -> Image.Image:
        if name not in self._sprites:
            catalog, played = self._play.catalog, self._play.scenario.square_pixels
            self._sprites[name] = fitted(catalog, name, sprite_frames(catalog, name)[0], played, self.side)
        return self._sprites[name]


def _depth(entity: EntityView) -> tuple[bool, int, int]:
    return entity.is_solid, entity.y + entity.size[1], entity.x


def _tag(pen: ImageDraw.ImageDraw, x: int, y: int, text: str, color: str) -> None:
    pen.rectangle((x, y, x + pen.textlength(text) + 4, y + 12), color)
    pen.text((x + 2, y), text, fill=_BACKGROUND)
