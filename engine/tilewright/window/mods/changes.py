"""Changing the player's mods while the window is open."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tilewright import paths
from tilewright.authoring import collection
from tilewright.content import Content, built_in_mods, enabled_mods, load_requests
from tilewright.errors import ContentError, Error, Problem
from tilewright.mods.files.sources import MANIFEST
from tilewright.mods.loader import ModRequest
from tilewright.mods.text import Text, Verbatim
from tilewright.profile.settings import Settings
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.toolkit.painter import Words


class ListsMods:
    """A screen on which a mod is chosen. One that is installed becomes the chosen one."""

    chosen_id = ""


def located(problem: Problem) -> str:
    """Without the folders above the mod's own, which would crowd out the message."""
    root = Path(problem.root).name or problem.mod
    place = f"{root}/{problem.file}:{problem.line}" if problem.file else root
    return f"{place}: {problem.message}" if place else problem.message


def reasons_of(error: Error) -> list[Words]:
    return [*map(located, error.problems)] if isinstance(error, ContentError) else [error.words]


def adopt(app: App, content: Content) -> list[Text]:
    """A game in progress goes on under it. Returns the game's notices. After an Error nothing has changed."""
    session = app.screens[0].played if app.screens else None
    if session is None:
        app.use_content(content)
        return []
    session.reload(content)
    return session.game.notices


def given_for_this_run(content: Content) -> list[ModRequest]:
    return [request for request in content.requests if request.required and not request.is_shipped]


def wanted_requests(app: App) -> tuple[ModRequest, ...]:
    return (*built_in_mods(), *enabled_mods(Settings.load()), *given_for_this_run(app.content))


def reload_mods(app: App) -> list[Text]:
    """Load the mods that are now on. Raises Error."""
    return adopt(app, load_requests(wanted_requests(app)))


def switch(app: App, mod: str, is_on: bool) -> None:
    before = Settings.load().mods
    try:
        others = collection.enable(mod) if is_on else collection.disable(mod)
        reload_mods(app)
    except Error as error:
        if (stored := Settings.load()).mods != before:
            stored.mods = before
            app.attempt(stored.save)
        app.open(Dialog(app, Text("Nothing was changed"), reasons_of(error), is_bad=True))
        return
    if others and is_on:
        app.toast(Text.of("It needs {mods}: now on too.", mods=", ".join(others)))
    elif others:
        app.toast(Text.of("It is needed by {mods}: now off too.", mods=", ".join(others)))


def remove(app: App, mod: str) -> None:
    try:
        collection.remove(mod)
        app.toast(Text.of("'{mod}' was removed.", mod=mod))
        reload_mods(app)
    except Error as error:
        app.open(Dialog(app, Text("The mods did not load"), reasons_of(error), is_bad=True))


def install(app: App, path: Path) -> None:
    """Raises Error if nothing was installed. Otherwise a dialog says what came of it."""
    path = path.parent if path.name == MANIFEST else path
    if path.resolve().parent == paths.installed_mods_folder().resolve() and path.exists():
        raise Error(Text.of("{name} is installed already.", name=Verbatim(path.name)))
    mod, kept, turned_on = collection.install(path)
    told: list[Words] = [Text.of("{name} {version} is installed.", name=mod.name, version=mod.version)]
    told += [Text.of("The copy that it replaces is now {path}", path=older) for older in kept]
    if turned_on:
        told.append(Text.of("It needs {mods}: now on too.", mods=", ".join(turned_on)))
    left_out_before = app.content.catalog.left_out
    try:
        told += reload_mods(app)
    except Error as error:
        told += [Text("The mods did not load with it, so the earlier ones stay in play:"), *reasons_of(error)]
    for other, reasons in app.content.catalog.left_out.items():
        if other == mod.id or other not in left_out_before:
            told += [Text.of("The mod '{mod}' was left out:", mod=other), *map(located, reasons)]
    for screen in app.screens:
        if isinstance(screen, ListsMods):
            screen.chosen_id = mod.id
    app.open(Dialog(app, Text("Mod installed"), told))


def drop_files(app: App, names: Sequence[str]) -> None:
    """Zips or folders were dropped on the window. A game in progress is not changed unasked."""

    def install_all() -> None:
        for path in map(Path, names):
            try:
                install(app, path)
            except Error as error:
                app.open(Dialog(app, Text("Not installed"), reasons_of(error), is_bad=True))

    if names and app.screens[0].played:
        question: list[Words] = [
            *(Path(name).name for name in names),
            Text("It will join the game in progress."),
        ]
        app.open(Dialog(app, Text("Install this mod?"), question, [(Text("Install"), install_all)]))
    else:
        install_all()


def ask_to_remove(app: App, entry: collection.ModEntry, needed_by: Sequence[str]) -> None:
    told: list[Words] = [
        f"{entry.name} {entry.version}",
        Text.of("Its files are moved to {path}", path=collection.removed_mods_folder()),
    ]
    if needed_by:
        told.append(Text.of("These need it, and will be left out: {mods}", mods=", ".join(needed_by)))
    choices = [(Text("Remove"), partial(remove, app, entry.id))]
    dialog = Dialog(app, Text("Remove this mod?"), told, choices, is_bad=True)
    dialog.focus = "Cancel"
    app.open(dialog)
