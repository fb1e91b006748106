"""The loader knows a field only by its annotation, however the field is nested."""

from typing import Annotated, Literal

import pytest
from pydantic import BeforeValidator, Field

from tilewright.mods import assembly
from tilewright.mods.merge import clauses
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.fields import Definition, Positive, Table, TileName


class Pond(Table):
    kind: Literal["pond"]
    water: TileName


class Grove(Table):
    kind: Literal["grove"]
    water: str = ""
    inner: tuple["Grove", ...] = ()
    source: TileName | None = Field(None, alias="from")


class Cover(Table):
    tile: TileName


class Novel(Definition):
    features: tuple[Annotated[Pond | Grove, Field(discriminator="kind")], ...] = ()
    edge: TileName | Literal["none"] = "none"
    pair: tuple[TileName, Positive] | None = None
    cover: tuple[
        Annotated[Cover, BeforeValidator(lambda v: {"tile": v} if isinstance(v, str) else v)], ...
    ] = ()


@pytest.fixture(autouse=True)
def novel_biomes(monkeypatch):
    monkeypatch.setitem(KINDS, "biome", Novel)
    # The stand-in has none of a real biome's fields.
    monkeypatch.setattr(assembly, "check_biomes", lambda composition: None)
    clauses._plan.cache_clear()
    yield
    clauses._plan.cache_clear()


def test_names_are_found_in_unions_rows_shorthands_and_recursion(workshop):
    content = """
        [tile.t]
        [biome.b]
        features = [{ kind = "pond", water = "t" }, { kind = "grove", water = "t", inner = [
            { kind = "grove", from = "t" }] }]
        edge = "none"
        pair = ["t", 2]
        cover = ["t", "core:wall"]
        based_on = "parent"
        [biome.parent]
        edge = "t"
    """
    biomes = workshop.load(workshop.mod("m", content)).biome
    pond, grove = biomes["m:b"].features
    assert (pond.water, grove.water, grove.inner[0].source) == ("m:t", "t", "m:t")
    assert (biomes["m:b"].edge, biomes["m:parent"].edge, biomes["m:b"].pair) == ("none", "m:t", ("m:t", 2))
    assert [each.tile for each in biomes["m:b"].cover] == ["m:t", "core:wall"]


def test_a_fault_inside_a_union_is_located(workshop):
    content = '[biome.b]\n[[biome.b.features]]\nkind = "pond"\nwatter = "core:wall"'
    problem = workshop.problem(workshop.mod("m", content))
    assert (problem.line, problem.message) == (4, "unknown key 'watter'. Did you mean 'water'?")
