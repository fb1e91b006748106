"""Each square's stack of tiles and objects as one legend entry, with the definitions that it needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any

from tilewright.authoring.tiled.properties import Vocabulary, nested
from tilewright.authoring.tiled.sheet import Sheet
from tilewright.authoring.tiled.stacks import Laid, Piece, Stamp
from tilewright.authoring.titles import plain_name, title_of
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.areas import VOID, LegendEntry
from tilewright.mods.schema.things import TileDef

_FLOOR = "core:floor"
_PLAYER_WORDS = frozenset({"player", "start", "spawn", "player_start", "hero", "core:hero"})
_SOLID_WORDS = ("collides", "solid")
_OBJECT_KINDS, _TILE_KINDS = ("entity", "item", "tile"), ("tile", "entity", "item")
# With any of these inherited, the parent's pictures would show in place of the new one.
_OTHER_PICTURES: dict[str, Any] = {
    "alternates": [],
    "variations": {},
    "borders": {},
    "overlay": False,
    "fringe_rank": 0,
}


@dataclass
class _Meaning:
    kind: str
    """`tile`, `entity` or `item` for a class that names one; `player`; or else `art`."""
    name: str = ""
    entry: dict[str, Any] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    state: dict[str, Any] = field(default_factory=dict)


class Converter:
    def __init__(
        self, catalog: Catalog, area: str, vocabulary: Vocabulary, sheet: Sheet, left_out: Counter[str]
    ) -> None:
        self._catalog, self._vocabulary, self._sheet, self._left_out = catalog, vocabulary, sheet, left_out
        self._mod, _, self._prefix = area.partition(":")
        self.definitions: dict[str, dict[str, dict[str, Any]]] = {
            kind: {} for kind in ("tile", "item", "entity", "sprite")
        }
        """The new ones, by kind and full name."""
        self._names: dict[str, str] = {}
        self._beneath: Counter[tuple[Laid, ...]] = Counter()
        self._meaning, self.entry = cache(self._meaning_of), cache(self._entry)

    def is_walkable(self, tile: str) -> bool:
        if tile not in self.definitions["tile"]:
            return self._catalog.tile[tile].walkable
        fields = self.definitions["tile"][tile]
        return bool(fields.get("walkable", self.is_walkable(fields.get("based_on", _FLOOR))))

    def ground(self) -> str | None:
        """What lay beneath named tiles that do not fill their squares. An area has only one such tile."""
        for stack, _ in self._beneath.most_common(1):
            return self._tile([(laid, self._meaning(laid.stamp)) for laid in stack])[0]
        return None

    def _meaning_of(self, stamp: Stamp) -> _Meaning:
        vocabulary, source = self._vocabulary, stamp.source
        written = stamp.class_name or stamp.label
        found = (
            vocabulary.find(written, _OBJECT_KINDS if stamp.is_object else _TILE_KINDS) if written else None
        )
        meaning = _Meaning(*found) if found else _Meaning("art")
        is_player = (found[1] if found else written.lower().replace(" ", "_")) in _PLAYER_WORDS
        if is_player or written.lower() == "player":
            return _Meaning("player", entry={"player": True})
        if not found and (":" in stamp.class_name or (stamp.class_name and not stamp.kind)):
            advice = vocabulary.advice(stamp.class_name, _TILE_KINDS)
            self._left_out[
                f"the class '{stamp.class_name}' of {source}, which names no definition.{advice}"
            ] = 1
        elif not (found or stamp.kind or stamp.label or stamp.properties):
            self._left_out["an object with no class, name or properties"] += 1
        properties = nested(stamp.properties)
        # A key that the definition keeps in its state is meant for that, even if a field has its name too.
        known = self._catalog.of_kind(found[0])[found[1]].state if found else {}
        meant_as_state = {key: properties.pop(key) for key in known if key in properties}
        meaning.entry, rest = vocabulary.sort(properties, LegendEntry, source)
        meaning.fields, rest = vocabulary.sort(rest, KINDS[found[0]] if found else TileDef, source)
        meaning.state = vocabulary.state(rest | meant_as_state, source)
        if not found and any(rest.get(word) in (True, "true") for word in _SOLID_WORDS):
            meaning.fields.setdefault("walkable", False)
        if stamp.label:
            meaning.entry.setdefault("label", stamp.label)
        return meaning

    def _entry(self, stack: tuple[Laid, ...]) -> LegendEntry:
        entry: dict[str, Any] = {}
        ground: list[tuple[Laid, _Meaning]] = []
        standing: dict[str, _Meaning] = {}
        for laid in stack:
            meaning = self._meaning(laid.stamp)
            if meaning.kind == "art" or (meaning.kind == "tile" and laid.is_covered):
                ground.append((laid, meaning))
            elif laid.is_anchor and meaning.kind != "tile":
                if meaning.kind in standing and meaning.kind != "player":
                    self._left_out[f"'{standing[meaning.kind].name}' under another {meaning.kind}"] += 1
                standing[meaning.kind] = meaning
            entry |= meaning.entry if laid.is_anchor else {}
        entry["tile"], state = self._tile(ground)
        if item := standing.get("item"):
            own_state = self._catalog.item[item.name].state | item.state
            entry["item"] = self._variant("item", item.name, item.fields | {"state": own_state})
        if entity := standing.get("entity"):
            entry["entity"] = self._variant("entity", entity.name, entity.fields)
        if entry.get("player") and "entity" in entry:
            self._left_out[f"'{entry.pop('entity')}' on the player's square"] += 1
        if "entity" in entry:
            if state:
                self._left_out["the state of a tile under an entity, as a square holds only one state"] += 1
            state = entity.state if entity else {}
        if entry["tile"] == VOID and not ground and (standing or "entity" in entry):
            entry["tile"] = _FLOOR
        return LegendEntry(**entry, state=state)

    def _tile(self, ground: Sequence[tuple[Laid, _Meaning]]) -> tuple[str, dict[str, Any]]:
        """A square's tile, and the state that belongs to this square alone."""
        top = max((index for index, (_, meaning) in enumerate(ground) if meaning.kind == "tile"), default=-1)
        fields: dict[str, Any] = {}
        shared: dict[str, Any] = {}
        state: dict[str, Any] = {}
        for laid, meaning in ground[max(top, 0) :]:
            if laid.is_covered:
                fields |= meaning.fields
                (state if laid.stamp.is_object or top >= 0 else shared).update(meaning.state)
        drawn = [laid for laid, _ in ground if laid.piece]
        is_drawn_over = any(laid.piece for laid, _ in ground[top + 1 :])
        if top < 0:
            if not drawn:
                return self._variant("tile", _FLOOR if fields or state else VOID, fields), state
            return self._drawn(drawn, fields | ({"state": shared} if shared else {})), state
        name = ground[top][1].name
        definition = self._catalog.tile[name]
        if (definition.overlay or not definition.sprite) and any(laid.piece for laid, _ in ground[:top]):
            self._beneath[tuple(laid for laid, _ in ground[:top])] += 1
        if is_drawn_over and definition.script:
            self._left_out[f"pictures over '{name}', whose script may change how it looks"] = 1
        elif is_drawn_over:
            cleared = {key: value for key, value in _OTHER_PICTURES.items() if getattr(definition, key)}
            return self._drawn(drawn, {"based_on": name} | cleared | fields), state
        return self._variant("tile", name, fields), state

    def _drawn(self, drawn: Sequence[Laid], fields: dict[str, Any]) -> str:
        pieces: list[Piece] = [laid.piece for laid in drawn if laid.piece]
        kind = next((laid for laid in reversed(drawn) if laid.is_covered), drawn[-1]).stamp
        words = (
            kind.class_name.rpartition(":")[2] or f"{pieces[-1].kind.tileset.name} {pieces[-1].kind.number}"
        )
        stem = plain_name(words, "tile")
        sprite, color = self._sheet.sprite(pieces)
        glyph = "." if fields.get("walkable", self.is_walkable(fields.get("based_on", _FLOOR))) else "#"
        looks = {"name": title_of(stem), "glyph": glyph, "color": color, "background": color}
        if "sprite" not in fields:
            looks["sprite"] = self._define("sprite", stem, sprite)
        return self._define("tile", stem, looks | fields)

    def _variant(self, kind: str, name: str, fields: dict[str, Any]) -> str:
        """The definition itself, unless the fields differ from its own."""
        definition = self._catalog.of_kind(kind)[name]
        own = definition.model_dump(mode="json")
        changed = {key: value for key, value in fields.items() if own[key] != value}
        if not changed:
            return name
        inherited = {"based_on": name, "name": definition.title, "glyph": definition.glyph}
        return self._define(kind, plain_name(name.partition(":")[2], kind), inherited | changed)

    def _define(self, kind: str, stem: str, fields: dict[str, Any]) -> str:
        key = repr((kind, fields))
        if key not in self._names:
            first = f"{self._mod}:{self._prefix}_{stem}"
            names = (first if number == 1 else f"{first}_{number}" for number in count(1))
            taken = self.definitions[kind], self._catalog.of_kind(kind)
            self._names[key] = next(name for name in names if name not in taken[0] and name not in taken[1])
            self.definitions[kind][self._names[key]] = fields
        return self._names[key]
