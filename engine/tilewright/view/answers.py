"""Checks the answers of the hooks that only say how things look, and gives them their types."""

import re
from typing import Any

from tilewright.errors import suggestion
from tilewright.mods.scales import scale_of_mod
from tilewright.mods.schema.media import SQUARE
from tilewright.rules.hooks import phrases
from tilewright.rules.hooks.ports import Hook, RuleError
from tilewright.rules.play import Play
from tilewright.rules.space.aim import is_whole, read_square
from tilewright.rules.things.names import full_name
from tilewright.view.scene import HudEntry, Layer, Mark

DANGER_COLOR = "#ff5a4d"
MOST_ENTRIES = 1024
"""Of a list of layers, or of the HUD. Marks have no limit of their own."""
_HUD_KINDS = ("bar", "counter", "objective", "text")
_HUD_KEYS = ("label", "kind", "values", "value", "max", "done", "sprite", "color", "place")
_MARK_KEYS = ("x", "y", "sprite", "glyph", "color", "danger")


def read_glyph(_play: Play, _hook: Hook, answer: object) -> str:
    if not isinstance(answer, str) or len(answer) != 1:
        raise RuleError("must give a glyph of exactly one character")
    return answer


def read_number(_play: Play, _hook: Hook, answer: Any) -> int:
    if not is_whole(answer):
        raise RuleError("must return a whole number or nil")
    return int(answer)


def read_layers(play: Play, hook: Hook, answer: object) -> tuple[Layer, ...]:
    layers, pixel = [], SQUARE / scale_of_mod(play.catalog, hook.mod, play.scenario.square_pixels)
    for entry in _first_entries(play, hook, answer) if isinstance(answer, list) else [answer]:
        table = _table({"sprite": entry} if isinstance(entry, str) else entry, ("sprite", "x", "y"))
        sprite = _sprite(play, hook, table)
        if "sprite" not in table:
            raise RuleError("must give each layer a `sprite`")
        if sprite:
            layers.append(Layer(sprite, (_whole(table, "x") or 0) * pixel, (_whole(table, "y") or 0) * pixel))
    return tuple(layers)


def read_marks(play: Play, hook: Hook, answer: object) -> list[Mark]:
    return [
        Mark(
            *read_square(table),
            sprite=_sprite(play, hook, table),
            glyph=read_glyph(play, hook, table.get("glyph", "!")),
            color=_color(table) or DANGER_COLOR,
            is_danger=bool(table.get("danger")),
        )
        for table in _tables(answer, _MARK_KEYS)
    ]


def read_hud(play: Play, hook: Hook, answer: object) -> list[HudEntry]:
    return [_hud_entry(play, hook, table) for table in _first_entries(play, hook, _tables(answer, _HUD_KEYS))]


def _first_entries(play: Play, hook: Hook, entries: list[Any]) -> list[Any]:
    if len(entries) > MOST_ENTRIES:
        play.warn(
            hook.mod,
            hook,
            f"{hook.name} gave more than {MOST_ENTRIES:,} entries, and the rest are not shown.",
        )
    return entries[:MOST_ENTRIES]


def _hud_entry(play: Play, hook: Hook, table: dict[Any, Any]) -> HudEntry:
    label, values, place = table.get("label"), table.get("values") or {}, table.get("place")
    if not isinstance(label, str):
        raise RuleError("must give each entry a `label`")
    if not isinstance(values, dict):
        raise RuleError("must give `values` as a table of named text and numbers")
    value, most = _whole(table, "value"), _whole(table, "max")
    kind = table.get("kind", "text" if value is None else "counter" if most is None else "bar")
    if kind not in _HUD_KINDS:
        raise RuleError(f"gave the unknown kind {kind!r}; the kinds are {', '.join(_HUD_KINDS)}")
    if kind == "bar" and (value is None or most is None):
        raise RuleError("must give a bar a `value` and a `max`")
    if place is not None:
        if "grid" not in _table(place, ("grid", "x", "y")):
            play.warn(
                hook.mod, hook, f"{hook.name} gave a `place` with no `grid`, so the map cannot show it."
            )
        place = (str(place.get("grid")), *read_square(place))
    text = phrases.given_by_hook(label, values)
    return HudEntry(
        kind, text, value, most, bool(table.get("done")), _sprite(play, hook, table), _color(table), place
    )


def _tables(answer: object, keys: tuple[str, ...]) -> list[dict[Any, Any]]:
    if not isinstance(answer, list):
        raise RuleError(f"must return a list of tables, such as {{ {{ {keys[0]} = ... }} }}")
    return [_table(entry, keys) for entry in answer]


def _table(entry: object, keys: tuple[str, ...]) -> dict[Any, Any]:
    if not isinstance(entry, dict):
        raise RuleError(f"gave something other than a table with the keys {', '.join(keys)}")
    for key in entry:
        if key not in keys:
            raise RuleError(f"gave the unknown key '{key}'.{suggestion(str(key), keys)}")
    return entry


def _whole(table: dict[Any, Any], key: str) -> int | None:
    if key in table and not is_whole(table[key]):
        raise RuleError(f"must give `{key}` as a whole number")
    return int(table[key]) if key in table else None


def _sprite(play: Play, hook: Hook, table: dict[Any, Any]) -> str | None:
    if "sprite" not in table:
        return None
    if not isinstance(table["sprite"], str):
        raise RuleError("must give `sprite` as a sprite's name")
    if ("sprite", table["sprite"]) in play.catalog.sleeping:
        return None
    try:
        return full_name(play.catalog, "sprite", table["sprite"], hook.mod)
    except RuleError as error:
        raise RuleError(f"gave a wrong name: {error}") from None


def _color(table: dict[Any, Any]) -> str | None:
    color = table.get("color")
    if color is not None and not (isinstance(color, str) and re.fullmatch("#([0-9a-fA-F]{3}){1,2}", color)):
        raise RuleError("must give `color` as #rrggbb")
    return color
