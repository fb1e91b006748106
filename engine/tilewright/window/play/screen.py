"""The screen on which a game is played."""

from typing import TYPE_CHECKING

from tilewright.content import Content
from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.moves.notation import STEPS, parse_move
from tilewright.view.scene import Scene
from tilewright.window.board.guides import Guides
from tilewright.window.board.view import BoardView
from tilewright.window.play import layout
from tilewright.window.play.commands import perform
from tilewright.window.play.inventory import Cell, Pack
from tilewright.window.play.panels import ContainerPanel, EndingPanel, Panel, PromptPanel, RestartQuestion
from tilewright.window.play.pilot import Pilot
from tilewright.window.play.pointer import Pointing
from tilewright.window.play.session import Session
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.screens.pause import PauseMenu
from tilewright.window.screens.trouble import HookFailure
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.screen import NEVER, Key, Screen
from tilewright.window.toolkit.ui import Ui

if TYPE_CHECKING:
    from tilewright.window.app import App

REFUSAL_SECONDS = 0.5
_ITEM_ACTIONS = ("fire", "target", "use", "drop", "pack", "previous_slot", "next_slot")


class PlayScreen(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.board = BoardView(app, session.scene)
        self.pilot = Pilot(self)
        self.pack = Pack(self)
        self.pointing = Pointing(self)
        self.fresh_messages = len(session.scene.log[-3:])
        self._refused: Square | None = None
        self._refused_until = NEVER
        self._failures_shown = 0

    @property
    def scene(self) -> Scene:
        return self.session.scene

    @property
    def places(self) -> layout.Places:
        return layout.places_of(self.app.bounds, self.scene)

    @property
    def middle(self) -> float:
        return self.places.board.centre[0] // 1

    def place_of(self, square: Square) -> Rect:
        """In the interface's units."""
        self.board.viewport = self.places.board.scaled(self.app.scale)
        return Rect(*(value / self.app.scale for value in self.board.layout.rect_of(square)))

    def act(self, *moves: str) -> None:
        """Several moves are shown as one."""
        game, before = self.session.game, self.scene
        happened = [event for move in moves for event in self.session.act(move)]
        self.pilot.after(moves[0], game.turn > before.turn)
        self.show(happened)
        for event in happened:
            if isinstance(event, events.Refused) and event.beep:
                parsed = parse_move(moves[0])
                is_aimed = parsed.verb == "use" and parsed.numbers
                square = (
                    (parsed.numbers[0], parsed.numbers[1]) if is_aimed else self.pilot.beside_player(moves[0])
                )
                self._mark_refusal(event.text, square)
            elif isinstance(event, events.Opened | events.Used) and self.app.top is self:
                is_new = isinstance(event, events.Opened) or self.scene.containers != before.containers
                if is_new and any((pile.x, pile.y) == (event.x, event.y) for pile in self.scene.containers):
                    self.open_container((event.x, event.y))

    def show(self, happened: list[events.Event]) -> None:
        """Bring the screen up to date with the session's scene."""
        self.board.show(self.scene, happened)
        self.pointing.forget()
        self._refused = None
        said = sum(isinstance(event, events.Said | events.Refused) and bool(event.text) for event in happened)
        if said or not all(isinstance(event, events.Selected) for event in happened):
            self.fresh_messages = said
        parting = self.board.parting
        if parting and parting.direction == (0, 0):
            self.pilot.halt()
        elif parting:
            self.pilot.stop_walking()
        if any(isinstance(screen, Panel) for screen in self.app.screens):
            self.app.screens = [screen for screen in self.app.screens if not isinstance(screen, Panel)]
            self.app.held = None
        self.repaint()
        if self.app.top is self:
            self._open_panels()

    def refuse(self, why: Text) -> None:
        self.app.audio.play("core:refused")
        self._mark_refusal(why, None)

    def _mark_refusal(self, why: Text | None, square: Square | None) -> None:
        self.pilot.notice, self._refused, self._refused_until = why, square, self.app.now + REFUSAL_SECONDS
        self.repaint()

    def _open_panels(self) -> None:
        errors = self.session.game.errors
        if len(errors) > self._failures_shown:
            self._failures_shown = len(errors)
            self.app.open(HookFailure(self, errors[-1]))
        elif self.scene.status != "playing":
            self.show_ending()
        elif self.scene.prompt:
            self.app.open(PromptPanel(self))

    def show_ending(self) -> None:
        self.app.open(EndingPanel(self))

    def open_container(self, square: Square) -> None:
        self.app.open(ContainerPanel(self, square))

    def pin(self, cell: Cell) -> None:
        self.pointing.pinned = cell

    def pause(self) -> None:
        self.app.open(PauseMenu(self))

    def restart(self) -> None:
        if self.scene.status == "playing" and self.scene.turn:
            self.app.open(RestartQuestion(self))
        else:
            self.act("restart")

    def reload(self) -> None:
        """Read the mods again and play on. After an Error, nothing has changed."""
        self.take_content(self.app.content.reloaded())
        self.app.toast(Text("The mods were reloaded."))
        if notices := self.session.game.notices:
            self.app.open(Dialog(self.app, Text("Before you play"), notices))

    def take_content(self, content: Content) -> None:
        self.session.game.reload(content)
        self.app.use_content(content)
        self._failures_shown = 0
        self.session.refresh()
        self.pilot.after("", took_turn=False)
        self.show([])

    def allows(self, action: str) -> bool:
        definition, scene = self.session.game.definition, self.scene
        if action in definition.forbid or (
            (action in _ITEM_ACTIONS or action.startswith("slot_")) and not scene.can_use_items
        ):
            return False
        return {"undo": definition.undo, "hint": definition.hints, "map": scene.area.is_generated_world}.get(
            action, True
        )

    def on_key(self, key: Key) -> None:
        if not key.is_repeat:
            self.pilot.stop_walking()
        if self.pack.cursor is not None:
            self.pack.on_key(key)
        elif self.pointing.cursor:
            self.pointing.on_key(key)
        elif key.is_repeat and key.action in (*STEPS, "wait"):
            self.pilot.step(str(key.action), is_repeat=True)
        elif key.is_repeat and key.action != "undo":
            return
        elif key.name == "ESCAPE":
            self.pause()
        elif key.action:
            perform(self, key.action, key.has_shift)
        self.repaint()

    def on_pointer(self, point: Point) -> None:
        spot = self.spot_at(point)
        self.set_focus(spot.key if spot else None)
        self.pointing.on_pointer(point)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self.pilot.stop_walking()
        super().on_press(point, is_secondary)
        self.pointing.on_press(point, is_secondary)
        self.repaint()

    def on_release(self, point: Point) -> None:
        if not self.pointing.on_release(point):
            super().on_release(point)
        self.repaint()

    def on_wheel(self, point: Point, steps: int) -> None:
        perform(self, "next_slot" if steps > 0 else "previous_slot")

    def settle_focus(self, ui: Ui) -> bool:
        """The arrow keys walk, so only the mouse gives the focus."""
        return False

    def on_shown(self) -> None:
        self.pilot.halt()
        self.focus = None
        self._open_panels()

    def allows_quitting(self) -> bool:
        return self.session.is_safe_to_leave(self.app.quit)

    def on_closed(self) -> None:
        self.secure()

    def secure(self) -> None:
        self.session.secure()

    def rescue(self) -> str | None:
        return self.session.rescue()

    def keep_up(self) -> float:
        """What goes on even while a panel is open."""
        self.session.keep_up()
        if self.app.now >= self._refused_until:
            self._refused, self._refused_until, self.app.needs_drawing = None, NEVER, True
        return min(self.board.update(), self.pilot.weigh(), self._refused_until - self.app.now)

    def update(self) -> float:
        return min(self.pilot.update(), self.keep_up())

    def beneath(self) -> list[Canvas]:
        pointing, pilot = self.pointing, self.pilot
        pinned = pointing.pinned if isinstance(pointing.pinned, tuple) else None
        self.board.viewport = self.places.board.scaled(self.app.scale)
        self.board.focus = pointing.cursor
        self.board.guides = Guides(
            cursor=pointing.cursor or pointing.hovered or pinned if self.app.top is self else None,
            aim=pointing.aim,
            dangers=pilot.dangers,
            route=pilot.route,
            hint=pilot.hinted,
            refused=pilot.beside_player(pilot.doomed) if pilot.doomed else self._refused,
        )
        return self.board.canvases()

    def paint(self, ui: Ui) -> None:
        self.board.viewport = self.places.board.scaled(self.app.scale)
        layout.paint(ui, self)
