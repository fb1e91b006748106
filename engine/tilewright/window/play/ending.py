"""The end of a game: how it went, and what to do next."""

from functools import partial

from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import parse_move
from tilewright.seeds import random_seed
from tilewright.session.commands import Effect, Offer
from tilewright.session.game_commands import GAME, STEP_SIGNS
from tilewright.view.scene import Scene
from tilewright.window import flow
from tilewright.window.menus.saves import play_time
from tilewright.window.play.panels import Panel
from tilewright.window.play.sidebar import entry_height, paint_entries, paint_log
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_GUTTER = 10
_STEP_SIGNS = {**STEP_SIGNS, "wait": "…"}


def _sign_of(ui: Ui, catalog: Catalog, move: str) -> str:
    """An action's is its initial."""
    action = catalog.action.get(parse_move(move).name) if move.startswith("do:") else None
    return ui.say(Text(action.title))[:1] if action else _STEP_SIGNS.get(move, "×")


def _paint_card(ui: Ui, board: Rect, scene: Scene, color: Color) -> Rect:
    """The summary, in one column or else two. Returns the room for a button."""
    entries, frame = list(scene.summary), BUTTON_HEIGHT + 14
    width = min(240, board.width)
    heights = [entry_height(ui, entry, width - 12) for entry in entries]
    parts = [slice(None)]
    if sum(heights) + frame > board.height:
        width = min(400, board.width)
        heights = [entry_height(ui, entry, (width - 12 - _GUTTER) // 2) for entry in entries]
        cut = min(range(len(entries) + 1), key=lambda n: max(sum(heights[:n]), sum(heights[n:])))
        parts = [slice(cut), slice(cut, None)]
    height = min(board.height, max(sum(heights[part]) for part in parts) + frame)
    button, room = ui.panel(board.centred(width, height), color).cut_bottom(BUTTON_HEIGHT, 4)
    for column, part in zip(room.columns(len(parts), _GUTTER), parts, strict=True):
        paint_entries(ui, column, scene, entries[part], heights[part])
    return button


class EndingPanel(Panel):
    comes_unasked = True
    _is_summary_open = True

    def offers(self) -> list[Offer]:
        return [*GAME.on(self.session, ["restart"]), *super().offers()]

    def paint(self, ui: Ui) -> None:
        app, game, scene = self.app, self.session.game, self.session.scene
        is_won = scene.status == "won"
        color = colors.GOLD if is_won else colors.danger_color(app.settings.color_blind)
        room = ui.panel(self.table.places.side, color).inset(1)
        choices: list[tuple[Words, str, Effect]] = [
            (
                Text("Play again"),
                app.key_of("confirm"),
                lambda: flow.new_game(app, game.scenario, random_seed(), game.options),
            ),
            (Text("Same seed"), app.bindings.label(GAME["restart"]), partial(self.session.act, "restart")),
            (Text("Undo"), app.bindings.label(GAME["undo"]), partial(self.session.act, "undo")),
            (Text("Watch the replay"), "", partial(app.go, "replay", game)),
            (Text("Title screen"), "", partial(flow.to_title, app)),
        ]
        if not GAME["undo"].applies(self.session):
            del choices[2]
        if following := self.session.next_game:
            onward = partial(flow.new_game, app, following.id, random_seed())
            choices[:1] = [
                (Text.of("Next: {game}", game=following.title), app.key_of("confirm"), onward),
                (choices[0][0], "", choices[0][2]),
            ]
        buttons, room = room.cut_bottom(len(choices) * (BUTTON_HEIGHT + 2) - 2, 4)
        for index, (words, key, action) in enumerate(choices):
            row = Rect(buttons.x, buttons.y + index * (BUTTON_HEIGHT + 2), buttons.width, BUTTON_HEIGHT)
            ui.button(row, words, action, shortcut=key, is_primary=index == 0)
        if room.height > 210:
            emblem, room = room.cut_top(36)
            ui.sprite(emblem, "core:star" if is_won else "core:skull", largest=2)
        head, room = room.cut_top(24, 1)
        ui.label(head, Text("You win!") if is_won else Text("Game over"), color, "centre", 2)
        if scene.ending:
            text, room = room.cut_top(min(len(ui.wrap(scene.ending, room.width)) * LINE, room.height - 60), 2)
            ui.paragraph(text, scene.ending, colors.TEXT, "centre")
        room = self._paint_score(ui, ui.rule(room))
        room = self._paint_summary(ui, room, color)
        log = scene.log[:-1] if scene.log and scene.log[-1] == scene.ending else scene.log
        if room.height > 40:
            caption, room = ui.rule(room).cut_top(LINE, 2)
            ui.label(caption, Text("The last turns"), colors.SOFT)
            steps = [
                _sign_of(ui, game.content.catalog, move)
                for move in game.moves[-40:]
                if not move.startswith(("select", "swap", "merge", "cancel"))
            ]
            signs, room = room.cut_top(13, 3)
            while sum(max(12, ui.width_of(step) + 6) + 1 for step in steps) > signs.width:
                del steps[0]
            ui.keys(signs, steps)
            needed = sum(len(ui.wrap(message, room.width)) * LINE + 2 for message in log[-20:])
            paint_log(ui, room._replace(height=min(needed, room.height)), log, self.table.fresh_messages)

    def _paint_summary(self, ui: Ui, room: Rect, color: Color) -> Rect:
        """Under the score if it fits there, and else on a card over the board."""
        scene = self.session.scene
        entries = list(scene.summary)
        if not entries:
            return room
        heights = [entry_height(ui, entry, room.width) for entry in entries]
        if sum(heights) + 7 <= room.height:
            place, room = ui.rule(room).cut_top(sum(heights))
            paint_entries(ui, place, scene, entries, heights)
            return room
        board = self.table.places.board.inset(4, 2)
        if self._is_summary_open:
            switch = _paint_card(ui, board, scene, color)
        else:
            switch = board.cut_bottom(BUTTON_HEIGHT)[0]
        words = Text("Show the board") if self._is_summary_open else Text("Show the summary")
        switch = switch.centred(ui.width_of(words) + 20, BUTTON_HEIGHT)
        ui.button(switch, words, self._flip_summary, key="summary")
        return room

    def _flip_summary(self) -> None:
        self._is_summary_open = not self._is_summary_open

    def _paint_score(self, ui: Ui, room: Rect) -> Rect:
        session, game = self.session, self.session.game
        best = self.app.records.best(session.keeper.score_table)
        rows: list[tuple[Words, str]] = [(Text(game.definition.score.label), str(game.score()))]
        if session.keeper.is_best_score:
            rows.append((Text("A new best!"), "★"))
        elif best:
            rows.append((Text("Best"), str(best.score)))
        for words, value in [
            *rows,
            (Text("Time"), play_time(game.extras.play_seconds)),
            (Text("Seed"), str(game.seed)),
        ]:
            row, room = room.cut_top(12)
            number, name = row.cut_right(min(row.width - 30, ui.width_of(value)), 3)
            ui.label(name, words, colors.GOLD if value == "★" else colors.SOFT)
            ui.label(number, value, colors.GOLD)
        return room
