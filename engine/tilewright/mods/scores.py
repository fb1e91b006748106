"""The notation of a score: a word to a beat, in bars. docs/sound.md describes it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tilewright.mods.schema.faults import quoted

MOST_BEATS = 4_000
MOST_IN_CHORD = 6
MOST_IN_BEAT = 8

_REST, _HOLD = ".", "-"
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}
_PITCH = re.compile(r"([a-g])([#♯b♭]?)([1-7])")
_COMMENT = re.compile(r"(?<!\S)#.*")
_REPEAT = re.compile(r"(?<![^\s|])[x×]([0-9]{1,9})\s*$")
_BEAT = re.compile(r"\([^()]*\)|[^\s()]+|[()]")

Chord = tuple[int, ...]
"""Pitches in semitones, as MIDI counts them: middle C is 60."""
Beat = tuple[Chord | None, ...]
"""Its equal shares. An empty chord is a rest, and None holds what came before."""


class Note(NamedTuple):
    start: float
    length: float
    """Both in beats."""
    pitch: int


class Line(NamedTuple):
    """All that one part plays."""

    notes: tuple[Note, ...]
    """In order."""
    beats: int


class NotationError(ValueError):
    row: int | None = None
    """Of the text, from 0."""


def read_line(text: str, beats_to_bar: int) -> Line:
    """Raises NotationError."""
    beats: list[Beat] = []
    for row, written in enumerate(text.split("\n")):
        try:
            more, times = _read_row(written, beats_to_bar)
            if more and not beats and more[0][0] is None:
                raise NotationError(f"'{_HOLD}' holds the note before it, but there is none. A rest is '.'.")
            if len(beats) + len(more) * times > MOST_BEATS:
                raise NotationError(f"this part is too long: the limit is {MOST_BEATS:,} beats.")
        except NotationError as error:
            error.row = row
            raise
        beats += more * times
    if not beats:
        raise NotationError('this part has no notes. Write a word for each beat, as in "c4 e4 g4 -".')
    return Line(tuple(_notes(beats)), len(beats))


def _read_row(written: str, beats_to_bar: int) -> tuple[list[Beat], int]:
    """Its beats, and how many times they are played."""
    written, times = _COMMENT.sub("", written), 1
    if repeat := _REPEAT.search(written):
        written, times = written[: repeat.start()], int(repeat[1])
    beats = [beat for bar in written.split("|") for beat in _read_bar(bar.strip(), beats_to_bar)]
    if repeat and not (beats and times):
        raise NotationError("a repeat follows the bars that it repeats, and is x1 or more: `c4 e4 g4 - x2`.")
    return beats, times


@lru_cache(maxsize=1024)
def _read_bar(bar: str, beats_to_bar: int) -> tuple[Beat, ...]:
    beats = tuple(map(_read_beat, _BEAT.findall(bar)))
    if len(beats) not in (0, beats_to_bar):
        cure = (
            f"Fill it with '{_HOLD}' to hold a note or '{_REST}' to rest."
            if len(beats) < beats_to_bar
            else "End each bar with '|', and put notes that share a beat in brackets: (c4 d4)."
        )
        raise NotationError(
            f"the bar {quoted(bar)} counts {len(beats)}, but `beats` is {beats_to_bar}. {cure}"
        )
    return beats


def _read_beat(word: str) -> Beat:
    if word in ("(", ")"):
        raise NotationError(f"this '{word}' has no partner. Brackets stay in one bar, and hold no others.")
    shares = word.strip("()").split()
    if not 1 <= len(shares) <= MOST_IN_BEAT:
        raise NotationError(f"brackets split a beat into at most {MOST_IN_BEAT}, and cannot be empty.")
    return tuple(map(_read_chord, shares))


@lru_cache(maxsize=1024)
def _read_chord(word: str) -> Chord | None:
    if word in (_REST, _HOLD):
        return () if word == _REST else None
    found = [_PITCH.fullmatch(each) for each in word.lower().split("+")]
    pitches = [12 * (int(one[3]) + 1) + _SEMITONES[one[1]] + _ACCIDENTALS[one[2]] for one in found if one]
    if len(pitches) < len(found):
        raise NotationError(f"{quoted(word)} is not a note. {_advice(word)}")
    if len(pitches) > MOST_IN_CHORD:
        raise NotationError(f"{quoted(word)} is too thick: a chord has at most {MOST_IN_CHORD} notes.")
    return tuple(pitches)


def _advice(word: str) -> str:
    if _PITCH.fullmatch(f"{word.lower()}4"):
        return f"Give its octave, as in '{word}4'. Middle C is c4."
    if _REPEAT.match(word):
        return "A repeat stands at the end of its line."
    if word.endswith((_REST, _HOLD)):
        return f"Put a space before each '{word[-1]}'."
    return (
        "Write a letter from a to g, # or b if needed, and an octave from 1 to 7: c4, f#3, bb5. "
        f"A chord is c4+e4+g4, '{_HOLD}' holds and '{_REST}' rests."
    )


def _notes(beats: list[Beat]) -> Iterator[Note]:
    began, sounding = 0.0, Chord()
    for count, beat in enumerate([*beats, ((),)]):
        for share, chord in enumerate(beat):
            if chord is not None:
                now = count + share / len(beat)
                for pitch in sounding:
                    yield Note(began, now - began, pitch)
                began, sounding = now, chord
