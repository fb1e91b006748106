"""Characters that the pixel font lacks, from whichever installed font has them.

No font is listed or opened until such a character is met, and then only until one is found that has it.
"""

import logging
import re
from collections.abc import Iterator
from functools import cache
from importlib import util
from pathlib import Path

from PIL import ImageFont

Face = ImageFont.FreeTypeFont
SIZE = 10
"""In the interface's units."""
_NO_CHARACTER = "\uffff"
_BUNDLED = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
_ORNATE = re.compile("bold|black|light|thin|italic|oblique|serif|mono|condensed", re.IGNORECASE)

_helpful: dict[str, None] = {}
"""Asked first, so that a text is in one style."""
_unreported: list[str] = []


@cache
def installed_fonts() -> list[str]:
    """The plainest first. The system lists them: fontconfig, DirectWrite or Core Text."""
    try:
        from find_system_fonts_filename import get_system_fonts_filename

        paths = get_system_fonts_filename()
    except Exception:
        logging.getLogger(__name__).warning("The installed fonts could not be listed.", exc_info=True)
        return []
    return sorted(paths, key=lambda path: (len(_ORNATE.findall(Path(path).name)), path))


def _candidates() -> Iterator[str]:
    # Found without importing Arcade, so that text can be measured where there is no OpenGL.
    if (arcade := util.find_spec("arcade")) and arcade.origin:
        yield str(Path(arcade.origin).parent / _BUNDLED)
    yield from tuple(_helpful)
    yield from installed_fonts()


@cache
def face_of(path: str, size: float = SIZE) -> Face:
    return Face(path, size, layout_engine=ImageFont.Layout.BASIC)


def _ink(path: str, character: str) -> bytes:
    return bytes(face_of(path).getmask(character))


@cache
def _ink_of_none(path: str) -> bytes | None:
    """What it draws for a character that it lacks. None for a font that is of no use."""
    try:
        # macOS's font of last resort has a labelled box for every character.
        return None if "LastResort" in str(face_of(path).getname()[0]) else _ink(path, _NO_CHARACTER)
    except OSError:
        return None


def _has(path: str, character: str) -> bool:
    try:
        lacking = _ink_of_none(path)
        return lacking is not None and (ink := _ink(path, character)) != lacking and any(ink)
    except OSError:
        return False


@cache
def font_for(character: str) -> str | None:
    path = next((path for path in _candidates() if _has(path, character)), None)
    if path:
        _helpful[path] = None
    else:
        _unreported.append(character)
    return path


def take_missing() -> list[str]:
    """The characters that no font has, each given only once."""
    missing, _unreported[:] = _unreported[:], []
    return missing
