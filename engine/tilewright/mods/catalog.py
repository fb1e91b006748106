"""Everything that the loaded mods define, by full name."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tilewright.errors import Problem
from tilewright.mods.merge.load_order import reachable
from tilewright.mods.merge.origins import Origins
from tilewright.mods.schema.areas import AreaDef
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
from tilewright.mods.schema.media import SQUARE, MusicDef, PaletteDef, SoundDef, SpriteDef
from tilewright.mods.schema.scenarios import ScenarioDef, TestDef
from tilewright.mods.schema.things import EntityDef, ItemDef, LootDef, StatusDef, TileDef
from tilewright.mods.schema.worlds import BiomeDef, GridDef
from tilewright.mods.translator import Forms, Translator


@dataclass(frozen=True)
class Mod:
    id: str
    name: str
    version: str
    description: str
    root: str
    """Its folder or zip."""
    is_shipped: bool
    depends: tuple[str, ...]
    """The loaded mods that it may name, directly: required ones, optional ones that are present, and core."""
    optional: tuple[str, ...]
    scripts: tuple[str, ...]
    """Its own scripts, as `mod:path`."""
    actions: tuple[str, ...]
    options: tuple[str, ...]
    """With `actions`, what it adds to every game."""
    title_music: str | None
    lua: dict[str, str]
    """The text of each of its Lua files, by path."""
    read: Callable[[str], bytes]
    """The bytes of one of its files, by path."""


class _WithCachedProperties:
    """They need a `__dict__`. Fields are slots, as every rule reads them and a large dict is slow to read."""


@dataclass(slots=True)
class Catalog(_WithCachedProperties):
    mods: dict[str, Mod] = field(default_factory=dict)
    """In load order."""
    tile: dict[str, TileDef] = field(default_factory=dict)
    item: dict[str, ItemDef] = field(default_factory=dict)
    entity: dict[str, EntityDef] = field(default_factory=dict)
    status: dict[str, StatusDef] = field(default_factory=dict)
    action: dict[str, ActionDef] = field(default_factory=dict)
    behaviour: dict[str, BehaviourDef] = field(default_factory=dict)
    stat: dict[str, StatDef] = field(default_factory=dict)
    slot: dict[str, SlotDef] = field(default_factory=dict)
    entry: dict[str, EntryDef] = field(default_factory=dict)
    option: dict[str, OptionDef] = field(default_factory=dict)
    badge: dict[str, BadgeDef] = field(default_factory=dict)
    theme: dict[str, ThemeDef] = field(default_factory=dict)
    loot: dict[str, LootDef] = field(default_factory=dict)
    area: dict[str, AreaDef] = field(default_factory=dict)
    biome: dict[str, BiomeDef] = field(default_factory=dict)
    grid: dict[str, GridDef] = field(default_factory=dict)
    scenario: dict[str, ScenarioDef] = field(default_factory=dict)
    palette: dict[str, PaletteDef] = field(default_factory=dict)
    sprite: dict[str, SpriteDef] = field(default_factory=dict)
    sound: dict[str, SoundDef] = field(default_factory=dict)
    music: dict[str, MusicDef] = field(default_factory=dict)
    test: dict[str, TestDef] = field(default_factory=dict)
    locales: dict[str, dict[str, Forms]] = field(default_factory=dict)
    """Language, then English source, then translation."""
    reworded: dict[str, list[str]] = field(default_factory=dict)
    """English text, then how it was worded before."""
    warnings: list[Problem] = field(default_factory=list)
    left_out: dict[str, list[Problem]] = field(default_factory=dict)
    """Installed mods that could not be loaded, and why."""
    sleeping: frozenset[tuple[str, str]] = frozenset()
    """In a loaded game's own copy, the kind and name of each placeholder. The rules leave those alone."""
    placeholders: dict[tuple[str, str], Any] = field(default_factory=dict)
    """What scripts are shown of each, even of the kinds from which nothing may be made."""
    inverted: dict[str, frozenset[tuple[int, ...]]] = field(default_factory=dict)
    """By sleeping tile type, the area id, x and y wherever its hook said the opposite of `walkable`."""
    origins: Origins = field(default_factory=Origins, repr=False, compare=False)
    """Where each definition and value was written."""

    @cached_property
    def lights(self) -> dict[str, dict[str, int]]:
        """By kind and name, the `light` of each definition that has one."""
        return {
            kind: {name: one.light for name, one in self.of_kind(kind).items() if one.light}
            for kind in ("tile", "item", "entity")
        }

    def read(self, file: str) -> bytes:
        """One that a definition names, as `mod:path`. Raises SourceError."""
        mod, _, path = file.partition(":")
        return self.mods[mod].read(path)

    @cached_property
    def scripted_tiles(self) -> frozenset[str]:
        return frozenset(name for name, tile in self.tile.items() if tile.script)

    @cached_property
    def bare_walls(self) -> frozenset[str]:
        """The tiles that stop whoever walks, and have nothing to say to a bump."""
        return frozenset(
            name
            for name, tile in self.tile.items()
            if not (tile.walkable or tile.script or tile.container or name in self.inverted)
        )

    @cached_property
    def stunning(self) -> frozenset[str]:
        return frozenset(name for name, status in self.status.items() if status.stuns)

    @cached_property
    def rooting(self) -> frozenset[str]:
        return frozenset(name for name, status in self.status.items() if status.roots)

    @cached_property
    def memos(self) -> dict[object, Any]:
        """For what other layers work out from definitions alone."""
        return {}

    def of_kind(self, kind: str) -> dict[str, Any]:
        definitions: dict[str, Any] = getattr(self, kind)
        return definitions

    @cached_property
    def has_innate_speed(self) -> bool:
        """Whether `core:speed` can come from anything but a bonus. Every entity's turn asks."""
        is_own = any("core:speed" in entity.stats for entity in self.entity.values())
        return is_own or self.stat["core:speed"].default != 0

    @cached_property
    def art_scales(self) -> dict[str, tuple[int, ...]]:
        """By mod, the `square_pixels` of its games, or else of those that it serves. Empty if all are 16."""
        if all(scenario.square_pixels == SQUARE for scenario in self.scenario.values()):
            return {}
        own: dict[str, list[int]] = {}
        for name in self.origins.definitions["scenario"]:
            scenario, clauses = self.scenario[name], self.origins.clauses("scenario", name)
            writers = [clause for clause in clauses if "square_pixels" in clause.fields]
            if scenario.hidden and not writers:
                continue
            # A patch that enlarges a game brings its own art, and leaves the game's as it was.
            mod = writers[-1].document.mod if writers and writers[-1].name == name else scenario.mod
            own.setdefault(mod, []).append(scenario.square_pixels)
            if mod != scenario.mod:
                own.setdefault(scenario.mod, []).append(SQUARE)
        needs = {id: mod.depends for id, mod in self.mods.items()}
        reach = {id: set(reachable(id, needs)) - {"core"} for id in needs}

        def served(id: str) -> list[int]:
            return [scale for game in own if id in reach[game] or game in reach[id] for scale in own[game]]

        return {id: tuple(own.get(id) or served(id) or [SQUARE]) for id in needs if id != "core"}

    @cached_property
    def listed_badges(self) -> dict[str, BadgeDef]:
        return {name: badge for name, badge in self.badge.items() if badge.listed}

    @cached_property
    def title_music(self) -> str | None:
        """That of the last mod to name one."""
        return next((mod.title_music for mod in reversed(self.mods.values()) if mod.title_music), None)

    def options_of(self, scenario: str) -> dict[str, OptionDef]:
        """The scenario's own, then those that mods add to every game."""
        added = (name for mod in self.mods.values() for name in mod.options)
        return {name: self.option[name] for name in (*self.scenario[scenario].options, *added)}

    def slot_of(self, slot: str) -> SlotDef | None:
        """By its name in an entity's equipment. None while its mod is missing."""
        return self.slot.get(slot if ":" in slot else f"core:{slot}")

    def theme_of(self, rise: int) -> ThemeDef:
        """Of two with one `rise`, the later."""
        themes = sorted(self.theme.values(), key=lambda theme: theme.rise)
        return next((theme for theme in reversed(themes) if theme.rise <= rise), themes[0])

    def required_by(self, mod: str) -> set[str]:
        """A loaded mod, and all that it cannot do without."""
        links = {id: (*{*each.depends}.difference(each.optional),) for id, each in self.mods.items()}
        return set(reachable(mod, links))

    def bystanders(self, scenario: str) -> set[str]:
        """The mods that a game of this scenario cannot depend on, unless their things get into it."""
        patched: dict[str, set[str]] = {id: set() for id in self.mods}
        for (_, name), clauses in self.origins.patches.items():
            for clause in clauses:
                patched[clause.document.mod].add(name.partition(":")[0])
        needs = {id: mod.depends for id, mod in self.mods.items()}
        everywhere = [id for id, mod in self.mods.items() if mod.scripts or mod.actions or mod.options]
        involved, joining = set[str](), {self.scenario[scenario].mod, *everywhere}
        while joining:
            involved.update(*(reachable(id, needs) for id in joining))
            # One that builds on another may add to what that one's scripts list with `game.defs`.
            joining = {id for id in needs if involved & (patched[id] | {*needs[id]} - {"core"})} - involved
        return needs.keys() - involved

    def translator(self, language: str) -> Translator:
        return Translator(language, self.locales.get(language, {}), self.reworded)
