"""Files dropped on the window."""

from typing import Any

import pyglet


class TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Arcade's window does not pass `file_drops` on to pyglet's. As the next base, this comes between."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **{**options, "file_drops": True})
