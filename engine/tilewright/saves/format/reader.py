"""From bytes to a checked save. Nothing here needs the mods, and nothing in the file is run."""

import json
import re
from base64 import b64decode
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from tilewright.errors import UsageError
from tilewright.mods.files.syntax import DecodeError, decode_text, lookalike_advice
from tilewright.rules.moves.notation import parse_move
from tilewright.saves.format.decoder import decode_world
from tilewright.saves.format.encoder import as_bytes, encode_world, one_line
from tilewright.saves.format.faults import BrokenJson, Damage, quoted
from tilewright.saves.format.forms import Json, Use
from tilewright.saves.format.migrations import current_format, migrate
from tilewright.saves.format.tables import decode_phrase, decode_table
from tilewright.saves.format.writer import is_sealed
from tilewright.saves.move_log import Recording
from tilewright.saves.progress import Extras, Progress

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_END_OF_SUMMARY = b',\n  "dice"'


@dataclass
class Saved:
    """A game as it was saved, not yet fitted to the mods that are loaded now."""

    progress: Progress
    mods: dict[str, str]
    uses: set[Use]
    definitions: dict[Use, Json]
    about: Json
    was_edited: bool
    was_migrated: bool


def read_save(data: bytes) -> Saved:
    """Raises Damage."""
    raw = _parse(data)
    save = _validated(migrate(raw))
    world, uses = decode_world(save["world"])
    about = save.get("about", {})
    progress = Progress(
        world,
        recording=_recording(save["recording"]) if "recording" in save else Recording(),
        skipped_hooks=frozenset(save.get("skipped_hooks", ())),
        start=save.get("start"),
        inventory=tuple(save["inventory"]) if "inventory" in save else None,
        absent_mods=save.get("absent_mods", {}),
        extras=extras_from(about),
    )
    progress.log.extend(map(decode_phrase, save.get("log", ())))
    definitions = {
        (kind, name): {**data, "state": decode_table(data.get("state", {}), "definitions", kind, name)}
        for kind, named in save.get("definitions", {}).items()
        for name, data in named.items()
    }
    was_migrated = raw["format"] != current_format()
    was_edited = not (was_migrated or is_sealed(data)) and (
        "recording" not in save or save.get("digest") != encode_world(world).digest()
    )
    return Saved(progress, save["mods"], uses, definitions, about, was_edited, was_migrated)


def read_summary(data: bytes) -> tuple[Json, Json]:
    """A save's `about`, and its scenario, seed, turn and status. Raises Damage if any of it is damaged."""
    if is_sealed(data) and (end := data.find(_END_OF_SUMMARY)) > 0:
        head = _parse(data[:end] + b"}}")
        return head["about"], head["world"]
    saved = read_save(data)
    world = saved.progress.world
    return saved.about, {key: getattr(world, key) for key in ("scenario", "seed", "turn", "status")}


def extras_from(about: Json) -> Extras:
    extras = Extras(play_seconds=about.get("play_seconds", 0), was_reloaded=about.get("was_reloaded", False))
    extras.game_id = about.get("game_id", extras.game_id)
    try:
        extras.thumbnail = b64decode(about.get("thumbnail", "")) or None
    except ValueError:
        # No game is given up for the sake of its picture.
        extras.thumbnail = None
    return extras


def _parse(data: bytes) -> Any:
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


def _validated(data: Json) -> Json:
    # Building the validator takes longer than most commands that never read a save.
    from tilewright.saves.format import schema, verdicts

    try:
        schema.validator().validate_python(data)
    except ValidationError as error:
        places = [fault["loc"] for fault in error.errors()]
        spoilt = {place[1:2] for place in places if place[:1] == ("about",)}
        if not spoilt:
            raise verdicts.damage_from(error, data) from None
        # It only labels the save in menus, so a fault in it does not cost the game.
        about = (
            {} if () in spoilt else {key: one for key, one in data["about"].items() if (key,) not in spoilt}
        )
        return _validated({**data, "about": about})
    return data


def _recording(data: Json) -> Recording:
    moves, checksums = data["moves"], data["checksums"]
    for move in dict.fromkeys(moves):
        try:
            is_kept = parse_move(move).verb not in ("undo", "restart", "skip-hook")
        except UsageError:
            is_kept = False
        if not is_kept:
            cause = f"{quoted(move)} is not a move that a recording holds"
            raise Damage(cause, "recording", "moves", moves.index(move))
    if len(moves) != len(checksums):
        raise Damage(f"there are {len(moves)} moves, but {len(checksums)} checksums", "recording")
    # The start is checked only when it is replayed: a fault in it need not cost the game.
    try:
        return Recording(as_bytes(one_line(data["start"])) if "start" in data else None, moves, checksums)
    except RecursionError:
        raise Damage("its lists or objects are nested too deeply", "recording", "start") from None
