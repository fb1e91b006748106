"""Commands that are printed for someone to paste into a shell."""

import os
import re
import shlex
import sys
from pathlib import PurePath

from tilewright import paths


def command(*words: object) -> str:
    """The program's name and these arguments, each of which reaches it unchanged."""
    return " ".join([paths.program_name(), *map(_argument, words)])


def _argument(word: object) -> str:
    text = str(word)
    if isinstance(word, PurePath) and text.startswith("-"):
        # No quotes stop it from being read as an option.
        text = os.curdir + os.sep + text
    if " " in text and not re.search(r'[$`"\\!%“”„]', text):
        # Every shell reads these alike, so the command can be passed on to someone who has another.
        return f'"{text}"'
    if sys.platform != "win32":
        return shlex.quote(text)
    if re.fullmatch(r"[\w./\\:-]+", text):
        return text
    # No one spelling of these suits both of Windows' shells. Only cmd sets PROMPT.
    if "PROMPT" not in os.environ and re.search(r'[$`"%“”„]', text):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
    # A backslash would escape the quote after it, and cmd expands %NAME% even between quotes.
    text = re.sub(r'\\+(?=["%]|\Z)', r"\g<0>\g<0>", text)
    return '"' + text.replace('"', '""').replace("%", '"^%"') + '"'
