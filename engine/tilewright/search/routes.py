"""The way to a square that the player has pointed at."""

from itertools import pairwise

from tilewright.coordinates import STEPS, Square, flood, heading
from tilewright.game import Game


def route(game: Game, x: int, y: int) -> list[str]:
    """The steps of a shortest walk through what can be seen, around entities, hazards and links.

    The last step may lead into anything. There are none if there is no such walk.
    """
    scene = game.scene()
    start, taken = (scene.player.x, scene.player.y), {(one.x, one.y) for one in scene.entities}

    def can_enter(square: Square) -> bool:
        if not (0 <= square[0] < scene.area.width and 0 <= square[1] < scene.area.height):
            return False
        view = scene.squares[square[1]][square[0]]
        is_clear = view.is_walkable and view.is_visible and not (view.is_hazard or view.is_link)
        return square == (x, y) or (is_clear and square not in taken)

    came_from: dict[Square, Square] = {}
    way = [(x, y)] if (x, y) in flood(start, can_enter, came_from) else [start]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    moves = {direction: move for move, direction in STEPS.items()}
    return [moves[heading(*before, *after)] for before, after in pairwise(reversed(way))]
