"""The words for a call that nothing completes. Play and `check` both use them, so they are shown once."""

import re
from collections.abc import Collection, Iterator

from tilewright.errors import suggestion

NO_CALLBACK = {
    "onTimer": "no onTimer hook will hear this timer. Add one to the script of this thing, or of the game.",
    "onChoice": "no onChoice hook will hear the answer. Add one to the script of this thing, or of the game.",
}
_PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)\}")


def unfilled(template: str, names: Collection[str]) -> Iterator[str]:
    for name in dict.fromkeys(_PLACEHOLDER.findall(template)):
        if name not in names:
            advice = suggestion(name, names) or f" Give it one that is not nil, as in {{ {name} = 3 }}."
            yield f"{{{name}}} has no value, so the player sees it as it is written.{advice}"


def in_hud(entries: object) -> Iterator[str]:
    for entry in entries if type(entries) is list else ():
        if type(entry) is dict and type(label := entry.get("label")) is str and "{" in label:
            values = entry.get("values")
            yield from unfilled(label, list(map(str, values)) if type(values) is dict else ())
