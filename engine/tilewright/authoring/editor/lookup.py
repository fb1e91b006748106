"""From a name that someone has typed to a level that is open."""

from collections.abc import Sequence
from pathlib import Path

from tilewright import paths
from tilewright.authoring import scaffold
from tilewright.authoring.editor.homes import writable_mods
from tilewright.authoring.editor.level import Level
from tilewright.authoring.titles import mod_id_for, plain_name
from tilewright.content import Content, built_in_mods, example_mods, installed_mods, load_requests, mod_id
from tilewright.errors import Error, UsageError, suggestion
from tilewright.mods.loader import ModRequest
from tilewright.mods.merge.tables import LONGEST_NAME


def open_level(content: Content, name: str, given: Sequence[Path] = ()) -> Level:
    """An area, the start of a scenario, or else a new level. A bare name is that of the last mod given."""
    catalog = content.catalog
    roots = {Path(mod.root).resolve(): mod.id for mod in writable_mods(catalog)}
    if ":" not in name:
        own = [f"{roots[path.resolve()]}:{name}" for path in reversed(given) if path.resolve() in roots]
        found = [each for each in own if each in catalog.area or each in catalog.scenario]
        found = found[:1] or own[:1] or [each for each in catalog.area if each.partition(":")[2] == name]
        if len(found) != 1:
            advice = suggestion(name, catalog.area) or " To start a level, add --mod with your mod's folder."
            raise UsageError(f"Name the area as mod:name.{advice}")
        name = found[0]
    if name in catalog.area or name in catalog.scenario:
        return Level.open(content, name if name in catalog.area else catalog.scenario[name].start)
    mod, _, bare = name.partition(":")
    if mod not in roots.values():
        raise UsageError(
            f"There is no area '{name}'.{suggestion(name, catalog.area)} A new level needs a mod's folder of "
            "your own: make one with `tilewright new PATH`, and add --mod PATH."
        )
    if not (
        0 < len(bare) <= LONGEST_NAME and bare.isprintable() and bare == bare.strip() and ":" not in bare
    ):
        raise UsageError(
            f"'{bare}' cannot be a name. Use up to {LONGEST_NAME} letters, digits and underscores."
        )
    return Level.new(content, name)


def new_level(content: Content, mod: str, words: str) -> Level:
    name = f"{mod}:{plain_name(words, 'level')}"
    if name in content.catalog.area or name in content.catalog.scenario:
        raise Error(f"There is already a '{name}'. Choose another name.")
    return open_level(content, name)


def folder_for_new_mod(content: Content, words: str) -> Path:
    """Among the installed mods, where it is on from the next start too."""
    folder = paths.installed_mods_folder() / plain_name(words, "mod")
    taken = {*content.catalog.mods, *map(mod_id, [*built_in_mods(), *example_mods(), *installed_mods()])}
    if folder.exists() or mod_id_for(folder.name) in taken:
        raise Error(f"There is already a mod called '{folder.name}'. Choose another name.")
    return folder


def new_mod(content: Content, words: str) -> Level:
    """The first room of a small mod that plays."""
    folder = folder_for_new_mod(content, words)
    mod = scaffold.create_mod(folder)
    content = load_requests([*content.requests, ModRequest(folder, required=False)])
    return open_level(content, f"{mod}:{scaffold.SCENARIO}")
