"""Finds the thing that the player has named or numbered."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tilewright.errors import UsageError
from tilewright.mods.text import Text, Verbatim
from tilewright.terminal.words import Words

T = TypeVar("T")


def number_in(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def matching(typed: str, things: Iterable[tuple[Text | str, T]], words: Words) -> list[T]:
    """Those that fit best: by the whole name, else a word of it, else the start of a word, else any part."""
    wanted = " ".join(typed.casefold().split())
    names = [(words(name).casefold(), thing) for name, thing in things]
    for form, part in (
        ("\n{}\n", f"\n{wanted}\n"),
        (" {} ", f" {wanted} "),
        (" {}", f" {wanted}"),
        ("{}", wanted),
    ):
        if found := [thing for name, thing in names if part in form.format(name)]:
            return found
    return []


def picked(typed: str, things: Sequence[tuple[Text | str, T]], words: Words, listing: str) -> T:
    """By its number from 1, or the first of that name. `listing` is the command that lists them."""
    number = number_in(typed)
    found = (
        matching(typed, things, words) if number is None else [one for _, one in things[number - 1 : number]]
    )
    if not typed or not found:
        raise unknown(typed, words, listing)
    return found[0]


def unknown(typed: str, words: Words, listing: str) -> UsageError:
    lack = Text.of("There is no {name} to choose.", name=Verbatim(typed)) if typed else Text("Say which.")
    advice = Text.of("For a list, type {command}.", command=Verbatim(listing))
    return complaint(words, lack, advice)


def complaint(words: Words, *sentences: Text) -> UsageError:
    return UsageError(" ".join(map(words, sentences)))
