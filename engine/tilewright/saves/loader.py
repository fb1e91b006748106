"""From bytes to a game. Nothing in the file is run."""

import json
import re
from typing import Any

from tilewright.mods.catalog import Catalog
from tilewright.mods.files.syntax import DecodeError, decode_text, lookalike_advice
from tilewright.mods.loader import collector_paused
from tilewright.saves.compatibility.fit import Fit
from tilewright.saves.format.decoder import decoded
from tilewright.saves.format.encoder import one_line
from tilewright.saves.format.faults import BrokenJson, Damage
from tilewright.saves.format.forms import Json
from tilewright.saves.format.migrations import migrated
from tilewright.saves.format.schema import validated
from tilewright.saves.format.writer import is_sealed
from tilewright.saves.playthrough import Saved

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_END_OF_SUMMARY = b',\n  "dice"'


@collector_paused()
def load_save(data: bytes, catalog: Catalog) -> Fit:
    """Bytes, JSON, today's format, a valid shape, a world, and today's mods. Raises SaveError."""
    return Fit(read_save(data), catalog)


def read_save(data: bytes) -> Saved:
    """All of `load_save` but its last step, so it needs no mods. Raises Damage."""
    return decoded(validated(migrated(_parsed(data))), is_sealed(data))


def read_summary(data: bytes) -> tuple[Json, Json]:
    """A save's `about`, and its scenario, seed, turn and status. Raises Damage if any of it is damaged."""
    if is_sealed(data) and (end := data.find(_END_OF_SUMMARY)) > 0:
        head = _parsed(data[:end] + b"}}")
        return head["about"], head["world"]
    saved = read_save(data)
    world = saved.playthrough.world
    return saved.about, {key: getattr(world, key) for key in ("scenario", "seed", "turn", "status")}


def _parsed(data: bytes) -> Any:
    if not data.strip(b"\0 \t\r\n") and b"\0" in data:
        raise Damage("the file holds only zero bytes")
    try:
        text = decode_text(data)
        if not text or text.isspace():
            raise Damage("the file is empty")
        parsed = json.loads(text)
        if _SURROGATE.search(text):
            one_line(parsed).encode()
    except DecodeError as error:
        raise BrokenJson(error.message.rstrip("."), error.line) from None
    except json.JSONDecodeError as error:
        raise BrokenJson(_syntax_fault(error), error.lineno) from None
    except RecursionError:
        raise Damage("its lists or objects are nested too deeply") from None
    except UnicodeEncodeError:
        raise Damage("a text holds half of a surrogate pair, which is no character") from None
    except ValueError:
        raise Damage("it holds a number with thousands of digits") from None
    return parsed


def _syntax_fault(error: json.JSONDecodeError) -> str:
    text = error.doc.rstrip("\0 \t\n")
    if text[error.pos :].startswith(("//", "/*", "#")):
        return "invalid JSON: it allows no comments"
    if not text.lstrip().startswith(("{", "[")):
        return "this is not JSON, so it is not a Tilewright save"
    is_last_word = re.fullmatch(r"[\w.+\\-]*", text[error.pos :]) and not error.msg.startswith("Extra")
    if is_last_word or error.msg.startswith("Unterminated"):
        return "the file is truncated: it ends in the middle of the JSON"
    before, found = text[: error.pos].rstrip()[-1:], text[error.pos : error.pos + 1]
    if (before == "," and found in ("]", "}")) or "trailing comma" in error.msg:
        advice = "JSON allows no comma before a closing bracket"
    else:
        advice = lookalike_advice(found).rstrip(".") or error.msg[0].lower() + error.msg[1:].removesuffix(
            " at"
        )
    return f"invalid JSON at column {error.colno}: {advice}"
