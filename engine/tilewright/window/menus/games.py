"""The choice of a game, its options and its seed."""

from functools import partial

from tilewright.errors import UsageError
from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.mods.text import Text
from tilewright.seeds import random_seed
from tilewright.session.choices import lock_on, score_table, score_tables
from tilewright.session.start import daily_seed, games_on_offer
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.dialogs import Entry
from tilewright.window.menus.options import ROW_HEIGHT, OptionBox
from tilewright.window.menus.records import score_marks
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

MOST_OPTION_ROWS = 4
"""The rest scroll, which leaves room for the cover."""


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
        if self.chosen and self._locks(self.chosen):
            self.app.audio.play("core:refused")
        elif self.chosen:
            options = OptionBox(self.app, self.chosen.id).values
            flow.new_game(self.app, self.chosen.id, seeds[self.seed_kind], options)

    def _locks(self, scenario: ScenarioDef) -> list[Text]:
        return lock_on(scenario.requires, self.app.content.catalog, self.app.records)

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
            raise UsageError(Text("A seed is a whole number of up to 18 digits."))
        self._typed_seed, self.seed_kind, self.focus = int(text), "typed", "Play"

    def confirm(self) -> None:
        if self.is_focus_on("game"):
            self.start()
        else:
            super().confirm()

    def navigate(self, dx: int, dy: int) -> None:
        if dx > 0 and self.chosen and self.is_focus_on("game"):
            self.focus = self.seed_kind if self._locks(self.chosen) else "Play"
            return
        if dy and self.chosen and self._move_among_options(self.chosen, dy):
            return
        super().navigate(dx, dy)
        if dx < 0 and self.chosen and self.is_focus_on("game"):
            self.focus = ("game", self.chosen.id)
        self._follow_focus()

    def _move_among_options(self, scenario: ScenarioDef, dy: int) -> bool:
        """They lie between the game and the seeds. Left and right change them, so up is the way back."""
        names = list(self.app.content.catalog.options_of(scenario.id))
        if self.is_focus_on("option") and self.focus[1] in names:
            index = names.index(self.focus[1]) + dy
        elif names and dy < 0 and self.focus in ("random", "daily", "typed"):
            index = len(names) - 1
        else:
            return False
        self.focus = [("game", scenario.id), *(("option", name) for name in names), self.seed_kind][index + 1]
        if scroller := self.scrollers.get(f"options {scenario.id}"):
            scroller.reveal(index)
        self.app.audio.play("core:tick")
        return True

    def turn_page(self, step: int) -> None:
        for scroller in self.ui.scrollers[-1:] if self.is_focus_on("option") else self.ui.scrollers[:1]:
            scroller.scroll(scroller.shown * step)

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
        ui.button(way_back, Text("Back"), self.back, shortcut=self.app.key_of("back"))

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
            records, is_locked = self.app.records, bool(scenario.requires and self._locks(scenario))
            star, text = text.cut_right(10)
            if is_locked:
                ui.sprite(star, "core:ui_lock", colors.SOFT)
            elif any(records.scores[table][0].won for table in score_tables(records, scenario.id)):
                ui.label(star, "★", colors.GOLD)
            name, game = Text(scenario.title), catalog.mods[scenario.mod].name
            if is_first and game not in scenario.title:
                name = Text.of("{game}: {scenario}", game=game, scenario=scenario.title)
            is_whole = ui.label(text, name, colors.SOFT if is_locked else colors.TEXT)
            ui.spot(key, row, partial(self._choose, scenario), tip="" if is_whole else name)

    def _paint_card(self, ui: Ui, room: Rect, scenario: ScenarioDef) -> None:
        play, room = room.cut_bottom(BUTTON_HEIGHT, 5)
        seeds, room = room.cut_bottom(BUTTON_HEIGHT, 4)
        score, room = room.cut_bottom(11, 3)
        box, locks = OptionBox(self.app, scenario.id), self._locks(scenario)
        options = room
        if box.offered:
            fitting = min(MOST_OPTION_ROWS, (room.height - 18 - 4 * LINE) // (ROW_HEIGHT + 2))
            options, room = room.cut_bottom(max(1, min(len(box.offered), fitting)) * (ROW_HEIGHT + 2) - 2, 3)
        if (height := min(162, (room.height - 58 - 2 * LINE * len(locks)) // 20 * 20 + 2)) > 40:
            cover, room = room.cut_top(height, 5)
            self._paint_cover(ui, cover, scenario)
        name, room = room.cut_top(17, 1)
        mod = self.app.content.catalog.mods[scenario.mod].name
        if mod != scenario.title:
            origin, name = name.cut_right(min(name.width // 3, ui.width_of(Text(mod))), 4)
            ui.label(origin, Text(mod), colors.FAINT, "right")
        ui.label(name, Text(scenario.title), colors.GOLD, size=ui.title_size)
        about: list[tuple[Words, Color]] = [(lock, colors.GOLD) for lock in locks]
        about.append((Text(scenario.description), colors.TEXT))
        if self.is_focus_on("option") and self.focus[1] in box.offered:
            about = box.about(self.focus[1]) or about
        is_cut = sum(len(ui.wrap(words, room.width)) for words, _ in about) * LINE > room.height
        for words, color in about:
            room = ui.paragraph(room, words, color)
        if box.offered:
            box.paint(ui, options, "\n".join(ui.say(words) for words, _ in about) if is_cut else "")
        if best := self.app.records.best(score_table(self.app.content.catalog, scenario.id, box.values)):
            told = Text.of("Best: {label} {score}", label=scenario.score.label, score=best.score)
            ui.label(score, f"★ {ui.say(told)}  {score_marks(ui, best)}", colors.GOLD)
        else:
            ui.label(score, Text("No best score yet"), colors.FAINT)
        ui.button(
            play,
            Text("Play"),
            None if locks else self.start,
            shortcut=self.app.key_of("confirm"),
            is_primary=True,
        )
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
