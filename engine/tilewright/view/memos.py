"""Keeping the parts of a scene that follow from definitions alone."""

from collections.abc import Callable
from typing import TypeVar

from tilewright.mods.catalog import Catalog

T = TypeVar("T")
_MOST_KEPT = 5_000


def kept(catalog: Catalog, key: object, make: Callable[..., T], *arguments: object) -> T:
    """What `make` gave for this key before, if anything. The key must hold all that it reads of the world."""
    memos = catalog.memos
    made: T | None = memos.get((make, key))
    if made is None:
        if len(memos) >= _MOST_KEPT:
            memos.clear()
        made = memos[make, key] = make(*arguments)
    return made
