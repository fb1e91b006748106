"""What one transaction may spend beyond the usual budget. `budget.lua` asks only once that is used up."""

import time
from collections.abc import Callable, Mapping

from tilewright.scripting import limits
from tilewright.scripting.machine import Machine
from tilewright.world.area import Area

_MOST_UNTIMED = 4


class Allowance:
    __slots__ = ("_machine", "_things", "_untimed_count", "_untimed_seconds", "is_used", "scale")

    def __init__(self, things: Mapping[int, object], machine: Machine) -> None:
        self._things, self._machine = things, machine
        self.reset()

    def reset(self) -> None:
        self.is_used, self.scale, self._untimed_count, self._untimed_seconds = False, 1.0, 0, 0.0
        self._machine.widen(0)

    def grant(self) -> tuple[float, float]:
        """By how much the largest area that scripts hold multiplies the budget, and seconds to add to it."""
        areas = (thing for thing in self._things.values() if type(thing) is Area)
        self.scale = max(1, max((len(area.tiles) for area in areas), default=0) / limits.USUAL_SQUARES)
        self.is_used = True
        self._machine.widen(int(limits.MEMORY * (self.scale**0.5 - 1)))
        return self.scale, self._untimed_seconds

    def untimed(self, work: Callable[[], bool]) -> bool:
        """Slow work of the engine's, for which a script is not to blame unless it causes it over and over."""
        began = time.thread_time()
        result = work()
        self.is_used = True
        self._untimed_count += 1
        if self._untimed_count <= _MOST_UNTIMED:
            self._untimed_seconds += time.thread_time() - began
        return result
