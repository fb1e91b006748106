"""Slot names as file names that stay in their folder and mean the same on every disk."""

import re
import unicodedata
from urllib.parse import unquote

from tilewright.errors import UsageError
from tilewright.mods.files.syntax import printable
from tilewright.mods.text import Text, Verbatim

SUFFIX = ".json"
LONGEST_FILE_NAME = 220
"""In bytes. Disks allow 255, and the copies kept beside a save have longer names."""

_DEVICE = r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|\Z)"
_UNSAFE = re.compile(rf'[<>:"/\\|?*]|%(?=[0-9a-f]{{2}})|\A[. ]|\A(?={_DEVICE}).', re.IGNORECASE)


def is_path(slot: str) -> bool:
    return slot.lower().endswith(SUFFIX)


def file_name(name: str) -> str:
    """NAME.json, with `%XX` for each character that some system forbids there. Raises UsageError."""
    if not name.strip():
        raise UsageError(Text("A save needs a name."))
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise UsageError(
            Text.of("A save's name cannot hold control characters, as '{name}' does.", name=printable(name))
        )
    if is_path(name):
        raise UsageError(Text.of("A save's name cannot end in {suffix}, which marks a path.", suffix=SUFFIX))
    escaped = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", composed(name)) + SUFFIX
    if len(escaped.encode()) > LONGEST_FILE_NAME:
        raise UsageError(
            Text.of(
                "The name '{name}...' is too long for a save. Choose a shorter one.", name=Verbatim(name[:20])
            )
        )
    return escaped


def slot_name(file_name: str) -> str:
    return composed(unquote(file_name[: -len(SUFFIX)]))


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """Equal for names that some disk takes for the same. Windows compares capitals, and macOS folds."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())
