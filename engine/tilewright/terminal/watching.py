"""Notices, when asked, that a mod's files have been saved."""

import os
from contextlib import suppress
from pathlib import Path

from tilewright.loading import Content


class Watcher:
    """It polls, so that play from a pipe sees every edit that was made before a line was sent."""

    def __init__(self, content: Content) -> None:
        self._roots = [request.path for request in content.requests]
        self._stamps = self._take_stamps()

    def has_changed(self) -> bool:
        before, self._stamps = self._stamps, self._take_stamps()
        return before != self._stamps

    def _take_stamps(self) -> dict[Path, tuple[int, int]]:
        files = [root for root in self._roots if root.is_file()]
        for root in self._roots:
            for folder, inner, names in os.walk(root):
                inner[:] = [name for name in inner if not name.startswith(".")]
                files += (Path(folder, name) for name in names if name.lower().endswith((".toml", ".lua")))
        stamps = {}
        for path in files:
            # An editor may be in the middle of replacing it.
            with suppress(OSError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
