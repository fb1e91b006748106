"""Which key asks for which command. A key's name is pyglet's, or `#N` for one that has none."""

import re
from collections.abc import Iterable, Sequence
from string import punctuation
from typing import Any, NamedTuple

from tilewright.mods.text import Text
from tilewright.profile.settings import Settings
from tilewright.session.commands import Command, Offer

_PUNCTUATION = """EXCLAMATION DOUBLEQUOTE POUND DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT
ASTERISK PLUS COMMA MINUS PERIOD SLASH COLON SEMICOLON LESS EQUAL GREATER QUESTION AT BRACKETLEFT BACKSLASH
BRACKETRIGHT ASCIICIRCUM UNDERSCORE GRAVE BRACELEFT BAR BRACERIGHT ASCIITILDE"""
_NAMES = dict(zip(punctuation, _PUNCTUATION.split(), strict=True))
ARROW_KEYS = ("UP", "DOWN", "LEFT", "RIGHT")
_UNLOCKED = "END DOWN PAGE_DOWN LEFT BEGIN RIGHT HOME UP PAGE_UP"
_KEYPAD = {f"NUM_{name}": f"NUM_{digit}" for digit, name in enumerate(_UNLOCKED.split(), 1)}
"""A key of the keypad is one key, whatever Num Lock makes of it."""
_KEYPAD |= {"NUM_NEXT": "NUM_3", "NUM_PRIOR": "NUM_9", "CLEAR": "NUM_5"}
_LABELS = {
    **{"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→", "ESCAPE": "Esc", "NUM_ENTER": "Enter"},
    **{"PAGEUP": "PgUp", "PAGEDOWN": "PgDn"},
    **{f"SHIFT+{name}": f"Shift+{sign}" for name, sign in zip(ARROW_KEYS, "↑↓←→", strict=True)},
    **{name: character for character, name in _NAMES.items()},
}
_TYPES_NOTHING = re.compile(
    r"UP|DOWN|LEFT|RIGHT|(NUM_)?ENTER|TAB|ESCAPE|BACKSPACE|DELETE|HOME|END|PAGE.+|F\d+"
)


def _usual(name: str) -> str:
    return _KEYPAD.get(name.upper(), name.upper())


def key_name(written: str) -> str:
    """Of a key as a mod writes it: by what it types, or by its name."""
    return _NAMES.get(written, _usual(written)) if written.isascii() else f"#{ord(written.lower()[0])}"


class Key(NamedTuple):
    name: str
    has_shift: bool = False
    has_control: bool = False
    """Or Cmd."""

    @property
    def is_unnamed(self) -> bool:
        return self.name.startswith("#")

    @property
    def as_bound(self) -> str:
        """With any key but an arrow, Shift only changes what is typed."""
        return "SHIFT+" * (self.has_shift and self.name in ARROW_KEYS) + self.name

    @property
    def types_text(self) -> bool:
        return not (self.has_control or _TYPES_NOTHING.fullmatch(self.name))


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def keys_of(self, command: Command[Any]) -> list[str]:
        chosen = self._settings.keys
        if command.name in chosen:
            return [_usual(name) for name in chosen[command.name]]
        taken = {_usual(key) for name in self._rivals_of(command) for key in chosen[name]}
        return [key for key in command.keys.split() if key not in taken]

    def _rivals_of(self, command: Command[Any]) -> list[str]:
        """The rebound commands that cannot share a key with it."""
        return [name for name in self._settings.keys if name.rpartition(".")[0] == command.scope]

    def find(self, key: Key, offers: Iterable[Offer]) -> Offer | None:
        """The first that has this key, and applies if any does. Shift counts only where one asks for it."""
        control, offered = "CTRL+" * key.has_control, list(offers)
        bare = _KEYPAD.get(key.name, key.name)
        for name in (*[f"{control}SHIFT+{bare}"] * key.has_shift, control + bare):
            if found := [offer for offer in offered if name in self.keys_of(offer.command)]:
                return next((offer for offer in found if offer.applies), found[0])
        return None

    def key_for(self, character: str) -> Key:
        """For a terminal, which tells what was typed and not which key typed it."""
        for name, label in self._settings.key_labels.items():
            if label.casefold() == character.casefold():
                return Key(name, character.isupper())
        if character.isascii():
            return Key({" ": "SPACE", **_NAMES}.get(character, character.upper()), character.isupper())
        return Key(f"#{ord(character.lower()[0])}", character.isupper())

    def key_label(self, key: str) -> str:
        if Key(key).is_unnamed:
            return self._settings.key_labels.get(key, f"Key {key[1:]}")
        return _LABELS.get(key) or key.replace("_", " ").title()

    def label(self, command: Command[Any]) -> str:
        """Of its first key."""
        return "".join(map(self.key_label, self.keys_of(command)[:1]))

    def label_among(self, command: Command[Any], offers: Sequence[Offer]) -> str:
        """Of its first key that no other of these has taken."""
        for key in self.keys_of(command):
            if (found := self.find(Key(key), offers)) and found.command.name == command.name:
                return self.key_label(key)
        return ""

    def legend(self, commands: Iterable[Command[Any]]) -> dict[Text, list[str]]:
        """The keys of each, for a help page. Commands with one label share a line.

        Where there is a choice, it leaves out the keypad's usual keys, and later ones that need a modifier.
        """
        lines: dict[Text, dict[str, None]] = {}
        for command in commands:
            keys = self.keys_of(command)
            keys = [key for key in keys if key not in _KEYPAD.values() or key not in command.keys] or keys
            plain = [*keys[:1], *(key for key in keys[1:] if not key.startswith(("CTRL+", "SHIFT+")))]
            lines.setdefault(command.label, {}).update(dict.fromkeys(map(self.key_label, plain)))
        return {label: list(keys) for label, keys in lines.items()}

    def bind(self, command: Command[Any], place: int, key: str) -> None:
        """Make `key` the command's first, second or third, taking it from whichever command had it."""
        key, keys, chosen = _usual(key), self.keys_of(command), self._settings.keys
        keys[place : place + 1] = [key]
        rivals = {
            name: [one for one in chosen[name] if _usual(one) != key] for name in self._rivals_of(command)
        }
        self._settings.keys = {**chosen, **rivals, command.name: list(dict.fromkeys(keys))}
