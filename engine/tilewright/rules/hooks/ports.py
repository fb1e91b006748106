"""What the rules need from scripts and from the maker of areas, without importing either."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from tilewright.errors import Error, Problem
from tilewright.mods.text import Text
from tilewright.world.area import Area, Place

if TYPE_CHECKING:
    from tilewright.rules.play import Play

_THING = ("onTimer", "onChoice", "getDescription")
_TARGET = ("onInteraction", "isInteractable", "onBump", "getSprite", "getGlyph", "getMarks")
_GAME = (
    *("onStart", "onTurnEnd", "onAreaEntered", "onEvent", "onEdge", "onGoalsMet", "onTimer", "onChoice"),
    *("getHud", "getSummary", "getMarks", "getScore", "getEstimate", "getDamage"),
)
HOOKS: dict[str, tuple[str, ...]] = {
    "tile": (
        *_THING,
        *_TARGET,
        "onWalkedOn",
        "onWalkedOff",
        "isWalkable",
        "isOpaque",
        "getAreaLink",
        "getContainer",
    ),
    "entity": (*_THING, *_TARGET, "onTurn", "onDamaged", "onDeath", "onHit", "onStrike"),
    "item": (*_THING, "onUse", "onHit", "getTargets", "getDamage"),
    "status": ("onGained", "onTick", "onLost", "onHit", "onDamaged", "onDeath", "getDamage"),
    "action": ("isAvailable", "getExcuse", "getDescription", "getTargets", "onPerform", "onChoice"),
    "behaviour": ("onAct", "onStrike"),
    "area": ("onGenerate", "onTimer", "onChoice"),
    "biome": ("onGenerate",),
    "grid": ("onGenerate",),
    "scenario": _GAME,
    "mod": (*_GAME, "onMigrate"),
}
"""The hooks that a script may have, by what it is attached to."""


@dataclass(frozen=True, slots=True, eq=False)
class Hook:
    name: str
    mod: str
    file: str
    line: int
    function: Any
    only_events: frozenset[str] | None = None
    """For `onEvent`: the names that it hears, or None for all."""

    @property
    def key(self) -> str:
        """What `skip-hook` remembers."""
        return f"{self.mod}:{self.file}:{self.name}"


class HookError(Error):
    """A hook raised or ran out of budget, so the turn must be undone."""

    def __init__(self, hook: Hook, problem: Problem) -> None:
        super().__init__(str(problem))
        self.hook = hook
        self.problem = problem


class RuleError(Error):
    """A script asked for something that the rules do not allow. It is reported at the script's line."""


class Refusal(Exception):
    """Abandons a move: it changes nothing and costs no turn."""

    def __init__(self, text: Text | str | None = None, *, beep: bool = False, said_since: int = 0) -> None:
        self.text = Text(text) if isinstance(text, str) else text
        self.beep = beep
        self.said_since = said_since
        """What was said from this event on still reaches the log."""


class Scripts(Hashable, Protocol):
    def hooks_in(self, script: str) -> Mapping[str, Hook]:
        """The hooks of the file `mod:path`."""

    def call(self, play: "Play", hook: Hook, arguments: tuple[object, ...]) -> Any:
        """Run a hook, or raise HookError. While `play.hooks.asking` is set, it may change nothing.

        Things become handles; dicts, lists and tuples become tables; a Text becomes a string. The answer of
        an `on...` or `is...` hook comes back as None or a bool. That of a `get...` hook comes back whole:
        handles as things, tables as lists (keys 1 to n, or none) or dicts.
        """

    def watch(self, ask: Callable[[], Any]) -> tuple[Any, Any]:
        """The answer to a lone question, and all that it read: None if that does not settle the answer."""

    def reads_alike(self, play: "Play", reads: Any) -> bool:
        """Whether those reads give what they gave then, so that the answer would be the same too."""

    def settle(self, play: "Play") -> list[Problem]:
        """End the budget that the first `call` began. Returns the warnings that the scripts earned."""


class AreaMaker(Protocol):
    def first_area(self, play: "Play", type: str) -> tuple[Area, int, int]:
        """Make the start from an `[area.*]`, and say where the player stands. There is no player yet."""

    def finish(self, play: "Play", area: Area) -> None:
        """Run a new area's hooks. After `first_area` or `rebuild`, call it once the player is there."""

    def area_at(self, play: "Play", place: Place, parent: Area) -> Area | None:
        """The area at a place, made if need be, or None where the grid has none."""

    def rebuild(self, play: "Play", area: Area, type: str) -> tuple[Area, int, int]:
        """Put a fresh drawn area in the place of one, unfinished, and say where the player stands."""

    def place_of(self, play: "Play", type: str) -> Place:
        """Where the one copy of a drawn area is, or will be."""

    def placed(self, play: "Play", type: str) -> Place | None:
        """As `place_of`, but None for an area that no grid places."""
