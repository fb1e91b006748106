"""What one mod's bare names and paths mean, and whether they lead anywhere."""

import posixpath
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

from tilewright.errors import nearest, suggestion
from tilewright.mods.files.media import check_sound, open_png
from tilewright.mods.files.packages import Package
from tilewright.mods.files.sources import SourceError
from tilewright.mods.schema.faults import quoted

# Between double quotes, "scripts\town.lua" arrives with a tab in it.
_SLASHES = str.maketrans(
    {"\\": "/", "\t": "/t", "\n": "/n", "\r": "/r", "\b": "/b", "\f": "/f", "\x1b": "/e"}
)
# A near name is slow to find among thousands, and nobody reads that many problems.
_MOST_SUGGESTIONS = 50

REPORTED = ""
"""The fault of a name or path whose cause has a problem of its own."""


@dataclass
class Scope:
    package: Package
    present: Mapping[str, Package]
    depends: tuple[str, ...]
    defined: Mapping[str, Collection[str]]
    """Every mod's full names, by kind."""
    misplaced: Collection[str]
    """Full names whose tables are reported as being of no known kind."""
    _suggestions: int = field(default=0, init=False)
    _paths: dict[tuple[str, str], tuple[str, str | None]] = field(default_factory=dict, init=False)

    def full_name(self, written: str) -> str:
        return written if ":" in written else f"{self.package.id}:{written}"

    def defines(self, kind: str, name: str) -> bool:
        if kind in self.defined:
            return name in self.defined[kind]
        return any(name in self.defined[one] for one in _each_of(kind))

    def lacks_optional(self, mod: str) -> bool:
        return mod in self.package.manifest.optional and mod not in self.present

    def name_fault(self, kind: str, written: str, built_in: Sequence[str] = ()) -> str | None:
        name = self.full_name(written)
        mod, _, bare = name.partition(":")
        if mod != self.package.id and (fault := self._access_fault(mod, written)) is not None:
            return fault
        if self.defines(kind, name):
            return None
        if name in self.misplaced or self.present[mod].contents.may_define(bare):
            return REPORTED
        advice = suggestion(written, built_in) or self._advice(kind, name, written)
        if built_in and not advice.endswith("?"):
            advice += f" The built-in ones are {', '.join(built_in)}."
        return f"there is no {kind} {quoted(written)}.{advice}"

    def _access_fault(self, mod: str, written: str) -> str | None:
        if mod in self.depends:
            return None
        if self.package.manifest_problems or mod in self.package.manifest.depends:
            return REPORTED
        if self.lacks_optional(mod):
            return (
                f"{quoted(written)} belongs to the optional mod '{mod}', which is absent. "
                "Name it only in a patch to that mod, or move the mod to [depends]."
            )
        if mod not in self.present and (advice := suggestion(mod, (self.package.id, *self.depends))):
            return (
                f"{quoted(written)} names the mod {quoted(mod)}, which this one does not depend on.{advice}"
            )
        return (
            f"{quoted(written)} belongs to the mod {quoted(mod)}, which this one does not depend on. "
            f'Add {mod[:64]} = "*" under [depends] in mod.toml.'
        )

    def _advice(self, kind: str, name: str, written: str) -> str:
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return ""
        mod, _, bare = name.partition(":")
        # Compared without their mods, or a long shared prefix would make all names look alike.
        visible = {
            each.partition(":")[2].casefold(): each
            for owner in (*self.depends, self.package.id, mod)
            for one in _each_of(kind)
            for each in self.defined[one]
            if each.startswith(f"{owner}:")
        }
        other_kind = next((other for other, names in self.defined.items() if name in names), None)
        if other_kind and bare.casefold() not in visible:
            needed = " or ".join(f"[{one}]" for one in _each_of(kind))
            return f" There is one under [{other_kind}], but a name from {needed} is needed here."
        if near := nearest(bare, visible):
            shown = visible[near] if ":" in written else visible[near].removeprefix(f"{self.package.id}:")
            return f" Did you mean '{shown}'?"
        return f" Define it as [{_each_of(kind)[0]}.{bare[:60]}]." if mod == self.package.id and bare else ""

    def find_file(self, suffix: str, written: str) -> tuple[str, str | None]:
        """A path as `mod:path`, and its fault if it has one."""
        if (suffix, written) not in self._paths:
            mod, _, path = self.full_name(written).partition(":")
            path = posixpath.normpath(normalize("NFC", path).translate(_SLASHES))
            self._paths[suffix, written] = f"{mod}:{path}", self._path_fault(mod, path, suffix, written)
        return self._paths[suffix, written]

    def _path_fault(self, mod: str, path: str, suffix: str, written: str) -> str | None:
        if path.startswith(("/", "../")) or path == "..":
            return (
                f"{quoted(written)} leads outside the mod's folder. Give a path from the folder of mod.toml."
            )
        if mod != self.package.id and (fault := self._access_fault(mod, written)) is not None:
            return fault
        owner = self.present[mod]
        if path not in owner.files.readers:
            return _absence(owner, path, suffix)
        if not path.lower().endswith(_each_of(suffix)):
            return f"{quoted(path)} must be a {suffix} file."
        if suffix == ".lua":
            return None if path in owner.contents.lua else REPORTED
        return _media_fault(owner, path, suffix)


def _each_of(alternatives: str) -> tuple[str, ...]:
    return tuple(alternatives.split(" or "))


def _absence(owner: Package, path: str, suffix: str) -> str:
    for refused, reason in owner.files.refused.items():
        if f"{path}/".startswith(f"{refused}/"):
            is_reported = any(problem.file == refused for problem in owner.contents.problems)
            return REPORTED if is_reported else f"{quoted(path)} cannot be used: {reason}"
    paths = sorted(owner.files.readers)
    for each in paths:
        if each.casefold() == path.casefold():
            return f"{quoted(path)} differs in letter case from the file '{each}'. Write it exactly so."
    file_name = posixpath.basename(path)
    names = (file_name, *(file_name + each for each in _each_of(suffix)))
    near = [each for each in paths if posixpath.basename(each) in names]
    alike = [each for each in paths if any(one in each.lower() for one in _each_of(suffix))]
    advice = suggestion(path, near or alike)
    return f"there is no file {quoted(path)}.{advice or ' A path starts at the folder of mod.toml.'}"


def _media_fault(owner: Package, path: str, suffix: str) -> str | None:
    try:
        data = owner.files.read(path)
        if suffix == ".png":
            open_png(data)
        else:
            check_sound(data)
    except SourceError as error:
        return f"{quoted(path)} cannot be used: {error}"
    return None
