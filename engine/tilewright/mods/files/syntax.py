"""Bytes to text and text to TOML tables, for every file that a person may have edited."""

import json
import re
from typing import Any

import tomli

from tilewright.errors import Error

LONGEST_EXCERPT = 200

_QUOTE_TEXT = "Text goes in quotes, and a flag is `true` or `false` in small letters."
_SYNTAX_ADVICE = {
    "Invalid value": f"this is not a value. {_QUOTE_TEXT}",
    "Cannot overwrite a value": "this key is set twice. Remove one of the two.",
    "Cannot declare": "this table is defined twice. Rename one, or join the two.",
    "Cannot redefine": "this table is defined twice. Rename one, or join the two.",
    "Cannot mutate": "this table was already written out between { and }. Put all of its keys there.",
    "Duplicate inline table key": "this key is set twice. Remove one of the two.",
    "Expected '=' after": "a key is followed by `=` and a value. A key with spaces or signs goes in quotes.",
    "Expected ']": "this header is not closed. A name with a colon, spaces or signs goes in quotes.",
    "Expected newline": "there is more after the value or header. Text goes in quotes, one key to a line.",
    "Invalid statement": 'this is neither `key = value` nor a [header]. A sign as a key needs quotes ("+"), '
    "and a comment starts with #.",
    "Invalid initial character": "a key is expected here. A key with signs or accents goes in quotes.",
    "Unclosed array": "a list lacks a comma or its closing ], here or just above.",
    "Unclosed inline table": "a table lacks a comma or its closing }, here or just above.",
}
_BACKSLASH_FAULTS = ("Unescaped '\\'", "Invalid hex value", "Escaped character")
_BACKSLASH_ADVICE = (
    "a backslash between double quotes starts an escape. Use forward slashes in a path, or single quotes."
)
_STRING_OR_COMMENT = re.compile(
    r"""#[^\n]*|'{3}.*?'{3,5}|"{3}(?:\\.|[^\\])*?"{3,5}|(?P<open>'{3}|"{3})|'[^'\n]*'|"(?:\\.|[^"\\\n])*"|"""
    r"""(?P<bracket>[\[\]{}])|(?P<quote>['"])""",
    re.DOTALL,
)
_SWALLOWED_HEADER = re.compile(r"^\[[a-z]+\.\S+\]", re.MULTILINE)


class DecodeError(Error):
    """A file that is not readable text or not TOML. The caller adds the file's name."""

    def __init__(self, message: str, line: int = 1, excerpt: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.excerpt = excerpt


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with every line ending made a line feed."""
    encoding = json.detect_encoding(data)
    try:
        return _with_line_feeds(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _with_line_feeds(error.object[: error.start].decode(encoding, "replace")).count("\n") + 1
        raise DecodeError(
            f"this file's encoding is not {encoding[:6].rstrip('-').upper()}; it may be an old one, such as "
            "Windows-1252 (ANSI). Save it as UTF-8.",
            line,
            excerpt_of(_with_line_feeds(data.decode(encoding, "replace")).split("\n"), line),
        ) from None


def parse_toml(text: str) -> dict[str, Any]:
    """The tables of decoded text. Raises DecodeError with the line and the likely cause."""
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        message, line = _explain_syntax(error, text)
    except RecursionError:
        message, line = "lists or tables are nested too deeply.", _deepest_line(text)
    except ValueError:
        digits = re.search(r"[\d_]{600}", text)
        message, line = "this number is too long.", _line_at(text, digits.start() if digits else 0)
    raise DecodeError(message, line, excerpt_of(text.split("\n"), line))


def lookalike_advice(source: str) -> str:
    """Names a character that word processors put in place of a plain one. Empty if there is none."""
    if any(quote in source for quote in "“”‘’„«»"):
        return "curly quotes cannot stand for straight ones. Retype them as \" or '."
    if any(space in source for space in "\u00a0\u202f\u3000\u200b\ufeff"):
        return "there is a non-breaking or invisible space here. Retype it as an ordinary space."
    if any(dash in source for dash in "−–—"):
        return "a typographic dash cannot stand for a minus sign. Retype it as -."
    return ""


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a mod cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)


def excerpt_of(lines: list[str], line: int) -> str:
    source = lines[line - 1] if 0 < line <= len(lines) else ""
    return printable(source.strip()[:LONGEST_EXCERPT].replace("\t", " "))


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _explain_syntax(error: tomli.TOMLDecodeError, text: str) -> tuple[str, int]:
    advice = next((words for start, words in _SYNTAX_ADVICE.items() if error.msg.startswith(start)), None)
    position = min(error.pos, len(text.rstrip()))
    if error.msg.startswith(_BACKSLASH_FAULTS):
        advice = _BACKSLASH_ADVICE
    elif text.startswith("```", error.pos):
        advice = "this line is a Markdown fence, copied along with the example. Remove it and its partner."
    elif unclosed := _left_open(text, error.pos):
        position, advice = unclosed
    # A curly quote inside proper text is fine, so only one at the fault or at the line's end is blamed.
    suspect = text[error.pos : error.pos + 1].strip("\n") or text[: error.pos].rstrip("\n")[-1:]
    advice = lookalike_advice(suspect) or advice or f"{error.msg[:1].lower()}{error.msg[1:LONGEST_EXCERPT]}."
    return f"invalid TOML: {printable(advice)}", _line_at(text, position)


def _left_open(text: str, fault: int) -> tuple[int, str] | None:
    """The start of a text, list or table that is never closed, which the parser notices only far below."""
    unclosed_text = "the closing quotes of this text are missing."
    brackets: list[int] = []
    for found in _STRING_OR_COMMENT.finditer(text):
        if found.start() >= fault:
            return None
        if found["open"] or found["quote"]:
            return found.start(), unclosed_text
        # Left open, one map is closed by the quotes that should open the next.
        if found[0].rstrip("'\"").rstrip().endswith("=") and _SWALLOWED_HEADER.search(found[0]):
            return found.start(), unclosed_text
        if found["bracket"] in ("[", "{"):
            brackets.append(found.start())
        elif found["bracket"] and brackets:
            brackets.pop()
    if brackets and fault >= len(text):
        closing = "]" if text[brackets[-1]] == "[" else "}"
        return brackets[-1], f"this is not closed: add the closing {closing}."
    return None


def _deepest_line(text: str) -> int:
    depths = [line.count("[") + line.count("{") + line.count(".") for line in text.split("\n")]
    return depths.index(max(depths)) + 1
