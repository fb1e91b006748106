"""A whole save as bytes."""

import re
from base64 import b64encode
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from zlib import crc32

from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.rules.play import Play
from tilewright.saves.compatibility.walkability import AreaSquare, inverted_squares
from tilewright.saves.format.encoder import WorldText, as_bytes, block, encode_world, one_line
from tilewright.saves.format.forms import Json, Use
from tilewright.saves.format.migrations import current_format, needs_changing
from tilewright.saves.format.tables import encode_phrase, encode_table
from tilewright.saves.playthrough import Extras, Playthrough, Recording
from tilewright.world.state import new_state

REMEMBERED_FIELDS = {
    "tile": ("walkable", "inverted", "low"),
    "item": ("slot",),
    "entity": ("hp",),
    "area": (),
}
"""By kind, what a save records of each definition that it uses, besides its `state`."""
_OPENING = re.compile(rb'\{\n "format": (\d{1,9}),\n "seal": "([0-9a-f]{8})",\n')


@dataclass(frozen=True)
class Capture:
    """A game at one moment. Taking it costs what has changed; `render` may then run on any thread."""

    world: WorldText
    catalog: Catalog
    absent_definitions: dict[Use, Json]
    inverted: dict[str, list[AreaSquare]]
    title: str
    setup: Json
    """The top-level keys that say how the game was set up: its mods, start, badges and so on."""
    log: tuple[Text, ...]
    recording: Recording
    extras: Extras
    status: str
    turn: int

    @classmethod
    def of(cls, playthrough: Playthrough, play: Play) -> "Capture":
        catalog = play.catalog
        setup: Json = {"mods": {mod.id: mod.version for mod in catalog.mods.values()}}
        setup["bystanders"] = sorted(catalog.bystanders(playthrough.world.scenario))
        if playthrough.absent_mods:
            setup["absent_mods"] = dict(sorted(playthrough.absent_mods.items()))
        if playthrough.skipped_hooks:
            setup["skipped_hooks"] = sorted(playthrough.skipped_hooks)
        if playthrough.start is not None:
            setup["start"] = playthrough.start
        if playthrough.inventory is not None:
            setup["inventory"] = playthrough.inventory
        if playthrough.badges:
            setup["badges"] = sorted(playthrough.badges)
        if playthrough.world.music:
            setup["music"] = playthrough.world.music
        recording = playthrough.recording
        return cls(
            encode_world(playthrough.world),
            catalog,
            playthrough.absent_definitions,
            inverted_squares(play),
            catalog.scenario[playthrough.world.scenario].title,
            setup,
            tuple(playthrough.log),
            Recording(recording.start, recording.moves.copy(), recording.checksums.copy()),
            replace(playthrough.extras),
            playthrough.world.status,
            playthrough.world.turn,
        )

    def render(self) -> bytes:
        rest = [
            f' "digest": "{self.world.digest()}"',
            *(f' "{key}": {one_line(value)}' for key, value in self.setup.items()),
            f' "definitions": {self._definitions()}',
            f' "log": {block(map(encode_phrase, self.log), " ")}',
            f' "recording": {{\n  "moves": {_wrapped(self.recording.moves)}',
            f'  "checksums": {_wrapped(self.recording.checksums)}',
        ]
        start = self.recording.start
        body = b' "about": %b,\n "world": %b,\n%b%b\n }\n}\n' % (
            as_bytes(one_line(self._about())),
            self.world.text(),
            as_bytes(",\n".join(rest)),
            b',\n  "start": ' + start.rstrip() if start else b"",
        )
        return b'{\n "format": %d,\n "seal": "%08x",\n%b' % (current_format(), crc32(body), body)

    def _about(self) -> Json:
        extras = self.extras
        about = {
            "title": self.title,
            "game_id": extras.game_id,
            "saved_at": datetime.now(UTC).isoformat(timespec="microseconds"),
            "play_seconds": round(max(0.0, extras.play_seconds), 1),
            "was_reloaded": extras.was_reloaded,
            **({"level_began": extras.level_began} if extras.level_began else {}),
        }
        return {**about, "thumbnail": b64encode(extras.thumbnail).decode()} if extras.thumbnail else about

    def _definitions(self) -> str:
        uses, kinds = sorted(self.world.uses()), []
        for kind in REMEMBERED_FIELDS:
            lines = ",".join(
                f"\n   {one_line(name)}: {one_line(self._remembered(kind, name))}"
                for used_kind, name in uses
                if used_kind == kind
            )
            kinds.append(f'\n  "{kind}": {{{lines}\n  }}')
        return f"{{{','.join(kinds)}\n }}"

    def _remembered(self, kind: str, name: str) -> Json:
        said = self.absent_definitions.get((kind, name))
        if said is None:
            said = {**vars(self.catalog.of_kind(kind)[name]), "inverted": self.inverted.get(name)}
        data = {field: said[field] for field in REMEMBERED_FIELDS[kind] if said.get(field) is not None}
        return {**data, "state": encode_table(new_state(said["state"]))} if said.get("state") else data


def _wrapped(values: list[str] | list[int], per_line: int = 50) -> str:
    lines = (one_line(values[start : start + per_line])[1:-1] for start in range(0, len(values), per_line))
    return "[" + ",\n   ".join(lines) + "]"


def is_sealed(data: bytes) -> bool:
    """Whether these are the very bytes that `render` gave, which spares checking them in full."""
    found = _OPENING.match(data)
    return (
        found is not None
        and 1 <= int(found[1]) <= current_format()
        and not needs_changing(int(found[1]))
        and int(found[2], 16) == crc32(memoryview(data)[found.end() :])
    )
