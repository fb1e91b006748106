"""Each square's stack of tiles and objects as one legend entry, with the definitions that it needs."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any

from tilewright.authoring.tiled.collision import means_solid
from tilewright.authoring.tiled.omissions import Omissions
from tilewright.authoring.tiled.properties import OBJECT_KINDS, TILE_KINDS, Vocabulary, is_player_word, nested
from tilewright.authoring.tiled.sheet import Sheet
from tilewright.authoring.tiled.stamps import Laid, Piece, Stamp
from tilewright.authoring.titles import plain_name, title_of
from tilewright.coordinates import ONE_SQUARE
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.areas import VOID, LegendEntry
from tilewright.mods.schema.things import EntityDef, TileDef

_FLOOR = "core:floor"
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
        self,
        catalog: Catalog,
        area: str,
        vocabulary: Vocabulary,
        sheet: Sheet,
        left_out: Omissions,
        freed: Container[tuple[str, str]],
    ) -> None:
        """`freed` has the kind and name of each definition that this import replaces."""
        self._freed = freed
        self._catalog, self._vocabulary, self._sheet, self._left_out = catalog, vocabulary, sheet, left_out
        self._mod, _, self._prefix = area.partition(":")
        self.definitions: dict[str, dict[str, dict[str, Any]]] = {
            kind: {} for kind in ("tile", "item", "entity", "sprite")
        }
        """The new ones, by kind and full name."""
        self._advice = cache(lambda written: vocabulary.advice(written, TILE_KINDS))
        self._names: dict[str, str] = {}
        self._beneath: Counter[tuple[Laid, ...]] = Counter()
        self._meaning, self.entry = cache(self._meaning_of), cache(self._entry)

    def is_walkable(self, tile: str) -> bool:
        if tile not in self.definitions["tile"]:
            return self._catalog.tile[tile].walkable
        return self.tile(tile).walkable

    def entity(self, name: str) -> EntityDef:
        """A variant too, as far as its own fields go."""
        if (fields := self.definitions["entity"].get(name)) is None:
            return self._catalog.entity[name]
        base = self._catalog.entity[fields["based_on"]]
        return base.model_copy(update={**fields, "size": tuple(fields.get("size", base.size))})

    def tile(self, name: str) -> TileDef:
        """Likewise."""
        if (fields := self.definitions["tile"].get(name)) is None:
            return self._catalog.tile[name]
        return self.tile(fields.get("based_on", _FLOOR)).model_copy(update=fields)

    def ground(self) -> str | None:
        """What lay beneath named tiles that do not fill their squares. An area has only one such tile."""
        for stack, _ in self._beneath.most_common(1):
            return self._tile([(laid, self._meaning(laid.stamp)) for laid in stack])[0]
        return None

    def _meaning_of(self, stamp: Stamp) -> _Meaning:
        vocabulary, source = self._vocabulary, stamp.source
        written = stamp.class_name or stamp.label
        found = vocabulary.find(written, OBJECT_KINDS if stamp.is_object else TILE_KINDS) if written else None
        meaning = _Meaning(*found) if found else _Meaning("art")
        if is_player_word(found[1] if found else written) or written.lower() == "player":
            return _Meaning("player", entry={"player": True})
        is_unknown = not found and stamp.class_name and not means_solid(stamp.class_name)
        if is_unknown and (":" in stamp.class_name or not stamp.kind):
            advice = self._advice(stamp.class_name)
            self._left_out.add(f"the class '{stamp.class_name}', which names no definition.{advice}", source)
        elif not (
            found or stamp.class_name or stamp.kind or stamp.label or stamp.properties or stamp.is_solid
        ):
            self._left_out.add("an object with no class, name or properties", source)
        properties = nested(stamp.properties)
        # A key that the definition keeps in its state is meant for that, even if a field has its name too.
        known = self._catalog.of_kind(found[0])[found[1]].state if found else {}
        meant_as_state = {key: properties.pop(key) for key in known if key in properties}
        meaning.entry, rest = vocabulary.sort(properties, LegendEntry, source)
        meaning.fields, rest = vocabulary.sort(rest, KINDS[found[0]] if found else TileDef, source)
        meaning.state = vocabulary.state(rest | meant_as_state, source)
        # A definition that is called `barrier`, or that keeps `solid` in its state, knows its own mind.
        has_own_say = found and (found[0] != "tile" or means_solid(written) or any(map(means_solid, known)))
        if stamp.is_solid and not has_own_say:
            meaning.fields.setdefault("walkable", False)
        if stamp.label:
            meaning.entry.setdefault("label", stamp.label)
        return meaning

    def _is_large(self, meaning: _Meaning) -> bool:
        if meaning.kind != "entity":
            return False
        return tuple(meaning.fields.get("size", self._catalog.entity[meaning.name].size)) != ONE_SQUARE

    def _entry(self, stack: tuple[Laid, ...]) -> LegendEntry:
        entry: dict[str, Any] = {}
        ground: list[tuple[Laid, _Meaning]] = []
        standing: dict[str, _Meaning] = {}
        for laid in stack:
            meaning = self._meaning(laid.stamp)
            is_anchor = laid.is_corner if self._is_large(meaning) else laid.is_anchor
            if meaning.kind == "art" or (meaning.kind == "tile" and laid.is_covered):
                ground.append((laid, meaning))
            elif is_anchor and meaning.kind != "tile":
                if meaning.kind in standing and meaning.kind != "player":
                    self._left_out.add(f"'{standing[meaning.kind].name}' under another {meaning.kind}")
                standing[meaning.kind] = meaning
            entry |= meaning.entry if is_anchor else {}
        entry["tile"], state = self._tile(ground)
        if item := standing.get("item"):
            own_state = self._catalog.item[item.name].state | item.state
            entry["item"] = self._variant("item", item.name, item.fields | {"state": own_state})
        if entity := standing.get("entity"):
            entry["entity"] = self._variant("entity", entity.name, entity.fields)
        if entry.get("player") and "entity" in entry and self.entity(entry["entity"]).solid:
            self._left_out.add(f"'{entry.pop('entity')}' on the player's square")
        if "entity" in entry:
            if state:
                self._left_out.add("the state of a tile under an entity, as a square holds only one state")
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
        stamp, has_picture_beneath = ground[top][0].stamp, any(laid.piece for laid, _ in ground[:top])
        is_plain_wall = not (definition.walkable or definition.overlay or definition.script)
        if has_picture_beneath and stamp.is_shape and is_plain_wall and not stamp.class_name:
            # A shape's name says what is drawn beneath it. Only a class asks for the tile's own looks.
            is_drawn_over = True
        elif has_picture_beneath and (definition.overlay or not definition.sprite):
            self._beneath[tuple(laid for laid, _ in ground[:top])] += 1
        elif has_picture_beneath and stamp.is_shape and not is_drawn_over:
            self._left_out.add_once(
                f"pictures under a shape that stands for '{name}', which is drawn instead"
            )
        if is_drawn_over and definition.script:
            self._left_out.add_once(f"pictures over '{name}', whose script may change how it looks")
        elif is_drawn_over:
            cleared = {key: value for key, value in _OTHER_PICTURES.items() if getattr(definition, key)}
            return self._drawn(drawn, {"based_on": name} | cleared | fields), state
        return self._variant("tile", name, fields), state

    def _drawn(self, drawn: Sequence[Laid], fields: dict[str, Any]) -> str:
        pieces: list[Piece] = [laid.piece for laid in drawn if laid.piece]
        kind = next((laid for laid in reversed(drawn) if laid.is_covered), drawn[-1]).stamp
        words = (
            kind.class_name.rpartition(":")[2] or f"{pieces[-1].kind.tileset.name} {pieces[-1].kind.tile.id}"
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

    def _is_free(self, kind: str, name: str) -> bool:
        is_in_mod = name in self._catalog.of_kind(kind) and (kind, name) not in self._freed
        return not is_in_mod and name not in self.definitions[kind]

    def _define(self, kind: str, stem: str, fields: dict[str, Any]) -> str:
        key = repr((kind, fields))
        if key not in self._names:
            first = f"{self._mod}:{self._prefix}_{stem}"
            names = (first if number == 1 else f"{first}_{number}" for number in count(1))
            self._names[key] = next(name for name in names if self._is_free(kind, name))
            self.definitions[kind][self._names[key]] = fields
        return self._names[key]
