import io
import wave
from array import array
from itertools import pairwise

from tilewright.mods.schema.media import SoundDef
from tilewright.profile.settings import Settings
from tilewright.window.audio import Audio
from tilewright.window.synthesis import SAMPLE_RATE, synthesise


def test_notes_have_their_pitch_and_length():
    with wave.open(io.BytesIO(synthesise(SoundDef(wave="sine", notes=(400, 0), note_ms=500)))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    note, rest = samples[: SAMPLE_RATE // 2], samples[SAMPLE_RATE // 2 :]
    assert abs(sum(a < 0 <= b for a, b in pairwise(note)) - 200) <= 1
    assert (len(rest), set(rest)) == (SAMPLE_RATE // 2, {0})


def test_a_failing_audio_driver_is_logged_once_and_is_no_error(shipped, monkeypatch, caplog):
    def fail(_audio, _name):
        raise OSError("no device")

    monkeypatch.setattr(Audio, "_start", fail)
    audio = Audio(shipped.catalog, Settings())
    audio.is_on = True
    audio.play("core:win")
    audio.play("core:win")
    assert caplog.text.count("no device") == 1
