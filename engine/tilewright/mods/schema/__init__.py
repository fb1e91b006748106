"""What a mod's TOML may say. These models also produce the JSON Schemas and the field reference."""

from tilewright.mods.schema.areas import AreaDef
from tilewright.mods.schema.fields import Definition
from tilewright.mods.schema.mechanics import (
    ActionDef,
    BadgeDef,
    BehaviourDef,
    EntryDef,
    OptionDef,
    SlotDef,
    StatDef,
    ThemeDef,
)
from tilewright.mods.schema.media import MusicDef, PaletteDef, SoundDef, SpriteDef
from tilewright.mods.schema.scenarios import ScenarioDef, TestDef
from tilewright.mods.schema.things import EntityDef, ItemDef, LootDef, StatusDef, TileDef
from tilewright.mods.schema.worlds import BiomeDef, GridDef

KINDS: dict[str, type[Definition]] = {
    "tile": TileDef,
    "item": ItemDef,
    "entity": EntityDef,
    "status": StatusDef,
    "action": ActionDef,
    "behaviour": BehaviourDef,
    "stat": StatDef,
    "slot": SlotDef,
    "entry": EntryDef,
    "option": OptionDef,
    "badge": BadgeDef,
    "theme": ThemeDef,
    "loot": LootDef,
    "area": AreaDef,
    "biome": BiomeDef,
    "grid": GridDef,
    "scenario": ScenarioDef,
    "palette": PaletteDef,
    "sprite": SpriteDef,
    "sound": SoundDef,
    "music": MusicDef,
    "test": TestDef,
}
"""Each table name and its model. `[enemy.*]` is an entity with other defaults."""
