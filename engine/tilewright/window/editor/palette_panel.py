"""The things to paint with, and the field that searches them."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from tilewright.authoring.editor.palette import Swatch, swatches
from tilewright.authoring.editor.toolbox import Toolbox
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.things import TileDef
from tilewright.mods.text import Text
from tilewright.mods.translator import Translator
from tilewright.session.menu_commands import Navigable
from tilewright.view.looks import plain_look
from tilewright.window.editor.icons import draw_icon
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

CELL = 20
_LONGEST_QUERY = 40


class PalettePanel(Navigable):
    def __init__(self, toolbox: Toolbox, translate: Callable[[], Translator]) -> None:
        self._toolbox, self._translate = toolbox, translate
        self._all: list[Swatch] = []
        self.shown: list[Swatch] = []
        self.query = ""
        self.is_typing = False
        self._version = 0
        """A new one starts the list afresh, at the chosen swatch."""

    def stock(self, catalog: Catalog, mod: str) -> None:
        self._all = swatches(catalog, mod)
        self.search(self.query)

    def search(self, query: str) -> None:
        self.query, translate = query[:_LONGEST_QUERY], self._translate()
        self.shown = [
            each for each in self._all if each.matches(self.query, translate(each.definition.title))
        ]
        self._version += 1

    def begin_typing(self) -> None:
        self.is_typing = True
        self.search("")

    def confirm(self) -> None:
        """Chooses the swatch with just that name, or else the first."""
        self.is_typing = False
        wanted = self.query.casefold().strip()
        named = [
            each for each in self.shown if wanted in (each.definition.id, each.definition.title.casefold())
        ]
        for swatch in (named or self.shown)[:1]:
            self._toolbox.choose(swatch.brush)

    def erase(self, step: int) -> None:
        self.search(self.query[: len(self.query) + step])

    def back(self) -> None:
        self.is_typing = False
        self.search("")

    def step(self, by: int) -> None:
        brushes = [each.brush for each in self.shown]
        if brushes:
            place = brushes.index(self._toolbox.brush) + by if self._toolbox.brush in brushes else 0
            self._toolbox.choose(brushes[place % len(brushes)])
            self._version += 1

    def paint(self, ui: Ui, rect: Rect) -> None:
        field, rect = rect.cut_top(17, 3)
        self._paint_field(ui, field)
        if not self.shown:
            ui.paragraph(rect, Text("Nothing matches."), colors.FAINT, "centre")
        across = int((rect.width - 8) // CELL)
        rows: list[str | list[Swatch]] = []
        for mod, group in groupby(self.shown, key=lambda each: each.definition.mod):
            own = list(group)
            rows += [mod, *(own[start : start + across] for start in range(0, len(own), across))]
        chosen = (n for n, row in enumerate(rows) if isinstance(row, list) and any(map(self._is_chosen, row)))
        for index, place in ui.rows(f"palette {self._version}", rect, len(rows), CELL, 0, next(chosen, None)):
            row = rows[index]
            if isinstance(row, str):
                ui.label(
                    place.cut_bottom(15)[0].moved(2, 0), Text(ui.art.catalog.mods[row].name), colors.FAINT
                )
                continue
            for column, swatch in enumerate(row):
                self._paint_swatch(ui, Rect(place.x + column * CELL, place.y, CELL, CELL), swatch)

    def _is_chosen(self, swatch: Swatch) -> bool:
        return swatch.brush == self._toolbox.brush

    def _paint_field(self, ui: Ui, rect: Rect) -> None:
        is_pointed_at = ui.spot("search", rect, self.begin_typing, takes_focus=False)
        if self.is_typing:
            ui.field(rect, self.query)
            return
        ui.box(rect, colors.INK, colors.GOLD if is_pointed_at else colors.EDGE)
        icon, rest = rect.inset(2, 0).cut_left(15, 1)
        draw_icon(ui.canvas, "search", icon, colors.FAINT)
        key, rest = rest.cut_right(8)
        ui.label(rest, self.query or Text("Search"), colors.TEXT if self.query else colors.FAINT)
        ui.label(key, "/", colors.FAINT)

    def _paint_swatch(self, ui: Ui, rect: Rect, swatch: Swatch) -> None:
        definition = swatch.definition
        tip: list[Words] = [Text(definition.title), definition.id]
        if swatch.is_new_dependency:
            tip.append(Text.of("Using it adds {mod} to what your mod depends on.", mod=definition.mod))
        choose = partial(self._toolbox.choose, swatch.brush)
        key = (swatch.brush.kind, definition.id)
        is_pointed_at = ui.spot(key, rect, choose, tip="\n".join(map(ui.say, tip)), takes_focus=False)
        is_tile = isinstance(definition, TileDef)
        ui.canvas.fill(rect.inset(1), colors.WELL if is_tile else colors.BUTTON)
        ui.look(rect.inset(2), plain_look(definition))
        for border in definition.borders.values() if isinstance(definition, TileDef) else ():
            ui.canvas.stretch(ui.art.sprite(border), rect.inset(2))
        if self._is_chosen(swatch) or is_pointed_at:
            ui.canvas.outline(
                rect, colors.GOLD if self._is_chosen(swatch) else colors.SOFT, 1, is_rounded=True
            )
