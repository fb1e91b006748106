"""Ids, file names and titles, made from words that a person chose."""

import re
from unicodedata import normalize

from tilewright import content

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def _small_ascii(words: str) -> str:
    return normalize("NFKD", words).encode("ascii", "ignore").decode().lower()


def plain_name(words: str, fallback: str) -> str:
    """Fit for a definition, and for a file on any system."""
    name = re.sub(r"[^a-z0-9]+", "_", _small_ascii(words)).strip("_")[:40] or fallback
    return file_stem(name, fallback)


def file_stem(name: str, suffix: str) -> str:
    """The name, with a suffix if Windows would take it for a device."""
    return f"{name}_{suffix}" if _WINDOWS_DEVICES.fullmatch(name.lower()) else name


def mod_id_for(folder_name: str) -> str:
    mod = re.sub(r"[^a-z0-9_-]+", "_", _small_ascii(folder_name)).strip("_-")[:56] or "my_mod"
    # With a built-in mod's id, it would load in that pack's place.
    return f"my_{mod}" if mod in map(content.mod_id, content.built_in_mods()) else mod


def title_of(name: str) -> str:
    words = re.sub(r"[_-]+", " ", name.encode(errors="replace").decode()).strip()
    return words[:1].upper() + words[1:]
