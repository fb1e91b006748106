"""The way to a square that the player has pointed at."""

from collections import deque

from tilewright.game import Game
from tilewright.rules.moves.notation import STEPS


def route(game: Game, x: int, y: int) -> list[str]:
    """The steps of a shortest walk through what can be seen, around entities, hazards and links.

    The last step may lead into anything. There are none if there is no such walk.
    """
    scene = game.scene()
    start, taken = (scene.player.x, scene.player.y), {(one.x, one.y) for one in scene.entities}
    arrived_by = {start: ""}
    waiting = deque([start])
    while waiting and (x, y) not in arrived_by:
        from_x, from_y = waiting.popleft()
        for move, (dx, dy) in STEPS.items():
            square = column, row = from_x + dx, from_y + dy
            if square not in arrived_by and 0 <= column < scene.area.width and 0 <= row < scene.area.height:
                arrived_by[square] = move
                view = scene.squares[row][column]
                if (
                    view.is_walkable
                    and view.is_visible
                    and not (view.is_hazard or view.is_link or square in taken)
                ):
                    waiting.append(square)
    moves = []
    while move := arrived_by.get((x, y), ""):
        moves.append(move)
        x, y = x - STEPS[move][0], y - STEPS[move][1]
    return moves[::-1]
