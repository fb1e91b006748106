"""Places as distances and directions from the player, both as they are told and as they are typed."""

import re
from itertools import groupby

from tilewright.coordinates import ALL_STEPS, STEPS, Direction, Square
from tilewright.mods.text import Text
from tilewright.terminal.words import Words
from tilewright.view.scene import Scene

WAYS = {
    "up": Text("up"),
    "down": Text("down"),
    "left": Text("left"),
    "right": Text("right"),
    "up-left": Text("up-left"),
    "down-right": Text("down-right"),
    "up-right": Text("up-right"),
    "down-left": Text("down-left"),
    "wait": Text("wait"),
}
POINTS = {"up": Text("north"), "down": Text("south"), "left": Text("west"), "right": Text("east")}
"""Areas lie by the compass."""


def sentence(*parts: Text | str) -> Text:
    return Text.of("{words}.", words=Text.joined(parts))


def steps(count: int, move: str, names: dict[str, Text] = WAYS) -> Text:
    return Text.of("{n} {direction}", n=count, direction=names[move])


def bearing(offset: Direction, names: dict[str, Text] = WAYS) -> Text:
    x, y = offset
    legs = [steps(abs(y), "up" if y < 0 else "down", names)] * bool(y)
    legs += [steps(abs(x), "left" if x < 0 else "right", names)] * bool(x)
    return Text.joined(legs, " ") if legs else Text("here")


def directions(route: list[str]) -> Text:
    return Text.joined(steps(len(list(run)), move) for move, run in groupby(route))


def distance(scene: Scene, square: Square) -> tuple[int, int]:
    """In steps, and then as the crow flies."""
    x, y = scene.player.way_to(*square)
    return scene.compass.distance((x, y), (0, 0)), x * x + y * y


def typed_way(word: str, words: Words) -> str | None:
    """The move that a word names, in English or as it is told."""
    for move, name in (*WAYS.items(), *POINTS.items()):
        if word.casefold() in (name.template, words(name).casefold()):
            return move
    return None


def typed_square(text: str, scene: Scene, words: Words) -> Square | None:
    """From `2 up 1 right`, `left`, `here` or `X,Y`."""
    player = scene.player
    if found := re.fullmatch(r"@?(-?[0-9]{1,9}), ?(-?[0-9]{1,9})", text):
        return int(found[1]), int(found[2])
    if text.casefold() in ("here", words(Text("here")).casefold()):
        return player.x, player.y
    # A direction may be several words in another language.
    for move in sorted(ALL_STEPS, key=lambda move: -len(words(WAYS[move]))):
        text = text.casefold().replace(words(WAYS[move]).casefold(), move)
    parts = re.findall(r"[0-9]{1,9}|[^\s,0-9]+", text)
    counts = [int(part) for part in parts if part.isascii() and part.isdigit()]
    ways = [typed_way(part, words) or "" for part in parts if not (part.isascii() and part.isdigit())]
    if not ways or not set(ways) <= ALL_STEPS.keys() or len(counts) not in (0, len(ways)):
        return None
    legs = list(zip(counts or [1] * len(ways), map(ALL_STEPS.__getitem__, ways), strict=True))
    x, y = (sum(count * way[axis] for count, way in legs) for axis in (0, 1))
    # Distances are from the nearest square of a large player.
    return player.x + x + (player.size[0] - 1) * (x > 0), player.y + y + (player.size[1] - 1) * (y > 0)


def edge_squares(scene: Scene, move: str) -> list[Square]:
    (dx, dy), area = STEPS[move], scene.area
    if dx:
        return [(0 if dx < 0 else area.width - 1, y) for y in range(area.height)]
    return [(x, 0 if dy < 0 else area.height - 1) for x in range(area.width)]
