"""Builds the download for this system: `python -m tilewright.authoring.standalone [FOLDER]`."""

import platform
import sys
from pathlib import Path

from tilewright import content, paths
from tilewright.authoring.standalone import bundle, freezer
from tilewright.authoring.standalone.layout import laid_out
from tilewright.errors import Error
from tilewright.mods.files.sources import open_mod


def _shipped_files() -> dict[str, bytes]:
    top = paths.shipped_folder()
    files: dict[str, bytes] = {}
    for request in (*content.built_in_mods(), *content.example_mods()):
        mod, folder = open_mod(request.path), request.path.relative_to(top).as_posix()
        files |= {f"{folder}/{name}": mod.read(name) for name in mod.readers}
    for path in top.glob("docs/**/*"):
        if path.suffix in (".md", ".png", ".gif"):
            files[path.relative_to(top).as_posix()] = path.read_bytes()
    return files


def build(folder: Path) -> Path:
    catalog = content.load_content().catalog
    runtime = freezer.own_runtime(lambda news: print(news, file=sys.stderr))
    system, machine = runtime.inventory.system, platform.machine().lower().replace("amd64", "x86_64")
    suffix = ".tar.gz" if system == "linux" else ".zip"
    archive = folder / f"tilewright-{runtime.inventory.version}-{system}-{machine}{suffix}"
    bundle.write(laid_out(runtime, catalog, None, _shipped_files()), archive, is_replacing=True)
    return archive


if __name__ == "__main__":
    if len(sys.argv) > 2 or sys.argv[-1].startswith("-"):
        sys.exit(__doc__)
    try:
        print(build(Path(sys.argv[1] if sys.argv[1:] else "dist")))
    except Error as error:
        sys.exit(str(error))
