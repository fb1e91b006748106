"""Why the window could not be started, in words that say what to do."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tilewright import paths
from tilewright.errors import Error

IS_X11 = sys.platform not in ("win32", "darwin")
_NO_DISPLAY = "There is no display to open a window on: run this on a desktop, or play with `play --text`."

# By name, since the modules that define them may be what failed to import.
_OPENGL_ERRORS = re.compile(r"Context|Config|GL|MissingFunction|Shader")
_OPENGL_WORDS = re.compile(r"(?i)\b(lib)?(opengl|e?gl[ux]?)\b")
_PACKAGES = {
    "fontconfig": "libfontconfig1",
    "freetype": "libfreetype6",
    "xrender": "libxrender1",
    "x11": "libx11-6",
}


class DisplayError(Error):
    """No window can be opened, though text play may still work. The text is one line of advice."""


@contextmanager
def explained(*, is_offscreen: bool = False) -> Iterator[None]:
    """Missing libraries show as all kinds of exception, at import as well as when a window is made."""
    if IS_X11 and not is_offscreen and not os.environ.get("DISPLAY"):
        raise DisplayError(_NO_DISPLAY)
    try:
        yield
    except Error:
        raise
    except Exception as error:
        logging.getLogger("tilewright").error("The window could not be started.", exc_info=error)
        raise DisplayError(f"{_cause(error, is_offscreen)} The details are in {paths.log_file()}.") from None


def _installing(packages: str) -> str:
    return f"on Debian or Ubuntu, `sudo apt install {packages}`"


def _cause(error: Exception, is_offscreen: bool) -> str:
    kind, said = type(error).__name__, " ".join(str(error).split()).rstrip(".")
    if kind == "NoSuchDisplayException" and not is_offscreen:
        return _NO_DISPLAY
    if isinstance(error, ModuleNotFoundError):
        return f"A part of Tilewright is missing ({said}): install it again."
    is_library = isinstance(error, ImportError | AttributeError)
    for word, package in _PACKAGES.items():
        if IS_X11 and is_library and word in said.lower():
            return f"A system library is missing ({said}): {_installing(package)}."
    if (
        kind == "NoSuchDisplayException"
        or _OPENGL_ERRORS.search(kind)
        or (is_library and _OPENGL_WORDS.search(said))
    ):
        packages = f"{'libegl1 ' if is_offscreen else ''}libgl1 libgl1-mesa-dri"
        cure = _installing(packages) if IS_X11 else "update the graphics driver"
        return f"OpenGL 3.3 could not be started ({said or kind}): {cure}."
    return f"The window could not be started ({kind}: {said})."
