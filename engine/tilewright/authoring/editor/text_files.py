"""Changing an author's TOML while keeping its comments, encoding and line endings."""

import json
from collections import Counter
from collections.abc import Callable

import tomlkit
from tomlkit.exceptions import TOMLKitError

from tilewright.errors import Error
from tilewright.mods.files.syntax import DecodeError, decode_text, parse_toml


class LayoutError(Error):
    """TOML that is sound, but cannot be changed in place without harm."""

    def __init__(self, file: str) -> None:
        super().__init__(
            f"{file} cannot be changed safely as it is laid out. Give the table a header of its own."
        )


def encoded_like(original: bytes, text: str) -> bytes:
    encoding = json.detect_encoding(original)
    before = original.decode(encoding)
    pairs = before.count("\r\n")
    endings = Counter({"\n": before.count("\n") - pairs, "\r\n": pairs, "\r": before.count("\r") - pairs})
    return text.replace("\n", endings.most_common(1)[0][0]).encode(encoding)


def edited(original: bytes, change: Callable[[tomlkit.TOMLDocument], None], file: str) -> bytes:
    """Raises LayoutError unless the result says just what `change` meant."""
    text = decode_text(original)
    try:
        document = tomlkit.parse(text)
        change(document)
        result = document.as_string()
        is_faithful = parse_toml(result) == document.unwrap()
    except (TOMLKitError, DecodeError, ValueError):
        is_faithful = False
    if not is_faithful:
        raise LayoutError(file)
    return encoded_like(original, result)
