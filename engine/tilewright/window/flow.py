"""The ways from one whole screen to another. Screens and games are imported late: screens import this,
and the title screen should not wait for the rest."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright import paths
from tilewright.errors import Error, suggestion
from tilewright.mods.text import Text
from tilewright.saves.store import slots
from tilewright.window.keys import ACTIONS
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.toolkit.painter import Words

if TYPE_CHECKING:
    from tilewright.game import Game
    from tilewright.window.app import App


def daily_seed() -> int:
    """The same all over the world."""
    return int(datetime.now(UTC).strftime("%Y%m%d"))


def begin(app: "App", game: "Game | None" = None, slot: str | None = None) -> None:
    if game is None:
        to_title(app)
    else:
        if slot is not None:
            _note_going_back(game)
        play(app, game)
    left_out = app.content.catalog.left_out
    news: list[Words] = [
        *app.settings.complaints,
        *_misspelt_settings(app),
        *filter(None, [app.records.complaint]),
    ]
    for mod, problems in left_out.items():
        news += [Text.of("The mod '{mod}' was left out:", mod=mod), *map(str, problems[:3])]
    if news:
        app.open(Dialog(app, Text("Before you play"), news))


def _misspelt_settings(app: "App") -> Iterator[str]:
    """Only near misses: another name may be a later version's, or that of a mod that is off."""
    path, settings = paths.settings_file(), app.settings
    for kind, names, known in (
        ("language", [settings.language], ["en", *app.content.catalog.locales]),
        ("action", settings.keys, ACTIONS),
    ):
        for name in names:
            if name not in known and (advice := suggestion(name, known)):
                yield f"{path}: there is no {kind} `{name}`.{advice}"


def to_title(app: "App") -> None:
    from tilewright.window.screens.title import TitleScreen

    app.switch_to(TitleScreen(app))


def play(app: "App", game: "Game") -> None:
    from tilewright.window.play.screen import PlayScreen
    from tilewright.window.play.session import Session

    # The game before must finish writing its autosave first: this one may share the file.
    app.switch_to()
    app.switch_to(PlayScreen(app, Session(app, game)))
    if game.notices:
        app.open(Dialog(app, Text("Before you play"), game.notices))


def new_game(app: "App", scenario: str, seed: int) -> None:
    from tilewright.game import Game

    try:
        game = Game.new(app.content, scenario, seed)
    except Error as error:
        app.open(Dialog(app, Text("This game cannot start"), [str(error)], is_bad=True))
    else:
        play(app, game)


def load(app: "App", path: Path) -> None:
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
        _note_going_back(game)
        play(app, game)


def _restore(app: "App", path: Path) -> None:
    if app.attempt(lambda: slots.restore(str(path))):
        load(app, path)


def saved_slots(app: "App") -> list[slots.Slot]:
    found: list[slots.Slot] = []
    app.attempt(lambda: found.extend(slots.list_slots()))
    return found


def _note_going_back(game: "Game") -> None:
    """Taking a break is not reloading; returning to before a turn that was already played is."""
    try:
        others = [slot for slot in slots.list_slots() if slot.game_id == game.extras.game_id]
    except Error:
        return
    newest = max(others, key=lambda slot: slot.saved_at, default=None)
    if newest and newest.turn > game.turn:
        game.extras.was_reloaded = True
