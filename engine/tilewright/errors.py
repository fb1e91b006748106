"""Every error that Tilewright raises on purpose, and the located problems that they carry."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilewright.mods.text import Text

_LONGEST_NAME = 200


class Error(Exception):
    """Something that a person can put right. The text names the cause."""

    def __init__(self, words: "Text | str" = "", *more: object) -> None:
        super().__init__(words.render() if hasattr(words, "render") else words, *more)
        self.words = words
        """For a front end. A player's own slips are a Text, so that they can be translated."""


class UsageError(Error):
    """A move, scenario, slot or option that does not exist."""


class SaveError(Error):
    """A save that cannot be read or written."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault at one place in a mod. Only `message`, `mod`, `file` and `line` are public."""

    message: str
    mod: str = ""
    file: str = ""
    """Relative to the mod's folder, with forward slashes."""
    line: int = 1
    root: str = ""
    """The mod's folder or zip, so that the printed path opens in an editor."""
    excerpt: str = ""
    """The offending line, or a script's traceback."""
    is_warning: bool = False

    def __str__(self) -> str:
        path = "/".join(part for part in (self.root, self.file) if part)
        message = f"warning: {self.message}" if self.is_warning else self.message
        return f"{path}:{self.line}: {message}" if path else message


class ContentError(Error):
    """All that is wrong with the mods that were asked for."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def suggestion(wrong: str, valid: Iterable[str]) -> str:
    """A sentence to append that offers the name that was likely meant, or nothing."""
    meant = nearest(wrong, valid)
    return f" Did you mean '{meant}'?" if meant else ""


def counted(number: int, noun: str) -> str:
    """For messages to a mod's author, which are in English."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def nearest(wrong: str, valid: Iterable[str]) -> str:
    """The name that was likely meant, or "". A wrong guess costs more time than none."""
    wrong = wrong[:_LONGEST_NAME]
    written = _words(wrong)
    likeness = {name: _likeness(written, _words(name)) for name in sorted(valid)}
    best = max(likeness.values(), default=0)
    likely = [name for name in likeness if best and likeness[name] == best]
    return max(likely, key=lambda name: SequenceMatcher(None, wrong, name).ratio(), default="")


def _words(name: str) -> list[str]:
    """Without a mod, folder or file type, which would make all the names that share it look alike."""
    own = re.sub(r"^.*[:/](?=.*[a-z])|\.(?:lua|png|wav|ogg|toml)$", "", name) or name
    return re.findall(r"[^\s_.-]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", own).casefold())


def _likeness(written: list[str], known: list[str]) -> float:
    """0 unless one could well be a slip for the other."""
    one, other = "".join(written), "".join(known)
    if one == other:
        return 1
    if sorted(one) == sorted(other) or re.sub("ies$", "y", one) == other:
        return 0.9
    is_part = len(one) >= 4 and (other.startswith(one) or written == known[-len(written) :])
    # One wrong letter in four is a typing slip, but only if the lengths agree.
    least = 0.75 if abs(len(one) - len(other)) <= 1 else 0.8
    matcher = SequenceMatcher(None, one, other)
    if is_part or (matcher.real_quick_ratio() >= least and matcher.ratio() >= least):
        return matcher.ratio()
    return 0
