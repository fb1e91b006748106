"""Text that is kept in its English source form until it is shown."""

import re
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import NamedTuple

from tilewright.errors import nearest
from tilewright.mods import plurals
from tilewright.mods.placeholders import ENGLISH_FORMS, PLACEHOLDER, starts_sentence
from tilewright.mods.translator import TEXT, UNTRANSLATED, Translator

LONGEST_PHRASE = 10_000
"""In characters: what a script may have shown to the player, with its values filled in."""
COMMA = ", "
"""Between the parts of a list. A translation may give its own."""


class Verbatim(str):
    """A value that is never translated, such as a path or the name that a player gave a save."""


class Text(NamedTuple):
    template: str
    values: "tuple[tuple[str, str | Text], ...]" = ()

    @classmethod
    def of(cls, template: str, /, **values: object) -> "Text":
        return cls(template, tuple((name, _value(value)) for name, value in values.items()))

    @classmethod
    def joined(cls, parts: Iterable[object], between: str = COMMA) -> "Text":
        """A list. Each part is translated by itself, and so is what stands between them."""
        values = [(str(number), _value(part)) for number, part in enumerate(parts, 1)]
        return cls("{_}".join(f"{{{name}}}" for name, _ in values), (*sorted(values), ("_", between)))

    @property
    def simplest(self) -> "Text | str":
        return self if self.values else self.template

    @property
    def is_too_long(self) -> bool:
        return self.length_at_most() > LONGEST_PHRASE

    def length_at_most(self) -> int:
        """Worked out without filling it in, which a long value in many places would make costly."""
        length = len(template := self.template)
        for name, value in self.values:
            uses = template.count(f"{{{name}}}") + template.count(f"{{{name}:")
            uses += template.count("#") if "|" in template and _is_number(value) else 0
            length += max(1, uses) * (len(value) if isinstance(value, str) else value.length_at_most())
        return length

    def render(self, translate: Translator = UNTRANSLATED) -> str:
        """Fill the placeholders. One without a value that suits it stays as it is."""
        if not self.values:
            return translate(self.template)
        values = dict(self.values)
        found = translate.find(self.template, values)
        return _Blanks(values, translate, bool(found)).fill(found[TEXT] if found else self.template)


def as_text(words: Text | str) -> Text:
    return words if isinstance(words, Text) else Text(words)


def advised(fault: Text, wrong: str, valid: Iterable[str], otherwise: Text | None = None) -> Text:
    """As `errors.suggestion`, for a player."""
    meant = nearest(wrong, valid)
    advice = Text.of("Did you mean '{name}'?", name=Verbatim(meant)) if meant else otherwise
    return Text.joined((fault, advice), " ") if advice else fault


def _value(value: object) -> str | Text:
    if isinstance(value, Text):
        # As a save would give it back.
        return value.simplest
    if isinstance(value, PurePath):
        return Verbatim(value)
    return value if isinstance(value, str) else str(value)


def _is_number(value: str | Text) -> bool:
    return isinstance(value, str) and plurals.is_number(value)


def named(title: str, noun: Iterable[str] = (), adjective: str = "") -> Text | str:
    """A definition's name, with its grammar as values, for placeholders such as `{foe:the}`."""
    forms = dict(zip(("a", "plural"), noun, strict=False)) | ({"adjective": adjective} if adjective else {})
    return Text(title, tuple(sorted(forms.items()))) if forms else title


def _english_forms(name: Text) -> dict[str, str]:
    forms = {form: words for form, words in name.values if isinstance(words, str)}
    if "a" not in forms:
        return forms
    noun = re.sub("^(an?|the) ", "", forms["a"])
    is_proper = noun == forms["a"] and (not noun[:1].islower() or noun.startswith("your "))
    return {"noun": noun, "the": noun if is_proper else f"the {noun}", "plural": f"{noun}s"} | forms


class _Blanks(NamedTuple):
    """The values of one text, on their way into it."""

    values: Mapping[str, str | Text]
    translate: Translator
    is_translated: bool

    def fill(self, template: str) -> str:
        return PLACEHOLDER.sub(self._filling, template)

    def _filling(self, found: re.Match[str]) -> str:
        value, form = self.values.get(found["name"]), found["form"]
        if value is None or found["choices"] is not None:
            return self._plural(found)
        if isinstance(value, Verbatim):
            return value
        if form and not self.is_translated and form not in ENGLISH_FORMS:
            return found[0]
        if form and (words := self._form_of(as_text(value), form)):
            return words[0].upper() + words[1:] if starts_sentence(found) else words
        return as_text(value).render(self.translate)

    def _plural(self, found: re.Match[str]) -> str:
        number = self.values.get(found["name"])
        if not isinstance(number, str) or found["choices"] is None:
            return found[0]
        language = found["form"] or (self.translate.language if self.is_translated else plurals.ENGLISH)
        chosen = plurals.choose(found["choices"].split("|"), number, language)
        return found[0] if chosen is None else chosen.replace("#", number)

    def _form_of(self, name: Text, form: str) -> str | None:
        if forms := self.translate.find(name.template):
            # A form may have plurals of its own, which go by a number in the sentence.
            return PLACEHOLDER.sub(self._replace(is_translated=True)._plural, forms.get(form, ""))
        is_english = not self.is_translated or self.translate.language == plurals.ENGLISH
        return _english_forms(name).get(form) if is_english else None
