"""One mod as read from disk: its manifest, and the text of its TOML and Lua files."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tilewright.errors import Problem
from tilewright.mods.files.documents import Document, SourceLine
from tilewright.mods.files.manifests import examine_manifest
from tilewright.mods.files.other_tools import NEVER_READ, WELL_KNOWN, is_content
from tilewright.mods.files.sources import MANIFEST, SourceError
from tilewright.mods.files.syntax import DecodeError, decode_text, parse_toml

_USED_SUFFIXES = ("", ".toml", ".lua")
_IGNORED = "this file is ignored as another tool's: it has no definition, such as [tile.NAME]."


@dataclass(frozen=True)
class ModRequest:
    path: Path
    """A folder or a zip."""
    required: bool = True
    """Whether a fault in it stops the load. Otherwise it is left out."""
    is_shipped: bool = False


@dataclass
class Contents:
    documents: list[Document] = field(default_factory=list)
    locales: list[Document] = field(default_factory=list)
    lua: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    unparsed: list[str | None] = field(default_factory=list)
    """The text of each content file that is not TOML, or None where there is not even text."""

    def may_define(self, name: str) -> bool:
        """Whether a name that is not found might stand in a file that is already reported."""
        return any(text is None or name in text for text in self.unparsed)


class Package:
    def __init__(self, request: ModRequest) -> None:
        self.request = request
        self.files, self.manifest_document, self.manifest, self.manifest_problems = examine_manifest(
            request.path
        )
        self.id = self.manifest.id

    @property
    def is_explicit(self) -> bool:
        return self.request.required and not self.request.is_shipped

    @cached_property
    def contents(self) -> Contents:
        contents = Contents()
        if MANIFEST not in self.files.readers:
            contents.unparsed.append(None)
            return contents
        for path, reason in self.files.refused.items():
            if Path(path).suffix.lower() in _USED_SUFFIXES and Path(path).stem.upper() not in (
                "LICENSE",
                "README",
            ):
                contents.problems.append(SourceLine(self.id, self.files.root, path).problem(reason))
                if not path.lower().endswith(".lua"):
                    contents.unparsed.append(None)
        for path in sorted(self.files.readers):
            name = path.rpartition("/")[2].lower()
            if name.endswith((".toml", ".lua")) and name not in NEVER_READ and path != MANIFEST:
                self._read(path, name, contents)
        return contents

    def _read(self, path: str, name: str, contents: Contents) -> None:
        is_lua, is_locale = path.lower().endswith(".lua"), path.lower().startswith("locale/")
        text = None
        try:
            text = decode_text(self.files.read(path))
            if is_lua:
                contents.lua[path] = text
                return
            document = Document(self.id, self.files.root, path, text, parse_toml(text))
        except SourceError as error:
            problem = SourceLine(self.id, self.files.root, path).problem(str(error))
        except DecodeError as error:
            problem = SourceLine(self.id, self.files.root, path, error.line, error.excerpt).problem(
                error.message
            )
        else:
            if not (path.endswith(f"/{MANIFEST}") and "id" in document.table):
                if is_locale or is_content(name, document.table):
                    (contents.locales if is_locale else contents.documents).append(document)
                elif name not in WELL_KNOWN:
                    contents.problems.append(document.problem((), _IGNORED, is_warning=True))
                return
            problem = document.problem(("id",), "one mod cannot stand inside another. Move this one out.")
        contents.problems.append(problem)
        if not is_lua and not is_locale:
            contents.unparsed.append(text)
