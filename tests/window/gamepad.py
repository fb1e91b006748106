"""A controller with nothing behind it. Setting its controls fires pyglet's real events."""

from unittest.mock import patch

from tests.window.driving import Player

from tilewright.session.buttons import WAYS
from tilewright.window.devices.controllers import Controllers

# The rest of the package is for the system's own devices, and needs a display.
with patch("pyglet.compat_platform", "none"):
    from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device
    from pyglet.input.controller import Relation

DECK = (1280, 800)
_BUTTONS = {"A": "a", "B": "b", "X": "x", "Y": "y", "VIEW": "back", "START": "start"}
_BUTTONS |= {"LB": "leftshoulder", "RB": "rightshoulder", "L3": "leftstick", "R3": "rightstick"}
_TRIGGERS = {"LT": "lefttrigger", "RT": "righttrigger"}
_STICKS = ("leftx", "lefty", "rightx", "righty")
_TRAVEL = 32767


class Gamepad(Device):
    """Laid out as Linux shows an Xbox controller: the triggers are axes, and the d-pad is a hat."""

    def __init__(self, name="Xbox Controller"):
        super().__init__(None, name)
        self.buttons = {name: Button(name) for name in _BUTTONS}
        self.axes = {name: AbsoluteAxis(name, -_TRAVEL, _TRAVEL) for name in _STICKS}
        self.axes |= {name: AbsoluteAxis(name, 0, 255) for name in _TRIGGERS.values()}
        self.hat = [AbsoluteAxis(name, -1, 1, inverted=name == "hat_y") for name in ("hat_x", "hat_y")]
        mapping = {name: Relation("button", index) for index, name in enumerate(_BUTTONS.values())}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(self.axes)}
        mapping |= {
            name: Relation("hat0", 1 << n) for n, name in enumerate(("dpup", "dpright", "dpdown", "dpleft"))
        }
        self.controller = Controller(self, {"name": name, "guid": "0", **mapping})

    def get_controls(self):
        return [*self.buttons.values(), *self.axes.values(), *self.hat]

    def set(self, name, is_down):
        if name in WAYS:
            for axis, value in zip(self.hat, WAYS[name], strict=True):
                if value:
                    axis.value = value * is_down
        elif name in _TRIGGERS:
            self.axes[_TRIGGERS[name]].value = 255 * is_down
        else:
            self.buttons[name].value = is_down

    def tilt(self, x, y, side="left"):
        """Down is positive."""
        self.axes[f"{side}x"].value, self.axes[f"{side}y"].value = round(x * _TRAVEL), round(y * _TRAVEL)


class Hub(ControllerManager):
    def __init__(self, *pads):
        self.pads = pads

    def get_controllers(self):
        return [pad.controller for pad in self.pads]


class PadPlayer(Player):
    """It has neither keys nor a mouse."""

    keys = hold = type = drag = None

    def __init__(self, content, game=None, size=DECK, name="Xbox Controller"):
        self.controllers = Controllers(lambda effect: self.app.screens and effect(self.app))
        super().__init__(content, game, size)
        self.pad = Gamepad(name)
        self.hub = Hub(self.pad)
        self.controllers.watch(self.hub)

    def tick(self, seconds):
        self.app.now += seconds
        if self.app.screens:
            self.controllers.update(self.app)
        self.app.update(self.app.now)

    def press(self, names):
        for name in names.split():
            self.pad.set(name, True)
            self.tick(0.07)
            self.pad.set(name, False)
            self.tick(0.03)

    def tilt(self, x, y, seconds=0.1):
        self.pad.tilt(x, y)
        self.wait(seconds)

    def tour(self, ways="DOWN RIGHT UP LEFT"):
        """Yields each widget that the d-pad leads to, always making for the nearest way not yet tried."""
        screen, leads = self.app.top, {}
        for _ in range(1500):
            here = screen.focused
            yield here.key
            # Left and right would change its value.
            leads.setdefault(
                here.key, {way: None for way in ways.split() if not (here.adjust and WAYS[way][0])}
            )
            routes, way = {here.key: None}, None
            for key in (queue := [here.key]):
                if untried := [one for one, to in leads[key].items() if to is None]:
                    way = routes[key] or untried[0]
                    break
                for one, to in leads[key].items():
                    if to not in routes:
                        routes[to] = routes[key] or one
                        queue.append(to)
            if way is None:
                return
            self.press(way)
            leads[here.key][way] = screen.focused.key

    def focus(self, key):
        assert key in self.tour(), f"{key} was not reached in {self.screen}"

    def choose(self, *keys):
        for key in keys:
            self.focus(key)
            self.press("A")

    def command(self, label):
        self.press("VIEW")
        self.press("DOWN " * [row.text.template for row in self.app.top.rows].index(label) + "A")

    def steer_to(self, point):
        """With the right stick."""
        for _ in range(400):
            x, y = self.app.inputs.pointer or self.app.inputs.pointer_home
            dx, dy = point[0] - x, point[1] - y
            if (distance := (dx * dx + dy * dy) ** 0.5) < 1 and self.app.inputs.pointer:
                break
            push = min(1, 0.25 + 0.75 * (distance / 30) ** 0.5) / distance if distance > 0.1 else 0
            self.pad.tilt(dx * push or 0.3 * (not push), dy * push, "right")
            self.tick(0.05)
        self.pad.tilt(0, 0, "right")
