"""The words on keys. Each is translated as `Home (key)`, since a place or a deed may have the same name."""

import re

from tilewright.mods.text import Text
from tilewright.mods.translator import TEXT, Translator

KEY_WORDS = (
    *("Shift (key)", "Ctrl (key)", "Enter (key)", "Esc (key)", "Space (key)", "Tab (key)", "Backspace (key)"),
    *("Delete (key)", "Insert (key)", "Home (key)", "End (key)", "Num (key)"),
    *(Text("PgUp (key)").template, Text("PgDn (key)").template),
    *("Key (key)", "Add (key)", "Subtract (key)", "Multiply (key)", "Divide (key)", "Decimal (key)"),
)
"""Listed here for `translate --all` to find."""


def in_language(label: str, translate: Translator) -> str:
    def word(found: re.Match[str]) -> str:
        forms = translate.find(f"{found[0]} (key)")
        return forms[TEXT] if forms else found[0]

    return re.sub("[A-Za-z]{2,}", word, label) if translate.table else label
