"""The way to a square that the player has pointed at."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import pairwise

from tilewright.coordinates import ONE_SQUARE, Box, Square, beside, covered, flood
from tilewright.game import Game
from tilewright.view.scene import Scene

_BLOCK = 32
"""Entities are looked for this many squares at a time, since a large area may have thousands."""
_EXITS_TRIED = 7
"""A click beyond a wall means a gap near it, not one at the far end."""


def route(game: Game, x: int, y: int, *, is_heedless: bool = False) -> list[str]:
    """The steps of a shortest walk through what is seen or remembered, around entities, hazards and links.

    The last step may lead into anything but what vision has never shown. There are none if there is no walk.
    A heedless walk also goes through entities, hazards and doors.
    """
    scene = game.scene()
    if not Box.of(scene.area).holds(x, y) or (scene.has_vision and not scene.squares[y][x].is_known):
        return []
    met = (one for one in scene.entities.at(x, y) if one.is_solid and scene.player.is_solid)
    goals = {(x, y)}.union(*(covered(one.x, one.y, one.size) for one in met))
    passes = _passable(game, scene, is_heedless)
    return _walk(scene, goals.__contains__, also_enters=lambda square: square in goals or passes(square))


def _passable(game: Game, scene: Scene, is_heedless: bool) -> Callable[[Square], bool]:
    def passes(square: Square) -> bool:
        view = scene.squares[square[1]][square[0]]
        is_way = view.is_known and (view.is_walkable or game.play.catalog.tile[view.look.type].opens)
        return is_way and not view.is_link

    return passes if is_heedless else lambda _: False


def route_out(game: Game, x: int, y: int) -> list[str]:
    """For a square off the board: to the nearest way over that edge from there, and one step more."""
    scene = game.scene()
    width, height = scene.area.width, scene.area.height
    if 0 <= y < height:
        move, edge = ("left", 0) if x < 0 else ("right", width - 1)
        squares = [(edge, row) for row in sorted(range(height), key=lambda row: abs(row - y))]
    else:
        move, edge = ("up", 0) if y < 0 else ("down", height - 1)
        squares = [(column, edge) for column in sorted(range(width), key=lambda column: abs(column - x))]
    for square in squares[:_EXITS_TRIED]:
        view = scene.squares[square[1]][square[0]]
        if scene.player.covers(*square):
            return [move]
        if view.is_walkable and (way := _walk(scene, {square}.__contains__, also_enters=lambda _: False)):
            return [*way, move]
    return []


def route_to_any(game: Game, goals: Collection[Square], *, is_heedless: bool = False) -> list[str]:
    """To the nearest of them that is clear."""
    scene = game.scene()
    return _walk(scene, goals.__contains__, also_enters=_passable(game, scene, is_heedless))


def route_onwards(game: Game) -> list[str]:
    """To the nearest square beside one that the player has never seen, through any door that needs no key."""
    scene = game.scene()
    whole, tiles = Box.of(scene.area), game.play.catalog.tile

    def is_known(x: int, y: int) -> bool:
        return not whole.holds(x, y) or scene.squares[y][x].is_known

    def is_frontier(square: Square) -> bool:
        return not all(is_known(*near) for near in beside(*square))

    def is_door(square: Square) -> bool:
        view = scene.squares[square[1]][square[0]]
        return view.is_known and tiles[view.look.type].opens and not tiles[view.look.type].needs

    return _walk(scene, is_frontier, also_enters=is_door)


def _walk(
    scene: Scene, is_goal: Callable[[Square], bool], also_enters: Callable[[Square], bool]
) -> list[str]:
    """A large player goes where it fits, until any of its squares is a goal."""
    start, size, whole = (scene.player.x, scene.player.y), scene.player.size, Box.of(scene.area)
    compass = scene.compass

    @cache
    def taken_near(column: int, row: int) -> set[Square]:
        box = Box(range(column * _BLOCK, (column + 1) * _BLOCK), range(row * _BLOCK, (row + 1) * _BLOCK))
        solid = (one for one in scene.entities.within(box) if one.is_solid and scene.player.is_solid)
        return {square for one in solid for square in covered(one.x, one.y, one.size)}

    def can_enter(square: Square) -> bool:
        if not whole.holds(*square):
            return False
        view = scene.squares[square[1]][square[0]]
        is_clear = view.is_walkable and view.is_known and not (view.is_hazard or view.is_link)
        is_free = is_clear and square not in taken_near(square[0] // _BLOCK, square[1] // _BLOCK)
        return is_free or also_enters(square)

    def fits(corner: Square) -> bool:
        return all(map(can_enter, covered(*corner, size)))

    def reaches_goal(corner: Square) -> bool:
        return any(map(is_goal, covered(*corner, size)))

    def has_footing(x: int, y: int) -> bool:
        views = (whole.holds(u, v) and scene.squares[v][u] for u, v in covered(x, y, size))
        return all(view and view.is_known and view.is_walkable for view in views)

    def around(x: int, y: int) -> list[Square]:
        near = compass.beside(x, y)
        return [(u, v) for u, v in near if u == x or v == y or has_footing(u, y) or has_footing(x, v)]

    came_from: dict[Square, Square] = {}
    if size == ONE_SQUARE:
        found = filter(
            is_goal, flood(start, can_enter, came_from, around if compass.has_diagonals else beside)
        )
    else:
        found = filter(reaches_goal, flood(start, fits, came_from, around))
    way = [next(found, start)]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    moves = {direction: move for move, direction in scene.steps.items()}
    return [moves[u - x, v - y] for (x, y), (u, v) in pairwise(reversed(way))]
