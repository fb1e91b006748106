"""`saves`: the player's slots."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tilewright.cli import output
from tilewright.cli.options import command_group
from tilewright.errors import SaveError

if TYPE_CHECKING:
    from tilewright.saves.store.slots import Slot

app = command_group("List, show, delete and restore saves.")

SlotName = Annotated[str, typer.Argument(metavar="SLOT", help="A save's name, or a path that ends in .json.")]


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_saves()


@app.command("list")
def list_saves() -> None:
    """Show every save, newest first."""
    from rich.cells import cell_len

    from tilewright import paths
    from tilewright.saves.store import slots

    found = slots.list_slots()
    if not found:
        output.say(f"There are no saves in {paths.saves_folder()}.")
        return
    rows = [("NAME", "SAVED", "GAME", "TURN", "STATUS", "PLAYED"), *map(_row, found)]
    # A damaged save's cause runs on over the remaining columns.
    widths = [max(cell_len(row[n]) for row in rows if n < len(row) - 1) for n in range(len(rows[0]) - 1)]
    for *cells, last in rows:
        padded = [cell + " " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=False)]
        output.say("  ".join((*padded, last)).replace("\n", " "))


def _row(slot: "Slot") -> tuple[str, ...]:
    if slot.damage:
        offer = " (`saves restore` brings back the previous copy)" if slot.has_previous else ""
        return slot.name, _date(slot), f"damaged: {slot.damage}{offer}"
    return slot.name, _date(slot), slot.title, str(slot.turn), slot.status, _duration(slot.play_seconds)


def _date(slot: "Slot") -> str:
    return f"{slot.saved_at.astimezone():%Y-%m-%d %H:%M}"


def _duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


@app.command()
def show(slot: SlotName) -> None:
    """Check a save, and show what it holds. Its mods need not be installed."""
    from tilewright.saves.store import slots, storage

    path = slots.find(slot)
    saved, described = storage.read(path), slots.describe(path)
    playthrough, world = saved.playthrough, saved.playthrough.world
    facts = {
        "File": path,
        "Game": f"{described.title} ({world.scenario})",
        "Seed": world.seed,
        "Turn": world.turn,
        "Status": world.status,
        "Played": _duration(described.play_seconds),
        "Saved": _date(described),
        "Areas": len(world.areas),
        "Moves recorded": len(playthrough.recording.moves),
        "Mods": _versions(saved.mods),
        "Absent mods": _versions(playthrough.absent_mods) or "none",
        "Previous copy": "intact" if described.has_previous else "none",
    }
    for label, value in facts.items():
        output.say(f"{label + ':':16}{value}")


def _versions(mods: dict[str, str]) -> str:
    return ", ".join(f"{mod} {version}" for mod, version in mods.items())


@app.command()
def delete(
    slot: SlotName,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first on a terminal.")] = False,
) -> None:
    """Delete a save and its previous copy."""
    from tilewright.saves.store import slots

    slots.find(slot)
    if not yes and sys.stdin is not None and sys.stdin.isatty() and not typer.confirm(f"Delete {slot!r}?"):
        raise SaveError("Nothing was deleted.")
    slots.delete(slot)
    output.say(f"Deleted '{slot}'.")


@app.command()
def restore(slot: SlotName) -> None:
    """Swap a save with its previous copy. A damaged one is kept aside."""
    from tilewright.saves.store import slots, storage

    aside = slots.restore(slot)
    restored = slots.describe(slots.find(slot))
    output.say(f"'{slot}' is back at turn {restored.turn}, as it was saved on {_date(restored)}.")
    if aside:
        output.say(storage.kept_aside_notice(aside).render())
