"""The editor itself: the map, and the mouse and keys that draw on it."""

from typing import TYPE_CHECKING

from tilewright.authoring.editor import trials
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.toolbox import Tool, Toolbox, ground_of
from tilewright.coordinates import Square
from tilewright.window.editor import dialogs, picture, save_questions, words
from tilewright.window.editor.chrome import Regions, paint_chrome
from tilewright.window.editor.palette_panel import PalettePanel
from tilewright.window.editor.solver_run import Solving
from tilewright.window.editor.trial import TrialScreen
from tilewright.window.editor.viewport import Viewport
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.screen import DIRECTIONS, NEVER, Key, Screen
from tilewright.window.toolkit.ui import Action, Ui

if TYPE_CHECKING:
    from tilewright.window.app import App

_TOOL_KEYS = {key: tool for tool, (key, _, _) in words.TOOLS.items()}


class EditorScreen(Screen):
    def __init__(self, app: "App", level: Level) -> None:
        super().__init__(app)
        self.level = level
        self.toolbox = Toolbox(level)
        self.palette = PalettePanel(self.toolbox, lambda: app.translate)
        self.viewport = Viewport(level.sketch)
        self.cursor: Square | None = None
        self.solving: Solving | None = None
        self._pointer: Point = (0, 0)
        """In screen pixels."""
        self._map: tuple[object, Canvas] | None = None
        self.take_content()

    def take_content(self) -> None:
        """After the level's mods have been read again."""
        level = self.level
        if self.app.content is not level.content:
            self.app.use_content(level.content)
        self.palette.stock(level.content.catalog, level.home.mod if level.home else level.area.mod)
        self._player = trials.scenario_for(level.content.catalog, level.name).player

    def paint(self, ui: Ui) -> None:
        self.viewport.window = Regions.of(ui.bounds).board.scaled(self.app.scale)
        if self.solving and self.solving.rows != self.level.sketch.rows:
            self.solving = None
        paint_chrome(ui, self)

    def settle_focus(self, ui: Ui) -> bool:
        return False

    @property
    def middle(self) -> float:
        return Regions.of(self.app.bounds).board.centre[0] // 1

    def beneath(self) -> list[Canvas]:
        art, view, sketch = self.ui.art, self.viewport, self.level.sketch
        source = (art, sketch.rows, view.zoom, view.origin, view.window)
        time, art.time = art.time, None
        if self._map is None or self._map[0] != source:
            canvas = Canvas(art.atlas, view.zoom, view.origin, view.window)
            picture.draw_sketch(
                art, canvas, sketch, view.in_view(), ground_of(art.catalog, self.level), self._player
            )
            self._map = source, canvas
        above = Canvas(art.atlas, view.zoom, view.origin, view.window)
        picture.draw_trail(above, self.solving.trail if self.solving else ())
        if self.cursor and sketch.contains(self.cursor) and self.app.top is self:
            picture.draw_cursor(art, above, self.cursor, self.toolbox, self._player)
        art.time = time
        return [self._map[1], above]

    def update(self) -> float:
        if self.solving is None or self.solving.solution:
            return NEVER
        self.solving.advance(self.app.now)
        self.repaint()
        return 0

    def take_tool(self, tool: Tool) -> None:
        self.toolbox.release()
        self.toolbox.tool = tool

    def undo(self) -> None:
        self.toolbox.release()
        self.level.sketch.undo()

    def redo(self) -> None:
        self.toolbox.release()
        self.level.sketch.redo()

    def play(self, plan: tuple[str, ...] = ()) -> None:
        self.app.attempt(lambda: self.app.open(TrialScreen(self.app, trials.trial_game(self.level), plan)))

    @property
    def plan(self) -> tuple[str, ...]:
        """The moves of a win, if the solver has found one for the map as it now is."""
        is_current = self.solving is not None and self.solving.rows == self.level.sketch.rows
        return self.solving.solution.moves if is_current and self.solving and self.solving.solution else ()

    def solve(self) -> None:
        if self.plan:
            self.play(self.plan)
        else:
            self.app.attempt(lambda: setattr(self, "solving", Solving(self.level, self.app.now)))

    def save(self) -> None:
        save_questions.save(self)

    def leave(self) -> None:
        if self.level.is_changed:
            save_questions.ask_before(self, self.close)
        else:
            self.close()

    def resize(self) -> None:
        self.app.open(dialogs.ResizeDialog(self.app, self.level))

    def show_details(self) -> None:
        self.app.open(Dialog(self.app, self.level.name, words.details_of(self.level)))

    def show_keys(self) -> None:
        self.app.open(dialogs.KeysDialog(self.app))

    def back(self) -> None:
        if self.toolbox.start:
            self.toolbox.cancel()
        elif self.solving:
            self.solving = None
        elif self.palette.query:
            self.palette.search("")
        else:
            self.leave()

    def on_key(self, key: Key) -> None:
        self.repaint()
        if self.palette.is_typing and self.palette.takes_key(key):
            return
        commands: dict[str, Action] = {
            **{"Z": self.redo if key.has_shift else self.undo, "Y": self.redo},
            **{"BRACKETLEFT": lambda: self.palette.step(-1), "BRACKETRIGHT": lambda: self.palette.step(1)},
        }
        if not key.is_repeat:
            commands |= {"S": self.save, "T": self.resize, "D": self.show_details, "F1": self.show_keys}
            commands |= {"F5": self.play, "F6": self.solve, "SPACE": self._press_space, "ESCAPE": self.back}
        if key.name.lower() in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[key.name.lower()])
        elif key.name in _TOOL_KEYS:
            self.take_tool(_TOOL_KEYS[key.name])
        elif key.name in commands:
            if key.name not in ("ESCAPE", "SPACE"):
                self.toolbox.release()
            commands[key.name]()
        elif key.name in ("PAGEUP", "PAGEDOWN"):
            super().on_key(key)

    def on_shortcut(self, key: Key) -> None:
        if key.name in ("S", "Z", "Y"):
            self.palette.is_typing = False
            self.on_key(key)

    def on_text(self, text: str) -> None:
        if self.palette.is_typing:
            self.palette.search(self.palette.query + text if text.isprintable() else self.palette.query)
        elif text == "/":
            self.palette.begin_typing()
        elif text in ("+", "=", "-"):
            middle = self.viewport.rect_of(self.cursor) if self.cursor else self.viewport.window
            self.viewport.zoom_by(-1 if text == "-" else 1, middle.centre)
        self.repaint()

    def _move_cursor(self, dx: int, dy: int) -> None:
        sketch = self.level.sketch
        start = self.cursor or sketch.player or (0, 0)
        self.cursor, self.focus = sketch.nearest((start[0] + dx, start[1] + dy)), None
        self.viewport.reveal(self.cursor)
        self.toolbox.drag(self.cursor)

    def _press_space(self) -> None:
        """A rectangle takes one press for each of two corners."""
        is_first_press = self.toolbox.start is None
        if self.cursor and is_first_press:
            self.toolbox.press(self.cursor)
        if not is_first_press or self.toolbox.tool not in ("rectangle", "outline"):
            self.toolbox.release()

    def _is_on_map(self, point: Point) -> bool:
        return Regions.of(self.app.bounds).board.contains(point)

    def on_pointer(self, point: Point) -> None:
        before, self._pointer = self._pointer, (point[0] * self.app.scale, point[1] * self.app.scale)
        is_dragging = self.toolbox.start is not None
        if is_dragging and self.toolbox.tool == "pan":
            self.viewport.pan(self._pointer[0] - before[0], self._pointer[1] - before[1])
            self.app.needs_drawing = True
        spot = None if is_dragging else self.spot_at(point)
        self.set_focus(spot.key if spot else None)
        # Squares that have scrolled out of sight are never painted.
        square = self.viewport.square_at(self.viewport.nearest(self._pointer))
        cursor = square if is_dragging or self._is_on_map(point) else None
        if cursor != self.cursor:
            self.cursor = cursor
            self.toolbox.drag(square)
            self.repaint()

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self.palette.is_typing = False
        super().on_press(point, is_secondary)
        if self.cursor and not is_secondary:
            self.toolbox.press(self.cursor)
        elif self.toolbox.start:
            self.toolbox.cancel()
        elif self.cursor and self.level.sketch.contains(self.cursor):
            self.toolbox.choose(self.level.sketch.picked(self.cursor))
        self.repaint()

    def on_release(self, point: Point) -> None:
        self.toolbox.release()
        super().on_release(point)
        self.repaint()

    def on_wheel(self, point: Point, steps: int) -> None:
        if self._is_on_map(point):
            self.viewport.zoom_by(-steps, (point[0] * self.app.scale, point[1] * self.app.scale))
            self.repaint()
        else:
            super().on_wheel(point, steps)
        self.on_pointer(point)

    def allows_quitting(self) -> bool:
        if self.level.is_changed:
            self.app.switch_to(*self.app.screens[: self.app.screens.index(self) + 1])
            save_questions.ask_before(self, self.app.quit)
        return not self.level.is_changed

    def rescue(self) -> str | None:
        return str(self.level.write_rescue()) if self.level.is_changed else None
