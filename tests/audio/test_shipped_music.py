"""What can be measured of the pieces. `python -m tests.audio.test_shipped_music` prints the levels."""

import math
from array import array
from collections import Counter
from itertools import islice, pairwise
from statistics import median

import pytest
from tests.audio.listening import decibels, during, left_of, peak

from tilewright import load_content
from tilewright.mods.files.media import SOUND_RATE, sound_samples
from tilewright.mods.scores import read_line
from tilewright.profile.settings import Settings
from tilewright.window.audio import signals
from tilewright.window.audio.pieces import BLOCK, performance
from tilewright.window.audio.synthesis import synthesise
from tilewright.window.audio.wishes import MUSIC_SHARE

KEYS = {
    "core:title": "f g a bb c d e",
    "grinch:tiptoe": "e f# g a b c d d#",
    "david:pasture": "g a b c d e f",
    "wilds:camp": "d e f# g a b c#",
    "wilds:country": "a b c d e f# g",
    "wilds:marsh": "d eb f g a bb c",
    "wilds:barrens": "f# g# a b c# d e",
    "wilds:caves": "b c# d e f# g a",
    "wilds:warden": "c d eb f g ab b",
}
"""Each piece's scale, from its keynote."""


class Piece:
    def __init__(self, music):
        self.music = music
        self.lines = [read_line(part.notes, music.beats) for part in music.parts.values()]
        self.beats = max(line.beats for line in self.lines)
        self.seconds = self.beats * 60 / music.tempo
        self.notes = [
            note._replace(start=note.start + lap)
            for line in self.lines
            for lap in range(0, self.beats, line.beats)
            for note in line.notes
        ]
        count = math.ceil((self.seconds + 1) * SOUND_RATE / BLOCK)
        self.samples = array("h", b"".join(map(signals.as_samples, islice(performance(music), count))))
        """Once round and a second more, before the limiter and its volume."""
        settings = Settings()
        self.gain = MUSIC_SHARE * music.volume * settings.volume * settings.music_volume / 100**3
        self.level = decibels(self.samples[::7]) + 20 * math.log10(self.gain)


def sound_levels(catalog):
    return [
        decibels(left_of(b"".join(sound_samples(synthesise(sound)))))
        + 20 * math.log10(sound.volume * Settings().volume / 100**2)
        for sound in catalog.sound.values()
    ]


@pytest.fixture(scope="module")
def usual_sound_level(shipped):
    return median(sound_levels(shipped.catalog))


def test_every_piece_is_measured_and_played_somewhere(shipped):
    catalog = shipped.catalog
    places = [*catalog.scenario.values(), *catalog.biome.values(), *catalog.area.values()]
    assert {catalog.title_music, *(place.music for place in places)} - {None} == KEYS.keys()
    assert catalog.music.keys() - {"core:silence"} == KEYS.keys()
    games = [one for one in catalog.scenario.values() if one.mod in ("grinch", "david", "wilds")]
    assert [one.id for one in games if not (one.music or one.hidden)] == []


@pytest.mark.parametrize("name", KEYS)
def test_a_piece_is_long_sparse_in_key_quiet_and_seamless(shipped, usual_sound_level, name):
    piece = Piece(shipped.catalog.music[name])
    half = piece.beats / 2
    assert piece.seconds >= 60
    assert {note for note in piece.notes if note.start < half} != {
        note._replace(start=note.start - half) for note in piece.notes if note.start >= half
    }
    assert len(piece.notes) / piece.seconds < 6

    scale = [read_line(f"{letter}4", 1).notes[0].pitch % 12 for letter in KEYS[name].split()]
    held = Counter()
    for note in piece.notes:
        held[note.pitch % 12] += note.length
    assert held.keys() <= set(scale)
    assert scale[0] in dict(held.most_common(2))

    assert peak(piece.samples) < 0.95
    assert 10 < usual_sound_level - piece.level < 18

    def steepest(start, end):
        return max(abs(a - b) for a, b in pairwise(during(piece.samples, start, end)))

    seam = piece.seconds
    assert steepest(seam - 0.001, seam + 0.001) <= 1.5 * steepest(seam - 0.05, seam - 0.001) + steepest(
        0, 0.002
    )
    assert peak(during(piece.samples, seam, seam + 0.5)) > 0.02


if __name__ == "__main__":
    catalog = load_content().catalog
    print(f"The median sound is at {median(sound_levels(catalog)):.0f} dB.")
    for name in KEYS:
        piece = Piece(catalog.music[name])
        loudest = 20 * math.log10(peak(piece.samples) * piece.gain)
        print(f"{name}: {piece.seconds:.0f} s, {piece.level:.0f} dB, peak {loudest:.0f} dB")
