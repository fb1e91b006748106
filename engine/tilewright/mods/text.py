"""Text that is kept in its English source form until it is shown."""

import re
from collections.abc import Callable
from typing import NamedTuple

_PLACEHOLDER = re.compile(r"\{(\w+)\}")

LONGEST_PHRASE = 10_000
"""In characters: what a script may have shown to the player, with its values filled in."""

Translate = Callable[[str], str]


class Text(NamedTuple):
    template: str
    values: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, template: str, /, **values: object) -> "Text":
        return cls(template, tuple((name, str(value)) for name, value in values.items()))

    @property
    def is_too_long(self) -> bool:
        """Worked out without filling it in, which a long value in many places would make costly."""
        template = self.template
        filling = sum(len(value) * max(1, template.count(f"{{{name}}}")) for name, value in self.values)
        return len(template) + filling > LONGEST_PHRASE

    def render(self, translate: Translate = str) -> str:
        """Fill the `{name}` placeholders. One without a value stays as it is."""
        values = {name: translate(value) for name, value in self.values}
        return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), translate(self.template))
