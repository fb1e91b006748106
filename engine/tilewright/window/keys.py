"""The actions that keys can be bound to. A key's name is pyglet's, or `#N` for one that has none."""

from tilewright.mods.text import Text
from tilewright.profile.settings import Settings

_SLOT_KEYS = (*"1234567890", "MINUS", "EQUAL")
ACTIONS: dict[str, tuple[Text, tuple[str, ...]]] = {
    "up": (Text("Up"), ("UP", "W")),
    "down": (Text("Down"), ("DOWN", "S")),
    "left": (Text("Left"), ("LEFT", "A")),
    "right": (Text("Right"), ("RIGHT", "D")),
    "wait": (Text("Wait"), ("SPACE", "PERIOD")),
    "undo": (Text("Undo"), ("Z", "BACKSPACE")),
    "restart": (Text("Restart"), ("R",)),
    "hint": (Text("Hint"), ("H",)),
    "fire": (Text("Use on the target"), ("F", "ENTER")),
    "target": (Text("Next target"), ("TAB",)),
    "use": (Text("Use or equip"), ("E",)),
    "drop": (Text("Drop"), ("G",)),
    "pack": (Text("Arrange the pack"), ("I",)),
    "look": (Text("Look around"), ("X",)),
    "map": (Text("Map"), ("M",)),
    "journal": (Text("Journal"), ("J",)),
    "log": (Text("Messages"), ("L",)),
    "help": (Text("Help"), ("F1", "SLASH")),
    "quick_save": (Text("Quick save"), ("F5",)),
    "quick_load": (Text("Quick load"), ("F9",)),
    "fullscreen": (Text("Fullscreen"), ("F11",)),
    "previous_slot": (Text("Previous slot"), ("BRACKETLEFT",)),
    "next_slot": (Text("Next slot"), ("BRACKETRIGHT",)),
    **{f"slot_{n}": (Text.of("Slot {number}", number=n), (key,)) for n, key in enumerate(_SLOT_KEYS, 1)},
}
_LABELS = {
    **{"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→", "ESCAPE": "Esc"},
    **{"MINUS": "-", "EQUAL": "=", "PERIOD": ".", "COMMA": ",", "SLASH": "/", "SEMICOLON": ";"},
    **{"BRACKETLEFT": "[", "BRACKETRIGHT": "]", "APOSTROPHE": "'", "AMPERSAND": "&", "GRAVE": "`"},
}


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def keys_of(self, action: str) -> list[str]:
        chosen = self._settings.keys
        if action in chosen:
            return [name.upper() for name in chosen[action]]
        taken = {name.upper() for names in chosen.values() for name in names}
        return [name for name in ACTIONS[action][1] if name not in taken]

    def action_of(self, key: str) -> str | None:
        return next((action for action in ACTIONS if key in self.keys_of(action)), None)

    def key_label(self, key: str) -> str:
        if key.startswith("#"):
            return self._settings.key_labels.get(key, f"Key {key[1:]}")
        return _LABELS.get(key) or key.replace("_", " ").title()

    def label(self, action: str) -> str:
        """Of its first key."""
        return "".join(map(self.key_label, self.keys_of(action)[:1]))

    def bind(self, action: str, place: int, key: str) -> None:
        """Make `key` the action's first or second, taking it from whichever action had it."""
        keys = self.keys_of(action)
        keys[place : place + 1] = [key]
        others = {
            each: [one for one in names if one.upper() != key] for each, names in self._settings.keys.items()
        }
        self._settings.keys = {**others, action: list(dict.fromkeys(keys))}
