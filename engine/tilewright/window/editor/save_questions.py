"""Saving from the editor, with the questions that it may take."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.authoring.editor import homes, lookup
from tilewright.errors import ContentError, Error
from tilewright.mods.text import Text
from tilewright.window.screens.dialogs import Choice, Dialog, Entry, Menu
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Action

if TYPE_CHECKING:
    from tilewright.window.editor.screen import EditorScreen


def save(editor: "EditorScreen", then: Action | None = None, overwrite: bool = False) -> None:
    """`then` is called only once the level is on disk."""
    app, level = editor.app, editor.level
    if level.home is None:
        _offer_mods(editor, then)
        return
    try:
        level.save(overwrite=overwrite)
    except homes.StaleError as error:
        advice = Text("Your map would replace the one there. The rest of the file would stay as it now is.")
        choices = [(Text("Replace the map"), partial(save, editor, then, overwrite=True))]
        app.open(Dialog(app, Text("Changed on disk"), [str(error), advice], choices))
    except Error as error:
        _show_failure(editor, error)
    else:
        app.toast(Text.of("Saved {file}", file=level.home.file))
        if level.added_dependencies:
            app.toast(Text.of("Your mod now depends on {mods}.", mods=", ".join(level.added_dependencies)))
        editor.take_content()
        if then:
            then()


def _show_failure(editor: "EditorScreen", error: Error) -> None:
    paragraphs: list[Words] = [*str(error).splitlines()]
    if isinstance(error, ContentError):
        paragraphs.insert(0, Text("The mods would not load. Put this right, and save again."))
    editor.app.open(Dialog(editor.app, Text("Not saved"), paragraphs, is_bad=True))


class _ModMenu(Menu):
    title = Text("Save in")

    def __init__(self, editor: "EditorScreen", choices: list[Choice]) -> None:
        super().__init__(editor.app)
        self._choices = choices

    def entries(self) -> list[tuple[Words, Action | None]]:
        chosen = [(words, partial(self._choose, action)) for words, action in self._choices]
        return [*chosen, (Text("Cancel"), self.close)]

    def _choose(self, action: Action) -> None:
        self.close()
        action()


def _offer_mods(editor: "EditorScreen", then: Action | None) -> None:
    app, level = editor.app, editor.level

    def save_in(folder: Path) -> None:
        try:
            level.move_into(folder)
        except Error as error:
            _show_failure(editor, error)
        else:
            save(editor, then)

    def save_in_new(words: str) -> None:
        save_in(lookup.folder_for_new_mod(level.content, words))

    choices: list[Choice] = [
        (Text("A new mod"), lambda: app.open(Entry(app, Text("Name the mod"), "My levels", save_in_new)))
    ]
    if mods := homes.mods_that_can_patch(level.content.catalog, level.name):
        menu = _ModMenu(editor, [(mod.name, partial(save_in, Path(mod.root))) for mod in mods])
        choices.insert(0, (Text("One of my mods"), partial(app.open, menu)))
    paragraphs = [
        Text.of(
            "This level is part of {mod}, which is never changed in place.",
            mod=level.content.catalog.mods[level.area.mod].name,
        ),
        Text("Your version goes into a mod of yours, and is played while that mod is on."),
    ]
    app.open(Dialog(app, Text("Save it where?"), paragraphs, choices))


def ask_before(editor: "EditorScreen", action: Action) -> None:
    """Before something that would drop the sketch."""
    choices: list[Choice] = [(Text("Save"), partial(save, editor, action)), (Text("Discard"), action)]
    text = Text.of("{level} has changes that are not saved.", level=editor.level.area.title)
    editor.app.open(Dialog(editor.app, Text("Save first?"), [text], choices))
