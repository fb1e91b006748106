"""What a thing's `state` may hold, for the tools that write one."""

import math

from tilewright.mods.merge.full_names import DEEPEST_DATA


def can_be_saved(value: object, depth: int = 1) -> bool:
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth < DEEPEST_DATA and all(can_be_saved(each, depth + 1) for each in parts)
    if isinstance(value, str):
        return value.encode(errors="replace").decode() == value
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int) and value.bit_length() < 64
