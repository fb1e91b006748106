"""Passing sights: sparks, numbers, flashes and things in flight. Places are squares, and may be fractions."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.geometry import Point

Drawing = Callable[[Art, Canvas, float], None]
"""Its last argument runs from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Sight:
    start: float
    seconds: float
    draw: Drawing


def _middle(place: Point) -> Point:
    return (place[0] + 0.5) * SQUARE, (place[1] + 0.5) * SQUARE


def burst(place: Point, color: Color, count: int = 10, reach: float = 13) -> Drawing:
    x, y = _middle(place)
    sparks = [(random.uniform(0, math.tau), random.uniform(0.4, 1) * reach) for _ in range(count)]

    def draw(_art: Art, canvas: Canvas, progress: float) -> None:
        out, side = 1 - (1 - progress) ** 2, 2 if progress < 0.55 else 1
        for index, (angle, distance) in enumerate(sparks):
            across, down = (
                math.cos(angle) * distance * out,
                math.sin(angle) * distance * out + 6 * progress**2,
            )
            canvas.fill((x + across - 1, y + down - 1, side, side), color if index % 3 else colors.WHITE)

    return draw


def floater(place: Point, text: str, color: Color, board_width: int, rises: bool) -> Drawing:
    x, y = _middle(place)

    def draw(_art: Art, canvas: Canvas, progress: float) -> None:
        size = canvas.crisp(1 if len(text) <= 4 else 0.7)
        width = font.width_of(text) * size
        left = max(1, min(x - width / 2, board_width * SQUARE - width - 1))
        top = max(0, y - 14 - (8 * (1 - (1 - progress) ** 3) if rises else 2))
        canvas.text(text, left, top, colors.faded(color, min(1, 4 * (1 - progress))), size, is_outlined=True)

    return draw


def flash(place: Point, color: Color) -> Drawing:
    def draw(_art: Art, canvas: Canvas, progress: float) -> None:
        square = (place[0] * SQUARE, place[1] * SQUARE, SQUARE, SQUARE)
        canvas.fill(square, colors.faded(color, 0.6 * (1 - progress)))

    return draw


def picture(place: Point, sprite: str, rise: float = 0) -> Drawing:
    def draw(art: Art, canvas: Canvas, progress: float) -> None:
        color = colors.faded(colors.WHITE, min(1, 3 * (1 - progress)))
        art.stand(canvas, sprite, place[0] * SQUARE, place[1] * SQUARE - rise * progress**0.5, color=color)

    return draw


def projectile(start: Point, end: Point, sprite: str | None, has_diagonals: bool) -> Drawing:
    """Its sprite points right, and is turned to point the way it flies."""
    (x, y), (to_x, to_y) = _middle(start), _middle(end)
    angle, is_diagonal = math.atan2(to_y - y, to_x - x) / (math.pi / 2), abs(to_x - x) == abs(to_y - y)
    quarter_turns = round(angle * 2) / 2 % 4 if has_diagonals and is_diagonal else round(angle) % 4
    arc = 14 if x != to_x and y != to_y and not (has_diagonals and is_diagonal) else 0

    def draw(art: Art, canvas: Canvas, progress: float) -> None:
        at_x, at_y = x + (to_x - x) * progress, y + (to_y - y) * progress - arc * math.sin(progress * math.pi)
        if sprite:
            region = art.sprite(sprite, quarter_turns)
            canvas.picture(region, at_x - region.width / 2, at_y - region.height / 2)
        else:
            canvas.fill((at_x - 2, at_y - 2, 4, 4), colors.INK)
            canvas.fill((at_x - 1, at_y - 1, 2, 2), colors.TEXT)

    return draw
