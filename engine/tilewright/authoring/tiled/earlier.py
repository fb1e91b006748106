"""An earlier import of a map, which a new one may replace."""

import re
from dataclasses import dataclass
from pathlib import Path

from tilewright import paths
from tilewright.authoring.editor.mod_changes import ModChange
from tilewright.errors import Error
from tilewright.files import reason_for, unused_path, write_atomically
from tilewright.mods.catalog import Catalog


@dataclass(frozen=True)
class EarlierImport:
    definitions: frozenset[tuple[str, str]] = frozenset()
    """Kinds and full names."""
    files: frozenset[str] = frozenset()

    @classmethod
    def find(cls, catalog: Catalog, mod: str, name: str) -> "EarlierImport | None":
        """It is known by its file, which holds an area and a scenario of its own name."""
        file = f"areas/{name}.toml"
        definitions = frozenset(
            (kind, full_name)
            for kind, clauses in catalog.origins.definitions.items()
            for full_name, clause in clauses.items()
            if (clause.document.mod, clause.document.file) == (mod, file)
        )
        if not {("area", f"{mod}:{name}"), ("scenario", f"{mod}:{name}")} <= definitions:
            return None
        images = (catalog.sprite[each].image or "" for kind, each in definitions if kind == "sprite")
        sheets = (
            each.partition(":")[2] for each in images if re.fullmatch(rf"{mod}:art/{name}(-\d+)?\.png", each)
        )
        return cls(definitions, frozenset({file, *sheets}))

    def keep_copy(self, change: ModChange, name: str) -> Path:
        """The author may have edited it since."""
        folder = unused_path(paths.home_folder() / "replaced-imports" / f"{change.id}-{name}")
        try:
            for file in self.files:
                write_atomically(folder / file, (change.folder / file).read_bytes())
        except OSError as error:
            raise Error(f"The earlier import cannot be copied to {folder}: {reason_for(error)}.") from None
        return folder
