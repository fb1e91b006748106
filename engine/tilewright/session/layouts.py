"""What is printed on each key of the keyboard in use. A place is `@` and the name that it has on a US one."""

from collections.abc import Collection, Mapping
from string import ascii_uppercase, punctuation
from typing import NamedTuple

_PUNCTUATION = """EXCLAMATION DOUBLEQUOTE POUND DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT
ASTERISK PLUS COMMA MINUS PERIOD SLASH COLON SEMICOLON LESS EQUAL GREATER QUESTION AT BRACKETLEFT BACKSLASH
BRACKETRIGHT ASCIICIRCUM UNDERSCORE GRAVE BRACELEFT BAR BRACERIGHT ASCIITILDE"""
SIGN_NAMES = dict(zip(punctuation, _PUNCTUATION.split(), strict=True))
_LETTERS = frozenset(ascii_uppercase)
_US_PLAIN = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./"
_US_SHIFTED = '!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"~|ZXCVBNM<>?'


def name_of(character: str) -> str:
    return (
        SIGN_NAMES.get(character, character.upper())
        if character.isascii()
        else f"#{ord(character.lower()[0])}"
    )


PLACES = tuple(f"@{name_of(character)}" for character in _US_PLAIN)
"""The keys that layouts differ in, in the order of their scan codes."""


class Cap(NamedTuple):
    plain: str
    shifted: str = ""
    name: str = ""
    """What the window calls the key, which is what a player's settings may hold."""

    @property
    def label(self) -> str:
        """A French keyboard's digits need Shift, but are what its keys are known by."""
        capital = self.shifted if self.shifted.isdecimal() or self.shifted.isupper() else self.plain.upper()
        return capital if len(capital) == 1 and (self.plain.isalpha() or capital.isdecimal()) else self.plain


class Layout:
    def __init__(self, caps: Mapping[str, Cap]) -> None:
        self.caps = dict(caps)
        self._codes: dict[str, str] = {}
        # Last come the surest, which overwrite the others.
        for place, cap in caps.items():
            if cap.shifted and not cap.shifted.isalpha():
                self._codes[name_of(cap.shifted)] = f"SHIFT+{place}"
        self._codes |= {name_of(cap.plain): place for place, cap in caps.items() if cap.plain}
        self._is_latin = len(_LETTERS & self._codes.keys()) > len(_LETTERS) // 2
        self._codes |= {cap.name: place for place, cap in caps.items() if cap.name}

    def code(self, key: str) -> str:
        """One spelling for all the names of a key: its place if it has one, with any modifiers."""
        modifiers, plus, name = key.rpartition("+")
        return (
            modifiers
            + plus
            + self._codes.get(name, f"@{name}" if len(name) == 1 and name.isalnum() else name)
        )

    def fitted(self, default: str, held: Collection[str]) -> str:
        """A default key as this layout can offer it. `held` are the places that go by place.

        Where one of those has the key's letter, it takes the letter that they have freed: on a French
        keyboard Z is in W's place, so Z's command has W.
        """
        if cap := self.caps.get(f"@{default}"):
            is_missing = default not in self._codes and name_of(cap.plain) not in _LETTERS
            if is_missing or default.isdecimal() or not self._is_latin:
                return f"@{default}"
        key = default
        for _ in held:
            if (place := self.code(key)) not in held:
                return key
            key = place[1:]
        return default if self.code(key) in held else key

    def label(self, code: str) -> str:
        """Empty for a key that has no place."""
        cap = self.caps.get(code.removeprefix("SHIFT+"), Cap(""))
        return cap.shifted if code.startswith("SHIFT+") else cap.label


US = Layout(dict(zip(PLACES, map(Cap, _US_PLAIN, _US_SHIFTED), strict=True)))
"""Also stands in where the layout cannot be known, as in a terminal."""
