"""The ways from one whole screen to another. `Game` is imported late: the title should not wait for it."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.mods.text import Text
from tilewright.saves.store import slots
from tilewright.session.choices import earned
from tilewright.session.start import note_going_back, profile_complaints
from tilewright.window.app import App
from tilewright.window.dialogs import Choice, Dialog
from tilewright.window.toolkit.painter import Words

if TYPE_CHECKING:
    from tilewright.game import Game


_JOINING = Text("Loading without leaves it on for other games.")


def begin(app: App, game: "Game | None" = None, slot: str | None = None) -> None:
    if game is None:
        to_title(app)
    elif slot is None:
        play(app, game)
    else:
        _resume(app, game)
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
    app.switch_to()
    _use(app, app.usual_content)
    app.switch_to(app.make("title"))


def _use(app: App, content: Content) -> None:
    if content is not app.content:
        app.use_content(content, is_for_one_game=True)


def play(app: App, game: "Game") -> None:
    # The game before must finish writing its autosave first: this one may share the file.
    app.switch_to()
    _use(app, game.content)
    app.switch_to(app.make("play", game))
    if game.notices:
        app.open(Dialog(app, Text("Before you play"), game.notices))


def new_game(app: App, scenario: str, seed: int, options: Mapping[str, OptionValue] | None = None) -> None:
    from tilewright.game import Game

    try:
        app.records.refresh()
        badges = earned(app.usual_content.catalog, app.records)
        game = Game.new(app.usual_content, scenario, seed, options=options, badges=badges)
    except Error as error:
        app.open(Dialog(app, Text("This game cannot start"), [error.words], is_bad=True))
    else:
        play(app, game)


def load(app: App, path: Path) -> None:
    """A save that will not open is explained, and its previous copy is offered."""
    from tilewright.game import Game

    try:
        game = Game.load(app.usual_content, path)
    except Error as error:
        slot = slots.describe(path)
        lines: list[Words] = [error.words, Text("The file has not been changed.")]
        choices = [(Text("Open the previous copy"), lambda: _restore(app, path))]
        can_restore = slot.has_previous and slot.damage is not None
        app.open(
            Dialog(app, Text("This save will not open"), lines, choices if can_restore else (), is_bad=True)
        )
    else:
        _resume(app, game)


def _resume(app: App, game: "Game") -> None:
    """A mod that would join is asked about first, while the autosave is still without it."""

    def go_on(chosen: "Game") -> None:
        note_going_back(chosen)
        play(app, chosen)

    playing = app.screens[0].played if app.screens else None
    if not game.joined_mods:
        go_on(game)
    elif playing and playing.game.extras.game_id == game.extras.game_id and app.content is not game.content:
        go_on(game.without_joined_mods())
    else:
        if not app.screens:
            to_title(app)
        names = ", ".join(game.content.catalog.mods[mod].name for mod in game.joined_mods)
        choices: list[Choice] = [
            (Text("Load with"), lambda: go_on(game)),
            (Text("Load without"), lambda: app.attempt(lambda: go_on(game.without_joined_mods()))),
        ]
        question = [Text.of("This game was saved without {mods}.", mods=names), _JOINING]
        app.open(Dialog(app, Text("A mod would join this game"), question, choices))


def _restore(app: App, path: Path) -> None:
    if app.attempt(lambda: slots.restore(str(path))):
        load(app, path)


def saved_slots(app: App) -> list[slots.Slot]:
    found: list[slots.Slot] = []
    app.attempt(lambda: found.extend(slots.list_slots()))
    return found
