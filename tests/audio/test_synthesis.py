import io
import wave
from array import array
from itertools import islice, pairwise

import pytest
from tests.audio.listening import during, height_at, left_of, peak, take, tone
from tests.support import load_mods, write_mod

from tilewright.mods.schema.media import MusicDef, MusicPart, SoundDef
from tilewright.window.audio import signals
from tilewright.window.audio.fader import Fader
from tilewright.window.audio.instruments import INSTRUMENTS, sound_note
from tilewright.window.audio.pieces import file_blocks, performance, score_blocks
from tilewright.window.audio.synthesis import SAMPLE_RATE, synthesise

RECORDINGS = """
[music]
low = { file = "low.wav" }
loud = { file = "low.wav", volume = 100 }
high = { file = "high.wav", volume = 100 }
"""


def score(notes, instrument="flute", **fields):
    part = MusicPart(notes=notes, instrument=instrument, volume=100)
    return MusicDef(parts={"only": part}, **{"tempo": 60, **fields})


def test_a_sounds_notes_have_their_pitch_and_length():
    with wave.open(io.BytesIO(synthesise(SoundDef(wave="sine", notes=(400, 0), note_ms=500)))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    note, rest = samples[: SAMPLE_RATE // 2], samples[SAMPLE_RATE // 2 :]
    assert abs(sum(a < 0 <= b for a, b in pairwise(note)) - 200) <= 1
    assert (len(rest), set(rest)) == (SAMPLE_RATE // 2, {0})


@pytest.mark.parametrize("name", MusicPart.model_json_schema()["properties"]["instrument"]["enum"])
def test_an_instrument_is_in_tune_and_does_not_click(name):
    samples = left_of(signals.as_samples(signals.in_stereo(sound_note(INSTRUMENTS[name], 69, 1, 0.5))))
    half = during(samples, 0, 0.5)
    assert height_at(half, 440) > max(0.03, height_at(half, 438), height_at(half, 442))
    assert 0.15 < peak(samples) <= 0.5
    assert max(peak(samples[:4]), peak(samples[-4:])) < 0.005


@pytest.mark.parametrize("pitch", [-1, 132])
@pytest.mark.parametrize("seconds", [0.025, 30])
def test_the_most_extreme_notes_can_be_played(pitch, seconds):
    assert all(signals.peak(sound_note(one, pitch, seconds, 1)) <= 1 for one in INSTRUMENTS.values())


def test_a_score_keeps_its_time_and_pitch_and_goes_round():
    heard = take(score_blocks(score("a4 . (. a5) .", transpose=-12)), 8)
    for lap in (0, 4):
        assert height_at(during(heard, lap + 0.2, lap + 0.3), 220) > 0.2
        assert peak(during(heard, lap + 1.25, lap + 2.5)) == 0
        assert height_at(during(heard, lap + 2.6, lap + 2.7), 440) > 0.2


def test_the_last_note_rings_on_into_the_next_round():
    heard = take(score_blocks(score(". a4", "bell", beats=2)), 2.4)
    assert peak(during(heard, 0, 1)) == 0
    assert height_at(during(heard, 2, 2.1), 440) > 0.8 * height_at(during(heard, 1.9, 2), 440) > 0.05


def test_an_echo_comes_a_beat_later():
    heard = take(score_blocks(score("(a4 .) . . .", "marimba", echo=50)), 3)
    first, second, third = (peak(during(heard, beat, beat + 1)) for beat in range(3))
    assert (second, third) == pytest.approx((first / 2, first / 4), rel=0.01)


def test_a_score_that_is_too_loud_is_turned_down_and_not_clipped():
    loud = score("a3 . a2+a3+a4+a5+e4+e5 -", echo=80)
    assert max(map(signals.peak, islice(performance(loud), 40))) > 1.5
    assert max(map(signals.peak, islice(score_blocks(loud), 40))) == pytest.approx(1, abs=1e-4)


def test_a_score_of_rests_is_silent():
    assert peak(take(score_blocks(score(". - . .")), 1)) == 0


def test_a_file_goes_round_without_a_gap():
    heard, unbroken = take(file_blocks(tone(440, 0.25)), 1), take(file_blocks(tone(440, 1)), 1)
    assert peak(unbroken) > 0.99
    assert max(abs(a - b) for a, b in zip(heard, unbroken, strict=True)) <= 1


@pytest.mark.parametrize("data", [b"spoilt since it was loaded", tone(440, 1 / 44100)], ids=["junk", "tiny"])
def test_a_file_with_nothing_in_it_is_silence(data):
    assert peak(take(file_blocks(data), 1)) == 0


@pytest.fixture
def load(tmp_path):
    def load(low=440):
        mod = write_mod(tmp_path, {"a.toml": RECORDINGS})
        (mod / "low.wav").write_bytes(tone(low, 1))
        (mod / "high.wav").write_bytes(tone(1000, 1))
        return load_mods(mod).catalog

    return load


def test_one_piece_fades_into_the_next_and_then_into_silence(load):
    fader, catalog = Fader(), load()
    fader.choose(catalog, "demo:low")
    heard = take(fader, 3)
    fader.choose(catalog, "demo:high")
    heard += take(fader, 3)
    fader.choose(catalog, "core:silence")
    assert not fader.is_silent
    heard += take(fader, 2.4)
    assert fader.is_silent
    expected = {1: (0.25, 0), 2.5: (0.5, 0), 4: (0.25, 0.5), 5.5: (0, 1), 7: (0, 0.5), 8.2: (0, 0)}
    for second, heights in expected.items():
        around = during(heard, second - 0.05, second + 0.05)
        assert (height_at(around, 440), height_at(around, 1000)) == pytest.approx(heights, abs=0.01)


def test_changing_back_and_forth_neither_clips_nor_clicks(load):
    fader, catalog, blocks = Fader(), load(), []
    for name, count in (("loud", 12), ("high", 3), ("low", 1), ("loud", 2), ("high", 12)):
        fader.choose(catalog, f"demo:{name}")
        blocks += islice(fader, count)
    assert 0.99 < max(map(signals.peak, blocks)) <= 1
    # The steepest slope of the higher tone is 4,668.
    assert max(abs(a - b) for a, b in pairwise(take(iter(blocks), 6))) < 4700


def test_a_piece_goes_on_from_where_it_was_left(shipped):
    unbroken, broken = Fader(), Fader()
    unbroken.choose(shipped.catalog, "core:title")
    for name in ("core:title", "wilds:camp", "core:title"):
        broken.choose(shipped.catalog, name)
        take(broken, 2)
    take(unbroken, 6)
    assert take(broken, 1) == take(unbroken, 1)


def test_a_reload_restarts_only_a_piece_that_has_changed(load):
    fader = Fader()
    fader.choose(load(), "demo:low")
    take(fader, 0.4)
    fader.choose(load(), "demo:low")
    assert peak(take(fader, 0.2)[:500]) == pytest.approx(0.1, abs=0.01)
    assert len(fader._levels) == 1
    fader.choose(load(low=600), "demo:low")
    take(fader, 2)
    assert height_at(take(fader, 0.2), 600) == pytest.approx(0.5, abs=0.01)


def test_a_file_that_has_gone_is_logged_and_silent(load, tmp_path, caplog):
    fader, catalog = Fader(), load()
    (tmp_path / "demo" / "low.wav").unlink()
    fader.choose(catalog, "demo:low")
    assert fader.is_silent
    assert "demo:low cannot be played" in caplog.text
