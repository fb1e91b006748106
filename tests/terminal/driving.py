"""Drives text play by keys with no terminal, and reads what a real one is sent."""

import io
import os
import select
import time

import pytest
from rich.console import Console

from tilewright.profile.settings import Settings
from tilewright.session.bindings import Bindings
from tilewright.terminal.key_play import KeyPlay
from tilewright.terminal.screen import Terminal


def play_of(game, language="en", dev=False, keys=None):
    return KeyPlay(game, Settings(language=language, keys=keys or {}), dev=dev)


def screen_of(words, settings, keys, size=(80, 24)):
    """With the list that gets the frame shown before each key, and after the last. `~` lets time pass."""
    waiting, output, frames = keys.split(), io.StringIO(), []

    def read_key(seconds):
        if not output.getvalue():
            return None
        frames.append(output.getvalue())
        output.seek(0), output.truncate()
        if not waiting:
            raise EOFError
        key = waiting.pop(0)
        return time.sleep(max(0, seconds)) if key == "~" else {"space": " "}.get(key, key)

    screen = Terminal(
        Console(file=output, width=size[0], height=size[1]), read_key, words, Bindings(settings)
    )
    screen.on_idle = lambda: True
    return screen, frames


def press(play, keys, size=(80, 24)):
    """Returns the frames."""
    screen, frames = screen_of(play.words, play.settings, keys, size)
    play.catch_up = lambda: True
    with pytest.raises(EOFError):
        play.run(screen)
    assert play.session.keeper.secure() is None
    return frames


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 30)[0], seen
        seen += os.read(descriptor, 65536)
    return seen
