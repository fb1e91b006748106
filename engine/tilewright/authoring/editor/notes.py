"""What may be chosen or typed for a square's state and link, and for a goal."""

import re
from itertools import chain
from typing import Any

from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.sketch import Sketch
from tilewright.authoring.states import can_be_saved
from tilewright.errors import Error
from tilewright.mods.files.manifests import CORE
from tilewright.mods.files.syntax import DecodeError, parse_toml
from tilewright.mods.schema.areas import LegendEntry, LinkDef
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.mods.text import Text


def read_state(text: str) -> dict[str, Any]:
    """The inside of a TOML table, with or without its braces. Raises Error."""
    try:
        state: dict[str, Any] = parse_toml(f"v = {text}" if text.startswith("{") else f"v = {{{text}}}")["v"]
    except DecodeError:
        raise Error(Text('Write it like this, with text in quotes: uses = 3, name = "Bo"')) from None
    if not can_be_saved(state):
        raise Error(Text("A save cannot hold that: a date, a huge number, or tables nested so deeply."))
    return state


def _used_entries(sketch: Sketch) -> list[LegendEntry]:
    return [sketch.entries[number] for number in dict.fromkeys(chain.from_iterable(sketch.rows))]


def _rank(level: Level, name: str) -> tuple[bool, bool, str]:
    mod = name.partition(":")[0]
    return mod not in (level.area.mod, level.home and level.home.mod), mod != CORE, name


def names_at_hand(level: Level, kinds: tuple[str, ...]) -> list[str]:
    """Those on the map, and then the others of its own mod and of core."""
    drawn = [getattr(entry, kind) for kind in kinds for entry in _used_entries(level.sketch)]
    ranks = sorted(_rank(level, name) for kind in kinds for name in level.content.catalog.of_kind(kind))
    near = [name for is_foreign, is_not_core, name in ranks if not (is_foreign and is_not_core)]
    return [*dict.fromkeys(filter(None, [*drawn, *near]))]


def possible_links(level: Level) -> list[LinkDef]:
    """To each area and grid, those of its own mod first."""
    catalog = level.content.catalog
    links = [LinkDef(area=name) for name in {*catalog.area, level.name}]
    links += [LinkDef(grid=name) for name in catalog.grid]
    return sorted(links, key=lambda link: _rank(level, link.area or link.grid or ""))


def _target(level: Level, link: LinkDef) -> Sketch | None:
    if link.area == level.name:
        return level.sketch
    area = level.content.catalog.area.get(link.area or "")
    return Sketch(area) if area else None


def arrivals(level: Level, link: LinkDef) -> list[LinkDef]:
    """The same link, to the player's square if there is one, and to each label."""
    target = _target(level, link)
    labels: list[str | None] = [None] if target is None or target.player else []
    labels += sorted({entry.label for entry in _used_entries(target) if entry.label}) if target else ()
    return [link.model_copy(update={"label": label, "x": None, "y": None}) for label in labels]


def link_to_square(level: Level, link: LinkDef, text: str) -> LinkDef:
    """Raises Error."""
    found, target = re.fullmatch(r"([0-9]{1,3})\s*[, ]\s*([0-9]{1,3})", text), _target(level, link)
    if not found:
        raise Error(Text("Give x and y, counting from 0, such as 3,1."))
    x, y = int(found[1]), int(found[2])
    if x >= LARGEST_SIDE or y >= LARGEST_SIDE or (target and not target.contains((x, y))):
        raise Error(Text("That is outside the area. Squares count from 0."))
    return link.model_copy(update={"label": None, "x": x, "y": y})
