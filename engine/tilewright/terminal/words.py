"""Text on its way to the screen: translated, and made harmless."""

from collections.abc import Iterable

from rich.text import Text as Line

from tilewright.errors import Error
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.session.key_names import in_language
from tilewright.terminal.safety import harmless


class Words:
    def __init__(self, catalog: Catalog, language: str, *, is_spoken: bool = False) -> None:
        self.is_spoken = is_spoken
        """For a screen reader, to which glyphs are noise."""
        self.use(catalog, language)

    def use(self, catalog: Catalog, language: str) -> None:
        self._translate = catalog.translator(language)

    def __call__(self, text: Text | str) -> str:
        """A plain string is a name or description, in English."""
        shown = self._translate(text) if isinstance(text, str) else text.render(self._translate)
        return harmless(shown.replace("\n", " "))

    def complaint(self, error: Error) -> list[str]:
        return [self(error.words)] if isinstance(error.words, Text) else str(error).split("\n")

    def key(self, label: str) -> str:
        return harmless(in_language(label, self._translate))

    def described(self, name: Text | str, description: Text | str) -> str:
        return f"{self(name)}: {self(description)}" if description else self(name)

    def plain(self, texts: Iterable[Text | str]) -> list[Line]:
        return [Line(self(text)) for text in texts]
