"""Looks English text up in one language's translations."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tilewright.mods.placeholders import names_in, plain
from tilewright.mods.plurals import ENGLISH

Forms = dict[str, str]
"""A translation under `TEXT`, and any other forms of it that the language needs, such as its cases."""
TEXT = "text"


@dataclass(frozen=True, eq=False)
class Translator:
    language: str = ENGLISH
    table: Mapping[str, Forms] = field(default_factory=dict)
    reworded: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """How each text was worded before."""

    def __call__(self, source: str) -> str:
        found = self.find(source)
        return found[TEXT] if found else source

    def find(self, source: str, values: Collection[str] = ()) -> Forms | None:
        """A translation of a former wording serves only if there is a value for each placeholder of that."""
        if not self.table:
            return None
        if found := self.table.get(source) or self.table.get(key := plain(source)):
            return found
        for former in self.reworded.get(key, ()):
            if (found := self.table.get(former)) and names_in(former).issubset(values):
                return found
        return None


UNTRANSLATED = Translator()
