"""What a mod's TOML may say. These models also produce the JSON Schemas and the field reference."""

from tilewright.content.definitions.areas import AreaDef
from tilewright.content.definitions.fields import Definition
from tilewright.content.definitions.media import PaletteDef, SoundDef, SpriteDef
from tilewright.content.definitions.scenarios import ScenarioDef, TestDef
from tilewright.content.definitions.things import EntityDef, ItemDef, LootDef, StatusDef, TileDef
from tilewright.content.definitions.worlds import BiomeDef, GridDef

KINDS: dict[str, type[Definition]] = {
    "tile": TileDef,
    "item": ItemDef,
    "entity": EntityDef,
    "status": StatusDef,
    "loot": LootDef,
    "area": AreaDef,
    "biome": BiomeDef,
    "grid": GridDef,
    "scenario": ScenarioDef,
    "palette": PaletteDef,
    "sprite": SpriteDef,
    "sound": SoundDef,
    "test": TestDef,
}
"""Each table name and its model. `[enemy.*]` is an entity with other defaults."""
