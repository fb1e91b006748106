"""The entries of a grid's plan that the generator trusts, and those that name definitions."""

import re
from collections.abc import Callable
from typing import Any

from tilewright.saves.format.faults import Damage
from tilewright.world.area import Grid
from tilewright.world.state import State
from tilewright.world.things import Link
from tilewright.worldgen.links import is_link

_PLACE = re.compile(r"-?[0-9]{1,15},-?[0-9]{1,15}")
_FARTHEST = 1 << 53


def check_plan(grid: Grid) -> None:
    """Raises Damage. The generator checks the other entries as it reads them."""
    for key, value in grid.plan.items():
        topic = str(key).partition(" ")[0]
        if topic == "place" and not (isinstance(value, str) and _PLACE.fullmatch(value)):
            raise Damage('this must be a place, such as "3,-2"', "plan", key)
        if topic in ("copies", "stamped") and not (type(value) is int and 0 <= value < _FARTHEST):
            raise Damage("this must be a count", "plan", key)
        if topic == "landings" and isinstance(value, dict):
            for index, way_back in value.items():
                if not (isinstance(index, int) and 0 <= index < grid.width * grid.height):
                    raise Damage("this is not the index of a square on the board", "plan", key, index)
                if way_back is not False and not _is_sound_link(way_back):
                    raise Damage("this must be false, or a link", "plan", key, index)


def _is_sound_link(data: Any) -> bool:
    return is_link(data) and all(abs(data[key]) < _FARTHEST for key in Link._fields[1:])


def renamed_plan(plan: State, definition: Callable[[str, str], str], grid: Callable[[str], str]) -> State:
    """`definition(kind, name)` and `grid(name)` give the new names."""
    renamed: State = {}
    for key, value in plan.items():
        topic, _, subject = str(key).partition(" ")
        if topic in ("place", "stamped"):
            key = f"{topic} {definition('area', subject)}"
        elif topic == "drawn" and isinstance(value, str):
            value = definition("area", value)
        elif topic in ("corner", "east", "south") and isinstance(value, str):
            value = " ".join(definition("tile", name) for name in value.split())
        elif topic == "landings" and isinstance(value, dict):
            value = {
                index: {**link, "grid": grid(str(link["grid"]))} if isinstance(link, dict) else link
                for index, link in value.items()
            }
        renamed[key] = value
    return renamed
