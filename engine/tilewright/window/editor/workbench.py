"""What is open in the editor, and where its parts are on the screen."""

from typing import NamedTuple

from tilewright.authoring.editor.bodies import Bodies
from tilewright.authoring.editor.drafts import Drafts
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.toolbox import Toolbox
from tilewright.coordinates import Square
from tilewright.window.app import App
from tilewright.window.editor.palette_panel import CELL, PalettePanel
from tilewright.window.editor.solver_run import SolverRun
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.ui import BUTTON_HEIGHT


class Regions(NamedTuple):
    head: Rect
    palette: Rect
    tools: Rect
    board: Rect
    status: Rect

    @classmethod
    def of(cls, bounds: Rect) -> "Regions":
        head, rest = bounds.cut_top(BUTTON_HEIGHT + 4, 1)
        palette, rest = rest.inset(2, 0).cut_bottom(2)[1].cut_left(max(5, bounds.width // 100) * CELL + 20, 3)
        tools, rest = rest.cut_top(BUTTON_HEIGHT, 1)
        status, board = rest.cut_bottom(2 * LINE + 10, 1)
        return cls(head, palette, tools, board, status)


class Workbench:
    def __init__(self, app: App, level: Level) -> None:
        self.app, self.level = app, level
        self.toolbox = Toolbox(level)
        self.palette = PalettePanel(self.toolbox, lambda: app.translate)
        self.drafts = Drafts(level)
        self.is_discarded = False
        self.cursor: Square | None = None
        self.solving: SolverRun | None = None
        self.take_content()

    def take_content(self) -> None:
        """After the level's mods have been read again."""
        level = self.level
        if self.app.content is not level.content:
            self.app.use_content(level.content)
        self.palette.stock(level.content.catalog, level.home.mod if level.home else level.area.mod)
        self.scenario = level.scenario
        self.player, self.toolbox.bodies = self.scenario.player, Bodies(level)
        self.app.art.suit(self.scenario.square_pixels)

    @property
    def plan(self) -> tuple[str, ...]:
        """The moves of a win, if the solver has found one for the map as it now is."""
        is_current = self.solving is not None and self.solving.version == self.level.sketch.version
        return self.solving.solution.moves if is_current and self.solving and self.solving.solution else ()
