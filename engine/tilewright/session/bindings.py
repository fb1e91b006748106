"""Which key asks for which command. A key's name is pyglet's, `#N` for one that has none, or a place."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tilewright.mods.text import Text
from tilewright.mods.translator import UNTRANSLATED
from tilewright.profile.settings import Settings
from tilewright.session.buttons import PAD, Buttons, Family, glyph
from tilewright.session.commands import REGISTRY, Command, Offer
from tilewright.session.key_names import in_language
from tilewright.session.layouts import PLACES, SIGN_NAMES, US, Layout, name_of

ARROW_KEYS = ("UP", "DOWN", "LEFT", "RIGHT")
_UNLOCKED = "END DOWN PAGE_DOWN LEFT BEGIN RIGHT HOME UP PAGE_UP"
_KEYPAD = {f"NUM_{name}": f"NUM_{digit}" for digit, name in enumerate(_UNLOCKED.split(), 1)}
"""A key of the keypad is one key, whatever Num Lock makes of it."""
_KEYPAD |= {"NUM_NEXT": "NUM_3", "NUM_PRIOR": "NUM_9", "CLEAR": "NUM_5"}
_LABELS = {
    **{"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→", "ESCAPE": "Esc", "NUM_ENTER": "Enter"},
    **{"PAGEUP": "PgUp", "PAGEDOWN": "PgDn"},
    **{f"SHIFT+{name}": f"Shift+{sign}" for name, sign in zip(ARROW_KEYS, "↑↓←→", strict=True)},
    **{name: character for character, name in SIGN_NAMES.items()},
}
_TYPES_NOTHING = re.compile(
    r"UP|DOWN|LEFT|RIGHT|(NUM_)?ENTER|TAB|ESCAPE|BACKSPACE|DELETE|HOME|END|PAGE.+|F\d+"
)
_VITAL = {f"menu.{name}" for name in ("confirm", "back", "up", "down", "left", "right")}
"""Each has one button, which no rebinding of the game's commands may take from a menu."""
_RUSSIAN = dict(zip("йцукенгшщзхъфывапролджэё\\ячсмитьбю", PLACES[12:], strict=False))
"""A terminal does not tell where a key is, but these letters do."""


def _usual(name: str) -> str:
    return _KEYPAD.get(name.upper(), name.upper())


def key_name(written: str) -> str:
    """Of a key as a mod writes it: by what it types, or by its name."""
    return name_of(written) if len(written) == 1 else _usual(written)


class Key(NamedTuple):
    name: str
    has_shift: bool = False
    has_control: bool = False
    """Or Cmd."""
    place: str = ""
    """Empty where the front end cannot tell, and for keys that are the same on every layout."""

    @property
    def is_unnamed(self) -> bool:
        return self.name.startswith("#")

    @property
    def is_button(self) -> bool:
        return self.name.startswith(PAD)

    @property
    def as_bound(self) -> str:
        """With any key but an arrow, Shift only changes what is typed."""
        return "SHIFT+" * (self.has_shift and self.name in ARROW_KEYS) + self.name

    @property
    def types_text(self) -> bool:
        return not (self.has_control or self.is_button or _TYPES_NOTHING.fullmatch(self.name))


def _best(found: list[Offer]) -> Offer | None:
    return next((offer for offer in found if offer.applies), found[0] if found else None)


def _goes_by_place(command: Command[Any]) -> bool:
    return "@" in command.keys


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.layout: Layout = US
        self.translate = UNTRANSLATED
        self.buttons = Buttons(settings)
        self.pad: Family | None = None
        """The kind of controller, if that is what was last used. Labels and legends then show its buttons."""
        self._basis: object = None
        self._known: dict[tuple[str, str], dict[str, str]] = {}
        self._held: set[str] = set()

    def _code(self, key: str) -> str:
        if self.layout is US and key in PLACES and (label := self._settings.key_labels.get(key)):
            key = name_of(label)
        return self.layout.code(key)

    def keys_of(self, command: Command[Any]) -> list[str]:
        return list(self._keys(command).values())

    def _keys(self, command: Command[Any]) -> dict[str, str]:
        """By their codes. Kept, since every press and every label asks for those of all commands."""
        settings = self._settings
        if self._basis != (settings.keys, settings.key_labels, self.layout):
            self._basis, self._known = (dict(settings.keys), dict(settings.key_labels), self.layout), {}
            placed = filter(_goes_by_place, REGISTRY.values())
            keys = (key for one in placed for key in settings.keys.get(one.name, one.keys.split()))
            self._held = {self._code(_usual(key)) for key in keys}.intersection(PLACES)
        if (command.name, command.keys) not in self._known:
            self._known[command.name, command.keys] = self._work_out(command)
        return self._known[command.name, command.keys]

    def _work_out(self, command: Command[Any]) -> dict[str, str]:
        chosen = self._settings.keys
        if command.name in chosen:
            return {self._code(key): key for key in map(_usual, chosen[command.name])}
        taken = {self._code(_usual(key)) for name in self._rivals_of(command) for key in chosen[name]}
        held = () if command.scope else self._held
        keys = (key if key in PLACES else self.layout.fitted(key, held) for key in command.keys.split())
        return {code: key for key in keys if (code := self._code(key)) not in taken}

    def _rivals_of(self, command: Command[Any]) -> list[str]:
        """The rebound commands that cannot share a key with it."""
        return [name for name in self._settings.keys if name.rpartition(".")[0] == command.scope]

    def find(self, key: Key, offers: Iterable[Offer]) -> Offer | None:
        """The first that has this key, and applies if any does. Shift counts only where one asks for it."""
        control, offered = "CTRL+" * key.has_control, list(offers)
        if key.is_button:
            found = [offer for offer in offered if key.name in self.buttons.of(offer.command)]
            if any(offer.command.name in _VITAL for offer in found):
                found = [offer for offer in found if offer.command.scope]
            return _best(found)
        name = _KEYPAD.get(key.name, key.name)
        # A saved name that the layout has no place for, such as a sign typed with AltGr, is still that key.
        spellings = [name] * (self._code(name) == name) + [key.place or self._code(name)]
        if not key.place and name in SIGN_NAMES.values():
            spellings.append(self._code(self.layout.fitted(name, ())))
        for spelling in dict.fromkeys(spellings):
            for code in (*[f"{control}SHIFT+{spelling}"] * key.has_shift, control + spelling):
                if found := [offer for offer in offered if code in self._keys(offer.command)]:
                    return _best(found)
        return None

    def key_for(self, character: str) -> Key:
        """For a terminal, which tells what was typed and not which key typed it."""
        for name, label in self._settings.key_labels.items():
            if label.casefold() == character.casefold():
                return Key(name, character.isupper())
        name = "SPACE" if character == " " else name_of(character)
        return Key(name, character.isupper(), place=_RUSSIAN.get(character.lower(), ""))

    def _in_hand(self, command: Command[Any]) -> list[str]:
        return self.buttons.of(command) if self.pad else self.keys_of(command)

    def key_label(self, key: str) -> str:
        if Key(key).is_button:
            return glyph(key, self.pad or "xbox")
        return in_language(self._in_english(key), self.translate)

    def _in_english(self, key: str) -> str:
        if not key.startswith(("SHIFT+", "CTRL+")) and (printed := self.layout.label(self._code(key))):
            return printed
        if Key(key).is_unnamed:
            return self._settings.key_labels.get(key, f"Key {key[1:]}")
        return _LABELS.get(name := key.removeprefix("@")) or name.replace("_", " ").title()

    def label(self, command: Command[Any]) -> str:
        """Of its first key."""
        return "".join(map(self.key_label, self._in_hand(command)[:1]))

    def label_among(self, command: Command[Any], offers: Sequence[Offer]) -> str:
        """Of its first key that no other of these has taken."""
        for key in self._in_hand(command):
            if (found := self.find(Key(key), offers)) and found.command.name == command.name:
                return self.key_label(key)
        return ""

    def legend(self, commands: Iterable[Command[Any]]) -> dict[Text, list[str]]:
        """The keys of each, for a help page. Commands with one label share a line.

        Where there is a choice, it leaves out the keypad's usual keys, and later ones that need a modifier.
        """
        lines: dict[Text, dict[str, None]] = {}
        for command in commands:
            keys = self._in_hand(command)
            keys = [key for key in keys if key not in _KEYPAD.values() or key not in command.keys] or keys
            plain = [*keys[:1], *(key for key in keys[1:] if not key.startswith(("CTRL+", "SHIFT+")))]
            lines.setdefault(command.label, {}).update(dict.fromkeys(map(self.key_label, plain)))
        return {label: list(keys) for label, keys in lines.items()}

    def bind(self, command: Command[Any], index: int, pressed: Key) -> None:
        """Make it the command's first, second or third key, taking it from whichever command had it."""
        settings, key = self._settings, _usual(pressed.as_bound)
        if pressed.place in PLACES and (
            _goes_by_place(command) or self.layout.code(key) == key or pressed.is_unnamed
        ):
            key, printed = pressed.place, self.layout.label(pressed.place)
            labels = {name: label for name, label in settings.key_labels.items() if name != key}
            # For the terminal, which has only letters to go by.
            is_moved = printed.isascii() and printed not in ("", US.label(key))
            settings.key_labels = labels | ({key: printed} if is_moved else {})
        code, keys, chosen = self._code(key), self.keys_of(command), settings.keys
        keys[index : index + 1] = [key]
        rivals = {
            name: [one for one in chosen[name] if self._code(_usual(one)) != code]
            for name in self._rivals_of(command)
        }
        settings.keys = {
            **chosen,
            **rivals,
            command.name: list({self._code(one): one for one in keys}.values()),
        }
