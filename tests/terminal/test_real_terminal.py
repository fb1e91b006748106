import os
import signal
import subprocess
import sys

import pytest
from tests.support import ROOT
from tests.terminal.driving import read_until

from tilewright.terminal.keyboard import single_keys

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
TOLLGATE = ("tollgate:demo", "--mod", str(ROOT / "mods" / "tollgate"))


KEYS = {"\x1b[A": "up", "\x1bOD": "left", "\x1b[1;5C": "right", "\x1b[1;3B": "down", "é": "é", "-": "-"}
KEYS |= {"\r": "enter", "\t": "tab", "\x1b[Z": "shift+tab", "\x7f": "backspace", "\x1a": "ctrl+z"}
KEYS |= {"\x1bOP": "f1", "\x1b[15~": "f5", "\x1b[24~": "f12", "\x1b[3~": "delete", "\x1b[2~": "other"}
KEYS |= {"\x1b[H": "home", "\x1b[F": "end", "\x1b[5~": "pageup", "\x1b[6~": "pagedown", "\x04": "\x04"}
KEYS |= {"\x1b[1;2A": "shift+up", "\x1b[E": "num_5", "\x1b[1~": "home", "\x1b[4~": "end"}


def test_keys_are_taken_one_at_a_time_until_the_terminal_closes(monkeypatch):
    ours, theirs = os.openpty()
    with os.fdopen(theirs, encoding="utf-8") as terminal:
        monkeypatch.setattr(sys, "stdin", terminal)
        with single_keys() as read_key:
            assert read_key(0) is None
            os.write(ours, "".join([*KEYS, "\x1b"]).encode())
            assert [read_key(30) for _ in KEYS] == [*KEYS.values()]
            # The last Escape might begin another key, so it comes only when the whole wait is over.
            assert read_key(0.5) == "escape"
            os.close(ours)
            with pytest.raises(EOFError):
                read_key(30)


def heed_interrupts():
    """A background job starts with them ignored, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.skipif(sys.platform == "darwin", reason="a window would open")
@pytest.mark.parametrize(
    ("ending", "status"), [(b"q", 0), (b"\x03", 130), (signal.SIGINT, 130), (signal.SIGTERM, 143)]
)
def test_text_play_is_offered_and_the_terminal_is_restored(home, ending, status):
    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    environment = {**os.environ, "DISPLAY": "", "TERM": "xterm-256color", "NO_COLOR": ""}
    command = [sys.executable, "-m", "tilewright", "play", *TOLLGATE]
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, preexec_fn=heed_interrupts
    )
    try:
        assert b"no display" in read_until(ours, b"[Y/n]")
        os.write(ours, b"\n")
        assert b"38;" in read_until(ours, b"q quit")
        assert termios.tcgetattr(theirs) != before
        os.write(ours, b"\x1b[C" * 5)
        read_until(ours, b"You won!")
        os.write(ours, ending) if isinstance(ending, bytes) else process.send_signal(ending)
        read_until(ours, b"\x1b[?25h")
        assert process.wait(30) == status
        assert termios.tcgetattr(theirs) == before
        assert list((home / "saves").glob("autosave-*.json"))
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
