"""The squares that an item can be used on."""

from collections.abc import Iterable
from typing import Any

from tilewright.coordinates import DIRECTIONS, Direction, Square, block, distance, ray
from tilewright.rules.combat import sides, stats
from tilewright.rules.hooks.ports import Hook, RuleError
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.world.things import Entity, Item, Tile


def ammo_for(play: Play, user: Entity, weapon: Item) -> Item | None:
    tag, ammo = play.catalog.item[weapon.type].ammo, user.equipment.get("ammo")
    return ammo if tag and ammo and tag in play.catalog.item[ammo.type].tags else None


def reach(play: Play, user: Entity, item: Item | None) -> int:
    if item is None:
        return 1
    definition = play.catalog.item[item.type]
    if not definition.ammo:
        return definition.range
    ammo = ammo_for(play, user, item)
    if ammo is None:
        return 0
    return max(
        1, definition.range + play.catalog.item[ammo.type].range - 1 + stats.stat(play, user, "core:range")
    )


def shot(
    play: Play, user: Entity, way: Direction, length: int, *, pierces: bool = False
) -> tuple[Square, ...]:
    """The squares that it crosses, up to and including the first entity or tile that stops it."""
    area = user.area

    def stops(index: int) -> bool:
        return (index in area.occupants and not pierces) or tiles.stops_shots(play, area, index, user)

    return tuple(ray(area, user, way, length, stops))


def is_interactable(play: Play, thing: Entity | Tile, item: Item | None, user: Entity) -> bool:
    answer = play.hooks.ask(thing, "isInteractable", item, user)
    if answer is not None:
        return bool(answer)
    # `return item and item:hasTag("key")` gives nil for bare hands, and means no.
    guarded = [(hook.mod, hook.file) for hook in play.hooks.of(thing, "isInteractable")]
    return any((hook.mod, hook.file) not in guarded for hook in play.hooks.of(thing, "onInteraction"))


def _is_worth_using_on(play: Play, user: Entity, item: Item | None, x: int, y: int) -> bool:
    area = user.area
    index = y * area.width + x
    other = area.occupants.get(index)
    if other and (sides.is_foe(play, user, other) or is_interactable(play, other, item, user)):
        return True
    is_scripted = bool(play.catalog.tile[area.tiles[index]].script)
    return is_scripted and is_interactable(play, area.tile(index), item, user)


def targets(play: Play, user: Entity, directions: tuple[Direction, ...] = DIRECTIONS) -> list[Square]:
    """For the item in hand, in reading order. Fewer directions spare the questions that the others need."""
    item, area = user.in_hand, user.area
    definition = play.catalog.item[item.type] if item else None
    chosen = play.hooks.ask(item, "getTargets", user, read=read_squares) if item else None
    shape, length = definition.shape if definition else "line", reach(play, user, item)
    if isinstance(chosen, list):
        found = {square for square in chosen if area.contains(*square)}
    elif definition and definition.consumable:
        found = {(user.x, user.y)}
    elif shape == "lob":
        found = {
            (x, y)
            for x, y in block(area, user.x, user.y, length)
            if 0 < distance((x, y), (user.x, user.y)) <= length
            and (
                not tiles.stops_shots(play, area, y * area.width + x, user)
                or _is_worth_using_on(play, user, item, x, y)
            )
        }
    else:
        found = {
            square
            for direction in directions
            for square in shot(play, user, direction, length, pierces=shape == "pierce")
            if shape == "ground" or _is_worth_using_on(play, user, item, *square)
        }
    return in_reading_order(found)


def in_reading_order(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda square: (square[1], square[0]))


def read_square(entry: Any) -> Square:
    """From a tile, an entity, or a table with `x` and `y`."""
    if isinstance(entry, Tile | Entity):
        return entry.x, entry.y
    if isinstance(entry, dict) and all(is_whole(entry.get(key)) for key in "xy"):
        return int(entry["x"]), int(entry["y"])
    raise RuleError("must return a list of tables, each with whole numbers `x` and `y`")


def is_whole(value: object) -> bool:
    """As in Lua, a float beyond 64 bits is not."""
    return type(value) is int or (isinstance(value, float) and value.is_integer() and abs(value) < 1 << 63)


def read_squares(_play: Play, _hook: Hook, answer: Any) -> list[Square]:
    return [read_square(entry) for entry in (answer if isinstance(answer, list) else [None])]
