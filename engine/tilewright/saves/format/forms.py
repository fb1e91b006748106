"""How a lasting field is written, read, renamed and told apart, worked out from its declared type."""

from collections.abc import Callable, Iterable
from dataclasses import MISSING
from operator import attrgetter
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from tilewright.mods.schema.fields import NameOf
from tilewright.mods.text import Text
from tilewright.saves.format.faults import Damage
from tilewright.saves.format.tables import decode_phrase, decode_table, encode_phrase, encode_table
from tilewright.world.area import Area, Grid
from tilewright.world.fields import LastingField, Trait, lasting_fields
from tilewright.world.state import State, key_order
from tilewright.world.things import Entity, Item, Tile
from tilewright.world.world import World

Json = dict[str, Any]
Use = tuple[str, str]
"""The kind and name of a definition that something in the world is an instance of."""
Convert = Callable[[Any, Any], Any]
STATE = dict[str | int, Any]
"""`State`, as `lasting_fields` gives it."""


class Form(NamedTuple):
    """What is done with values of one type. Where there is no function, a value serves as it is."""

    write: Convert | None = None
    """To JSON, adding to a set of uses."""
    read: Convert | None = None
    """From valid JSON, with a Census."""
    key: Convert | None = None
    """To what `marshal` takes, with KeyNotes."""
    rename: Convert | None = None
    """To today's names, with a function from a kind and a name to the new name."""


class Census:
    """What the decoder has met so far, and where it is."""

    area: Area
    holder: Entity | Tile

    def __init__(self, world: World, first_free_id: int) -> None:
        self.world, self._first_free_id = world, first_free_id
        self.uses: set[Use] = set()

    def register(self, thing: Area | Entity | Item) -> None:
        world = self.world
        if not thing.id:
            thing.id, world.next_id = world.next_id, world.next_id + 1
        elif thing.id >= self._first_free_id:
            raise Damage(f"{thing.id} is not below next_id, which is {self._first_free_id}", "id")
        elif thing.id in world.things:
            raise Damage(f"{thing.id} is the id of another {world.things[thing.id].kind} too", "id")
        world.things[thing.id] = thing


class KeyNotes:
    """What making a key has met: the ids of things in order, and the numbers that may refer to one."""

    def __init__(self, turn: int) -> None:
        self._turn = turn
        self.counts_turns = False
        self.ids: list[int] = []
        self.numbers: set[int] = set()

    def from_now(self, turn: int) -> int:
        self.counts_turns = True
        return turn - self._turn


class Record:
    """The lasting fields of one class. One that has its default is left out."""

    def __init__(self, owner: Any) -> None:
        fields = [(one, form_of(one.type)) for one in lasting_fields(owner)]
        keyed = [(one, form) for one, form in fields if Trait.OUTSIDE_KEY not in one.traits]
        self.write, self.key = _writer(fields), _keyer(keyed)
        self.key_names = [one.name for one, _ in keyed]
        self._readers = {one.name: form.read for one, form in fields}
        self._renamers = [(one.name, form.rename) for one, form in fields if form.rename]
        defaults = {one.name: one.default for one, _ in fields if one.default is not MISSING}
        self.optional, self.defaults = attrgetter(*defaults or self._readers), tuple(defaults.values())

    def fill(self, thing: object, data: Json, census: Census) -> None:
        readers = self._readers
        try:
            for name, value in data.items():
                if name in readers:
                    setattr(thing, name, read(value, census) if (read := readers[name]) else value)
        except Damage as damage:
            raise damage.inside(name) from None

    def rename(self, thing: Any, now: Callable[[str, str], str]) -> Any:
        changes = {name: rename(getattr(thing, name), now) for name, rename in self._renamers}
        if isinstance(thing, tuple):
            return thing._replace(**changes)  # type: ignore[attr-defined]
        for name, value in changes.items():
            setattr(thing, name, value)
        return thing


def _writer(fields: list[tuple[LastingField, Form]]) -> Convert:
    lines = ["data = {}"]
    for (name, _, default, _), form in fields:
        written = f"form_{name}.write(thing.{name}, context)" if form.write else f"thing.{name}"
        if default is MISSING:
            lines += [f"data['{name}'] = {written}"]
        else:
            is_set = f"thing.{name} is not None" if default is None else f"thing.{name} != default_{name}"
            lines += [f"if {is_set} and (value := {written}) != default_{name}: data['{name}'] = value"]
    return _function([*lines, "return data"], fields)


def _keyer(fields: list[tuple[LastingField, Form]]) -> Convert:
    parts = [
        f"thing.{name} and form_{name}.key(thing.{name}, context)," if form.key else f"thing.{name},"
        for (name, *_), form in fields
    ]
    return _function([f"return ({''.join(parts)})"], fields)


def _function(lines: list[str], fields: list[tuple[LastingField, Form]]) -> Convert:
    """Compiled, as a dataclass's methods are. A loop over the fields would slow the solver."""
    scope: Json = {f"default_{one.name}": one.default for one, _ in fields}
    scope |= {f"form_{one.name}": form for one, form in fields}
    exec("\n ".join(["def convert(thing, context):", *lines]), scope)
    convert: Convert = scope["convert"]
    return convert


def form_of(declared: Any) -> Form:
    origin, inner = get_origin(declared), get_args(declared)
    if origin is Annotated:
        kinds = [trait.kind for trait in inner if isinstance(trait, NameOf)]
        special = [_BY_TRAIT[trait] for trait in inner if isinstance(trait, Trait) and trait in _BY_TRAIT]
        return _name(*kinds) if kinds else special[0] if special else form_of(inner[0])
    if declared in (int, float, bool, str, NoneType) or origin is Literal:
        return Form()
    if declared in _WHOLE:
        return _WHOLE[declared]
    if hasattr(declared, "_fields"):
        return _named_tuple(declared)
    forms = [form_of(one) for one in inner if one not in (NoneType, ...)]
    if origin is dict and (inner[0] is str or get_args(inner[0])[:1] == (str,)):
        return _mapping(*forms)
    if origin in (list, tuple, frozenset) and len(set(inner) - {...}) == 1:
        return _sequence(origin, forms[0])
    if origin in (Union, UnionType) and (len(forms) == 1 or set(forms) == {Form()}):
        return Form(*(convert and _unless_none(convert) for convert in forms[0]))
    raise TypeError(f"a save cannot hold {declared}")


def _unless_none(convert: Convert) -> Convert:
    return lambda value, context: None if value is None else convert(value, context)


def _name(kind: str) -> Form:
    return Form(
        write=lambda name, uses: uses.add((kind, name)) or name,
        read=lambda name, census: census.uses.add((kind, name)) or name,
        rename=lambda name, now: now(kind, name),
    )


def _sequence(build: Any, element: Form) -> Form:
    def each(convert: Convert | None) -> Convert | None:
        if convert is None:
            return (lambda values, _: sorted(values)) if build is frozenset else None
        order = sorted if build is frozenset else iter
        return lambda values, context: [convert(value, context) for value in order(values)]

    read, rename = element.read, element.rename
    return Form(
        each(element.write),
        lambda data, census: build(read_each(read, data, census) if read else data),
        each(element.key),
        rename and (lambda values, now: build([rename(value, now) for value in values])),
    )


def read_each(read: Convert, data: Iterable[Any], census: Census, *path: str) -> list[Any]:
    built: list[Any] = []
    try:
        for element in data:
            built.append(read(element, census))
    except Damage as damage:
        raise damage.inside(*path, len(built)) from None
    return built


def _mapping(keys: Form, values: Form) -> Form:
    """An entry that holds an empty table or tuple is the same as none."""

    def each(of_key: Convert | None, of_value: Convert | None) -> Convert:
        return lambda table, context: {
            of_key(key, context) if of_key else key: of_value(value, context) if of_value else value
            for key in sorted(table)
            if (value := table[key]) or type(value) not in (dict, tuple)
        }

    def read(data: Json, census: Census) -> Json:
        table = {}
        try:
            for key, value in data.items():
                if value is not None:
                    name = keys.read(key, census) if keys.read else key
                    table[name] = values.read(value, census) if values.read else value
        except Damage as damage:
            raise damage.inside(key) from None
        return table

    def rename(table: Json, now: Callable[[str, str], str]) -> Json:
        # Where two names become one, the greater number is kept.
        pairs = sorted(table.items(), key=lambda pair: pair[1] if type(pair[1]) is int else 0)
        return {
            keys.rename(key, now) if keys.rename else key: values.rename(value, now)
            if values.rename
            else value
            for key, value in pairs
        }

    renames = rename if keys.rename or values.rename else None
    return Form(each(keys.write, values.write), read, each(None, values.key), renames)


def _named_tuple(owner: Any) -> Form:
    record = Record(owner)

    def read(data: Json, census: Census) -> Any:
        record.fill(values := SimpleNamespace(), data, census)
        return owner(**vars(values))

    return Form(record.write, read, record.key, record.rename)


def _table_key(table: State, notes: KeyNotes) -> dict[Any, Any]:
    ordered = {}
    for key in sorted(table, key=key_order) if len(table) > 1 else table:
        value = ordered[key] = table[key]
        if type(key) is int:
            notes.numbers.add(key)
        if type(value) is dict:
            ordered[key] = _table_key(value, notes)
        elif type(value) is int:
            notes.numbers.add(value)
    return ordered


def _read_item(data: Json, census: Census) -> Item:
    item = Item(data.get("id", 0), data["type"], 1, census.holder)
    census.register(item)
    ITEM.fill(item, data, census)
    return item


def _item_key(item: Item, notes: KeyNotes) -> Any:
    notes.ids.append(item.id)
    return ITEM.key(item, notes)


_BY_TRAIT = {
    Trait.TURN: Form(key=lambda turn, notes: [notes.from_now(turn)]),
    Trait.THING_ID: Form(key=lambda id, notes: notes.numbers.add(id) or id),
}
_WHOLE: dict[Any, Form] = {
    STATE: Form(lambda table, _: encode_table(table), lambda data, _: decode_table(data), _table_key),
    Text: Form(
        lambda text, _: encode_phrase(text), lambda data, _: decode_phrase(data), lambda text, _: (*text,)
    ),
}
ITEM = Record(Item)
_WHOLE[Item] = Form(ITEM.write, _read_item, _item_key, ITEM.rename)
ENTITY, TILE, AREA, GRID, WORLD = map(Record, (Entity, Tile, Area, Grid, World))
