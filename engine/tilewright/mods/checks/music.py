"""Faults of music that no single field shows."""

from tilewright.mods.files.media import check_sound, is_audible
from tilewright.mods.files.sources import SourceError
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.faults import quoted
from tilewright.mods.schema.media import MusicDef
from tilewright.mods.scores import Line, NotationError, read_line

LONGEST_NOTE_SECONDS = 30
MOST_NOTES_A_SECOND = 40
"""With the longest note, this bounds the work of playing a score."""


def check_pieces(composition: Composition) -> None:
    for name in composition.catalog.music:
        music: MusicDef | None = composition.intact("music", name, "file", "parts", "beats", "tempo")
        if music is None:
            continue
        if music.file and music.parts:
            composition.report("music", name, ("file",), "music has either a `file` or `parts`, not both.")
        elif music.file:
            _check_file(composition, name, music.file)
        else:
            _check_score(composition, music)


def _check_file(composition: Composition, name: str, file: str) -> None:
    try:
        check_sound(data := composition.catalog.read(file))
    except (KeyError, SourceError):
        # It is reported where it is named.
        return
    if not is_audible(data):
        message = f"{quoted(file.partition(':')[2])} is empty, or its header is damaged. Export it again."
        composition.report("music", name, ("file",), message)


def _check_score(composition: Composition, music: MusicDef) -> None:
    lines: dict[str, Line] = {}
    for name, part in music.parts.items():
        try:
            lines[name] = read_line(part.notes, music.beats)
        except NotationError as error:
            composition.report("music", music.id, ("parts", name, "notes"), str(error), error.row)
    if not lines or len(lines) < len(music.parts):
        return
    longest = max(lines, key=lambda name: lines[name].beats)
    for name, line in lines.items():
        keys = ("parts", name, "notes")
        if lines[longest].beats % line.beats:
            own, whole = line.beats // music.beats, lines[longest].beats // music.beats
            message = (
                f"this part has {own} bars, and {quoted(longest)} has {whole}. "
                "A shorter part is repeated, so it must go into the longest a whole number of times."
            )
            composition.report("music", music.id, keys, message)
        if any(note.length * 60 / music.tempo > LONGEST_NOTE_SECONDS for note in line.notes):
            message = f"a note is held for more than {LONGEST_NOTE_SECONDS} seconds. Sound it again sooner."
            composition.report("music", music.id, keys, message)
    rate = sum(len(line.notes) / line.beats for line in lines.values()) * music.tempo / 60
    if rate > MOST_NOTES_A_SECOND:
        message = (
            f"this score is too busy: it has {rate:.0f} notes a second, and the limit is "
            f"{MOST_NOTES_A_SECOND}. Thin it out, or record it and give it as a `file`."
        )
        composition.report("music", music.id, ("parts",), message)
