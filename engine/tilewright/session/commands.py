"""The registry of commands: all that a key, a button or a typed word can ask for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from tilewright.mods.text import Text

Target = TypeVar("Target")
Effect = Callable[[], object]


def always(_target: object) -> bool:
    return True


def never(_target: object) -> bool:
    return False


@dataclass(frozen=True)
class Command(Generic[Target]):
    name: str
    """`scope.name`, or a bare name for the commands of a game, which are the ones that players rebind."""
    label: Text
    keys: str
    """The defaults, with spaces between: places, or keys' names, perhaps after `CTRL+` or `SHIFT+`."""
    run: Callable[[Target], object]
    applies: Callable[[Target], bool] = always
    repeats: Callable[[Target], bool | None] = never
    """Whether a held key does it again. With None, it does not know yet, and is asked in the next frame."""
    backwards: Callable[[Target], object] | None = None
    """What it does with Shift."""
    excuse: Callable[[Target], object] | None = None
    """What happens when it is asked for and does not apply."""
    typed: str = ""
    """The word that asks for it in text play, and the name of what may follow that."""
    buttons: str = ""
    """The defaults on a controller, with spaces between."""

    @property
    def scope(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def is_action(self) -> bool:
        """Whether it is a mod's, and so is named as its move is."""
        return ":" in self.name

    def doing(self, effect: Effect, *, repeats: bool = False, keys: str = "") -> "Offer":
        """Lends its keys to something else, as the keys of the slots answer a prompt."""
        lent = Command[None](
            self.name, self.label, keys or self.keys, lambda _: effect(), buttons=self.buttons
        )
        return Offer(replace(lent, repeats=always) if repeats else lent, None)


class Offer(NamedTuple):
    """A command, with what it would act on."""

    command: Command[Any]
    target: Any

    @property
    def applies(self) -> bool:
        return self.command.applies(self.target)

    @property
    def repeats(self) -> bool | None:
        return self.applies and self.command.repeats(self.target)

    def perform(self, is_backwards: bool = False) -> None:
        command = self.command
        run = command.backwards if is_backwards and command.backwards else command.run
        if chosen := run if self.applies else command.excuse:
            chosen(self.target)


REGISTRY: dict[str, Command[Any]] = {}


class Commands(dict[str, Command[Target]]):
    """Those that act on one kind of thing, by their names within their scope. Making it registers them."""

    def __init__(self, scope: str, *commands: Command[Target], buttons: Mapping[str, str] = {}) -> None:
        """`buttons` gives some of them theirs, by name."""
        prefix = f"{scope}." if scope else ""
        for one in commands:
            self[one.name] = replace(one, name=prefix + one.name, buttons=buttons.get(one.name, one.buttons))
        REGISTRY.update({command.name: command for command in self.values()})

    def on(self, target: Target, names: Iterable[str] | None = None) -> list[Offer]:
        return [Offer(self[name], target) for name in (self if names is None else names)]
