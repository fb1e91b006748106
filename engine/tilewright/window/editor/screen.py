"""The editor itself: the map, and the mouse and keys that draw on it."""

from collections.abc import Callable

from tilewright.authoring.editor import trials
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.toolbox import Tool, ground_of
from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.session.bindings import Key
from tilewright.session.commands import Command, Commands, Offer, always, never
from tilewright.session.menu_commands import MENU
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.editor import annotations, dialogs, picture, save_questions, words
from tilewright.window.editor.chrome import paint_chrome
from tilewright.window.editor.solver_run import SolverRun
from tilewright.window.editor.trial import TrialScreen
from tilewright.window.editor.viewport import Viewport
from tilewright.window.editor.workbench import Regions, Workbench
from tilewright.window.pane import NEVER
from tilewright.window.screen import MouseScreen
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.ui import Ui

DRAFT_SECONDS = 1
"""How far the draft on disk may lag behind the map."""
_BORROWED = ("up", "down", "left", "right", "page_up", "page_down")


class EditorScreen(MouseScreen):
    music = ""
    lists_commands = True

    def __init__(self, app: App, level: Level) -> None:
        super().__init__(app)
        self.bench = Workbench(app, level)
        self.level, self.toolbox, self.palette = level, self.bench.toolbox, self.bench.palette
        self.viewport = Viewport(level.sketch, self.bench.scenario.square_pixels)
        self._pointer: Point = (0, 0)
        """In screen pixels."""
        self._map: tuple[object, Canvas] | None = None
        self._left_over = self.bench.drafts.left_over()
        self._keep_at = NEVER

    def paint(self, ui: Ui) -> None:
        self.viewport.window = Regions.of(ui.bounds).board.scaled(self.app.scale)
        if self.bench.solving and self.bench.solving.version != self.level.sketch.version:
            self.bench.solving = None
        paint_chrome(
            ui, self.bench, {name: Offer(command, self) for name, command in EDITOR.items()}, self.leave
        )

    @property
    def middle(self) -> float:
        return Regions.of(self.app.bounds).board.centre[0] // 1

    def beneath(self) -> list[Canvas]:
        art, view, sketch = self.ui.art, self.viewport, self.level.sketch
        source = (art, sketch.rows, view.zoom, view.origin, view.window)
        time, art.time = art.time, None
        if self._map is None or self._map[0] != source:
            canvas = Canvas(art.atlas, view.zoom, view.origin, view.window)
            canvas.is_blended |= view.zoom >= 1 and view.rect_of((0, 0)).width % art.square_pixels != 0
            picture.draw_sketch(art, canvas, sketch, view.in_view(), ground_of(art.catalog, self.level))
            picture.draw_things(art, canvas, sketch, view.in_view(), self.toolbox.bodies, self.bench.player)
            self._map = source, canvas
        above = Canvas(art.atlas, view.zoom, view.origin, view.window)
        if self.bench.solving:
            picture.draw_trail(above, self.bench.solving.trail, self.bench.scenario.directions == 8)
        if self.bench.cursor and sketch.contains(self.bench.cursor) and self.app.top is self:
            picture.draw_cursor(art, above, self.bench.cursor, self.toolbox, self.bench.player)
        art.time = time
        return [self._map[1], above]

    def update(self) -> float:
        now, solving = self.app.now, self.bench.solving
        if now >= self._keep_at:
            self.secure()
        elif self.bench.drafts.is_behind:
            self._keep_at = min(self._keep_at, now + DRAFT_SECONDS)
        if solving is None or not solving.is_running:
            return self._keep_at - now
        solving.advance(now)
        self.repaint()
        return 0

    def on_shown(self) -> None:
        path, self._left_over = self._left_over, None
        if path:
            save_questions.offer_draft(self.bench, path)

    def secure(self) -> None:
        self._keep_at = NEVER
        self.app.attempt(self.bench.drafts.keep)

    def on_closed(self) -> None:
        if self.bench.is_discarded:
            self.bench.drafts.discard()
        else:
            self.secure()

    def play(self, plan: tuple[str, ...] = ()) -> None:
        self.secure()
        self.app.attempt(lambda: self.app.open(TrialScreen(self.app, trials.trial_game(self.level), plan)))

    def solve(self) -> None:
        if self.bench.plan:
            self.play(self.bench.plan)
        else:
            self.app.attempt(lambda: setattr(self.bench, "solving", SolverRun(self.level, self.app.now)))

    def leave(self) -> None:
        if self.level.is_changed:
            save_questions.ask_before(self.bench, self.close)
        else:
            self.close()

    def back(self) -> None:
        if self.toolbox.start:
            self.toolbox.cancel()
        elif self.bench.solving:
            self.bench.solving = None
        elif self.palette.query:
            self.palette.search("")
        else:
            self.leave()

    @property
    def is_typing(self) -> bool:
        return self.palette.is_typing

    def offers(self) -> list[Offer]:
        return [
            *(MENU.on(self.palette) if self.is_typing else ()),
            *EDITOR.on(self),
            *MENU.on(self, _BORROWED),
        ]

    def on_text(self, text: str) -> None:
        """Signs are taken as they are typed, since each layout has them on other keys."""
        if self.is_typing:
            self.palette.search(self.palette.query + text if text.isprintable() else self.palette.query)
        elif not text.isalnum() and (offer := self.app.inputs.offer_for(Key(text))):
            self.app.perform(offer)
        self.repaint()

    def zoom(self, step: int) -> None:
        middle = self.viewport.rect_of(self.bench.cursor) if self.bench.cursor else self.viewport.window
        self.viewport.zoom_by(step, middle.centre)

    def navigate(self, dx: int, dy: int) -> None:
        sketch = self.level.sketch
        start = self.bench.cursor or sketch.player or (0, 0)
        self.bench.cursor, self.focus = sketch.nearest((start[0] + dx, start[1] + dy)), None
        self.viewport.reveal(self.bench.cursor)
        self.toolbox.drag(self.bench.cursor)

    def use_tool(self) -> None:
        """A rectangle takes one press for each of two corners."""
        is_first_press = self.toolbox.start is None
        if self.bench.cursor and is_first_press:
            self._press(self.bench.cursor)
        if not is_first_press or self.toolbox.tool not in ("rectangle", "outline"):
            self.toolbox.release()

    def _press(self, square: Square) -> None:
        self.toolbox.press(square)
        if self.toolbox.tool == "note" and self.level.sketch.contains(square):
            self.app.open(annotations.SquareMenu(self.bench, self.toolbox.bodies.owner_of(square)))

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
        if cursor != self.bench.cursor:
            self.bench.cursor = cursor
            self.toolbox.drag(square)
            self.repaint()

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self.palette.is_typing = False
        super().on_press(point, is_secondary)
        if self.bench.cursor and not is_secondary:
            self._press(self.bench.cursor)
        elif self.toolbox.start:
            self.toolbox.cancel()
        elif self.bench.cursor and self.level.sketch.contains(self.bench.cursor):
            self.toolbox.pick(self.bench.cursor)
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
            save_questions.ask_before(self.bench, self.app.quit)
        return not self.level.is_changed

    def rescue(self) -> str | None:
        path = self.bench.drafts.keep()
        return str(path) if path else None


def _command(
    name: str, label: Text, keys: str, run: Callable[[EditorScreen], object], repeats: bool = False
) -> Command[EditorScreen]:
    """One that first ends the stroke or the search that is under way."""

    def settled(editor: EditorScreen) -> None:
        editor.palette.is_typing = False
        editor.toolbox.release()
        run(editor)

    return Command(name, label, keys, settled, repeats=always if repeats else never)


def _tool(tool: Tool) -> Command[EditorScreen]:
    key, label, _ = words.TOOLS[tool]
    return _command(tool, label, key, lambda editor: setattr(editor.toolbox, "tool", tool))


def _show_keys(editor: EditorScreen) -> None:
    legend = editor.app.bindings.legend(EDITOR.values())
    editor.app.open(dialogs.KeysDialog(editor.app, {**legend, Text("Move the cursor"): [*"←↑↓→"]}))


_SWATCHES = Text("The previous or next thing in the palette")
EDITOR: Commands[EditorScreen] = Commands(
    "editor",
    *map(_tool, words.TOOLS),
    Command("use", Text("Use the tool at the cursor"), "SPACE", EditorScreen.use_tool),
    Command("search", Text("Search the palette"), "/", lambda e: e.palette.begin_typing()),
    _command("previous", _SWATCHES, "BRACKETLEFT", lambda e: e.palette.step(-1), repeats=True),
    _command("next", _SWATCHES, "BRACKETRIGHT", lambda e: e.palette.step(1), repeats=True),
    Command("zoom_in", Text("Zoom"), "+ =", lambda e: e.zoom(1)),
    Command("zoom_out", Text("Zoom"), "-", lambda e: e.zoom(-1)),
    _command("undo", Text("Undo"), "Z CTRL+Z", lambda e: e.level.sketch.undo(), repeats=True),
    _command(
        "redo", Text("Redo"), "Y CTRL+Y SHIFT+Z CTRL+SHIFT+Z", lambda e: e.level.sketch.redo(), repeats=True
    ),
    _command("resize", Text("Resize"), "T", lambda e: e.app.open(dialogs.ResizeDialog(e.app, e.level))),
    _command("goals", Text("Goals"), "G", lambda e: e.app.open(annotations.GoalsMenu(e.bench))),
    _command(
        "details",
        Text("Details of the area"),
        "D",
        lambda e: e.app.open(Dialog(e.app, e.level.name, words.details_of(e.level))),
    ),
    _command("save", Text("Save"), "S CTRL+S", lambda e: save_questions.save(e.bench)),
    _command("play", Text("Play the level, and come back"), "F5", EditorScreen.play),
    _command("solve", Text("Ask the solver; again, to watch its win"), "F6", EditorScreen.solve),
    _command("help", Text("Keys"), "F1", _show_keys),
    Command("close", Text("Close"), "ESCAPE", EditorScreen.back),
    buttons={"use": "A", "close": "B START", "previous": "LB", "next": "RB", "undo": "LT", "redo": "RT"},
)
