"""Definitions of generated worlds."""

from pydantic import Field

from tilewright.content.definitions.fields import BiomeName, Named, TileName


class BiomeDef(Named):
    ground: TileName = Field("core:floor", description="The walkable tile that fills its areas.")


class GridDef(Named):
    biomes: tuple[BiomeName, ...] = Field((), description="What its areas are generated from.")
