"""The keys that work on a terminal, for the help page."""

from collections.abc import Iterator, Sequence

from rich.text import Text as Line

from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.game_commands import GAME, SLOTS
from tilewright.terminal.commands import explained
from tilewright.terminal.screen import Terminal


def key_help(screen: Terminal, offers: Sequence[Offer]) -> Iterator[Line]:
    """Commands with one label share a line."""
    legend: dict[Text, list[str]] = {}
    for command in (offer.command for offer in offers if offer.command.name not in SLOTS):
        legend.setdefault(explained(command), []).extend(screen.keys_for(command, offers))
    slot_keys = "".join(key for name in SLOTS for key in screen.keys_for(GAME[name], offers)[:1])
    yield Line(screen.words(Text("Keys")), "bold")
    for meaning, keys in {**legend, Text("Select a slot, or answer a question"): slot_keys.split()}.items():
        if keys:
            yield Line(f"  {' '.join(dict.fromkeys(keys)):20} {screen.words(meaning)}")
