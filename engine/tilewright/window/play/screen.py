"""The screen on which a game is played: the window's side of a Session."""

from collections.abc import Sequence
from pathlib import Path

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.schema.mechanics import BadgeDef
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.session.bindings import Key
from tilewright.session.commands import Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME, game_offers
from tilewright.session.keeper import Keeps
from tilewright.session.menu_commands import PAUSE
from tilewright.session.ports import Page
from tilewright.view.scene import ActionView, Scene
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.board.guides import Guides
from tilewright.window.dialogs import Dialog
from tilewright.window.menus.badges import badge_sprite
from tilewright.window.play import layout
from tilewright.window.play.actions import ActionMenu
from tilewright.window.play.ending import EndingPanel
from tilewright.window.play.inventory import InventoryBox
from tilewright.window.play.panels import ContainerPanel, Panel
from tilewright.window.play.pointer import Pointer
from tilewright.window.play.prompt import PromptPanel
from tilewright.window.play.questions import HookFailure, PauseMenu, RestartQuestion, is_safe_to_leave
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.screen import MouseScreen
from tilewright.window.thumbnails import thumbnail
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.ui import Ui


class PlayScreen(MouseScreen):
    lists_commands = True

    def __init__(self, app: App, game: Game, keeps: Keeps = "always") -> None:
        super().__init__(app)
        self.session = Session(game, self, app.settings, app.records, keeps)
        self.table = Tabletop(app, self.session)
        self.inventory = InventoryBox(app, self.session)
        self.pointer = Pointer(self, self.table, self.inventory)
        self._failures_shown = 0
        self._questions: list[PromptPanel] = []
        """Those asked since the game last had none."""

    @property
    def played(self) -> Session:
        return self.session

    @property
    def middle(self) -> float:
        return self.table.middle

    @property
    def music(self) -> str:
        return self.session.scene.music or ""

    @property
    def now(self) -> float:
        return self.app.now

    def show(self, happened: Sequence[events.Event], move: str = "") -> None:
        app, pilot, before = self.app, self.session.pilot, self.table.board.scene
        self.table.show(happened)
        self.pointer.forget()
        if self.session.scene.prompt is None:
            self._questions.clear()
        parting = self.table.board.parting
        if parting and parting.direction == (0, 0):
            self._halt()
        elif parting:
            pilot.stop_walking()
        if any(isinstance(screen, Panel) for screen in app.screens):
            app.screens = [screen for screen in app.screens if not isinstance(screen, Panel)]
            app.inputs.stop_repeating()
        self.repaint()
        if app.top is self:
            self._open_panels()
        containers = self.session.scene.containers
        for event in happened if move else ():
            if isinstance(event, events.Refused) and event.beep:
                pilot.say(event.text)
                self.table.mark_refusal(pilot.square_of(move))
            elif isinstance(event, events.Opened | events.Used) and app.top is self:
                is_new = isinstance(event, events.Opened) or containers != before.containers
                if is_new and any((pile.x, pile.y) == (event.x, event.y) for pile in containers):
                    self.open_container(event.x, event.y)

    def _halt(self) -> None:
        self.session.pilot.halt()
        self.app.inputs.stop_repeating()

    def _open_panels(self) -> None:
        session, errors = self.session, self.session.game.errors
        if len(errors) > self._failures_shown:
            self._failures_shown = len(errors)
            self.app.open(HookFailure(self.app, session, errors[-1], self.reload))
        elif session.scene.status != "playing":
            self.show_ending()
        elif session.scene.prompt:
            self.app.open(PromptPanel(self.table, session.scene.prompt, self._questions))

    def show_ending(self) -> None:
        self.app.open(EndingPanel(self.table))

    def open_container(self, x: int, y: int) -> None:
        self.app.open(ContainerPanel(self.table, (x, y)))

    def show_notice(self, sound: str = "") -> None:
        if sound:
            self.app.audio.play(sound)
        self.repaint()

    def tell(self, words: Text | str, is_bad: bool = False) -> None:
        self.app.toast(words, is_bad)
        self.repaint()

    def report(self, title: Text, error: Error) -> None:
        self.app.open(Dialog(self.app, title, [error.words], is_bad=True))

    def thumbnail(self, scene: Scene) -> bytes:
        return thumbnail(self.app.art, scene)

    def open(self, page: Page) -> None:
        app, scene = self.app, self.session.scene
        self.pointer.action_aim.back()
        match page:
            case "pack":
                self.inventory.cursor = scene.selected
            case "look":
                self.pointer.cursor = (scene.player.x, scene.player.y)
            case "log":
                app.open(Dialog(app, Text("Messages, newest first"), scene.log[::-1]))
            case "actions":
                app.open(ActionMenu(self.table))
            case "journal":
                app.go("records", self.session.game.scenario)
            case _:
                app.go(page, self.session)

    def fire(self) -> None:
        containers = [(pile.x, pile.y) for pile in self.session.scene.containers]
        if square := self.pointer.aim or next(iter(containers), None):
            self.pointer.choose(square)
        else:
            self.session.pilot.say(Text("Nothing is in reach."), "core:refused")

    def aim(self, step: int) -> None:
        self.pointer.aim_at_next(step)

    def aim_action(self, action: ActionView) -> None:
        aim = self.pointer.action_aim
        if aim.action is action:
            aim.confirm()
        else:
            self.pointer.back()
            self.inventory.back()
            aim.begin(action)

    def show_badge(self, badge: BadgeDef) -> None:
        news = Text.of("Badge earned: {badge}", badge=badge.title).render(self.app.translate)
        self.app.toast_badge(f"{news}\n{self.app.translate(badge.description)}".strip(), badge_sprite(badge))
        self.app.audio.play("core:win")

    def ask_to_restart(self) -> None:
        self.app.open(RestartQuestion(self.app, self.session))

    def load(self, path: Path) -> None:
        flow.load(self.app, path)

    def use_content(self, content: Content) -> None:
        self.app.use_reloaded(content)
        self._failures_shown = 0

    def reload(self) -> None:
        """Read the mods again and play on. After an Error, nothing has changed."""
        self.session.reload(self.app.content.reloaded())
        self.app.toast(Text("The mods were reloaded."))
        if notices := self.session.game.notices:
            self.app.open(Dialog(self.app, Text("Before you play"), notices))

    def offers(self) -> list[Offer]:
        if self.inventory.cursor is not None:
            return self.inventory.offers()
        if self.pointer.cursor:
            return self.pointer.offers()
        aim = self.pointer.action_aim
        return [*(aim.offers() if aim.action else PAUSE.on(self)), *game_offers(self.session)]

    def takes(self, key: Key) -> bool:
        self.session.pilot.stop_walking()
        return False

    def back(self) -> None:
        self.app.open(PauseMenu(self.app, self.session))

    def on_pointer(self, point: Point) -> None:
        super().on_pointer(point)
        self.pointer.on_pointer(point)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        self.session.pilot.stop_walking()
        super().on_press(point, is_secondary)
        self.pointer.on_press(point, is_secondary)
        self.repaint()

    def on_release(self, point: Point) -> None:
        if not self.pointer.on_release(point):
            super().on_release(point)
        self.repaint()

    def on_wheel(self, point: Point, steps: int) -> None:
        if self.pointer.action_aim.action:
            self.pointer.action_aim.focus_next(1 if steps > 0 else -1)
            return
        self.app.perform(Offer(GAME["next_slot" if steps > 0 else "previous_slot"], self.session))

    def on_shown(self) -> None:
        self._halt()
        self.focus = None
        self._open_panels()

    def allows_quitting(self) -> bool:
        return is_safe_to_leave(self.app, self.session, self.app.quit)

    def on_closed(self) -> None:
        self.secure()

    def secure(self) -> None:
        if failure := self.session.keeper.secure():
            self.tell(failure.words, is_bad=True)

    def rescue(self) -> str | None:
        path = self.session.keeper.rescue()
        return str(path) if path else None

    def update(self) -> float:
        pilot = self.session.pilot
        if not self.app.is_focused and self.session.game.definition.tick_ms and not pilot.is_clock_stopped:
            self._halt()
            self.repaint()
        return min(pilot.update(), self.table.keep_up())

    def beneath(self) -> list[Canvas]:
        pointer, pilot, board = self.pointer, self.session.pilot, self.table.board
        self.table.fit_board()
        board.focus = pointer.cursor or pointer.action_aim.keyed
        board.guides = Guides(
            cursor=pointer.cursor or pointer.hovered or pointer.pinned if self.app.top is self else None,
            aim=pointer.aim,
            targets=pointer.action_aim.targets,
            dangers=pilot.dangers,
            route=pilot.route,
            hint=pilot.square_of(pilot.advice) if pilot.advice else None,
            refused=pilot.square_of(pilot.doomed) if pilot.doomed else self.table.refused,
        )
        return board.canvases()

    def paint(self, ui: Ui) -> None:
        self.table.fit_board()
        layout.paint(ui, self.table, self.inventory, self.pointer, self.back)
