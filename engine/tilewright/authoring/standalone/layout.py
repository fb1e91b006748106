"""A runtime and mods, laid out as the folder that a player gets."""

import plistlib
from functools import partial

from tilewright import paths
from tilewright.authoring.standalone import icons
from tilewright.authoring.standalone.bundle import Bundle
from tilewright.authoring.standalone.runtime import NOTICES, Runtime
from tilewright.errors import Error
from tilewright.mods.catalog import Catalog
from tilewright.view.marquee import Marquee, icon_picture

_STARTING = {
    "linux": "Double-click {program}, or run ./{program} in a terminal.",
    "windows": "Unpack the whole folder, then double-click {program}.exe.\n"
    "{program}.com is the same program for terminals.",
    "macos": "Double-click {program}.app. It is not signed, so first run this in its folder:\n"
    "xattr -dr com.apple.quarantine .",
}
_DATA_FOLDERS = {
    "linux": "~/.local/share",
    "windows": "%LOCALAPPDATA%",
    "macos": "~/Library/Application Support",
}
_README = """\
{name}

{starting}
It needs OpenGL 3.3. Arrow keys, WASD or a swipe move you.
In a terminal, `{program} --help` lists its commands.

Saves and settings are kept in {data}.
To keep them here instead, make a folder named `{portable}` beside the program.
If the game does not start, tilewright.log in that folder says why.

LICENCES.txt has the terms of all that is in this folder.
"""


def laid_out(
    runtime: Runtime, catalog: Catalog, game: Marquee | None, files: dict[str, bytes], notices: str = ""
) -> Bundle:
    """With no `game`, it is Tilewright itself. `notices` come before the runtime's."""
    program, name = (game.mod, game.name) if game else ("tilewright", "Tilewright")
    system, icon = runtime.inventory.system, partial(icon_picture, catalog, game)
    if program.lower() in {path.partition("/")[0].lower() for path in (*files, *runtime.files)}:
        raise Error(
            f"A program cannot be named '{program}', as a folder beside it is. Give the mod another id."
        )
    bundle = runtime.bundle(program)
    bundle.files |= files
    if game:
        bundle.files[paths.OWN_GAME] = game.mod.encode()

    data = f"{_DATA_FOLDERS[system]}/{paths.data_folder_name(game.mod if game else None)}"
    readme = _README.format(
        name=name,
        program=program,
        starting=_STARTING[system].format(program=program),
        data=data.replace("/", "\\") if system == "windows" else data,
        portable=paths.PORTABLE,
    )
    bundle.files["README.txt"] = readme.encode()
    bundle.files["LICENCES.txt"] = notices.encode() + runtime.files[NOTICES]

    if system == "windows":
        bundle.files |= {each: icons.stamped(bundle.files[each], icon) for each in bundle.programs}
    elif system == "macos":
        _add_app(bundle, program, name, icon)
    else:
        # A Linux program holds no icon. This is for a menu entry.
        bundle.files[f"{program}.png"] = icons.encoded(icon, 256, "PNG")
    return bundle


def _add_app(bundle: Bundle, program: str, name: str, icon: icons.Icon) -> None:
    """It starts the program beside it, which the Finder would open in a terminal."""
    facts = {
        "CFBundleName": " ".join(filter(str.isprintable, name.split())),
        "CFBundleIdentifier": f"tilewright.{program.replace('_', '-')}",
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "NSHighResolutionCapable": True,
    }
    inside = f"{program}.app/Contents"
    bundle.files |= {
        f"{inside}/Info.plist": plistlib.dumps(facts),
        f"{inside}/Resources/icon.icns": icons.encoded(icon, 1024, "ICNS"),
        f"{inside}/MacOS/start": f'#!/bin/sh\nexec "$(dirname "$0")/../../../{program}"\n'.encode(),
    }
    bundle.programs.add(f"{inside}/MacOS/start")
