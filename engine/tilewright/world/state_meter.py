"""How much a world's state tables hold, without counting them in every turn."""

from typing import TYPE_CHECKING

from tilewright.world.area import Area
from tilewright.world.state import State, Value

if TYPE_CHECKING:
    from tilewright.world.world import Thing, World

LARGEST_STATE = 64 << 20
ENTRY_BYTES = 16


def entry_size(key: str | int, value: "Value | None") -> int:
    if value is None:
        return 0
    inside = table_size(value) if type(value) is dict else _text_size(value)
    return ENTRY_BYTES + _text_size(key) + inside


def _text_size(value: object) -> int:
    if type(value) is not str:
        return 0
    return len(value) if value.isascii() else len(value.encode(errors="replace"))


def table_size(table: State) -> int:
    size = ENTRY_BYTES * len(table)
    for key, value in table.items():
        if type(key) is str:
            size += _text_size(key)
        if type(value) is dict:
            size += table_size(value)
        elif type(value) is str:
            size += _text_size(value)
    return size


class StateMeter:
    """Adds up all growth and ignores what is freed. Only when that sum passes the limit is the world counted.

    So whatever makes state must report it, and whatever removes state need not. It is not saved.
    """

    __slots__ = ("_world", "at_most", "limit")

    def __init__(self, world: "World") -> None:
        self._world = world
        self.limit = LARGEST_STATE
        self.at_most = 0

    def start(self) -> None:
        """When a game opens. A save that is too large already gets room to play on."""
        self.at_most = self._count()
        self.limit = LARGEST_STATE + (self.at_most if self.at_most > LARGEST_STATE else 0)

    def add(self, size: int) -> bool:
        """Returns whether the state surely still fits."""
        self._world.journal.set(self, "at_most", self.at_most + size)
        return self.at_most <= self.limit

    def recount(self) -> bool:
        """Returns whether the state fits."""
        return self.add(self._count() - self.at_most)

    def _count(self) -> int:
        world = self._world
        size = sum(map(table_size, world.mod_states.values()))
        for thing in world.things.values():
            owners: tuple[Thing, ...] = (thing, *thing.details.values()) if type(thing) is Area else (thing,)
            for owner in owners:
                if owner.state:
                    size += table_size(owner.state)
                if owner.mod_states:
                    size += sum(map(table_size, owner.mod_states.values()))
        return size
