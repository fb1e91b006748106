"""The words for a call that nothing completes. Play and `check` both use them, so they are shown once."""

from collections.abc import Collection, Iterator

from tilewright.errors import suggestion
from tilewright.mods.placeholders import ENGLISH_FORMS, PLACEHOLDER, plural_faults
from tilewright.mods.plurals import is_number
from tilewright.mods.text import Text

NO_CALLBACK = {
    "onTimer": "no onTimer hook will hear this timer. Add one to the script of this thing, or of the game.",
    "onChoice": "no onChoice hook will hear the answer. Add one to the script of this thing, or of the game.",
}


def unfilled(template: str, names: Collection[str]) -> Iterator[str]:
    for found in {found[0]: found for found in PLACEHOLDER.finditer(template)}.values():
        name, form = found["name"], found["form"]
        if name not in names and not name[0].isdigit():
            advice = suggestion(name, names) or f" Give it one that is not nil, as in {{ {name} = 3 }}."
            yield f"{{{name}}} has no value, so the player sees it as it is written.{advice}"
        elif form and found["choices"] is None and form not in ENGLISH_FORMS:
            yield f"{found[0]} names no form of a word. The forms are: {', '.join(ENGLISH_FORMS)}."
    yield from plural_faults(template)


def in_phrase(text: Text) -> Iterator[str]:
    if "{" not in text.template:
        return
    values = dict(text.values)
    yield from unfilled(text.template, values)
    for found in PLACEHOLDER.finditer(text.template):
        value = values.get(found["name"], "0")
        if found["choices"] is not None and not (isinstance(value, str) and is_number(value)):
            yield f"{found[0]} needs a number as its value, so the player sees it as it is written."
    for value in values.values():
        if isinstance(value, Text):
            yield from in_phrase(value)


def in_hud(entries: object) -> Iterator[str]:
    for entry in entries if type(entries) is list else ():
        if type(entry) is dict and type(label := entry.get("label")) is str and "{" in label:
            values = entry.get("values")
            yield from unfilled(label, list(map(str, values)) if type(values) is dict else ())
