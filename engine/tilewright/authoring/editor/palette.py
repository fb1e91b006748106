"""What can be painted, and the words that find it."""

from dataclasses import dataclass

from tilewright.authoring.editor.homes import known_to
from tilewright.authoring.editor.sketch import Brush
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.manifests import CORE
from tilewright.mods.schema.fields import Drawn
from tilewright.mods.schema.things import EntityDef


@dataclass(frozen=True)
class Swatch:
    brush: Brush
    definition: Drawn
    is_new_dependency: bool

    def matches(self, query: str, shown_name: str) -> bool:
        definition = self.definition
        kind = "entity enemy" if isinstance(definition, EntityDef) and definition.hostile else self.brush.kind
        words = " ".join([definition.id, definition.title, shown_name, kind, *definition.tags]).casefold()
        return all(word in words for word in query.casefold().split())


def swatches(catalog: Catalog, mod: str) -> list[Swatch]:
    """Core's and the mod's own first, then its dependencies', then those that saving would make it need."""
    near = dict.fromkeys([CORE, mod, *catalog.mods[mod].depends])
    # A mod cannot depend on one that depends on it.
    others = [each for each in catalog.mods if each not in near and mod not in known_to(catalog, each)]
    return [
        Swatch(Brush(kind, name), definition, owner not in near)
        for owner in (*near, *others)
        for kind in ("tile", "item", "entity")
        for name, definition in catalog.of_kind(kind).items()
        if definition.mod == owner
    ]
