"""The areas nearest a game's start, as reports or as one picture. The game is left as it was."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image

from tilewright.authoring.world_picture import picture_of
from tilewright.game import Game
from tilewright.mods.ways import side_of
from tilewright.rules.play import Outcome, Play
from tilewright.rules.space import tiles
from tilewright.rules.turn.foresight import take_back
from tilewright.view.report import area_report

_CLOCKWISE = ((0, -1), (1, 0), (0, 1), (-1, 0))


def nearest_areas(game: Game, count: int) -> list[dict[str, Any]]:
    """Breadth first through edges and links, the start first. A hook that fails joins the game's errors."""
    with explored(game, count) as areas:
        return [area_report(game.play, area) for area in areas]


def world_picture(game: Game, count: int) -> Image.Image:
    """The same areas, each grid in a panel of its own."""
    with explored(game, count) as areas:
        return picture_of(game.play, areas)


@contextmanager
def explored(game: Game, count: int) -> Iterator[list[Any]]:
    """The areas themselves, which are unmade again afterwards."""
    play, start = game.play, game.play.world.area
    found, seen = [start], {start.place}
    waiting = deque([start])
    outcomes: list[Outcome] = []
    try:
        while waiting and len(found) < count:
            parent = waiting.popleft()
            for place in _ways_out(play, parent):
                if place in seen or len(found) >= count:
                    continue
                seen.add(place)
                outcomes.append(play.transact(play.maker.area_at, place, parent))
                if area := play.world.areas.get(place):
                    found.append(area)
                    waiting.append(area)
        yield found[: max(count, 0)]
    finally:
        take_back(game.play, *outcomes)


def _ways_out(play: Play, area: Any) -> Iterator[Any]:
    place, player = area.place, play.world.player
    for dx, dy in _CLOCKWISE:
        side = side_of(area.width, area.height, (dx, dy))
        if any(tiles.is_walkable(play, area, index, player) for index in side):
            yield place._replace(x=place.x + dx, y=place.y + dy)
    for index in range(len(area.tiles)):
        if link := tiles.link_of(play, area, index):
            yield place._replace(grid=link.grid, x=link.area_x, y=link.area_y)
