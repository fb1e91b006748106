"""The choice of a game and its seed."""

from functools import partial

from tilewright.errors import UsageError
from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.mods.text import Text
from tilewright.seeds import random_seed
from tilewright.session.start import daily_seed, games_on_offer
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.dialogs import Entry
from tilewright.window.menus.records import score_marks
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui


class GamesScreen(Screen):
    is_overlay = True
    dimming = 0.35

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scenarios = games_on_offer(app.content.catalog)
        self.chosen = self.scenarios[0] if self.scenarios else None
        self.seed_kind = "random"
        self._typed_seed = 1

    def start(self) -> None:
        seeds = {"random": random_seed(), "daily": daily_seed(), "typed": self._typed_seed}
        if self.chosen:
            flow.new_game(self.app, self.chosen.id, seeds[self.seed_kind])

    def _choose(self, scenario: ScenarioDef) -> None:
        self.chosen = scenario

    def _choose_seed(self, kind: str) -> None:
        if kind == "typed":
            self.app.open(Entry(self.app, Text("Seed"), str(self._typed_seed), self._accept_seed))
        else:
            self.seed_kind = kind

    def _accept_seed(self, text: str) -> None:
        digits = text.removeprefix("-")
        if not (digits.isascii() and digits.isdigit() and len(digits) <= 18):
            raise UsageError(
                self.app.translate(Text("A seed is a whole number of up to 18 digits.").template)
            )
        self._typed_seed, self.seed_kind, self.focus = int(text), "typed", "Play"

    def confirm(self) -> None:
        if self.is_focus_on("game"):
            self.start()
        else:
            super().confirm()

    def navigate(self, dx: int, dy: int) -> None:
        if dx > 0 and self.is_focus_on("game"):
            self.focus = "Play"
            return
        super().navigate(dx, dy)
        if dx < 0 and self.chosen and self.is_focus_on("game"):
            self.focus = ("game", self.chosen.id)
        self._follow_focus()

    def focus_next(self, step: int) -> None:
        super().focus_next(step)
        self._follow_focus()

    def _follow_focus(self) -> None:
        if self.is_focus_on("game"):
            self.chosen = self.app.content.catalog.scenario[self.focus[1]]

    def paint(self, ui: Ui) -> None:
        room = ui.dialog(Text("Choose a game"), 470, 290)
        if self.chosen is None:
            room = ui.buttons(room, [(Text("Back"), self.back)])
            ui.label(room, Text("No game is installed."), align="centre")
            return
        left, right = room.cut_left(min(176, room.width * 0.4 // 1), 10)
        way_back, left = left.cut_bottom(BUTTON_HEIGHT, 5)
        self._paint_list(ui, left)
        self._paint_card(ui, right, self.chosen)
        ui.button(way_back, Text("Back"), self.back, shortcut="Esc")

    def _paint_list(self, ui: Ui, room: Rect) -> None:
        catalog = self.app.content.catalog
        for index, row in ui.rows("games", room, len(self.scenarios), 20, gap=1):
            scenario = self.scenarios[index]
            key, is_chosen = ("game", scenario.id), scenario is self.chosen
            is_first = index == 0 or self.scenarios[index - 1].mod != scenario.mod
            row = row if is_first else row.cut_left(12)[1]
            ui.plate(row, key == ui.focus, colors.FOCUS if is_chosen else colors.BUTTON)
            icon, text = row.inset(3, 0).cut_left(18, 3) if is_first else (None, row.inset(6, 0))
            if icon and (sprite := catalog.entity[scenario.player].sprite):
                ui.sprite(icon, sprite)
            best = self.app.records.best(scenario.id)
            star, text = text.cut_right(10)
            if best and best.won:
                ui.label(star, "★", colors.GOLD)
            name, game = Text(scenario.title), catalog.mods[scenario.mod].name
            if is_first and game not in scenario.title:
                name = Text.of("{game}: {scenario}", game=game, scenario=scenario.title)
            is_whole = ui.label(text, name)
            ui.spot(key, row, partial(self._choose, scenario), tip="" if is_whole else name)

    def _paint_card(self, ui: Ui, room: Rect, scenario: ScenarioDef) -> None:
        play, room = room.cut_bottom(BUTTON_HEIGHT, 5)
        seeds, room = room.cut_bottom(BUTTON_HEIGHT, 4)
        score, room = room.cut_bottom(11, 3)
        cover, room = room.cut_top(min(162, (room.height - 58) // 20 * 20 + 2), 5)
        self._paint_cover(ui, cover, scenario)
        name, room = room.cut_top(17, 1)
        mod = self.app.content.catalog.mods[scenario.mod].name
        if mod != scenario.title:
            origin, name = name.cut_right(min(name.width // 3, ui.width_of(Text(mod))), 4)
            ui.label(origin, Text(mod), colors.FAINT, "right")
        ui.label(name, Text(scenario.title), colors.GOLD, size=ui.canvas.crisp(1.5))
        ui.paragraph(room, Text(scenario.description), colors.TEXT)
        if best := self.app.records.best(scenario.id):
            told = Text.of("Best: {label} {score}", label=scenario.score.label, score=best.score)
            ui.label(score, f"★ {ui.say(told)}  {score_marks(ui, best)}", colors.GOLD)
        else:
            ui.label(score, Text("No best score yet"), colors.FAINT)
        ui.button(play, Text("Play"), self.start, shortcut="Enter", is_primary=True)
        caption, seeds = seeds.cut_left(min(60, ui.width_of(Text("Seed")) + 2), 6)
        ui.label(caption, Text("Seed"), colors.SOFT)
        typed = str(self._typed_seed) if self.seed_kind == "typed" else Text("Type…")
        kinds = (("random", Text("Random")), ("daily", Text("Daily")), ("typed", typed))
        for place, (kind, words) in zip(seeds.columns(3, 2), kinds, strict=True):
            mark = "◆ " if kind == self.seed_kind else "◇ "
            ui.button(place, mark + ui.say(words), partial(self._choose_seed, kind), key=kind)

    def _paint_cover(self, ui: Ui, room: Rect, scenario: ScenarioDef) -> None:
        ui.box(room, colors.WELL, colors.INK)
        if scenario.cover is None:
            sprite = self.app.content.catalog.entity[scenario.player].sprite
            ui.sprite(room.inset(4), sprite or "core:icon", largest=5)
            return
        ui.sprite(room.inset(1), scenario.cover, largest=8)
