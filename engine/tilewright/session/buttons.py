"""Which button of a controller asks for which command. As a key's name, a button's begins with `PAD_`."""

from typing import Any, Literal

from tilewright.coordinates import ALL_STEPS
from tilewright.profile.settings import BUTTONS, DIRECTIONS, Settings
from tilewright.session.commands import Command

Family = Literal["xbox", "playstation"]
PAD = "PAD_"
WAYS = {name: ALL_STEPS[name.lower().replace("_", "-")] for name in DIRECTIONS}
"""The d-pad and the left stick are one control."""

# The window's font draws these private characters as buttons, so they can stand in any line of text.
D_PAD, RIGHT_STICK, POINTER = "\ue020", "\ue021", "\ue022"
_FIRST = {"xbox": 0xE000, "playstation": 0xE010}


def glyph(key: str, family: Family) -> str:
    name = key.removeprefix(PAD)
    return chr(_FIRST[family] + BUTTONS.index(name) if name in BUTTONS else 0xE030 + DIRECTIONS.index(name))


def is_glyph(text: str) -> bool:
    return len(text) == 1 and "\ue000" <= text < "\ue040"


class Buttons:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def of(self, command: Command[Any]) -> list[str]:
        chosen = self._settings.buttons
        if command.name in chosen:
            return [PAD + name for name in chosen[command.name]]
        taken = set() if command.scope else {name for names in chosen.values() for name in names}
        return [PAD + name for name in command.buttons.split() if name not in taken]

    def bind(self, command: Command[Any], index: int, key: str) -> None:
        """Make it the command's first or second button, taking it from whichever command had it."""
        button, own = key.removeprefix(PAD), [one.removeprefix(PAD) for one in self.of(command)]
        own[index : index + 1] = [button]
        others = {name: [one for one in had if one != button] for name, had in self._settings.buttons.items()}
        self._settings.buttons = {**others, command.name: list(dict.fromkeys(own))}
