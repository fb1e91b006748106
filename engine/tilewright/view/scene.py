"""All that a front end shows of one moment, as plain values.

Names, descriptions and labels are English source text, for the front end to translate.
Those that each scene makes or hashes many of are named tuples, which are twice as quick at both.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tilewright.coordinates import COMPASSES, ONE_SQUARE, Board, Compass, Direction, Size, Square
from tilewright.mods.text import Text
from tilewright.view.scattered import Scattered
from tilewright.world import bodies

_SMALL = 1024


def is_small(area: Board) -> bool:
    """The scene of a larger one reads far squares from the game when asked, so ask before the next move."""
    return area.width * area.height <= _SMALL


@dataclass(frozen=True, slots=True)
class Layer:
    sprite: str
    x: float = 0
    y: float = 0
    """Its offset in sixteenths of a square, right and down, from standing bottom-centre on the square."""


class Look(NamedTuple):
    type: str
    name: str
    description: Text | str
    glyph: str
    color: str
    layers: tuple[Layer, ...]
    """Bottom first. With none, the glyph is drawn."""


@dataclass(frozen=True, slots=True)
class SquareView:
    look: Look
    ground: tuple[Layer, ...]
    """Drawn beneath an overlay tile, whose own layers stand on the square as an entity would."""
    background: str | None
    is_walkable: bool
    is_hazard: bool
    is_visible: bool
    is_link: bool
    is_remembered: bool = False
    """It is out of sight, and the rest is as it was last seen."""
    item: Look | None = None
    """What lay on a remembered square."""

    @property
    def is_known(self) -> bool:
        return self.is_visible or self.is_remembered


@dataclass(frozen=True, slots=True)
class ItemView:
    id: int
    look: Look
    count: int
    slot: str | None
    is_consumable: bool
    facts: tuple[Text, ...]
    """Its numbers in words: damage, range and so on."""


@dataclass(frozen=True, slots=True)
class StatusView:
    look: Look
    turns: int | None
    """None for a trait, which lasts until it is removed."""
    facts: tuple[Text, ...]


class EntityView(NamedTuple):
    id: int
    look: Look
    x: int
    y: int
    hp: int | None
    max_hp: int | None
    is_hostile: bool
    is_ally: bool
    """Whether it is on the player's side, as the player is."""
    statuses: tuple[StatusView, ...]
    facts: tuple[Text, ...]
    attack_sprite: str | None
    death_sprite: str | None
    size: Size = ONE_SQUARE
    """The squares that it fills, across and down, from `x` and `y` in its top left."""
    is_solid: bool = True

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.size[0] and 0 <= y - self.y < self.size[1]

    @property
    def squares(self) -> list[Square]:
        return bodies.squares_of(self)

    def way_to(self, x: int, y: int) -> Direction:
        """The offset of a square from the nearest of its own."""
        return bodies.offset(self, bodies.Spot(x, y))

    def ahead(self, way: Direction) -> list[Square]:
        """The squares that stand for a step: along one side, or at one corner. With no step, its own."""
        moved = bodies.squares_of(bodies.moved(self, *way))
        return [square for square in moved if self.way_to(*square) == way]


@dataclass(frozen=True, slots=True)
class Pile:
    """The stacks on a square, or in its container."""

    x: int
    y: int
    items: tuple[ItemView, ...]
    size: Size = ONE_SQUARE


@dataclass(frozen=True, slots=True)
class Mark:
    """A sign laid on a square, such as where a monster will step or an attack will land."""

    x: int
    y: int
    sprite: str | None
    glyph: str
    color: str
    is_danger: bool
    size: Size = ONE_SQUARE


class HudEntry(NamedTuple):
    kind: str
    """`bar`, `counter`, `objective` or `text`."""
    label: Text
    value: int | None = None
    max: int | None = None
    done: bool = False
    sprite: str | None = None
    color: str | None = None
    place: tuple[str, int, int] | None = None
    """Where an objective lies: a grid's name, and an area's x and y in it."""


@dataclass(frozen=True, slots=True)
class RowView:
    text: Text
    detail: Text | None
    sprite: str | None
    is_enabled: bool


@dataclass(frozen=True, slots=True)
class PromptView:
    text: Text
    rows: tuple[RowView, ...]
    can_cancel: bool


class ActionView(NamedTuple):
    look: Look
    """Its `type` is the action's full name."""
    is_free: bool
    cooldown: int
    turns_to_wait: int
    obstacle: Text | None
    """Why it cannot be done now."""
    targets: tuple[Square, ...] | None
    """None unless it is aimed."""

    @property
    def facts(self) -> list[Text]:
        cooldown = Text.of("Cooldown {n}", n=self.cooldown)
        return [Text("Takes no turn")] * self.is_free + [cooldown] * bool(self.cooldown)


@dataclass(frozen=True, slots=True)
class SlotView:
    name: str
    description: str
    sprite: str | None


@dataclass(frozen=True, slots=True)
class ThemeView:
    color: str
    safe_color: str
    """For the colour-blind palette."""
    sign: str


@dataclass(frozen=True, slots=True)
class AreaView:
    id: int
    name: str
    description: str
    grid: str
    x: int
    y: int
    width: int
    height: int
    difficulty: int
    theme: ThemeView
    is_generated_world: bool
    """Whether the scenario has a grid, so that difficulty and the map are worth showing."""
    square_pixels: int


@dataclass(frozen=True, slots=True)
class MapArea:
    """A visited area, for the map."""

    area: AreaView
    colors: tuple[str, ...]
    """A colour for each square, row after row."""
    links: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    title: str
    turn: int
    status: str
    ending: Text | None
    area: AreaView
    squares: Sequence[Sequence[SquareView]]
    """Indexed `[y][x]`."""
    has_vision: bool
    shows: Callable[[int, int], bool] = field(compare=False, repr=False)
    """Whether an x and y is on the board and in sight."""
    player: EntityView
    entities: Scattered[EntityView]
    """Those in sight, without the player, in drawing order: what is not solid comes first."""
    piles: Scattered[Pile]
    containers: tuple[Pile, ...]
    """Those that the player can take from now."""
    marks: Scattered[Mark]
    targets: tuple[Square, ...]
    inventory: tuple[ItemView | None, ...]
    merges: frozenset[tuple[int, int]]
    """The slot numbers N and M for which `merge:N:M` would do something."""
    selected: int
    """From 1."""
    equipment: dict[str, ItemView | None]
    """Empty where the player can wear nothing."""
    slots: dict[str, SlotView]
    """With the keys of `equipment`."""
    actions: tuple[ActionView, ...]
    """All that the player has, whether or not they can be done now."""
    can_use_items: bool
    """False where the inventory is only to be seen."""
    hud: tuple[HudEntry, ...]
    summary: tuple[HudEntry, ...]
    """Empty until the game is over."""
    prompt: PromptView | None
    log: tuple[Text, ...]
    steps: dict[str, Direction]
    """The scenario's four or eight steps, by move."""
    music: str | None

    @property
    def compass(self) -> Compass:
        return COMPASSES[len(self.steps)]

    def entities_on(self, x: int, y: int) -> list[EntityView]:
        """Topmost first, with the player."""
        here = [one for one in (*self.entities.at(x, y), self.player) if one.covers(x, y)]
        return sorted(here, key=lambda one: one.is_solid)[::-1]
