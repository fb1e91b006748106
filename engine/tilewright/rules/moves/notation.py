"""The text of moves."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from tilewright.coordinates import ALL_STEPS
from tilewright.errors import UsageError
from tilewright.mods.schema.things import CORE_SLOTS, slot_name
from tilewright.mods.text import Text, advised

_LETTERS = {"w": "up", "s": "down", "a": "left", "d": "right"}
_PLAIN = (*ALL_STEPS, "wait", "use", "drop", "cancel", "undo", "restart", "skip-hook")
_NUMBER = r"(-?[0-9]{1,9})"
_FORMS = {
    "select:N": re.compile(f"select:{_NUMBER}"),
    "choose:N": re.compile(f"choose:{_NUMBER}"),
    "swap:N:M": re.compile(f"swap:{_NUMBER}:{_NUMBER}"),
    "merge:N:M": re.compile(f"merge:{_NUMBER}:{_NUMBER}"),
    "use@X,Y": re.compile(f"use@{_NUMBER},{_NUMBER}"),
    "take:N@X,Y": re.compile(f"take:{_NUMBER}@{_NUMBER},{_NUMBER}"),
}
_UNEQUIPS = tuple(f"unequip:{slot}" for slot in CORE_SLOTS)
# Names keep their letter case, in which alone two mods may differ.
_DO = re.compile(rf"(?i:do):([\w-]+:[\w-]+)(?:@{_NUMBER},{_NUMBER})?")
_UNEQUIP = re.compile(r"(?i:unequip):([\w-]+:\S+)")
_NAMING = ("do:MOD:ACTION", "do:MOD:ACTION@X,Y", "unequip:MOD:SLOT")
SPELLINGS = (*_PLAIN, *_UNEQUIPS, *_FORMS, *_NAMING)
_WORD = re.compile(r"[^\s,@]*@-?[0-9]+,\s?-?[0-9]+(?![^\s,])|[^\s,]+")


@dataclass(frozen=True, slots=True)
class Move:
    text: str
    """Its one standard spelling."""
    verb: str
    numbers: tuple[int, ...] = ()
    name: str = ""
    """Of a slot or an action."""


def action_move(action: str, square: tuple[int, ...] = ()) -> str:
    return f"do:{action}@{square[0]},{square[1]}" if square else f"do:{action}"


def meant(name: str, among: Collection[str]) -> str | None:
    """A slot's or an action's, in whatever letter case it was typed."""
    return name if name in among else min((one for one in among if one.lower() == name.lower()), default=None)


@lru_cache(maxsize=1024)
def parse_move(word: str) -> Move:
    written = re.sub(r",\s", ",", word.strip())
    text = _LETTERS.get(written.lower(), written.lower())
    if text in ALL_STEPS:
        return Move(text, "step", ALL_STEPS[text])
    if text in _PLAIN:
        return Move(text, text)
    if text in _UNEQUIPS:
        return Move(text, "unequip", name=text.partition(":")[2])
    for form, pattern in _FORMS.items():
        if found := pattern.fullmatch(text):
            return Move(text, re.split("[:@]", form)[0], tuple(map(int, found.groups())))
    if found := _DO.fullmatch(written):
        mod, _, action = found[1].partition(":")
        name, square = f"{mod}:{action.lower()}", tuple(int(each) for each in found.groups()[1:] if each)
        return Move(action_move(name, square), "do", square, name)
    if found := _UNEQUIP.fullmatch(written):
        return Move(f"unequip:{slot_name(found[1])}", "unequip", name=slot_name(found[1]))
    same_verb = [
        form for form in (*_FORMS, _NAMING[0]) if form[:4] == text[:4] or form[:3] == text[:3] == "do:"
    ]
    fault = Text.of("Unknown move {word}.", word=repr(word))
    if same_verb:
        raise UsageError(Text.joined((fault, Text.of("Write it as {form}.", form=same_verb[0])), " "))
    raise UsageError(
        advised(fault, text, SPELLINGS, Text.of("The moves are: {all}", all=" ".join(SPELLINGS)))
    )


def split_moves(text: str) -> list[str]:
    """Each move of a list, in its standard spelling. All are checked before any is made."""
    return [parse_move(word).text for word in _WORD.findall(text)]
