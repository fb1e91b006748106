"""Runs the real window on a display of its own, and drives it with xdotool."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.support import ROOT

from tilewright import paths

PATIENCE = 60
TILEWRIGHT = [sys.executable, "-m", "tilewright"]


def _environment(display):
    environment = {**os.environ, "DISPLAY": display, "PYGLET_AUDIO": "silent"}
    environment.pop("ARCADE_HEADLESS", None)
    return environment


def run_python(display, script, *arguments):
    """It must succeed."""
    command = [sys.executable, "-c", script, *arguments]
    subprocess.run(command, env=_environment(display), cwd=ROOT, check=True, timeout=PATIENCE)


@contextmanager
def window(display, *arguments):
    """Gives a function that runs xdotool. The block must end by quitting the game."""
    environment = _environment(display)

    def xdotool(words):
        command = ["xdotool", *words.split()]
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    command = [*TILEWRIGHT, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (found := xdotool("search --onlyvisible --name Tilewright").strip()):
                assert game.poll() is None, game.stderr.read()
                assert time.monotonic() < deadline
                time.sleep(0.1)
            xdotool(f"windowmove {found} 0 0 mousemove 2 2 windowfocus {found}")
            yield xdotool
            assert (game.communicate(timeout=PATIENCE)[1], game.returncode) == ("", 0)
        finally:
            game.kill()
    assert not paths.log_file().exists()


def pixel(twin, what):
    """Where something is in the real window, going by an App of the same size."""
    return " ".join(str(round(value * twin.app.scale)) for value in twin.point(what))
