"""Changes to a mod's folder, tried on a copy first, so that a mod that loads is never left broken."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w
import tomlkit

from tilewright import paths
from tilewright.authoring.editor.text_files import edited
from tilewright.authoring.rollback import undone_on_failure
from tilewright.authoring.scaffold import first_manifest
from tilewright.content import Content, load_requests
from tilewright.errors import ContentError, Error, Problem
from tilewright.files import is_same_file, reason_for, write_atomically
from tilewright.mods.files.manifests import CORE
from tilewright.mods.files.sources import LOADED_SUFFIXES, MANIFEST, SourceError, open_mod
from tilewright.mods.loader import ModRequest, read_manifest


def is_writable(folder: Path) -> bool:
    """An update would wipe out whatever was written inside the installed package, or a download's mods."""
    installed = [Path(paths.__file__).parent]
    if program := paths.program_folder():
        installed += [program / "content", program / "mods"]
    return not folder.is_file() and not any(
        folder.resolve().is_relative_to(one.resolve()) for one in installed
    )


class ModChange:
    """`folder` need not exist yet, in which case it becomes a mod with nothing else in it."""

    def __init__(self, folder: Path, requests: Sequence[ModRequest]) -> None:
        if not is_writable(folder):
            what = "a file" if folder.is_file() else "inside the installed package"
            raise Error(f"{folder} is {what}. Name a mod's folder of your own, or a new folder.")
        self.folder = folder
        self.files: dict[str, bytes] = {}
        self.removed: set[str] = set()
        self.added_dependencies: list[str] = []
        self.is_new = not folder.exists() or not any(folder.glob("[!.]*"))
        self.others = [each for each in requests if not is_same_file(each.path, folder)]
        if self.is_new:
            manifest = first_manifest(folder)
            self.id: str = manifest["id"]
            self.files[MANIFEST] = tomli_w.dumps(manifest).encode()
        else:
            self.id = read_manifest(folder).id

    def read(self, path: str) -> bytes:
        return self.files[path] if path in self.files else open_mod(self.folder).read(path)

    def has(self, path: str) -> bool:
        """Letter case aside, since the mod may travel to a system that ignores it."""
        place = self.folder / path
        with suppress(OSError):
            return any(each.name.casefold() == place.name.casefold() for each in place.parent.iterdir())
        return False

    def depend_on(self, mods: Iterable[str]) -> None:
        def change(manifest: tomlkit.TOMLDocument) -> None:
            for mod in sorted(set(mods) - {CORE, self.id, *manifest.get("depends", ())}):
                versions = str(manifest.get("optional", {}).pop(mod, "*"))
                manifest.setdefault("depends", tomlkit.table())[mod] = versions
                self.added_dependencies.append(mod)

        changed = edited(self.read(MANIFEST), change, MANIFEST)
        if self.added_dependencies:
            self.files[MANIFEST] = changed

    def rehearse(self) -> Content:
        """Everything loaded as it would be afterwards, but with no file to read. Raises ContentError."""
        with TemporaryDirectory(prefix="tilewright-", ignore_cleanup_errors=True) as scratch:
            copy = Path(scratch) / "mod"
            try:
                for path, data in (self._present_files() | self.files).items():
                    (copy / path).parent.mkdir(parents=True, exist_ok=True)
                    (copy / path).write_bytes(data)
                return load_requests([*self.others, ModRequest(copy)])
            except ContentError as error:
                raise ContentError(self._relocated(each, copy) for each in error.problems) from None
            except OSError as error:
                raise Error(f"The change cannot be tried in {scratch}: {reason_for(error)}.") from None

    def _present_files(self) -> dict[str, bytes]:
        if self.is_new:
            return {}
        files, found = open_mod(self.folder), {}
        for path in files.readers:
            if path.lower().endswith(LOADED_SUFFIXES) and path not in self.removed:
                # Loading reports such a file as missing, if anything uses it.
                with suppress(SourceError):
                    found[path] = files.read(path)
        return found

    def _relocated(self, problem: Problem, copy: Path) -> Problem:
        return replace(problem, root=str(self.folder)) if problem.root == str(copy) else problem

    def write(self) -> None:
        """All or nothing. What others rely on goes first, so that the mod loads even after a power cut."""
        order = sorted(self.files, key=lambda path: (path != MANIFEST, path.endswith(".toml")))
        order += self.removed - self.files.keys()
        path = ""
        try:
            with undone_on_failure(self.folder / each for each in order):
                for path in order:
                    if path in self.files:
                        write_atomically(self.folder / path, self.files[path])
                    else:
                        (self.folder / path).unlink(missing_ok=True)
        except (OSError, ValueError) as error:
            raise Error(f"{self.folder / path} cannot be written: {reason_for(error)}.") from None
