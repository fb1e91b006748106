"""One area that is open for editing: its sketch, and the way back to its file."""

from itertools import count
from pathlib import Path
from typing import Any, Self

from tilewright.authoring import toml_text
from tilewright.authoring.editor import goal_tables, homes, legends, map_tables
from tilewright.authoring.editor.homes import Home, StaleError
from tilewright.authoring.editor.letters import lettered, shows
from tilewright.authoring.editor.mod_changes import ModChange
from tilewright.authoring.editor.sketch import Sketch
from tilewright.authoring.titles import plain_name, title_of
from tilewright.content import Content, load_requests
from tilewright.errors import ContentError, Error
from tilewright.mods.loader import ModRequest
from tilewright.mods.schema.areas import AreaDef, LegendEntry
from tilewright.mods.schema.scenarios import GoalDef, ScenarioDef

_EMPTY_ROOM = "\n".join(["#" * 13, "#@" + "." * 10 + "#", *["#" + "." * 11 + "#"] * 6, "#" * 13])
_FIRST_LEGEND = {
    "#": LegendEntry(tile="core:wall"),
    ".": LegendEntry(tile="core:floor"),
    "@": LegendEntry(tile="core:floor", player=True),
}


class Level:
    def __init__(self, content: Content, area: AreaDef, home: Home | None) -> None:
        self.content = content
        self.area = area
        """As it was opened."""
        self.home = home
        """None while it has nowhere to be saved: see `move_into`."""
        self._goals_in_original = self.scenario.goals
        self.sketch = Sketch(area, self.scenario.goals)
        self.added_dependencies: list[str] = []
        """By the last save."""
        self._saved = self.sketch.version
        self._last_seen = home.original if home else None

    @classmethod
    def open(cls, content: Content, name: str) -> Self:
        try:
            home = homes.home_of(content.catalog, name)
        except Error:
            content = content.reloaded()
            home = homes.home_of(content.catalog, name)
        return cls(content, home.area if home else content.catalog.area[name], home)

    @classmethod
    def new(cls, content: Content, name: str) -> Self:
        """An empty room. Nothing is written until it is saved. Its mod must be writable."""
        area = AreaDef(id=name, map=_EMPTY_ROOM, legend=_FIRST_LEGEND)
        return cls(content, area, _new_home(content, area.mod, area, ("area", name.partition(":")[2])))

    @property
    def name(self) -> str:
        return self.area.id

    @property
    def scenario(self) -> ScenarioDef:
        """The one that it is played under, as that is on disk."""
        return homes.scenario_for(self.content.catalog, self.name)

    @property
    def is_changed(self) -> bool:
        return self.sketch.version != self._saved

    @property
    def exists(self) -> bool:
        return self.name in self.content.catalog.area

    def move_into(self, folder: Path) -> None:
        """From now on it is saved as a patch in this mod, which is started if the folder is new."""
        change = ModChange(folder, self.content.requests)
        if change.is_new:
            change.rehearse()
            change.write()
        self.content = load_requests([*change.others, ModRequest(folder)])
        self._settle_in(change.id)

    def _settle_in(self, mod: str) -> None:
        catalog = self.content.catalog
        home = homes.home_of(catalog, self.name, mod) if self.exists else None
        if home is None and self.area.mod == mod and not self.exists:
            unlettered = self.area.model_copy(update={"legend": _FIRST_LEGEND})
            home = _new_home(self.content, mod, unlettered, ("area", self.name.partition(":")[2]))
        elif home is None:
            area = catalog.area.get(self.name, self.area)
            home = _new_home(self.content, mod, area, ("patch", "area", self.name))
        self.home, self._last_seen, self._goals_in_original = home, home.original, self.scenario.goals
        if self.sketch.goals == self._saved[1]:
            self.sketch.goals = self.scenario.goals
            self._saved = self._saved[0], self.sketch.goals

    def save(self, *, overwrite: bool = False) -> None:
        """Raises StaleError if someone else has changed the file.

        With `overwrite`, the sketch replaces the map that is there now, and the rest of their changes stay.
        """
        if self.home is None:
            raise Error(f"'{self.name}' is not in a folder of yours. Choose a mod to save it in.")
        if overwrite:
            self.content = self.content.reloaded()
            self._settle_in(self.home.mod)
        self.sketch.commit()
        home = self.home
        self._check_unchanged(home)
        change = self._change(home)
        if change.files:
            self._check_result(change.rehearse(), home)
            self._check_unchanged(home)
            change.write()
            self._last_seen = change.files.get(home.file, self._last_seen)
            self.content = self.content.reloaded()
        self._saved, self.added_dependencies = self.sketch.version, change.added_dependencies

    def _check_unchanged(self, home: Home) -> None:
        if home.on_disk() != self._last_seen:
            raise StaleError(f"{home.file} has changed on disk.")

    def _change(self, home: Home) -> ModChange:
        """Always from the file as it was opened, so that entries that are no longer used do not pile up."""
        catalog, change = self.content.catalog, ModChange(home.folder, self.content.requests)
        reserved = homes.reserved_characters(catalog, self.name) - self._own_characters(home)
        rows, added = lettered(self.sketch, home.area.legend, catalog, reserved)
        written = {key: legends.written_entry(entry, home.mod) for key, entry in added.items()}
        needed = legends.mods_named_by(added.values())
        if home.original is None:
            data = _new_file(home, rows, written).encode()
        elif shows(home.area, self.sketch):
            data = home.original
        else:
            data = map_tables.rewritten(home.original, home.file, home.path, rows, written)
        data = self._with_goals(home, data, change)
        if data != self._last_seen:
            change.files[home.file] = data
            if home.path[0] == "patch" and self.exists:
                needed |= {self.area.mod, *self._mods_relied_on(home)}
        if self.sketch.goals != self._goals_in_original:
            needed |= {self.scenario.mod, *goal_tables.mods_named_by(self.sketch.goals)}
        if change.files:
            change.depend_on(needed)
        return change

    def _with_goals(self, home: Home, data: bytes, change: ModChange) -> bytes:
        """They go into this mod's last table of the scenario, in whichever file, or else into a new one."""
        catalog, scenario, goals = self.content.catalog, self.scenario, self.sketch.goals
        is_defined, fields = scenario.id in catalog.scenario, _scenario_fields(self.name, home.mod, goals)
        clauses = catalog.origins.clauses("scenario", scenario.id) if is_defined else []
        own = [each for each in clauses if each.name == scenario.id and each.document.mod == home.mod]
        path: tuple[str, ...]
        path = ("patch", "scenario", scenario.id) if is_defined else ("scenario", self.name.partition(":")[2])
        file, path = (own[-1].document.file, tuple(map(str, own[-1].path))) if own else (home.file, path)
        if path[0] == "patch" or file != home.file:
            fields = {"goals": fields["goals"]}
        if file != home.file and goals != scenario.goals:
            change.files[file] = goal_tables.with_goals(change.read(file), file, path, fields)
        elif file == home.file and goals != self._goals_in_original:
            return goal_tables.with_goals(data, file, path, fields)
        return data

    def _own_characters(self, home: Home) -> set[str]:
        """Those of the table that is being written, which an earlier save may have put there."""
        return {
            character
            for clause in (homes.own_clauses(self.content.catalog, self.name) if self.exists else ())
            if (clause.document.mod, clause.document.file) == (home.mod, home.file)
            for character in (*clause.fields.get("legend", ()), *clause.append.get("legend", ()))
        }

    def _mods_relied_on(self, home: Home) -> set[str]:
        """A new patch is drawn with the legend that all earlier patches have left."""
        catalog = self.content.catalog
        clauses = catalog.origins.clauses("area", self.name) if home.original is None else []
        mods = {each.document.mod for each in clauses if {"map", "legend"} & {*each.fields, *each.append}}
        return {mod for mod in mods if home.mod not in homes.known_to(catalog, mod)}

    def _check_result(self, result: Content, home: Home) -> None:
        catalog = result.catalog
        for mod in catalog.left_out.keys() - self.content.catalog.left_out.keys():
            raise ContentError(catalog.left_out[mod])
        if not shows(homes.area_seen_by(catalog, self.name, home.mod), self.sketch):
            raise StaleError(f"The legend that '{self.name}' inherits has changed on disk.")
        is_edited = self.sketch.goals != self._saved[1]
        if is_edited and (scenario := homes.scenario_for(catalog, self.name)).goals != self.sketch.goals:
            raise Error(
                f"Another mod changes the goals of '{scenario.id}' after yours. Turn it off to edit them."
            )


def _scenario_fields(area: str, mod: str, goals: tuple[GoalDef, ...] | None = None) -> dict[str, Any]:
    """Of a scenario that is made for one area."""
    fields = {"name": title_of(area.partition(":")[2]), "start": area.removeprefix(f"{mod}:"), "undo": True}
    return fields if goals is None else fields | {"goals": goal_tables.written_goals(goals, mod)}


def _new_home(content: Content, mod: str, area: AreaDef, path: tuple[str, ...]) -> Home:
    folder, stem = Path(content.catalog.mods[mod].root), plain_name(path[-1], "level")
    files = (f"areas/{stem}{f'_{number}' if number > 1 else ''}.toml" for number in count(1))
    change = ModChange(folder, ())
    return Home(mod, folder, next(file for file in files if not change.has(file)), path, area, None)


def _new_file(home: Home, rows: tuple[str, ...], added: dict[str, Any]) -> str:
    if home.path[0] == "patch":
        return toml_text.area_text(home.path, {}, rows, added, ("append", "legend"))
    name, used = home.path[1], set("".join(rows))
    legend = {
        key: legends.written_entry(each, home.mod) for key, each in home.area.legend.items() if key in used
    }
    return "\n".join(
        [
            toml_text.table_text(("scenario", name), _scenario_fields(home.area.id, home.mod)),
            toml_text.area_text(home.path, {}, rows, legend | added),
        ]
    )
