"""The processor time until the window shows, of a built program and from source. It needs X11 and xdotool."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory


def seconds_to_window(command):
    with TemporaryDirectory() as home:
        game = subprocess.Popen(command, env={**os.environ, "TILEWRIGHT_HOME": home})
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Tilewright$"]
        # Its own --sync looks only twice a second.
        while subprocess.run(search, capture_output=True).returncode:
            assert game.poll() is None, "it stopped with no window"
        game.kill()
        usage = os.wait4(game.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    commands = [sys.argv[1]], [sys.executable, "-m", "tilewright"]
    built, source = map(median, zip(*(map(seconds_to_window, commands) for _ in range(9)), strict=True))
    print(f"Built {built:.2f} s, from source {source:.2f} s: {built / source:.2f} times")
