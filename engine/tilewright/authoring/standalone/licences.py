"""The terms of all that a program holds, gathered from where each part was installed."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tilewright.authoring.standalone.ingredients import libraries
from tilewright.mods.files.manifests import read_manifest
from tilewright.mods.files.sources import open_mod
from tilewright.mods.files.syntax import DecodeError, decode_text

_WITHIN_PYTHON = "For the software that Python incorporates, see https://docs.python.org/3/license.html"
RULE = "#" * 79
_NOTICE = re.compile(r"(?i)(licen[cs]e|copying|copyright|notice|credits)(?!.*\.(py.?|lua|toml|png|wav|ogg)$)")


def _section(heading: str, texts: Iterable[str]) -> str:
    body = "\n\n".join(text.strip() for text in texts).replace("\r\n", "\n")
    return f"{RULE}\n{heading}\n{RULE}\n\n{body}\n\n"


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def of_mod(path: Path) -> str:
    """What its manifest says, and its files with names such as LICENSE and CREDITS."""
    manifest, files = read_manifest(path), open_mod(path)
    texts = [f"By {', '.join(manifest.authors)}."] if manifest.authors else []
    texts += [f"Licence: {manifest.license}"] if manifest.license else []
    for name in sorted(files.readers):
        if _NOTICE.match(name.rpartition("/")[2]):
            try:
                texts.append(decode_text(files.read(name)))
            except DecodeError:
                texts.append(f"See {name} in the mod's zip.")
    return _section(f"{manifest.name} {manifest.version}", texts or ["It states no licence."])


def of_runtime(binaries: Iterable[Path]) -> str:
    """`binaries` are the compiled files that are bundled, where they were found."""
    bundled = libraries()
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = [_text_of(path) for place in places for path in place.glob("LICENSE*.txt")]
    sections = [
        _of_library(bundled.pop("tilewright"), ": the engine, and the mods that come with it"),
        _section(f"Python {sys.version.split()[0]}", [*python[:1], _WITHIN_PYTHON]),
        *map(_of_library, bundled.values()),
        _section("Liberation Sans", [_text_of(Path(__file__).with_name("font_licence.txt"))]),
        _of_library(metadata.distribution("pyinstaller"), ": the launcher"),
    ]
    in_wheels = {Path(str(path.locate())) for library in bundled.values() for path in library.files or ()}
    by_terms: dict[str, list[str]] = {}
    for path in sorted(set(binaries) - in_wheels):
        terms = "\n\n".join(map(_text_of, _system_notices(path.resolve())))
        by_terms.setdefault(terms or "These came with Python, or the system.", []).append(path.name)
    sections += [_section("\n".join(names), [terms]) for terms, names in by_terms.items()]
    return "".join(sections)


def _of_library(library: metadata.Distribution, role: str = "") -> str:
    files = [
        path for path in library.files or () if _NOTICE.match(path.name) and ".dist-info" in path.parts[0]
    ]
    texts = [_text_of(Path(str(path.locate()))) for path in files]
    stated = library.metadata.get_all("License") or library.metadata.get_all("License-Expression") or []
    return _section(f"{library.name} {library.version}{role}", texts or stated)


def _system_notices(path: Path) -> Iterator[Path]:
    """Asks whichever package manager installed it."""
    prefix = Path(sys.base_prefix).resolve()
    if path.is_relative_to(prefix) and (prefix / "conda-meta").is_dir():
        for record in (json.loads(file.read_bytes()) for file in prefix.glob("conda-meta/*.json")):
            if path.relative_to(prefix).as_posix() in record.get("files", ()):
                folder = prefix / record.get("extracted_package_dir", "") / "info" / "licenses"
                yield from sorted(file for file in folder.rglob("*") if file.is_file())
    elif shutil.which("dpkg-query"):
        # The package may know it under /lib or /usr/lib.
        owners = _answer("dpkg-query", "--search", "*" + path.as_posix().removeprefix("/usr"))
        notices = (Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners[:1])
        yield from filter(Path.is_file, notices)
    elif shutil.which("rpm"):
        yield from filter(
            Path.is_file, map(Path, _answer("rpm", "--query", "--licensefiles", "--file", str(path)))
        )


def _answer(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
