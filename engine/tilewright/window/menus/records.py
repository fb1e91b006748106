"""The creatures and items that the player has met, the badges, and the best scores."""

from functools import partial

from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.mods.schema.things import EntityDef, ItemDef
from tilewright.mods.text import Text
from tilewright.profile.records import Run
from tilewright.session.choices import level_standing, options_told, score_tables
from tilewright.session.commands import Offer
from tilewright.session.game_commands import GAME
from tilewright.view.facts import item_facts
from tilewright.view.looks import plain_look
from tilewright.window.app import App
from tilewright.window.menus.badges import paint_badges
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

CELL = 36
_SILHOUETTE = (0.0, 0.0, 0.0, 0.8)


def score_marks(ui: Ui, run: Run) -> str:
    return " ".join(f"({ui.say(mark)})" for mark in run.marks)


class RecordsScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, scenario: str = "") -> None:
        """It opens at the things of the mod that `scenario` belongs to."""
        super().__init__(app)
        self.mod = self._first_mod = scenario.partition(":")[0]
        self.page = "entity"
        self._shown: str | None = None

    def _turn_to(self, page: str) -> None:
        self.page, self._shown = page, None

    def _browse(self, mod: str) -> None:
        self.mod, self._shown = mod, None

    def offers(self) -> list[Offer]:
        return [*super().offers(), GAME["journal"].doing(self.back)]

    def paint(self, ui: Ui) -> None:
        room = ui.dialog(Text("Journal"), 464, 270)
        tabs, room = room.cut_top(BUTTON_HEIGHT, 6)
        pages = {"entity": Text("Foes"), "item": Text("Items"), "scores": Text("Best scores")}
        if self.app.content.catalog.listed_badges:
            pages["badges"] = Text("Badges")
        *places, way_back = tabs.columns(len(pages) + 1)
        for place, (page, words) in zip(places, pages.items(), strict=True):
            ui.button(place, words, partial(self._turn_to, page), is_primary=page == self.page)
        ui.button(way_back, Text("Back"), self.back, shortcut=self.app.key_of("back"))
        if self.page == "scores":
            self._paint_scores(ui, room)
        elif self.page == "badges":
            paint_badges(ui, room, self.app, self._first_mod)
        else:
            self._paint_things(ui, room)

    def _paint_things(self, ui: Ui, room: Rect) -> None:
        catalog, met = self.app.content.catalog, set(self.app.records.met.get(self.page, ()))
        known = [one for one in catalog.of_kind(self.page).values() if getattr(one, "hostile", True)]
        mods = list(dict.fromkeys(one.mod for one in known))
        if mods and self.mod not in mods:
            self.mod = max(mods, key=lambda mod: sum(one.mod == mod for one in known))
        known = [one for one in known if one.mod == self.mod]
        things: list[EntityDef | ItemDef] = [one for one in known if one.id in met]
        # What looks like something else is a variant, or only there for others to be based on.
        sprites = {None, *(one.sprite for one in things)}
        things += {one.sprite: one for one in known if one.sprite not in sprites}.values()
        detail, grid = room.cut_right(150, 6)
        head, grid = grid.cut_top(BUTTON_HEIGHT, 4)
        self._paint_mod_choice(ui, head, mods)
        tally, grid = grid.cut_bottom(11, 2)
        found = sum(thing.id in met for thing in things)
        ui.label(tally, Text.of("{found} of {all} found", found=found, all=len(things)), colors.SOFT)
        across = int((grid.width - 6) // (CELL + 2))
        if isinstance(ui.focus, tuple) and ui.focus[0] == "thing":
            self._shown = ui.focus[1]
        shown = next((thing for thing in things if thing.id == self._shown), things[0] if things else None)
        for line, row in ui.rows(f"{self.mod} {self.page}", grid, -(-len(things) // across), CELL):
            for column, thing in enumerate(things[line * across : (line + 1) * across]):
                cell = Rect(row.x + column * (CELL + 2), row.y, CELL, CELL)
                ui.spot(("thing", thing.id), cell)
                ui.box(cell, colors.BUTTON, colors.GOLD if thing is shown else colors.INK)
                ui.look(cell.inset(2), plain_look(thing), colors.WHITE if thing.id in met else _SILHOUETTE)
        ui.box(detail, colors.WELL, colors.INK)
        if shown:
            self._paint_thing(ui, detail.inset(6), shown, shown.id in met)

    def _paint_mod_choice(self, ui: Ui, room: Rect, mods: list[str]) -> None:
        if not mods:
            return
        ui.box(room, colors.WELL, colors.INK)
        ui.label(room.inset(28, 0), Text(self.app.content.catalog.mods[self.mod].name), colors.GOLD, "centre")
        for step, (place, _), arrow in ((-1, room.cut_left(24), "◀"), (1, room.cut_right(24), "▶")):
            other = mods[(mods.index(self.mod) + step) % len(mods)]
            ui.button(place, arrow, partial(self._browse, other) if other != self.mod else None)

    def _paint_thing(self, ui: Ui, room: Rect, thing: EntityDef | ItemDef, is_met: bool) -> None:
        portrait, room = room.cut_top(52, 4)
        ui.box(portrait, colors.BUTTON)
        ui.look(portrait.inset(2), plain_look(thing), colors.WHITE if is_met else _SILHOUETTE)
        if not is_met:
            ui.paragraph(room, Text("You have not come across this yet."), colors.SOFT, "centre")
            return
        if isinstance(thing, ItemDef):
            facts = list(item_facts(self.app.content.catalog, thing))
        elif thing.hp and thing.hostile:
            facts = [Text.of("Health {n}", n=thing.hp), Text.of("Damage {n}", n=thing.damage)]
        else:
            facts = []
        paragraphs: list[tuple[Words, Color]] = [(Text(thing.title), colors.GOLD)]
        paragraphs += [(fact, colors.SKY) for fact in facts]
        ui.document("about", room, [*paragraphs, (Text(thing.description), colors.TEXT)])

    def _level_rows(self, ui: Ui, scenario: ScenarioDef) -> list[tuple[Words, Words, Words, Color]]:
        records, areas = self.app.records, self.app.content.catalog.area
        rows: list[tuple[Words, Words, Words, Color]] = [
            (f"  {ui.say(Text(areas[area].title))}", level_standing(records, area, par), "", colors.TEXT)
            for area, par in scenario.pars.items()
            if area in records.levels
        ]
        return [(Text.of("{game}: levels", game=scenario.title), "", "", colors.GOLD), *rows] if rows else []

    def _paint_scores(self, ui: Ui, room: Rect) -> None:
        rows: list[tuple[Words, Words, Words, Color]] = []
        for scenario in self.app.content.catalog.scenario.values():
            for table, options in score_tables(self.app.records, scenario.id).items():
                heading = " · ".join(
                    [ui.say(Text(scenario.title)), *options_told(self.app.content.catalog, options, ui.say)]
                )
                rows += [(line, "", "", colors.GOLD) for line in ui.wrap(heading, room.width - 20)]
                for rank, run in enumerate(self.app.records.scores[table], 1):
                    score = f"  {rank}.  {ui.say(Text(scenario.score.label))} {run.score}" + "  ★" * run.won
                    seed = Text.of("Seed {seed}", seed=run.seed)
                    rows.append((score, seed, f"{score_marks(ui, run)} {run.day.isoformat()}", colors.TEXT))
            rows += self._level_rows(ui, scenario)
        ui.box(room, colors.WELL, colors.INK)
        if not rows:
            ui.label(room.inset(8), Text("Finish a game, and its score is kept here."), colors.SOFT, "centre")
        for index, row in ui.rows("scores", room.inset(6), len(rows), 12, gap=0):
            score_words, seed_words, when, color = rows[index]
            if not seed_words:
                ui.label(row, score_words, color)
                continue
            first, rest = row.cut_left(row.width * 0.32 // 1)
            second, third = rest.cut_left(row.width * 0.24 // 1)
            ui.label(first, score_words, color)
            ui.label(second, seed_words, colors.SOFT)
            ui.label(third, when, colors.SOFT, "right")
