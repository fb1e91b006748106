"""The title screen."""

from functools import partial

from tilewright.mods.text import Text
from tilewright.saves.store.slots import Slot
from tilewright.session.commands import Effect
from tilewright.session.start import to_continue
from tilewright.view.marquee import LOGO, Marquee, own_marquee
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.menus.scenery import scenery
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest: Slot | None = None
        self._has_saves = False

    def entries(self) -> list[tuple[Words, Effect | None]]:
        app, latest = self.app, self._latest
        resume = [(Text("Continue"), lambda: flow.load(app, latest.path))] if latest else []
        left_out = len(app.content.catalog.left_out)
        mods = Text.of("Mods: {count} left out!", count=left_out) if left_out else Text("Mods")
        return [
            *resume,
            (Text("New game"), partial(app.go, "games")),
            (Text("Load"), partial(app.go, "saves") if self._has_saves else None),
            (Text("Journal"), partial(app.go, "records")),
            (mods, partial(app.go, "mods")),
            (Text("Settings"), partial(app.go, "settings")),
            (Text("Quit"), app.quit),
        ]

    def on_shown(self) -> None:
        found = flow.saved_slots(self.app)
        self._has_saves = bool(found)
        self._latest = to_continue(found)

    def back(self) -> None:
        self.set_focus("Quit")

    def beneath(self) -> list[Canvas]:
        return [scenery(self.app)]

    def paint(self, ui: Ui) -> None:
        if self is not self.app.top:
            return
        head, rest = ui.bounds.inset(12, 8).cut_top(ui.bounds.height * 0.28 // 1)
        game = own_marquee(self.app.content.catalog)
        _paint_head(ui, head, game)
        entries = self.entries()
        margin = 9 + (13 if self._latest else 0)
        pitch = max(17, min(BUTTON_HEIGHT + 3, (rest.height - 4 - margin) // len(entries)))
        height = min(rest.height - 4, len(entries) * pitch + margin + 1)
        column = Rect(ui.bounds.width * 0.1 // 1, rest.y + 4 + (rest.height - height) // 2.6, 148, height)
        if game and game.cover:
            _paint_cover(ui, rest.cut_left(column.right - rest.x, 16)[1], column.centre[1], game.cover)
        room = ui.panel(column).inset(0, 1)
        if latest := self._latest:
            caption, room = room.cut_top(11, 2)
            about = Text.of("{game}, turn {turn}", game=latest.title, turn=latest.turn)
            ui.label(
                caption, Text("The last save is damaged") if latest.damage else about, colors.SOFT, "centre"
            )
        for index, row in ui.rows("entries", room, len(entries), pitch - 2):
            ui.button(row, *entries[index], is_primary=index == 0)


def _paint_head(ui: Ui, room: Rect, game: Marquee | None) -> None:
    motto = Text(game.motto) if game else Text("Small boards. Every step counts.")
    line, logo = room.cut_bottom(3 + LINE * max(1, min(2, len(ui.wrap(motto, room.width)))))
    if game is None or game.has_logo:
        ui.sprite(logo.moved(0, 6), LOGO, largest=2)
    else:
        name = Text(game.name)
        size = max(1, ui.canvas.crisp(min(5, logo.height / LINE, logo.width / max(1, ui.width_of(name)))))
        for drop, color in ((size, colors.rgb("#bd2f3f")), (0, colors.GOLD)):
            ui.label(logo.moved(0, 4 + drop), name, color, "centre", size)
    ui.label(line.moved(0, 2), motto, colors.TEXT, "centre")


def _paint_cover(ui: Ui, room: Rect, middle: float, cover: str) -> None:
    picture, room = ui.art.sprite(cover), room.inset(24, 20)
    size = ui.canvas.crisp(min(6, room.width / picture.width, room.height / picture.height))
    frame = room.centred(picture.width * size, picture.height * size)
    frame = frame._replace(y=max(room.y, middle - frame.height / 2) // 1)
    ui.panel(frame.inset(-4))
    ui.sprite(frame.inset(-1), cover, largest=size)
