"""The player's mods: what is there, what is on, and why one does not load."""

from dataclasses import replace
from functools import partial

from tilewright import paths
from tilewright.authoring import collection
from tilewright.authoring.collection import ModEntry
from tilewright.mods.files.manifests import CORE, examine_manifest
from tilewright.mods.text import Text
from tilewright.session.commands import Effect
from tilewright.window.app import App
from tilewright.window.mods import changes
from tilewright.window.mods.path_entry import PathEntry
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_ROW = 19
_EDIT = Text("Edit levels")
_SOURCES = {
    "given": Text("Given with --mod"),
    "installed": Text("Installed"),
    "example": Text("Example"),
    "shipped": Text("Comes with the game") if paths.own_game() else Text("Comes with Tilewright"),
}


class ModsScreen(Screen, changes.ListsMods):
    is_overlay = True
    dimming = 0.35

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries: list[ModEntry] = []
        self.chosen_id = next(iter(app.content.catalog.left_out), "")
        self._given: set[str] = set()
        self._listed_for: object = None
        self._shown_id = ""

    @property
    def chosen(self) -> ModEntry:
        return next((entry for entry in self.entries if entry.id == self.chosen_id), self.entries[0])

    def on_shown(self) -> None:
        """The editor, or another program, may have added a mod meanwhile."""
        if set(changes.wanted_requests(self.app)) != set(self.app.content.requests):
            self.app.attempt(lambda: changes.reload_mods(self.app))
        self._listed_for = None
        self.repaint()

    def _list(self) -> None:
        content = self._listed_for = self.app.content
        entries = {entry.id: entry for entry in collection.list_mods(content.catalog.left_out)}
        self._given = set()
        for request in changes.given_for_this_run(content):
            mod = examine_manifest(request.path)[2]
            self._given.add(mod.id)
            about = (mod.id, mod.name, mod.version, mod.description)
            entries[mod.id] = ModEntry(*about, "installed", request.path, True, tuple(mod.depends), ())
        order = list(_SOURCES)
        self.entries = sorted(
            (replace(entry, name=entry.name or entry.id) for entry in entries.values()),
            key=lambda entry: (order.index(self._source(entry)), entry.id == CORE, entry.name.casefold()),
        )

    def _source(self, entry: ModEntry) -> str:
        return "given" if entry.id in self._given else entry.source

    def _is_fixed(self, entry: ModEntry) -> bool:
        return self._source(entry) in ("given", "shipped")

    def _needed_by(self, mod: str) -> list[ModEntry]:
        return [entry for entry in self.entries if mod in entry.requires]

    def _toggle(self, entry: ModEntry) -> None:
        self.chosen_id = entry.id
        if self._is_fixed(entry):
            self.app.toast(Text("This one is always on."))
        else:
            changes.switch(self.app, entry.id, not entry.is_on)

    def _remove(self, entry: ModEntry) -> None:
        needed_by = [other.name for other in self._needed_by(entry.id) if other.is_on]
        changes.ask_to_remove(self.app, entry, needed_by)

    def confirm(self) -> None:
        if self.is_focus_on("mod"):
            self._toggle(self.chosen)
        else:
            super().confirm()

    def erase(self, step: int) -> None:
        if not step and self._source(self.chosen) == "installed":
            self._remove(self.chosen)

    def navigate(self, dx: int, dy: int) -> None:
        self._move_focus(partial(super().navigate, dx, dy), dx)

    def focus_next(self, step: int) -> None:
        self._move_focus(partial(super().focus_next, step), max(0, step))

    def _move_focus(self, move: Effect, across: int) -> None:
        first_button = next(spot.key for spot in self.ui.hotspots if spot.takes_focus and spot.row is None)
        was_in_list, is_returning = self.is_focus_on("mod"), across < 0 and self.focus == first_button
        if was_in_list and across > 0:
            # Stepping through the rows below would choose another mod on the way to this one's buttons.
            self.focus = first_button
            return
        move()
        if was_in_list and self.is_focus_on("mod"):
            self.chosen_id = self._shown_id = self.focus[1]
            self.scrollers.pop("about", None)
        elif is_returning or self.is_focus_on("mod"):
            self.focus, self._shown_id = ("mod", self.chosen.id), ""

    def settle_focus(self, ui: Ui) -> bool:
        keys = [spot.key for spot in ui.hotspots]
        if self.focus not in keys and ("mod", self.chosen.id) in keys:
            self.focus = ("mod", self.chosen.id)
            return True
        return super().settle_focus(ui)

    def paint(self, ui: Ui) -> None:
        if self._listed_for is not self.app.content:
            self._list()
        if self._shown_id != self.chosen.id:
            self._shown_id = self.chosen.id
            self._reveal(self.entries.index(self.chosen))
        room = ui.dialog(Text("Mods"), 470, 290)
        row, room = room.cut_bottom(BUTTON_HEIGHT, 3)
        hint, room = room.cut_bottom(LINE, 4)
        left, right = room.cut_left(min(190, room.width * 0.42 // 1), 8)
        reveal = self.entries.index(self.chosen)
        for index, place in ui.rows("mods", left, len(self.entries), _ROW, gap=1, reveal=reveal):
            self._paint_row(ui, place, self.entries[index])
        self._paint_card(ui, right, self.chosen)
        ui.label(
            hint, Text("To install a mod, drop its zip or folder on this window."), colors.FAINT, "centre"
        )
        install, new, back = row.columns(3)
        ui.button(install, Text("Install…"), lambda: self.app.open(PathEntry(self.app)))
        ui.button(new, Text("New mod"), partial(self.app.go, "new mod"))
        ui.button(back, Text("Back"), self.back, shortcut=self.app.key_of("back"))

    def _reveal(self, index: int) -> None:
        self.scrollers.pop("about", None)
        if scroller := self.scrollers.get("mods"):
            scroller.first = max(min(scroller.first, index), index - scroller.shown + 1)

    def _paint_row(self, ui: Ui, row: Rect, entry: ModEntry) -> None:
        key = ("mod", entry.id)
        ui.plate(row, key == ui.focus, colors.FOCUS if entry is self.chosen else colors.BUTTON)
        box, text = row.inset(4, 0).cut_left(11, 5)
        state, color = self._state(entry)
        if entry.problems:
            mark, text = text.cut_right(min(ui.width_of(state), text.width // 2), 4)
            ui.label(mark, state, color, "right")
        else:
            mark, text = text.cut_right(min(ui.width_of(entry.version), 48), 4)
            ui.label(mark.centred(mark.width, LINE), entry.version, colors.SOFT, "right")
        ui.label(text.centred(text.width, LINE), Text(entry.name), colors.TEXT)
        ui.spot(key, row, partial(setattr, self, "chosen_id", entry.id))
        tick = box.centred(11, 11).moved(0, -1)
        if not self._is_fixed(entry):
            switch = partial(self._toggle, entry)
            is_hot = ui.spot(("switch", entry.id), row.cut_left(19)[0], switch, takes_focus=False)
            ui.box(tick, colors.INK, colors.GOLD if is_hot else colors.FAINT)
        if entry.is_on:
            ui.label(tick.moved(0, 1), "✓", colors.FAINT if self._is_fixed(entry) else color, "centre")

    def _state(self, entry: ModEntry) -> tuple[Text, Color]:
        is_color_blind = self.app.settings.color_blind
        if entry.problems:
            return Text("Left out") if entry.is_on else Text("Broken"), colors.danger_color(is_color_blind)
        if not entry.is_on:
            return Text("Off"), colors.SOFT
        return Text("Always on") if self._is_fixed(entry) else Text("On"), colors.good_color(is_color_blind)

    def _paint_card(self, ui: Ui, room: Rect, entry: ModEntry) -> None:
        row, room = room.cut_bottom(BUTTON_HEIGHT, 4)
        ui.box(room, colors.WELL, colors.INK)
        name, room = room.inset(6, 4).cut_top(
            22 if ui.width_of(Text(entry.name)) > room.width - 12 else 17, 2
        )
        ui.label(name, Text(entry.name), colors.GOLD, size=ui.title_size)
        ui.document("about", room, self._about(ui, entry))
        # The middle one has the most to say.
        edit = row.centred(max(row.width // 3, min(row.width // 2, ui.width_of(_EDIT) + 12)), row.height)
        switch, remove = row.cut_left(edit.x - row.x - 3)[0], row.cut_right(row.right - edit.right - 3)[0]
        toggle = None if self._is_fixed(entry) else partial(self._toggle, entry)
        words = Text("Turn off") if entry.is_on else Text("Turn on")
        ui.button(switch, words, toggle, key="switch", is_primary=True)
        is_loaded = entry.is_on and not entry.problems and entry.id != CORE
        ui.button(edit, _EDIT, partial(self.app.go, "levels", entry.id) if is_loaded else None)
        is_removable = self._source(entry) == "installed"
        ui.button(remove, Text("Remove"), partial(self._remove, entry) if is_removable else None)

    def _about(self, ui: Ui, entry: ModEntry) -> list[tuple[Words, Color]]:
        catalog, (state, color) = self.app.content.catalog, self._state(entry)
        facts = (ui.say(state), ui.say(_SOURCES[self._source(entry)]), f"{entry.id} {entry.version}")
        lines: list[tuple[Words, Color]] = [("  ·  ".join(facts), color)]
        if entry.problems:
            lines += [("", color), (Text("It does not load:"), color)]
        for problem in entry.problems:
            lines.append((changes.located(problem), colors.TEXT))
            lines += [(f"  {line}", colors.SKY) for line in problem.excerpt.splitlines()[:1]]
        if entry.description:
            lines += [("", color), (Text(entry.description), colors.TEXT)]
        names = {other.id: ui.say(Text(other.name)) for other in self.entries}
        games = [one for one in catalog.scenario.values() if one.mod == entry.id and not one.hidden]
        needs = [names.get(mod) or ui.say(Text.of("{mod} (missing)", mod=mod)) for mod in entry.requires]
        lists = {
            Text("Needs: {names}"): needs,
            Text("Needed by: {names}"): [names[other.id] for other in self._needed_by(entry.id)],
            Text("Games: {names}"): [ui.say(Text(game.title)) for game in games if entry.is_on],
        }
        lines.append(("", color))
        for words, listed in lists.items():
            lines += [(Text.of(words.template, names=", ".join(listed)), colors.SOFT)] * bool(listed)
        warnings = [problem for problem in catalog.warnings if problem.mod == entry.id]
        lines += [(changes.located(problem), colors.GOLD) for problem in warnings]
        return lines if entry.source != "installed" else [*lines, (str(entry.path.resolve()), colors.FAINT)]
