"""The squares that an item can be used on."""

from collections.abc import Iterable
from typing import Any

from tilewright.coordinates import Direction, Square
from tilewright.rules.combat import sides, stats
from tilewright.rules.hooks.ports import Hook, RuleError
from tilewright.rules.play import Play
from tilewright.rules.space import lines, sight, tiles
from tilewright.world import bodies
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


def is_interactable(play: Play, thing: Entity | Tile, item: Item | None, user: Entity) -> bool:
    answer = play.hooks.ask(thing, "isInteractable", item, user)
    if answer is not None:
        return bool(answer)
    # `return item and item:hasTag("key")` gives nil for bare hands, and means no.
    guarded = [(hook.mod, hook.file) for hook in play.hooks.of(thing, "isInteractable")]
    return any((hook.mod, hook.file) not in guarded for hook in play.hooks.of(thing, "onInteraction"))


def is_worth_using_on(play: Play, user: Entity, item: Item | None, other: Entity) -> bool:
    return other is not user and (sides.is_foe(play, user, other) or is_interactable(play, other, item, user))


def _has_use(play: Play, user: Entity, item: Item | None, x: int, y: int) -> bool:
    area = user.area
    index = y * area.width + x
    if (index in area.occupants or index in area.sharers) and any(
        is_worth_using_on(play, user, item, other) for other in area.standing_on(index)
    ):
        return True
    is_scripted = bool(play.catalog.tile[area.tiles[index]].script)
    return is_scripted and is_interactable(play, area.tile(index), item, user)


def shared_targets(play: Play, user: Entity) -> list[Square]:
    """Those of its own squares on which something else is worth using the item in hand on."""
    area, item = user.area, user.in_hand
    if not area.sharers or (item and play.catalog.item[item.type].consumable):
        return []
    return [
        square
        for square in bodies.squares_of(user)
        if any(is_worth_using_on(play, user, item, other) for other in area.entities_on([square]))
    ]


def targets(play: Play, user: Entity, directions: Iterable[Direction] | None = None) -> list[Square]:
    """For the item in hand, in reading order. Fewer directions spare the questions that the others need."""
    item, area = user.in_hand, user.area
    definition = play.catalog.item[item.type] if item else None
    chosen = play.hooks.ask(item, "getTargets", user, read=read_squares) if item else None
    shape, length = definition.shape if definition else "line", reach(play, user, item)
    if isinstance(chosen, list):
        found = {square for square in chosen if area.contains(*square)}
    elif definition and definition.consumable:
        found = {(user.x, user.y)}
    else:
        if shape == "lob":
            found = {
                (x, y)
                for x, y in bodies.squares_near(play.compass, area, user, length)
                if not tiles.stops_shots(play, area, y * area.width + x, user)
                or _has_use(play, user, item, x, y)
            }
        else:
            found = {
                square
                for direction in (play.compass.directions if directions is None else directions)
                for shot in lines.shots(play, user, direction, length, pierces=shape == "pierce")
                for square in shot
                if shape == "ground" or _has_use(play, user, item, *square)
            }
        if area.sharers and length:
            found.update(shared_targets(play, user))
    return in_reading_order(sight.without_hidden(play, user, found))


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
