"""How many of a sprite's pixels make a square. Whatever draws measures in sixteenths of a square."""

from math import ceil

from tilewright.coordinates import Size
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.media import SQUARE


def scale_of_mod(catalog: Catalog, mod: str, played: int) -> int:
    """`played` is the `square_pixels` of the game on show, which decides for a mod that has several."""
    scales = catalog.art_scales.get(mod, (SQUARE,))
    return played if played in scales else scales[0]


def scale_of_sprite(catalog: Catalog, name: str, size: tuple[int, int], played: int) -> int:
    sprite = catalog.sprite.get(name.partition("#")[0])
    if sprite and sprite.square_pixels:
        return sprite.square_pixels
    if sprite is None or not catalog.art_scales or size == (SQUARE, SQUARE):
        return SQUARE
    if sprite.id not in catalog.origins.definitions["sprite"]:
        return SQUARE
    clauses = catalog.origins.clauses("sprite", sprite.id)
    drawn = [clause for clause in clauses if clause.fields.keys() & {"pixels", "frames", "image"}]
    return scale_of_mod(catalog, (drawn or clauses)[-1].document.mod, played)


def least_side(square_pixels: int) -> int:
    """The fewest screen pixels to a square that keep a game's pixels whole, and lose none of core's."""
    return square_pixels * ceil(SQUARE / square_pixels)


def crisp_zoom(zoom: float, square_pixels: int) -> float:
    """The most, not above this, at which a game's pixels are whole. Where none is, they are shrunk."""
    side = least_side(square_pixels)
    return zoom * SQUARE // side * side / SQUARE or zoom


def enlargement(width: float, height: float, size: Size) -> float:
    """What makes a picture fill an entity's squares, in halves. A tall one still reaches above them."""
    if size == (1, 1):
        return 1
    fitting = SQUARE * min(size[0] / width, size[1] / min(width, height))
    return max(1, int(fitting * 2) / 2)
