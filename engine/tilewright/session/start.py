"""Choosing and starting a game, and what the player should hear first."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from tilewright import paths
from tilewright.errors import Error, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.saves.store import slots
from tilewright.session.game_commands import rebindable

if TYPE_CHECKING:
    from tilewright.game import Game


def daily_seed() -> int:
    """The same all over the world."""
    return int(datetime.now(UTC).strftime("%Y%m%d"))


def games_on_offer(catalog: Catalog) -> list[ScenarioDef]:
    """Each mod's together: an exported game's own first, then the shipped ones."""
    mods, own = list(catalog.mods), paths.own_game()
    listed = sorted((one for one in catalog.scenario.values() if not one.hidden), key=lambda one: one.order)
    first = {one.mod: one.order for one in reversed(listed)}
    return sorted(
        listed,
        key=lambda one: (
            one.mod != own,
            not catalog.mods[one.mod].is_shipped,
            first[one.mod],
            mods.index(one.mod),
        ),
    )


def to_continue(found: list[slots.Slot]) -> slots.Slot | None:
    """The newest game that is not over, or a newer save that is damaged, so as to say so."""
    return next((slot for slot in found if slot.damage or slot.status == "playing"), None)


def note_going_back(game: "Game") -> None:
    """Taking a break is not reloading; returning to before a turn that was already played is."""
    try:
        others = [slot for slot in slots.list_slots() if slot.game_id == game.extras.game_id]
    except Error:
        return
    newest = max(others, key=lambda slot: slot.saved_at, default=None)
    if newest and newest.turn > game.turn:
        game.extras.was_reloaded = True


def profile_complaints(settings: Settings, records: Records, catalog: Catalog) -> Iterator[str]:
    """Of names, only near misses: another may be a later version's, or that of a mod that is off."""
    for kind, names, known in (
        ("language", [settings.language], ["en", *catalog.locales]),
        ("action", {**settings.keys, **settings.buttons}, [command.name for command in rebindable(catalog)]),
    ):
        for name in names:
            if name not in known and (advice := suggestion(name, known)):
                yield f"{paths.settings_file()}: there is no {kind} `{name}`.{advice}"
    if records.complaint:
        yield records.complaint
