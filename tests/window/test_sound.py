import io
import subprocess
import sys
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


# In a process of its own: pyglet settles how it reaches the display as it is first imported.
STREAM = """
import sys, pyglet
pyglet.options.shadow_window = False
from tilewright.window.sound_stream import SoundStream
stream = SoundStream(sys.stdin.buffer.read())
player = pyglet.media.Player()
player.queue(stream)
stream.get_audio_data(5001)
player.on_eos()
while packet := stream.get_audio_data(5001):
    sys.stdout.buffer.write(packet.data)
"""


def test_a_stream_gives_the_whole_sound_and_pads_only_a_short_one():
    def seconds(note_ms):
        sound = synthesise(SoundDef(wave="sine", note_ms=note_ms))
        samples = array("h", subprocess.check_output([sys.executable, "-c", STREAM], input=sound))
        last = max(index for index, sample in enumerate(samples) if abs(sample) > 50)
        return round(last / 88200, 2), round(len(samples) / 88200, 2)

    assert (seconds(100), seconds(900)) == ((0.1, 0.6), (0.9, 0.9))


def test_a_failing_audio_driver_is_logged_once_and_is_no_error(shipped, monkeypatch, caplog):
    def fail(_audio, _name):
        raise OSError("no device")

    monkeypatch.setattr(Audio, "_start", fail)
    audio = Audio(shipped.catalog, Settings())
    audio.is_on = True
    audio.play("core:win")
    audio.play("core:win")
    assert caplog.text.count("no device") == 1
