"""What a square adds to its type when it is looked at, and keeping that in the player's memory."""

from collections.abc import Iterator
from itertools import chain, count
from string import ascii_letters, digits

from tilewright.coordinates import Box
from tilewright.mods.text import as_text
from tilewright.rules.hooks import phrases
from tilewright.rules.play import Play
from tilewright.rules.space import sight, tiles
from tilewright.view import answers
from tilewright.world.area import Area
from tilewright.world.memory import NO_MEMORY, UNSEEN, Memory, SeenLayer, Sighting

_QUESTIONS = frozenset({"getSprite", "getGlyph", "getDescription", "isWalkable", "getAreaLink"})
_FIRST_SPARE_SYMBOL = 0x20000


def asked_types(play: Play, types: set[str]) -> set[str]:
    """Those whose definitions do not say all of how they look."""
    definitions, index = play.catalog.tile, play.hooks.index
    flies = play.catalog.entity[play.world.player.type].flies
    return {
        type
        for type in types
        if type in play.catalog.inverted
        or (flies and definitions[type].script)
        or not _QUESTIONS.isdisjoint(index[definitions[type].script])
    }


def sighting_of(play: Play, area: Area, index: int, *, with_item: bool = False) -> Sighting:
    tile, ask = area.tile(index), play.hooks.ask
    definition = play.catalog.tile[tile.type]
    hooks = play.hooks.index[definition.script]
    layers = ask(tile, "getSprite", read=answers.read_layers) if "getSprite" in hooks else None
    glyph = ask(tile, "getGlyph", read=answers.read_glyph) if "getGlyph" in hooks else None
    told = ask(tile, "getDescription", read=phrases.read_text) if "getDescription" in hooks else None
    is_walkable = definition.walkable
    if definition.script or definition.id in play.catalog.inverted:
        is_walkable = tiles.is_walkable(play, area, index, play.world.player)
    return Sighting(
        definition.id,
        tile.variation,
        tile.items[0].type if with_item and tile.items else None,
        tiles.link_of(play, area, index) is not None,
        None if is_walkable == definition.walkable else is_walkable,
        tuple([SeenLayer(one.sprite, one.x, one.y) for one in layers]) if isinstance(layers, tuple) else None,
        glyph or None,
        as_text(told) if told else None,
    )


class _Symbols(dict[Sighting | str, str]):
    """The character for a sighting, or for a bare type. A new one takes the first that is free."""

    def __init__(self, palette: dict[str, Sighting]) -> None:
        super().__init__({sighting: symbol for symbol, sighting in sorted(palette.items())})
        self.palette = dict(palette)
        every = chain(ascii_letters, digits, map(chr, count(_FIRST_SPARE_SYMBOL)))
        self._free = (symbol for symbol in every if symbol not in palette)

    def __missing__(self, key: Sighting | str) -> str:
        if isinstance(key, str):
            return self.setdefault(key, self[Sighting(key)])
        symbol = self[key] = next(self._free)
        self.palette[symbol] = key
        return symbol


def _runs(visible: bytearray, width: int) -> Iterator[tuple[int, int]]:
    """The first index of each stretch of a row that is seen, and the one after its last."""
    start = visible.find(1)
    while start >= 0:
        row_end = start - start % width + width
        stop = visible.find(0, start, row_end)
        yield start, (stop := row_end if stop < 0 else stop)
        start = visible.find(1, stop)


def memory_of(play: Play, area: Area) -> Memory:
    """What an area with vision would leave in the player's memory: what is there, and what they see now."""
    old, width = area.memory or NO_MEMORY, area.width
    if area is not play.world.area:
        return old
    visible = sight.visible_to(play, play.world.player, Box.of(area))
    symbols, rows, details = _Symbols(old.palette), list(old.rows), area.details
    runs = [(start, area.tiles[start:stop]) for start, stop in _runs(visible, width)]
    scripted = {
        type
        for type in set().union(*(types for _, types in runs))
        if play.catalog.tile[type].script or type in play.catalog.inverted
    }
    for start, types in runs:
        seen: list[Sighting | str] = list(types)
        indexes = range(start, start + len(types))
        for index in indexes if not scripted.isdisjoint(types) else details.keys() & indexes:
            tile = details.get(index)
            if area.tiles[index] in scripted or (tile and (tile.items or tile.link or tile.variation)):
                seen[index - start] = sighting_of(play, area, index, with_item=True)
        y, x = divmod(start, width)
        rows += [""] * (y + 1 - len(rows))
        text = "".join(map(symbols.__getitem__, seen))
        rows[y] = rows[y][:x].ljust(x, UNSEEN) + text + rows[y][x + len(text) :]
    # Rows that are as they were stay shared with what undo keeps.
    rows[: len(old.rows)] = [was if was == now else now for was, now in zip(old.rows, rows, strict=False)]
    if tuple(rows) == old.rows:
        return old
    drawing = "".join(rows)
    return Memory({symbol: one for symbol, one in symbols.palette.items() if symbol in drawing}, tuple(rows))


def fresh_memory(play: Play) -> Memory | None:
    """What to `remember` before a move, if the player sees anything new.

    It is asked outside the move, so that a hook that only says how a tile looks cannot make one fail.
    """
    area = play.world.player.area
    if not sight.has_vision(play, area):
        play.area_without_vision = area
        return None
    memory = memory_of(play, area)
    return None if memory is area.memory else memory


def remember(play: Play, memory: Memory) -> None:
    play.world.set(play.world.area, "memory", memory)
