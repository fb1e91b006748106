"""Files dropped on the window."""

from typing import Any

import pyglet


class TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Arcade's window does not pass `file_drops` on to pyglet's. As the next base, this comes between."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **{**options, "file_drops": True})

    # The rest is called only on X11, where pyglet 2.1 raises in these two cases and so would end the game.

    def _event_drag_enter(self, event: Any) -> None:
        """What is dragged comes in three formats or fewer, which the message itself then lists."""
        source, flags, *formats = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in formats else None

    def _event_drag_drop(self, event: Any) -> None:
        """What is dropped is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
