"""A piece of music as endless blocks of samples, made as they are asked for."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from tilewright.mods.files.media import SOUND_CHANNELS, SOUND_RATE, sound_samples
from tilewright.mods.files.sources import SourceError
from tilewright.mods.schema.media import MusicDef, MusicPart
from tilewright.mods.scores import read_line
from tilewright.window.audio import signals
from tilewright.window.audio.instruments import INSTRUMENTS, sound_note
from tilewright.window.audio.signals import Signal

BLOCK = SOUND_RATE // 5
"""In frames. No longer than the shortest beat, so that an echo is never due in its own block."""
_BLOCK_BYTES = BLOCK * SOUND_CHANNELS * 2
_NOTE_HEIGHT = 0.5
"""At a part's full volume."""


def file_blocks(data: bytes) -> Iterator[Signal]:
    """In stereo. As much as can be decoded goes round, with no gap."""
    ready = bytearray()
    while True:
        given = 0
        with suppress(SourceError):
            for chunk in sound_samples(data):
                given += len(chunk)
                ready += chunk
                if len(ready) >= _BLOCK_BYTES:
                    yield _take_block(ready)
        # A file of a few samples would otherwise be opened thousands of times a second.
        ready += bytes(max(0, _BLOCK_BYTES // 4 - given))
        if len(ready) >= _BLOCK_BYTES:
            yield _take_block(ready)


def _take_block(ready: bytearray) -> Signal:
    block = signals.from_samples(bytes(ready[:_BLOCK_BYTES]))
    del ready[:_BLOCK_BYTES]
    return block


def score_blocks(music: MusicDef) -> Iterator[Signal]:
    """In stereo. The last notes ring on into the first, so the loop has no seam."""
    return map(signals.in_stereo, _limited(performance(music)))


def performance(music: MusicDef) -> Iterator[Signal]:
    """In one channel, and as loud as its notes make it."""
    beat = SOUND_RATE * 60 / music.tempo
    parts = [_part_blocks(music, part, beat) for part in music.parts.values()]
    last_beat = signals.silence(round(beat))
    while True:
        block = signals.mixed(signals.silence(BLOCK), signals.cut(last_beat, 0, BLOCK), music.echo / 100)
        for part in parts:
            for ringing in next(part):
                block = signals.mixed(block, ringing)
        last_beat = signals.cut(signals.joined(last_beat, block), BLOCK, last_beat.width)
        yield block


def _part_blocks(music: MusicDef, part: MusicPart, beat: float) -> Iterator[list[Signal]]:
    """For each block, its share of every note that sounds in it."""
    line, instrument = read_line(part.notes, music.beats), INSTRUMENTS[part.instrument]
    height = _NOTE_HEIGHT * part.volume / 100
    ringing: list[tuple[int, Signal]] = []
    now = 0
    for lap in count() if line.notes else ():
        for note in line.notes:
            start = round((lap * line.beats + note.start) * beat)
            while start >= now + BLOCK:
                yield [signals.cut(sound, now - began, BLOCK) for began, sound in ringing]
                now += BLOCK
                ringing = [(began, sound) for began, sound in ringing if began + sound.width > now]
            seconds = note.length * beat / SOUND_RATE
            ringing.append((start, sound_note(instrument, note.pitch + music.transpose, seconds, height)))
    while True:
        yield []


def _limited(blocks: Iterator[Signal]) -> Iterator[Signal]:
    """A score that would clip is turned down for good, during the block before it would."""
    block = next(blocks)
    gain = 1 / max(1, signals.peak(block))
    for following in blocks:
        lower = min(gain, 1 / max(1, signals.peak(following)))
        yield (
            block
            if lower == 1
            else signals.mixed(signals.silence(BLOCK), block, signals.ramps([gain, lower], BLOCK))
        )
        block, gain = following, lower
