"""One attempt at a catalog from a fixed set of mods, with everything that is wrong with it."""

from collections.abc import Mapping
from dataclasses import replace

from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog, Mod
from tilewright.mods.checks.aliases import check_aliases
from tilewright.mods.checks.areas import check_areas
from tilewright.mods.checks.biomes import check_biomes
from tilewright.mods.checks.grids import check_grids
from tilewright.mods.checks.loot import check_loot
from tilewright.mods.checks.mechanics import check_mechanics
from tilewright.mods.checks.music import check_pieces
from tilewright.mods.checks.patches import blame_patches, overwrite_warnings
from tilewright.mods.checks.room import check_room
from tilewright.mods.checks.sprites import check_sprites
from tilewright.mods.files.locales import add_locale
from tilewright.mods.files.manifests import Manifest
from tilewright.mods.files.packages import Package
from tilewright.mods.merge.clauses import Clause
from tilewright.mods.merge.composition import Composition, compose
from tilewright.mods.merge.full_names import Qualifier
from tilewright.mods.merge.load_order import load_order, reachable, relation_problems
from tilewright.mods.merge.scope import Scope
from tilewright.mods.merge.tables import gather
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.shapes import shape_of_model


def build(
    present: Mapping[str, Package], left_out: Mapping[str, list[Problem]]
) -> tuple[Catalog, list[Problem]]:
    """With problems, the catalog is fit only for checking scripts."""
    order, problems = load_order(present)
    for package in order:
        problems += package.manifest_problems + package.contents.problems
        problems += relation_problems(package, present, left_out)
    gathered = gather(order)
    problems += gathered.problems
    mods = {mod: _describe(scope, problems) for mod, scope in gathered.scopes.items()}
    links = {mod.id: mod.depends for mod in mods.values()}
    knows = {mod: reachable(mod, links) for mod in mods}

    def checked(patches: list[Clause]) -> Composition:
        composition = compose(Catalog(mods), gathered.definitions, patches)
        for check in (
            check_areas,
            check_room,
            check_sprites,
            check_pieces,
            check_loot,
            check_biomes,
            check_grids,
            check_aliases,
            check_mechanics,
        ):
            check(composition)
        return composition

    composition = checked(gathered.patches)
    catalog = composition.catalog
    problems += blame_patches(
        composition.problems, gathered.patches, knows, lambda some: checked(some).problems
    )
    catalog.warnings += overwrite_warnings(gathered.patches, knows)
    for package in order:
        for document in package.contents.locales:
            problems += add_locale(catalog, document)
    if problems:
        _forget_missing_scripts(catalog)
    return catalog, problems


def _describe(scope: Scope, problems: list[Problem]) -> Mod:
    package, manifest = scope.package, scope.package.manifest
    qualifier = Qualifier(scope, package.manifest_document, problems)

    def in_full(key: str) -> tuple[str, ...]:
        return tuple(qualifier.value(shape_of_model(Manifest).fields[key], getattr(manifest, key), (key,)))

    theme = manifest.title_music
    return Mod(
        id=package.id,
        name=manifest.name,
        version=manifest.version,
        description=manifest.description,
        root=package.files.root,
        is_shipped=package.request.is_shipped,
        depends=scope.depends,
        optional=tuple(manifest.optional),
        scripts=in_full("script"),
        actions=in_full("actions"),
        options=in_full("options"),
        title_music=theme if theme is None else qualifier.name("music", theme, ("title_music",)),
        lua=package.contents.lua,
        read=package.files.read,
    )


def _forget_missing_scripts(catalog: Catalog) -> None:
    """They are reported already, and the check of scripts should not meet them again."""
    readable = {f"{mod.id}:{path}" for mod in catalog.mods.values() for path in mod.lua}
    for mod in list(catalog.mods.values()):
        catalog.mods[mod.id] = replace(mod, scripts=tuple(each for each in mod.scripts if each in readable))
    for definitions in map(catalog.of_kind, KINDS):
        for name, definition in definitions.items():
            if not readable.issuperset(scripts := getattr(definition, "script", ())):
                kept = tuple(each for each in scripts if each in readable)
                definitions[name] = definition.model_copy(update={"script": kept})
