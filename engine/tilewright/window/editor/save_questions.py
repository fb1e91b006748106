"""Saving from the editor, with the questions that it may take."""

from functools import partial
from pathlib import Path

from tilewright.authoring.editor import homes, lookup
from tilewright.errors import ContentError, Error
from tilewright.mods.text import Text
from tilewright.session.commands import Effect
from tilewright.window.dialogs import Choice, Dialog, Entry
from tilewright.window.editor.dialogs import Picker
from tilewright.window.editor.workbench import Workbench
from tilewright.window.toolkit.painter import Words


def save(bench: Workbench, then: Effect | None = None, overwrite: bool = False) -> None:
    """`then` is called only once the level is on disk."""
    app, level = bench.app, bench.level
    if level.home is None:
        _offer_mods(bench, then)
        return
    try:
        level.save(overwrite=overwrite)
    except homes.StaleError as error:
        advice = Text("Your map would replace the one there. The rest of the file would stay as it now is.")
        choices = [(Text("Replace the map"), partial(save, bench, then, overwrite=True))]
        app.open(Dialog(app, Text("Changed on disk"), [str(error), advice], choices))
    except Error as error:
        _show_failure(bench, error)
    else:
        app.toast(Text.of("Saved {file}", file=level.home.file))
        if level.added_dependencies:
            app.toast(Text.of("Your mod now depends on {mods}.", mods=", ".join(level.added_dependencies)))
        bench.take_content()
        if then:
            then()


def _show_failure(bench: Workbench, error: Error) -> None:
    paragraphs: list[Words] = [*str(error).splitlines()]
    if isinstance(error, ContentError):
        paragraphs.insert(0, Text("The mods would not load. Put this right, and save again."))
    bench.app.open(Dialog(bench.app, Text("Not saved"), paragraphs, is_bad=True))


def _offer_mods(bench: Workbench, then: Effect | None) -> None:
    app, level = bench.app, bench.level

    def save_in(folder: Path) -> None:
        try:
            level.move_into(folder)
        except Error as error:
            _show_failure(bench, error)
        else:
            save(bench, then)

    def save_in_new(words: str) -> None:
        save_in(lookup.folder_for_new_mod(level.content, words))

    choices: list[Choice] = [
        (
            Text("A new mod"),
            lambda: app.open(Entry(app, Text("Name the mod"), app.translate("My levels"), save_in_new)),
        )
    ]
    if mods := homes.mods_that_can_patch(level.content.catalog, level.name):
        menu = Picker(app, Text("Save in"), [(mod.name, partial(save_in, Path(mod.root))) for mod in mods])
        choices.insert(0, (Text("One of my mods"), partial(app.open, menu)))
    paragraphs = [
        Text.of(
            "This level is part of {mod}, which is never changed in place.",
            mod=level.content.catalog.mods[level.area.mod].name,
        ),
        Text("Your version goes into a mod of yours, and is played while that mod is on."),
    ]
    app.open(Dialog(app, Text("Save it where?"), paragraphs, choices))


def ask_before(bench: Workbench, action: Effect) -> None:
    """Before something that would drop the sketch."""

    def discard() -> None:
        bench.is_discarded = True
        action()

    choices: list[Choice] = [(Text("Save"), partial(save, bench, action)), (Text("Discard"), discard)]
    text = Text.of("{level} has changes that are not saved.", level=bench.level.area.title)
    bench.app.open(Dialog(bench.app, Text("Save first?"), [text], choices))


def offer_draft(bench: Workbench, path: Path) -> None:
    choices: list[Choice] = [
        (Text("Restore"), partial(bench.app.attempt, partial(bench.drafts.restore, path))),
        (Text("Discard"), partial(bench.drafts.discard, path)),
    ]
    text = Text.of("{level} was closed with changes that were not saved.", level=bench.level.area.title)
    bench.app.open(Dialog(bench.app, Text("Restore your changes?"), [text], choices, way_out=Text("Not now")))
