"""The ways from one whole screen to another. `Game` is imported late: the title should not wait for it."""

from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.errors import Error
from tilewright.mods.text import Text
from tilewright.saves.store import slots
from tilewright.session.start import note_going_back, profile_complaints
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.toolkit.painter import Words

if TYPE_CHECKING:
    from tilewright.game import Game


def begin(app: App, game: "Game | None" = None, slot: str | None = None) -> None:
    if game is None:
        to_title(app)
    else:
        if slot is not None:
            note_going_back(game)
        play(app, game)
    left_out = app.content.catalog.left_out
    news: list[Words] = [
        *app.settings.complaints,
        *profile_complaints(app.settings, app.records, app.content.catalog),
    ]
    for mod, problems in left_out.items():
        news += [Text.of("The mod '{mod}' was left out:", mod=mod), *map(str, problems[:3])]
    if news:
        app.open(Dialog(app, Text("Before you play"), news))


def to_title(app: App) -> None:
    app.switch_to(app.make("title"))


def play(app: App, game: "Game") -> None:
    # The game before must finish writing its autosave first: this one may share the file.
    app.switch_to()
    app.switch_to(app.make("play", game))
    if game.notices:
        app.open(Dialog(app, Text("Before you play"), game.notices))


def new_game(app: App, scenario: str, seed: int) -> None:
    from tilewright.game import Game

    try:
        game = Game.new(app.content, scenario, seed)
    except Error as error:
        app.open(Dialog(app, Text("This game cannot start"), [str(error)], is_bad=True))
    else:
        play(app, game)


def load(app: App, path: Path) -> None:
    """A save that will not open is explained, and its previous copy is offered."""
    from tilewright.game import Game

    try:
        game = Game.load(app.content, path)
    except Error as error:
        slot = slots.describe(path)
        lines: list[Words] = [str(error), Text("The file has not been changed.")]
        choices = [(Text("Open the previous copy"), lambda: _restore(app, path))]
        can_restore = slot.has_previous and slot.damage is not None
        app.open(
            Dialog(app, Text("This save will not open"), lines, choices if can_restore else (), is_bad=True)
        )
    else:
        note_going_back(game)
        play(app, game)


def _restore(app: App, path: Path) -> None:
    if app.attempt(lambda: slots.restore(str(path))):
        load(app, path)


def saved_slots(app: App) -> list[slots.Slot]:
    found: list[slots.Slot] = []
    app.attempt(lambda: found.extend(slots.list_slots()))
    return found
