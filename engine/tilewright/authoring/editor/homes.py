"""Which table of which file an area's map is saved in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilewright.authoring.editor.mod_changes import is_writable
from tilewright.errors import Error
from tilewright.mods.catalog import Catalog, Mod
from tilewright.mods.files.syntax import decode_text
from tilewright.mods.merge.clauses import Clause
from tilewright.mods.merge.load_order import reachable
from tilewright.mods.schema.areas import AreaDef
from tilewright.mods.schema.scenarios import ScenarioDef


@dataclass(frozen=True)
class Home:
    mod: str
    folder: Path
    file: str
    path: tuple[str, ...]
    """Of the table within the file."""
    area: AreaDef
    """As it is without the patches of mods that come later."""
    original: bytes | None
    """The file as it was when `area` was read from it. None for one that the editor starts."""

    def on_disk(self) -> bytes | None:
        try:
            return (self.folder / self.file).read_bytes()
        except OSError:
            return None


def writable_mods(catalog: Catalog) -> list[Mod]:
    """The player's own folders: not the built-in mods, and not zips."""
    mods = catalog.mods.values()
    return [
        mod for mod in mods if not mod.is_shipped and Path(mod.root).is_dir() and is_writable(Path(mod.root))
    ]


def known_to(catalog: Catalog, mod: str) -> set[str]:
    return reachable(mod, {each.id: each.depends for each in catalog.mods.values()})


def own_clauses(catalog: Catalog, name: str) -> list[Clause]:
    """The last table that sets the area's map, or else its definition, and then the later patches."""
    clauses = [clause for clause in catalog.origins.clauses("area", name) if clause.name == name]
    return clauses[
        max((index for index, clause in enumerate(clauses) if "map" in clause.fields), default=0) :
    ]


def mods_that_can_patch(catalog: Catalog, name: str) -> list[Mod]:
    """Not those that load before the mod that gives the map."""
    earlier = known_to(catalog, own_clauses(catalog, name)[0].document.mod)
    return [mod for mod in writable_mods(catalog) if mod.id not in earlier]


def area_seen_by(catalog: Catalog, name: str, mod: str) -> AreaDef:
    """Without the patches of mods that this one does not depend on, which must not leak into its files."""
    known, table = known_to(catalog, mod), dict[str, Any]()
    for clause in catalog.origins.clauses("area", name):
        if clause.document.mod in known:
            clause.apply(table)
    return AreaDef.model_validate({"map": catalog.area[name].map} | table | {"id": name})


def home_of(catalog: Catalog, name: str, mod: str | None = None) -> Home | None:
    """None unless the table that gives the map is writable. Given a mod, any table of its own will do."""
    clauses = own_clauses(catalog, name)
    candidates = [each for each in clauses if each.document.mod == mod] if mod else clauses[:1]
    if not candidates or candidates[-1].document.mod not in {each.id for each in writable_mods(catalog)}:
        return None
    document, path = candidates[-1].document, tuple(map(str, candidates[-1].path))
    area = area_seen_by(catalog, name, document.mod)
    original = catalog.mods[document.mod].read(document.file)
    if decode_text(original) != document.text:
        raise StaleError(f"{document.file} has changed since it was loaded.")
    return Home(document.mod, Path(document.root), document.file, path, area, original)


def scenario_for(catalog: Catalog, name: str) -> ScenarioDef:
    """The one that starts in the area or lists it, else the first of its mod, else a plain one."""
    mod = name.partition(":")[0]
    scenarios = sorted(catalog.scenario.values(), key=lambda each: (each.hidden, each.mod != mod, each.order))
    fitting = [each for each in scenarios if each.start == name]
    fitting += (each for each in scenarios if repr(name) in repr(each.data))
    fitting += (each for each in scenarios if each.mod == mod and name in catalog.area)
    return fitting[0] if fitting else ScenarioDef(id=name, start=name)


def reserved_characters(catalog: Catalog, name: str) -> set[str]:
    """Those to which a patch, or an area based on this one, gives a meaning of its own."""
    reserved: set[str] = set()
    for other in catalog.area:
        clauses = catalog.origins.clauses("area", other)
        for clause in clauses if any(each.name == name for each in clauses) else ():
            for changes in (clause.fields, clause.append, clause.remove):
                reserved.update(changes.get("legend", ()))
    return reserved


class StaleError(Error):
    """A file is not as it was when it was read."""
