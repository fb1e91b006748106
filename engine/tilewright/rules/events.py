"""What happened in a turn, in order. Front ends animate these, and scripts hear them in `onEvent`."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from tilewright.coordinates import Square
from tilewright.errors import Problem
from tilewright.mods.text import Text


class Subject(Protocol):
    """The thing that an event is about."""

    @property
    def id(self) -> int: ...
    @property
    def type(self) -> str | None: ...


class Event:
    __slots__ = ()

    name: ClassVar[str]
    """As scripts know it: `pickedUp`."""

    def __init_subclass__(cls) -> None:
        cls.name = cls.__name__[0].lower() + cls.__name__[1:]


@dataclass(slots=True)
class Moved(Event):
    entity: Subject
    from_x: int
    from_y: int
    x: int
    y: int


@dataclass(slots=True)
class Bumped(Event):
    """It walked or was pushed into a square that it could not enter. Scripts hear only the pushes."""

    entity: Subject
    x: int
    y: int


@dataclass(slots=True)
class Attacked(Event):
    """Aimed at a square. `Damaged` follows for each entity that it hits."""

    entity: Subject
    item: Subject | None
    from_x: int
    from_y: int
    x: int
    y: int
    projectile: str | None
    squares: tuple[Square, ...]


@dataclass(slots=True)
class Warned(Event):
    entity: Subject
    squares: tuple[Square, ...]


@dataclass(slots=True)
class Damaged(Event):
    entity: Subject
    amount: int
    source: Subject | None
    x: int
    y: int


@dataclass(slots=True)
class Healed(Event):
    entity: Subject
    amount: int
    x: int
    y: int


@dataclass(slots=True)
class Died(Event):
    entity: Subject
    source: Subject | None
    x: int
    y: int


@dataclass(slots=True)
class Spawned(Event):
    """Not for those that an area is made with: see `areaGenerated`."""

    entity: Subject
    x: int
    y: int


@dataclass(slots=True)
class Removed(Event):
    entity: Subject
    x: int
    y: int


@dataclass(slots=True)
class StatusGained(Event):
    entity: Subject
    status: str
    turns: int


@dataclass(slots=True)
class StatusLost(Event):
    entity: Subject
    status: str


@dataclass(slots=True)
class PickedUp(Event):
    entity: Subject
    item: Subject
    count: int
    x: int
    y: int


@dataclass(slots=True)
class Dropped(Event):
    """`entity` dropped it or had no room for it, and is nil after `area:dropItem`."""

    item: Subject
    x: int
    y: int
    entity: Subject | None = None


@dataclass(slots=True)
class Used(Event):
    """An item, or bare hands, did something other than attack. `usedUp` if that cost one of the item."""

    user: Subject
    item: Subject | None
    x: int
    y: int
    used_up: bool


@dataclass(slots=True)
class Equipped(Event):
    entity: Subject
    item: Subject
    slot: str


@dataclass(slots=True)
class Unequipped(Event):
    entity: Subject
    item: Subject
    slot: str


@dataclass(slots=True)
class Selected(Event):
    slot: int


@dataclass(slots=True)
class Opened(Event):
    """The player walked into a container. Front ends show what it holds."""

    tile: Subject
    x: int
    y: int


@dataclass(slots=True)
class TileChanged(Event):
    tile: Subject
    x: int
    y: int


@dataclass(slots=True)
class AreaGenerated(Event):
    area: Subject


@dataclass(slots=True)
class AreaEntered(Event):
    """`dx` and `dy` give the direction in which an edge was crossed, and are 0 otherwise."""

    area: Subject
    dx: int
    dy: int


@dataclass(slots=True)
class Asked(Event):
    text: Text


@dataclass(slots=True)
class Performed(Event):
    """An action is done. `x` and `y` are nil unless it is aimed."""

    entity: Subject
    action: str
    x: int | None
    y: int | None


@dataclass(slots=True)
class Awarded(Event):
    """A badge that the game did not hold is given."""

    badge: str


@dataclass(slots=True)
class SideChanged(Event):
    entity: Subject
    side: str | None


@dataclass(slots=True)
class Said(Event):
    text: Text


@dataclass(slots=True)
class Effect(Event):
    """Something to see or hear that a script asked for. It changes nothing."""

    kind: str
    """`burst`, `flash`, `text`, `sprite`, `shake` or `sound`."""
    x: int | None
    y: int | None
    color: str | None = None
    text: Text | None = None
    sprite: str | None = None
    sound: str | None = None


@dataclass(slots=True)
class Emitted(Event):
    """Sent by `game.emit`. Scripts hear it under its own name."""

    signal: str
    data: object


@dataclass(slots=True)
class Won(Event):
    text: Text | None


@dataclass(slots=True)
class Lost(Event):
    text: Text | None


@dataclass(slots=True)
class Refused(Event):
    """The move changed nothing."""

    text: Text | None
    beep: bool


@dataclass(slots=True)
class HookFailed(Event):
    problem: Problem


@dataclass(slots=True)
class Undone(Event):
    pass


@dataclass(slots=True)
class Restarted(Event):
    pass
