"""A mod's `mod.toml`: who it is, and which other mods it needs."""

import re
from pathlib import Path
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version
from pydantic import AfterValidator, Field, Strict, ValidationError

from tilewright.errors import ContentError, Problem
from tilewright.mods.files.documents import Document, SourceLine
from tilewright.mods.files.sources import MANIFEST, ModFiles, SourceError, open_mod
from tilewright.mods.files.syntax import DecodeError, decode_text, parse_toml
from tilewright.mods.schema.faults import Fault, faults_of, quoted
from tilewright.mods.schema.fields import ONE_OR_SEVERAL, ActionName, MusicName, OptionName, Scripts, Table

API = 1
CORE = "core"
MOD_ID = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,63}")


def version_range(text: str) -> SpecifierSet:
    """`*` and nothing mean any version; a bare `1.2` means from 1.2 until 2. Raises ValueError."""
    text = text.strip()
    if text[:1].isdigit() and "," not in text:
        if text.endswith(".*"):
            text = f"=={text}"
        elif _is_version(text):
            text = f">={text},<{Version(text).major + 1}"
    try:
        versions = SpecifierSet("" if text == "*" else text, prereleases=True)
        # Numbers too long to compare fail only on use.
        versions.contains("1")
    except (InvalidSpecifier, ValueError):
        raise ValueError(f'{quoted(text)} is not a version range. Write, say, ">=1.2, <2" or "*"') from None
    return versions


def _is_version(text: str) -> bool:
    try:
        Version(text)
    except ValueError:
        return False
    return True


def _checked_id(text: str) -> str:
    if not MOD_ID.fullmatch(text):
        raise ValueError(f"{quoted(text)} is not a mod's id. Use up to 64 plain letters, digits, _ and -")
    return text


def _checked_version(text: str) -> str:
    if not _is_version(text):
        raise ValueError(f'{quoted(text)} is not a version. Write numbers and dots, such as "1.0.0"')
    return text


def _checked_range(text: str) -> str:
    version_range(text)
    return text


def _checked_api(number: int) -> int:
    if number > API:
        raise ValueError(f"the mod is written for a newer Tilewright; this one has api = {API}. Update it")
    if number < API:
        raise ValueError(f"there is no such version of the interface. Write api = {API}")
    return number


_ModId = Annotated[str, AfterValidator(_checked_id)]
_Ranges = dict[_ModId, Annotated[str, AfterValidator(_checked_range)]]
_Authors = Annotated[tuple[str, ...], ONE_OR_SEVERAL]


class Manifest(Table):
    id: _ModId = Field(description="The prefix of all its names. Saves hold it, so it should never change.")
    name: str = Field(description="The name that players see.")
    version: Annotated[str, AfterValidator(_checked_version)] = Field(description="Such as `1.0.0`.")
    api: Annotated[int, Strict(), AfterValidator(_checked_api)] = Field(
        description="The version of the modding interface that it is written for: 1."
    )
    description: str = Field("", description="What it adds, in a sentence or two.")
    authors: _Authors = Field((), description="Who made it.")
    license: str = Field("", description="The terms that it is shared under, such as `MIT`.")
    script: Scripts = Field((), description="A Lua file of hooks that hears every game, or a list of them.")
    actions: tuple[ActionName, ...] = Field((), description="What the player can do in every game.")
    options: tuple[OptionName, ...] = Field((), description="What is chosen before every game.")
    title_music: MusicName | None = Field(
        None, description="What plays in the menus. The last mod in load order to name one wins."
    )
    depends: _Ranges = Field(default_factory=dict, description="A version range for each mod that it needs.")
    optional: _Ranges = Field(default_factory=dict, description="Likewise, for mods that it can do without.")
    conflicts: _Ranges = Field(
        default_factory=dict, description="Likewise, for mods that it cannot run with."
    )


def read_manifest(path: Path) -> Manifest:
    """The manifest of a folder or zip, without reading its content. Raises ContentError."""
    _, _, manifest, problems = examine_manifest(path)
    if problems:
        raise ContentError(problems)
    return manifest


def examine_manifest(path: Path) -> tuple[ModFiles, Document, Manifest, list[Problem]]:
    """As much of a manifest as is sound, so that a fault in it does not hide the mod's other faults."""
    files = ModFiles(str(path))
    document = Document(path.name.removesuffix(".zip") or path.resolve().name, files.root, "", "", {})
    try:
        files = open_mod(path)
        document.root, document.file = files.root, MANIFEST
        text = decode_text(files.read(MANIFEST))
        if written := re.search(
            rf"""^[ \t]*id[ \t]*=[ \t]*\W?({MOD_ID.pattern})(?! ?\w)""", text, re.MULTILINE
        ):
            document.mod = written[1]
        document.table, document.text = parse_toml(text), text
    except SourceError as error:
        problems = [document.problem((), str(error))]
    except DecodeError as error:
        problems = [
            SourceLine(document.mod, files.root, MANIFEST, error.line, error.excerpt).problem(error.message)
        ]
    else:
        if isinstance(given := document.table.get("id"), str) and MOD_ID.fullmatch(given):
            document.mod = given
        try:
            return files, document, Manifest.model_validate(document.table), []
        except ValidationError as error:
            faults = faults_of(error, Manifest, document.table)
        problems = [document.problem(fault.path, _misplaced(fault) or fault.message) for fault in faults]
        faulty = {fault.path[0] for fault in faults}
        sound = {key: value for key, value in document.table.items() if key not in faulty}
        return files, document, _stand_in(document.mod, sound), problems
    return files, document, _stand_in(document.mod, {}), problems


def _misplaced(fault: Fault) -> str | None:
    """A line that is added at the end of the file falls into its last table."""
    match fault.path:
        case ("depends" | "optional" | "conflicts" as table, key) if key in Manifest.model_fields:
            return f"`{key}` stands below [{table}], so it is taken for a mod's id. Move it above that line."
    return None


def _stand_in(mod: str, sound: dict[str, Any]) -> Manifest:
    manifest = Manifest.model_validate({"name": mod, "version": "0", "api": API, **sound, "id": "unknown"})
    return manifest.model_copy(update={"id": mod})
