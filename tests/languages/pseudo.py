"""A made-up language: each line that `translate --all` offers, with its letters turned Cyrillic."""

import re
import tomllib
from string import ascii_letters

import tomli_w
from tests.support import write_mod

from tilewright.authoring.translations import write_template
from tilewright.content import example_mods

LANGUAGE = "xx"
_SMALL = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_NOT_WORDS = re.compile(
    r"\S*[/\\]\S*|\b(?:auto|quick)save-\S*|\b\w+:[a-z]\S*|\b\w+\.(?:toml|lua|json|log)\S*|--\w+"
)
"""Paths, slots, full names and moves, files, and options."""


def disguised(text):
    return re.sub(
        r"\{\w+\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].translate(_LETTERS), text
    )


def write_translation(parent):
    """Returns the folders of the example mods, and of one that translates everything."""
    examples, folder = [mod.path for mod in example_mods()], write_mod(parent, {}, id="xx")
    path = write_template(folder, LANGUAGE, everything=True, extra=examples).path
    offered = tomllib.loads(path.read_text(encoding="utf-8"))
    path.write_text(tomli_w.dumps({line: disguised(line) for line in offered}), encoding="utf-8")
    return [*examples, folder]


def english_in(lines, allowed=()):
    """Names each word that is left in English, with a line that has it."""
    found = {}
    for line in sorted(lines, key=len):
        for word in re.findall("[A-Za-z]{2,}", _NOT_WORDS.sub("", line)):
            if word not in allowed:
                found.setdefault(word, " ".join(line.split())[:150])
    lines_with = {line: [word for word in found if found[word] == line] for line in found.values()}
    return "".join(f"{' '.join(words)} in: {line}\n" for line, words in lines_with.items())
