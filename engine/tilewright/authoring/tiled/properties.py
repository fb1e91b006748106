"""Tiled's classes as names of definitions, and its custom properties as fields and state."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from tilewright.authoring.states import can_be_saved
from tilewright.authoring.tiled.omissions import Omissions
from tilewright.errors import Error, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.manifests import CORE
from tilewright.mods.schema.shapes import Shape, shape_of_model

OBJECT_KINDS, TILE_KINDS = ("entity", "item", "tile"), ("tile", "entity", "item")
"""What a class may name, likeliest first."""
_PLAYER_WORDS = frozenset({"player", "start", "spawn", "player_start", "hero", "core:hero"})
_NOT_FROM_PROPERTIES = frozenset({"id", "based_on", "aliases", "data", "state", "map", "legend", "tile"})
_CHECKED_BY_LOADING = frozenset({"script", "link"})


class _UnfitError(Exception):
    """Why a property cannot be a field."""


class Vocabulary:
    """`is_wary` leaves out scripts and links, whose faults show only once the mod is loaded."""

    def __init__(self, catalog: Catalog, mod: str, left_out: Omissions, is_wary: bool) -> None:
        self._catalog, self._mod, self._left_out, self._is_wary = catalog, mod, left_out, is_wary
        self._visible = (mod, *catalog.mods[mod].depends) if mod in catalog.mods else (mod, CORE)
        self.mods_used: set[str] = set()

    def find(self, written: str, kinds: Sequence[str]) -> tuple[str, str] | None:
        """A kind and a full name. A bare name is the mod's own, or else that of a mod that it depends on."""
        for spelling in (written, written.strip().lower().replace(" ", "_")):
            for name in [spelling] if ":" in spelling else [f"{mod}:{spelling}" for mod in self._visible]:
                for kind in kinds:
                    if name in self._catalog.of_kind(kind):
                        self.mods_used.add(name.partition(":")[0])
                        return kind, name
        return None

    def advice(self, written: str, kinds: Sequence[str]) -> str:
        names = [name for kind in kinds for name in self._catalog.of_kind(kind)]
        bare = [name.partition(":")[2] for name in names if name.partition(":")[0] in self._visible]
        return (":" not in written and suggestion(written, bare)) or suggestion(written, names)

    def sort(
        self, properties: Mapping[str, Any], model: type[BaseModel], source: str
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """The properties that are fields of the model, with full names, and the rest."""
        fields, rest = {}, {}
        for key, value in properties.items():
            if key in _NOT_FROM_PROPERTIES or key not in model.model_fields:
                rest[key] = value
                continue
            try:
                fields[key] = self._field(model, key, value)
            except _UnfitError as error:
                self._left_out.add(f"the property '{key}': {error}", source)
        return fields, rest

    def _field(self, model: type[BaseModel], key: str, value: Any) -> Any:
        if self._is_wary and key in _CHECKED_BY_LOADING:
            raise _UnfitError("the mod did not load with the map's scripts and links")
        shape, fault = shape_of_model(model).fields[key], ""
        adapter: TypeAdapter[Any] = TypeAdapter(model.model_fields[key].rebuild_annotation())
        for reading in _readings(value):
            try:
                adapter.validate_python(reading)
            except ValidationError as error:
                fault = fault or error.errors()[0]["msg"]
            else:
                return self._qualified(shape, reading)
        raise _UnfitError(fault[:1].lower() + fault[1:])

    def _qualified(self, shape: Shape, value: Any) -> Any:
        shape = shape.member_for(value)
        if isinstance(value, str) and shape.form == "list":
            shape = shape.parts[0]
        if isinstance(value, str) and shape.form == "name":
            if (found := self.find(value, [shape.target])) is None:
                advice = self.advice(value, [shape.target])
                raise _UnfitError(f"there is no {shape.target} '{value}'.{advice}")
            return found[1]
        if isinstance(value, str) and shape.form == "file":
            try:
                self._catalog.mods[self._mod].read(value)
            except (KeyError, Error):
                raise _UnfitError(f"there is no file '{value}' in the mod") from None
        if isinstance(value, dict):
            keys = shape.parts[0] if shape.form == "dict" else shape.inside("")
            return {
                self._qualified(keys, key): self._qualified(shape.inside(key), each)
                for key, each in value.items()
            }
        if isinstance(value, list):
            return [self._qualified(shape.inside(index), each) for index, each in enumerate(value)]
        return value

    def state(self, properties: Mapping[str, Any], source: str) -> dict[str, Any]:
        own = properties.get("state")
        flat = dict(properties)
        if isinstance(own, dict):
            flat = {key: value for key, value in flat.items() if key != "state"} | own
        for key in [key for key, value in flat.items() if not can_be_saved({key: value})]:
            self._left_out.add(f"the property '{key}': a save cannot hold its value", source)
            del flat[key]
        return flat


def is_player_word(written: str) -> bool:
    return written.lower().replace(" ", "_") in _PLAYER_WORDS


def nested(properties: Mapping[str, Any]) -> dict[str, Any]:
    """`link.area` and its like, as tables. Tiled's own way to nest needs a project file."""
    tables = {key: value for key, value in properties.items() if "." not in key}
    for key, value in properties.items():
        outer, dot, inner = key.partition(".")
        if dot and isinstance(tables.get(outer, {}), dict):
            tables[outer] = tables.get(outer, {}) | {inner: value}
        elif dot:
            tables[key] = value
    return tables


def _readings(value: Any) -> list[Any]:
    """Older Tiled has only text, and no Tiled before 1.12 has lists."""
    if isinstance(value, float) and value.is_integer():
        return [int(value)]
    if not isinstance(value, str):
        return [value]
    if value.lower() in ("true", "false"):
        return [value, value.lower() == "true"]
    if value.removeprefix("-").isdecimal() and len(value) < 20:
        return [value, int(value)]
    words = [word.strip() for word in value.split(",") if word.strip()]
    are_numbers = all(word.isdecimal() and len(word) < 20 for word in words)
    return [value, words, [*map(int, words)]] if are_numbers else [value, words]
