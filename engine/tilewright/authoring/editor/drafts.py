"""A copy of a level's unsaved changes, outside any mod, so that no way of quitting loses them."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from tilewright import paths
from tilewright.authoring import toml_text
from tilewright.authoring.editor import goal_tables, legends
from tilewright.authoring.editor.letters import lettered
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.sketch import Sketch
from tilewright.authoring.titles import plain_name
from tilewright.errors import Error
from tilewright.files import reason_for, unused_path, write_atomically
from tilewright.mods.files.syntax import decode_text, parse_toml
from tilewright.mods.schema.areas import AreaDef
from tilewright.mods.schema.scenarios import PLAYER, GoalDef


class Drafts:
    def __init__(self, level: Level) -> None:
        self._level, self._bare_name = level, level.name.partition(":")[2]
        self._first = paths.home_folder() / "drafts" / f"{plain_name(level.name, 'level')}.toml"
        self._own: Path | None = None
        self._kept = level.sketch.version

    @property
    def is_behind(self) -> bool:
        return self._level.sketch.version != self._kept or (bool(self._own) and not self._level.is_changed)

    def keep(self) -> Path | None:
        """Returns where the changes are, if there are any. Raises Error."""
        level, is_behind = self._level, self.is_behind
        self._kept = level.sketch.version
        if not level.is_changed:
            self.discard()
        elif is_behind or not (self._own and self._own.exists()):
            rows, added = lettered(level.sketch, level.area.legend, level.content.catalog)
            legend = {
                key: legends.written_entry(each, "") for key, each in (level.area.legend | added).items()
            }
            text = toml_text.area_text(("area", self._bare_name), {}, rows, legend)
            if level.sketch.goals != level.scenario.goals:
                goals = {"goals": goal_tables.written_goals(level.sketch.goals, "")}
                text += "\n" + toml_text.table_text(("scenario", self._bare_name), goals)
            self._own = self._own or unused_path(self._first)
            try:
                write_atomically(self._own, text.encode())
            except OSError as error:
                raise Error(f"Your changes could not be kept in {self._own}: {reason_for(error)}.") from None
        return self._own

    def discard(self, path: Path | None = None) -> None:
        """By default, its own."""
        if path is None:
            path, self._own = self._own, None
        if path:
            with suppress(OSError):
                path.unlink()

    def left_over(self) -> Path | None:
        """The newest that an earlier opening of the level has left."""
        try:
            found = [self._first, *self._first.parent.glob(f"{self._first.stem}-[0-9]*.toml")]
            return max((path for path in found if path.is_file()), key=lambda path: path.stat().st_mtime)
        except (OSError, ValueError):
            return None

    def restore(self, path: Path) -> None:
        """As one change, which can be undone. Raises Error."""
        try:
            tables = parse_toml(decode_text(path.read_bytes()))
            area = AreaDef.model_validate({**tables["area"][self._bare_name], "id": self._level.name})
            draft = Sketch(area, self._level.sketch.goals)
            if "scenario" in tables:
                draft.goals = tuple(map(GoalDef.model_validate, tables["scenario"][self._bare_name]["goals"]))
        except (Error, OSError, KeyError, TypeError, ValidationError):
            raise Error(f"{path} cannot be read as a draft of this level. It is kept.") from None
        catalog = self._level.content.catalog
        for entry in draft.entries:
            for kind in ("tile", "entity", "item"):
                if (name := getattr(entry, kind)) and name not in catalog.of_kind(kind):
                    raise Error(f"{path} uses the {kind} '{name}', which no loaded mod defines.")
        for name in (name for goal in draft.goals for name in (goal.subject, goal.on or PLAYER)):
            if name != PLAYER and not any(
                name in kind for kind in (catalog.tile, catalog.entity, catalog.item)
            ):
                raise Error(f"{path} has a goal about '{name}', which no loaded mod defines.")
        self._level.sketch.copy_from(draft)
        self._own = path
