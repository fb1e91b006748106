"""Keeps a mod's text from driving the terminal."""

import re

from tilewright.errors import Problem

# Controls, line and paragraph breaks, the marks that reorder text, and halves of a surrogate pair.
# `str.isprintable` would also refuse the spaces and joiners that French, Persian and emoji need.
_DANGEROUS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """One line, with whatever a terminal would obey spelt out."""
    return _DANGEROUS.sub(lambda found: found[0].encode("unicode_escape").decode(), text.replace("\t", " "))


def problem_lines(problem: Problem) -> list[str]:
    """`file:line: message`, and under it the offending text or the traceback."""
    first, *more = str(problem).split("\n")
    return [harmless(first), *(f"    {harmless(line)}" for line in (*more, *problem.excerpt.splitlines()))]
