"""Every field of the world's classes is saved, digested, renamed and told apart, or is declared not to be."""

import json
from dataclasses import dataclass, field, fields
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import pytest
from pydantic import TypeAdapter, ValidationError
from tests.saves.test_format import laid_bare

from tilewright.mods.schema.fields import ItemName, NameOf, StatusName
from tilewright.mods.text import Text
from tilewright.saves.format import schema
from tilewright.saves.format.decoder import decode_world
from tilewright.saves.format.encoder import encode_world
from tilewright.saves.format.forms import Census, KeyNotes, Record, form_of
from tilewright.search.position import Position
from tilewright.world.area import Area, Grid, Place
from tilewright.world.fields import Natural, Trait, Turn
from tilewright.world.memory import Memory, Sighting
from tilewright.world.things import Entity, Item, Tile
from tilewright.world.world import Prompt, World

OWNERS = {
    World: lambda world: world,
    Grid: lambda world: world.grids["overworld"],
    Area: lambda world: world.area,
    Tile: lambda world: world.area.tile_at(2, 1),
    Entity: lambda world: world.player,
    Item: lambda world: world.player.inventory[0],
}
TYPES = {
    (owner, name): declared
    for owner in OWNERS
    for name, declared in get_type_hints(owner, None, {"Area": Area, "Value": object}, True).items()
    if name in {one.name for one in fields(owner)}
}
TRAITS = {key: getattr(declared, "__metadata__", ()) for key, declared in TYPES.items()}
BY_HAND = {
    (World, "dice"): lambda world: setattr(world.dice, "state", 7),
    (World, "player"): lambda world: world.move(world.player, 5, 2),
    (World, "sleeping_prompts"): lambda world: setattr(
        world, "sleeping_prompts", (Prompt(1, "gone", Text("a"), (Text("b"),)),)
    ),
    (World, "grids"): lambda world: world.grids.update(more=Grid("more", 3, 3)),
    (World, "areas"): lambda world: world.add_area(
        Area(world.new_id(), Place("overworld", 5, 5), 1, 1, ["core:floor"])
    ),
    (Area, "place"): lambda world: move_area(world, Place("overworld", 9, 9)),
    (Area, "tiles"): lambda world: world.set_tile_type(world.area.tile(0), "core:floor"),
    (Area, "details"): lambda world: world.area.details.clear(),
    (Area, "entities"): lambda world: world.remove_entity(world.area.entities[0]),
}
"""A change to each field that is saved by hand. A new one fails here until it has its own."""


def move_area(world, place):
    world.area.place, world.areas = place, {place: world.area}


def other_than(old, declared, world):
    """A value of the declared type."""
    origin, inner = get_origin(declared), get_args(declared)
    if origin is Annotated:
        return (
            "other:name"
            if any(isinstance(trait, NameOf) for trait in inner)
            else other_than(old, inner[0], world)
        )
    if origin is Literal:
        return next(one for one in inner if one != old)
    if origin in (Union, UnionType):
        return other_than(old, next(one for one in inner if one is not NoneType), world)
    if origin is dict:
        return {
            other_than(None, inner[0], world) if inner[1] is not Item else "armour": other_than(
                None, inner[1], world
            )
        }
    if origin is tuple and old and ... not in inner:
        return tuple(other_than(each, one, world) for each, one in zip(old, inner, strict=True))
    if origin in (list, tuple, frozenset):
        return origin(other_than(None, one, world) for one in inner if one is not ...)
    if declared is Memory:
        return Memory({"a": other_than(None, Sighting, world)}, ("", " a"))
    if declared is Item:
        return Item(world.new_id(), "other:item", 1, world.player)
    if hasattr(declared, "_fields") and declared is not Text:
        types = get_type_hints(declared, include_extras=True)
        return declared(*(other_than(None, one, world) for one in types.values()))
    simple = {bool: not old, str: "other", object: 1.5, float: 1.5, Text: Text.of("{a}", a=1)}
    return (old or 0) + 1 if declared is int else simple[declared]


@pytest.mark.parametrize(
    ("owner", "name"),
    [key for key, traits in TRAITS.items() if Trait.DERIVED not in traits],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_a_change_to_any_lasting_field_shows_in_the_digest_and_the_solvers_key(game, owner, name):
    world, traits = game.play.world, TRAITS[owner, name]
    thing = OWNERS[owner](world)
    if (owner, name) in ((Tile, "x"), (Tile, "y")):
        thing.label = "worth listing"
    digest, key = game.digest(), Position(game.play, False).exact
    if Trait.BY_HAND in traits:
        BY_HAND[owner, name](world)
    else:
        setattr(thing, name, other_than(getattr(thing, name), TYPES[owner, name], world))
    world.area.snapshot = world.grids["overworld"].snapshot = None
    assert game.digest() != digest
    assert Position(game.play, False).exact != key or Trait.OUTSIDE_KEY in traits


def test_every_field_that_may_be_left_out_comes_back_from_a_save(game):
    world = game.play.world
    things = {owner: find(world) for owner, find in OWNERS.items()}
    kept = {"selected", "inventory", "next_id", "turn"}
    world.vacate(world.player)
    for owner, thing in things.items():
        for one in fields(owner):
            is_optional = one.default is not one.default_factory
            if (
                is_optional
                and one.name not in kept
                and not {Trait.DERIVED, Trait.BY_HAND} & {*TRAITS[owner, one.name]}
            ):
                setattr(thing, one.name, other_than(getattr(thing, one.name), TYPES[owner, one.name], world))
    world.player.reshape(world.player.size, world.player.solid)
    world.occupy(world.player)
    world.journal.commit()
    for item in (*things[Tile].items, *things[Tile].contents):
        item.holder = things[Tile]
    world.area.snapshot = None
    data = encoded(world)
    loaded, _ = decode_world(TypeAdapter(schema.shape_of(World)).validate_python(data))
    world.things = loaded.things = {}
    world.state_meter.start()
    loaded.state_meter.start()
    assert laid_bare(loaded, {}) == laid_bare(world, {})


def encoded(world):
    return json.loads(encode_world(world).text())


class Row(NamedTuple):
    item: ItemName
    note: Text | None = None


@dataclass
class Novel:
    """Types that the world may come to use."""

    cooldowns: dict[StatusName, Turn] = field(default_factory=dict)
    rows: tuple[Row, ...] = ()
    seen: frozenset[Natural] = frozenset()
    prizes: frozenset[ItemName] = frozenset()
    options: dict[str, bool | int | str] = field(default_factory=dict)


def test_names_turns_rows_and_sets_need_only_their_declaration():
    record, uses, census = Record(Novel), set(), Census(World("a:b", 1), 1)
    novel = Novel({"a:rest": 12}, (Row("a:old"),), frozenset({9, 2}), frozenset({"a:cup"}), {"hard": False})
    assert record.write(Novel(), uses) == {}
    data = record.write(novel, uses)
    assert data == {
        "cooldowns": {"a:rest": 12},
        "rows": [{"item": "a:old"}],
        "seen": [2, 9],
        "prizes": ["a:cup"],
        "options": {"hard": False},
    }
    validator = TypeAdapter(schema.shape_of(Novel))
    record.fill(loaded := Novel(), validator.validate_python(data), census)
    assert loaded == novel
    assert uses == census.uses == {("status", "a:rest"), ("item", "a:old"), ("item", "a:cup")}
    with pytest.raises(ValidationError, match="seen"):
        validator.validate_python({"seen": [-1]})
    record.rename(loaded, lambda kind, name: f"b:{kind}")
    assert (loaded.cooldowns, loaded.rows, loaded.prizes) == ({"b:status": 12}, (Row("b:item"),), {"b:item"})
    keys = [record.key(Novel({"a:rest": due}), KeyNotes(now)) for due, now in ((12, 10), (32, 30), (12, 11))]
    assert keys[0] == keys[1] != keys[2]


@pytest.mark.parametrize("declared", [set[int], dict[int, str], tuple[int, str], Entity, int | Text])
def test_a_type_that_would_not_come_back_is_refused_where_it_is_declared(declared):
    with pytest.raises(TypeError, match="a save cannot hold"):
        form_of(declared)
