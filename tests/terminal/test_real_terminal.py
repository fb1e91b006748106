import os
import select
import signal
import subprocess
import sys

import pytest
from tests.support import ROOT

from tilewright.terminal.keyboard import first_key

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
TOLLGATE = ("tollgate:demo", "--mod", str(ROOT / "mods" / "tollgate"))


@pytest.mark.parametrize(
    ("typed", "key"),
    [("\x1b[A", "up"), ("\x1bOD", "left"), ("\x1b[1;5C", "right"), ("\x1b[15~", "other"), ("é", "é")],
)
def test_keys_are_taken_one_at_a_time(typed, key):
    assert first_key(typed + "q") == (key, "q")


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 30)[0], seen
        seen += os.read(descriptor, 65536)
    return seen


@pytest.mark.skipif(sys.platform == "darwin", reason="a window would open")
@pytest.mark.parametrize(("ending", "status"), [(b"q", 0), (signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_text_play_is_offered_and_the_terminal_is_restored(home, ending, status):
    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    environment = {**os.environ, "DISPLAY": "", "TERM": "xterm-256color", "NO_COLOR": ""}
    command = [sys.executable, "-m", "tilewright", "play", *TOLLGATE]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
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
