"""What really comes out, recorded from a PulseAudio server of the tests' own.

Each step waits for what it expects to be in the recording, never for a time, so a busy machine only slows it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from tests.audio.listening import energy, height_at, left_of, peak, tone
from tests.support import write_mod

from tilewright import load_content, paths
from tilewright.mods.files.media import SOUND_BYTES_A_SECOND, SOUND_RATE, sound_samples
from tilewright.window.audio.synthesis import synthesise
from tilewright.window.audio.wishes import MUSIC_SHARE

PATIENCE = 60
LOUD = range(12)
MODS = [paths.shipped_folder() / "mods" / "fishing"]
# In a process of its own: pyglet settles on a driver as it is first imported.
GAME = """
import sys, time, pyglet
pyglet.options.shadow_window = False
from tilewright import load_content
from tilewright.cli.log_file import collecting
from tilewright.profile.settings import Settings
from tilewright.window.audio.desk import Audio
settings = Settings(volume=100, music_volume=100)
audio = Audio(load_content(sys.argv[1:]).catalog, settings)
with collecting():
    audio.turn_on()
    for line in sys.stdin:
        exec(line)
        audio.play_music(audio.music)
        print(flush=True)
    audio.turn_off()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio is Linux's")


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer


@contextmanager
def running(command, environment, **streams):
    with subprocess.Popen(command, env=environment, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


class Room:
    """A sound server, and a recording of all that it plays."""

    def __init__(self, folder, stack):
        self.environment = {
            **os.environ,
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder)),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PYGLET_AUDIO": "pulse",
        }
        # A sink that rewinds to start a sound sooner takes that start from its recording.
        modules = [
            "--load=module-null-sink sink_name=room rate=44100 norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
        ]
        server = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", *modules]
        self.server = stack.enter_context(running(server, self.environment, stderr=subprocess.DEVNULL))
        wait_for(lambda: self.ask("sinks"))
        self._file, self._mark = folder / "heard.raw", 0
        recorder = ["parec", "-d", "room.monitor", "--format=s16le", "--rate=44100", "--latency-msec=20"]
        recording = stack.enter_context(self._file.open("wb"))
        stack.enter_context(running(recorder, self.environment, stdout=recording, stderr=subprocess.DEVNULL))
        wait_for(self.heard)

    def ask(self, things):
        command = ["pactl", "list", "short", things]
        return subprocess.run(command, env=self.environment, capture_output=True, timeout=PATIENCE).stdout

    def forget(self):
        self._mark = self._file.stat().st_size // 4 * 4

    def heard(self, seconds=PATIENCE):
        """Since `forget`, and in the last so many seconds."""
        with self._file.open("rb") as file:
            end = file.seek(0, os.SEEK_END) // 4 * 4
            file.seek(max(self._mark, end - round(seconds * SOUND_BYTES_A_SECOND)))
            return left_of(file.read())

    def wait_for_tones(self, heights):
        """By frequency, as shares of the music's greatest height."""

        def are_heard():
            last = self.heard(0.1)
            return last and all(
                abs(height_at(last, hertz) / MUSIC_SHARE - height) < 0.02 for hertz, height in heights.items()
            )

        wait_for(are_heard)

    def wait_for_players_to_close(self):
        wait_for(lambda: not self.ask("sink-inputs"))


@pytest.fixture
def room():
    if not all(map(shutil.which, ("pulseaudio", "parec", "pactl"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PulseAudio is needed to record the sound")
    # Not tmp_path: a socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Room(Path(folder), stack)


@contextmanager
def game(environment, *mods):
    """Gives a function that runs a line of Python beside an Audio. It must end well, and print nothing."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with running([sys.executable, "-c", GAME, *map(str, mods)], environment, **pipes) as process:

        def do(line):
            print(line, file=process.stdin, flush=True)
            assert process.stdout.readline() == "\n", process.stderr.read()

        yield do
        assert (process.communicate(timeout=PATIENCE), process.returncode) == (("", ""), 0)


@pytest.fixture
def band(tmp_path):
    toml = "".join(f'[sound.loud{n}]\nfile = "beep.wav"\nvolume = 100\n' for n in LOUD)
    toml += "".join(f'[music.{name}]\nfile = "{name}.wav"\nvolume = 100\n' for name in ("low", "high"))
    mod = write_mod(tmp_path, {"a.toml": toml})
    for name, data in {"beep": tone(50, 0.4), "low": tone(400, 1), "high": tone(1000, 1)}.items():
        (mod / f"{name}.wav").write_bytes(data)
    return mod


def test_every_shipped_sound_is_heard_whole(room):
    with game(room.environment, *MODS) as do:
        do("settings.volume = 50")
        for name, sound in load_content(MODS).catalog.sound.items():
            whole = energy(left_of(b"".join(sound_samples(synthesise(sound))))) * (sound.volume / 200) ** 2
            room.forget()
            do(f"audio.play({name!r})")
            wait_for(lambda whole=whole: energy(room.heard()) > 0.9 * whole and not peak(room.heard(0.02)))
            assert energy(room.heard()) == pytest.approx(whole, rel=0.05), name
    assert not paths.log_file().exists()


def test_music_fades_follows_reloads_and_volumes_and_leaves_room_for_a_burst(room, band):
    with game(room.environment, band) as do:
        do("audio.play_music('demo:low')")
        room.wait_for_tones({400: 1})
        do("audio.play_music('demo:high')")
        room.wait_for_tones({400: 0, 1000: 1})
        heard = room.heard()
        tenths = (heard[at : at + SOUND_RATE // 10] for at in range(0, len(heard), SOUND_RATE // 2))
        assert any(min(height_at(one, 400), height_at(one, 1000)) > MUSIC_SHARE / 4 for one in tenths)

        room.forget()
        do(f"for n in range(30): audio.play(f'demo:loud{{n % {len(LOUD)}}}'); time.sleep(0.01)")
        wait_for(lambda: peak(room.heard()) > MUSIC_SHARE + 0.1)
        wait_for(lambda: len(room.ask("sink-inputs").splitlines()) == 1)
        assert peak(room.heard()) < 0.99

        (band / "high.wav").write_bytes(tone(700, 1))
        do("audio.use(load_content(sys.argv[1:]).catalog)")
        do("settings.volume, settings.music_volume = 50, 60")
        room.wait_for_tones({1000: 0, 700: 0.3})
        do("settings.volume = 0")
        room.wait_for_tones({700: 0})
        room.forget()
        do("audio.play('demo:loud0')")
        room.wait_for_players_to_close()
        assert peak(room.heard()) == 0
        do("settings.volume = 100; audio.play_music('core:title')")
        wait_for(lambda: peak(room.heard()) > 0.02)
    assert not paths.log_file().exists()


def test_a_server_that_goes_away_is_no_error(room, band):
    with game(room.environment, band) as do:
        do("audio.play_music('demo:low')")
        wait_for(lambda: peak(room.heard()))
        room.server.kill()
        room.server.wait()
        do("audio.play('core:win'); audio.play_music('demo:high'); audio._thread.join(60)")


def test_having_no_device_is_no_error(tmp_path):
    environment = {**os.environ, "PULSE_SERVER": f"unix:{tmp_path}/none", "PYGLET_AUDIO": "pulse"}
    with game(environment) as do:
        do("audio.play('core:win'); audio.play_music('core:title'); audio._thread.join(60)")
    assert not paths.log_file().exists()


def test_what_sound_libraries_say_as_they_start_is_not_printed(tmp_path):
    (tmp_path / "arcade.py").write_text("import os; os.write(2, b'ALSA lib: no card')", encoding="utf-8")
    source = "from tilewright.window.launch import _import_arcade as start; start(); exit('afterwards')"
    ended = subprocess.run([sys.executable, "-c", source], cwd=tmp_path, capture_output=True, text=True)
    assert ended.stderr == "afterwards\n"
