"""Two faults of pyglet 2.1 on macOS."""

import logging
import sys
from collections.abc import Callable

import pyglet

_CANCEL, _TERMINATE = 0, 1


def run_loop(frame_seconds: float, may_quit: Callable[[], bool]) -> None:
    """pyglet's, on any system. `may_quit` does what the window's close button does, and says if it closed."""
    if sys.platform == "darwin":
        try:
            _ask_before_quitting(may_quit)
        except Exception:
            logging.getLogger("tilewright").exception("Cmd+Q will quit without asking")
    # The loop of some Apple silicon never sleeps: given no interval, it wakes ten thousand times a second.
    is_polling = type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"
    pyglet.app.run(frame_seconds if is_polling else None)


def _ask_before_quitting(may_quit: Callable[[], bool]) -> None:
    """Cmd+Q, the Dock's Quit and logging out would end the process at once, with no `on_close`."""
    from pyglet.app import cocoa

    def applicationShouldTerminate_(_delegate: object, _sender: object) -> int:
        return _TERMINATE if may_quit() else _CANCEL

    cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
    # Cocoa may have noted which methods the delegate had when it was set.
    application = cocoa.NSApplication.sharedApplication()
    delegate = application.delegate()
    application.setDelegate_(None)
    application.setDelegate_(delegate)
