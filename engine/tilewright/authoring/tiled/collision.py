"""The ways in which authors mark what is solid. Tiled itself has none."""

import re
from collections.abc import Mapping
from typing import Any

_PLAIN_WORDS = frozenset(
    "collision collide collider collidable solid blocked blocking blocker impassable unwalkable".split()  # noqa: SIM905
)
_SCENERY_WORDS = frozenset({"wall", "obstacle", "barrier", "block"})
"""As the name of a layer of tiles, these say only what is drawn on it."""
_FILLERS = frozenset({"layer", "map", "tile", "object", "shape", "box", "area", "mask", "is"})
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


def means_solid(name: str, *, or_scenery: bool = True) -> bool:
    """Such as `Collisions`, `collision_layer` or `isSolid`."""
    words = {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*", name)}
    words = {word.removesuffix("s") for word in words - _FILLERS} - _FILLERS
    return bool(words) and words <= (_PLAIN_WORDS | _SCENERY_WORDS if or_scenery else _PLAIN_WORDS)


def solidity(properties: Mapping[str, Any], *names: str) -> bool | None:
    """What a thing's properties say, or else its class or name. None if they say nothing."""
    truths = {key: _TRUTHS.get(str(value).lower()) for key, value in properties.items()}
    if truths.get("walkable") is not None:
        return not truths["walkable"]
    said = [
        truth for key, truth in truths.items() if truth is not None and means_solid(key, or_scenery=False)
    ]
    return any(said) if said else any(map(means_solid, names)) or None
