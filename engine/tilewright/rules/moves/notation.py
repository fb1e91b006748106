"""The text of moves."""

import re
from functools import lru_cache
from typing import NamedTuple

from tilewright.coordinates import STEPS as STEPS
from tilewright.errors import UsageError, suggestion
from tilewright.mods.schema.things import EQUIPMENT_SLOTS

_LETTERS = {"w": "up", "s": "down", "a": "left", "d": "right"}
_PLAIN = (*STEPS, "wait", "use", "drop", "undo", "restart", "skip-hook")
_NUMBER = r"(-?[0-9]{1,9})"
_FORMS = {
    "select:N": re.compile(f"select:{_NUMBER}"),
    "choose:N": re.compile(f"choose:{_NUMBER}"),
    "swap:N:M": re.compile(f"swap:{_NUMBER}:{_NUMBER}"),
    "merge:N:M": re.compile(f"merge:{_NUMBER}:{_NUMBER}"),
    "use@X,Y": re.compile(f"use@{_NUMBER},{_NUMBER}"),
    "take:N@X,Y": re.compile(f"take:{_NUMBER}@{_NUMBER},{_NUMBER}"),
}
_UNEQUIPS = tuple(f"unequip:{slot}" for slot in EQUIPMENT_SLOTS)
SPELLINGS = (*_PLAIN, *_UNEQUIPS, *_FORMS)
_WORD = re.compile(r"[^\s,@]*@-?[0-9]+,\s?-?[0-9]+(?![^\s,])|[^\s,]+")


class Move(NamedTuple):
    text: str
    """Its one standard spelling."""
    verb: str
    numbers: tuple[int, ...] = ()
    slot: str = ""


@lru_cache(maxsize=1024)
def parse_move(word: str) -> Move:
    text = re.sub(r",\s", ",", word.strip().lower())
    text = _LETTERS.get(text, text)
    if text in STEPS:
        return Move(text, "step", STEPS[text])
    if text in _PLAIN:
        return Move(text, text)
    if text in _UNEQUIPS:
        return Move(text, "unequip", slot=text.partition(":")[2])
    for form, pattern in _FORMS.items():
        if found := pattern.fullmatch(text):
            return Move(text, re.split("[:@]", form)[0], tuple(map(int, found.groups())))
    same_verb = [form for form in _FORMS if form[:4] == text[:4]]
    advice = f" Write it as {same_verb[0]}." if same_verb else suggestion(text, SPELLINGS)
    raise UsageError(f"Unknown move {word!r}.{advice or ' The moves are: ' + ' '.join(SPELLINGS)}")


def split_moves(text: str) -> list[str]:
    """Each move of a list, in its standard spelling. All are checked before any is made."""
    return [parse_move(word).text for word in _WORD.findall(text)]
