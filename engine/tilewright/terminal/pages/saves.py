"""The saved games."""

from rich.text import Text as Line

from tilewright.mods.text import Text
from tilewright.saves.store import slots
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words


def about_save(slot: slots.Slot, words: Words) -> str:
    about = Text("damaged") if slot.damage else Text.of("{game}, turn {n}", game=slot.title, n=slot.turn)
    return f"{words(about)}  {slot.saved_at.astimezone():%Y-%m-%d %H:%M}"


def saved_games(words: Words) -> dict[str, Line]:
    """A line about each slot, newest first."""
    return {
        slot.name: Line(f"{harmless(slot.name)}  {about_save(slot, words)}") for slot in slots.list_slots()
    }
