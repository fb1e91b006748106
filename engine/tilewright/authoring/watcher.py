"""Notices, when asked, that a mod's files have been saved, and reads them again."""

import os
from contextlib import suppress
from pathlib import Path

from tilewright.content import Content
from tilewright.errors import ContentError
from tilewright.mods.files.sources import LOADED_SUFFIXES

_Stamps = dict[str, tuple[int, int, int]]


class Watcher:
    """It polls. Play from a pipe then sees every edit that was made before a line was sent, and shared
    folders, which often send no events, work like any other."""

    def __init__(self, content: Content) -> None:
        self._roots = [str(request.path) for request in content.requests]
        self._stamps = self._take_stamps()

    def changes(self) -> set[Path]:
        """The files that were saved, made or deleted since it was last asked."""
        before, self._stamps = self._stamps, self._take_stamps()
        if before == self._stamps:
            return set()
        return {Path(path) for path, _ in before.items() ^ self._stamps.items()}

    def _take_stamps(self) -> _Stamps:
        # Paths stay text here: making a Path of each would cost more than asking the disk does.
        stamps: _Stamps = {}
        files, folders = [], list(self._roots)
        while folders:
            folder = folders.pop()
            try:
                with os.scandir(folder) as entries:
                    for entry in entries:
                        if entry.name.startswith("."):
                            continue
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                        elif entry.name.lower().endswith(LOADED_SUFFIXES):
                            files.append(entry.path)
            except OSError:
                # A zip, or a folder that has just gone.
                files.append(folder)
        for path in files:
            # An editor may be in the middle of replacing it.
            with suppress(OSError):
                status = os.stat(path)  # noqa: PTH116
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps


def reloaded_whole(content: Content) -> Content:
    """The same mods, read again. Raises ContentError where one that is in play would be left out."""
    fresh = content.reloaded()
    lost = content.catalog.mods.keys() - fresh.catalog.mods.keys()
    if reasons := [each for mod, why in fresh.catalog.left_out.items() if mod in lost for each in why]:
        raise ContentError(reasons)
    return fresh
