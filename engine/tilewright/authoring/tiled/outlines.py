"""Where an object lies, and the squares that its shape covers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, floor, radians, sin, tau

from tilewright.authoring.tiled.parts import MapObject
from tilewright.authoring.tiled.tilesets import TileKind
from tilewright.coordinates import Square

Corner = tuple[float, float]
_ELLIPSE_CORNERS = 64


def outline_of(thing: MapObject) -> list[Corner]:
    """In the map's pixels, turned as in Tiled. Empty for a point, a text or a picture."""
    width, height = thing.width, thing.height
    if thing.polygon or thing.polyline:
        corners = [(each.x, each.y) for each in thing.polygon or thing.polyline]
    elif thing.gid or thing.text is not None or not (width or height):
        return []
    elif thing.ellipse:
        angles = (tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        corners = [(width * (1 + cos(angle)) / 2, height * (1 + sin(angle)) / 2) for angle in angles]
    else:
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
    along, across = cos(radians(thing.rotation)), sin(radians(thing.rotation))
    return [(thing.x + x * along - y * across, thing.y + x * across + y * along) for x, y in corners]


def box_of(thing: MapObject, kind: TileKind | None) -> tuple[float, float, float, float]:
    """Left, top, width and height. A tile object hangs from its tileset's alignment, and turns about it."""
    width, height = max(0.0, thing.width), max(0.0, thing.height)
    if thing.polygon or thing.polyline or thing.text is not None:
        width = height = 0
    left = top = 0.0
    if kind:
        width, height = width or kind.frames[0][0].width, height or kind.frames[0][0].height
        alignment = kind.tileset.objectalignment.replace("unspecified", "bottomleft")
        shift = kind.tileset.tileoffset
        left = shift.x - width * (0 if "left" in alignment else 1 if "right" in alignment else 0.5)
        top = shift.y - height * (0 if "top" in alignment else 1 if "bottom" in alignment else 0.5)
    for _ in range(round(thing.rotation / 90) % 4):
        left, top, width, height = -top - height, left, height, width
    return thing.x + left, thing.y + top, width, height


def squares_under(corners: Sequence[Corner], is_closed: bool, size: tuple[int, int]) -> set[Square]:
    """Those whose middles it holds, and enough more that no step between two middles can cross it.

    So a thin fence blocks, while a box drawn a little too large does not block its neighbours.
    `corners` are measured in squares, and `size` is the map's.
    """
    # Rounded, since a quarter turn leaves a trace in the last digits.
    corners = [(round(x, 6), round(y, 6)) for x, y in corners]
    xs, ys = zip(*corners, strict=True)
    turned = [(y, x) for x, y in corners]
    squares = set(_by_rows(corners, is_closed, *size))
    squares |= {(x, y) for y, x in _by_rows(turned, is_closed, *size[::-1])}
    x, y = floor((min(xs) + max(xs)) / 2), floor((min(ys) + max(ys)) / 2)
    is_speck = max(max(xs) - min(xs), max(ys) - min(ys)) <= 1 and 0 <= x < size[0] and 0 <= y < size[1]
    return squares or ({(x, y)} if is_speck else set())


def _by_rows(corners: Sequence[Corner], is_closed: bool, width: int, height: int) -> Iterator[Square]:
    crossings: dict[int, list[float]] = defaultdict(list)
    for start, end in pairwise([*corners, corners[0]] if is_closed else corners):
        (x0, y0), (x1, y1) = (start, end) if start[1] < end[1] else (end, start)
        # A closed shape must meet each row an even number of times, so its edges lack one end.
        first = floor(y0 + 0.5) if is_closed else ceil(y0 - 0.5)
        for y in range(max(0, first), min(height, floor(y1 + 0.5))) if y0 < y1 else ():
            crossings[y].append(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0))
    for y, places in crossings.items():
        places.sort()
        for left, right in (
            zip(places[::2], places[1::2], strict=True) if is_closed else zip(places, places, strict=True)
        ):
            first, last = floor(left + 0.5), floor(right + 0.5)
            if first < last:
                yield from ((x, y) for x in range(max(0, first), min(width, last)))
            elif 0 < (middle := (left + right) / 2) < width:
                yield floor(middle), y
