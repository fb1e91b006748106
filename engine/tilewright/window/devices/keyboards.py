"""Where a pressed key is, and what each key types. pyglet tells neither, so the system is asked."""

import ctypes
import locale
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, Protocol

import pyglet
from pyglet.window import key

from tilewright.session.layouts import PLACES, Cap

_SCAN_CODES = (*range(2, 14), *range(16, 28), *range(30, 42), *range(43, 54))
BY_SCAN_CODE = dict(zip(_SCAN_CODES, PLACES, strict=True))
"""Windows has these, and X11 has them plus 8."""
_MAC_CODES = bytes.fromhex(
    "12 13 14 15 17 16 1a 1c 19 1d 1b 18  0c 0d 0e 0f 11 10 20 22 1f 23 21 1e"
    "00 01 02 03 05 04 26 28 25 29 27 32  2a 06 07 08 09 0b 2d 2e 2b 2f 2c"
)
BY_MAC_CODE = dict(zip(_MAC_CODES, PLACES, strict=True))


class Keyboard(Protocol):
    def place(self) -> str:
        """Of the key whose event is being handled. Empty for one that is the same on every layout."""

    def caps(self) -> dict[str, Cap]:
        """By place, under the layout that is now in use."""


def key_name(symbol: int) -> str:
    """Keys without a name, such as letters of other alphabets, go by their number."""
    name = key.symbol_string(symbol).lstrip("_")
    if name.startswith("user_key"):
        return f"#{symbol >> 32}"
    return f"#{symbol}" if name.isdigit() and len(name) > 1 else {"RETURN": "ENTER"}.get(name, name)


def _overhear(handlers: dict[int, Any], kinds: Iterable[int], note: Callable[..., None]) -> None:
    """`note` sees the system's own events just before pyglet does."""

    def before(handler: Callable[..., object]) -> Callable[..., object]:
        def handle(*event: object) -> object:
            note(*event)
            return handler(*event)

        return handle

    handlers.update({kind: before(handlers[kind]) for kind in kinds if kind in handlers})


class X11Keyboard:
    _ALT_GR = 0x80
    _CORE_KEYBOARD = 0x100
    _DEAD_KEYS = dict(enumerate("`´^~¯˘˙¨˚˝ˇ¸˛", 0xFE50))  # noqa: RUF012

    def __init__(self, window: Any) -> None:
        self._xlib: Any = import_module("pyglet.libs.x11.xlib")
        self._display = window.display._display
        self._place = ""
        for handlers in (window._event_handlers, window._view_event_handlers):
            _overhear(handlers, (self._xlib.KeyPress, self._xlib.KeyRelease), self._note)
        # Xlib asks to hear of new layouts when it first reads one, and would miss those before that is sent.
        self.caps()
        self._xlib.XSync(self._display, False)

    def _note(self, event: Any) -> None:
        self._place = "" if event.xkey.state & self._ALT_GR else BY_SCAN_CODE.get(event.xkey.keycode - 8, "")

    def place(self) -> str:
        return self._place

    def caps(self) -> dict[str, Cap]:
        xlib, state = self._xlib, (ctypes.c_ubyte * 32)()
        xlib._lib.XkbGetState(self._display, self._CORE_KEYBOARD, state)
        # Of several layouts, the state's first byte is the one in use.
        group, event = state[0] << 13, xlib.XKeyEvent(type=xlib.KeyPress, display=self._display)
        symbol, buffer = xlib.KeySym(), ctypes.create_string_buffer(16)

        def typed(modifiers: int) -> str:
            event.state = group | modifiers
            length = xlib.XLookupString(event, buffer, len(buffer), ctypes.byref(symbol), None)
            return (
                self._DEAD_KEYS.get(symbol.value)
                or buffer.raw[:length].decode(locale.getencoding(), "ignore")[:1]
            )

        caps = {}
        for scan_code, place in BY_SCAN_CODE.items():
            event.keycode = scan_code + 8
            shifted, plain = typed(xlib.ShiftMask), typed(0)
            is_named = not key.symbol_string(symbol.value).isdigit()
            caps[place] = Cap(plain, shifted, key_name(symbol.value) if is_named else f"#{event.keycode}")
        return caps


class WindowsKeyboard:
    _KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)
    _SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2
    _SHIFT = 0x10
    _KEEP_DEAD_KEY = 4
    """Without it, asking would use up an accent that the player has just typed."""

    def __init__(self, window: Any) -> None:
        self._user32: Any = getattr(ctypes, "WinDLL")("user32")  # noqa: B009  (only Windows has it)
        self._user32.GetKeyboardLayout.restype = ctypes.c_void_p
        self._names: Any = import_module("pyglet.libs.win32.winkey")
        self._place = ""
        self._read: dict[int, dict[str, Cap]] = {}
        _overhear(window._event_handlers, self._KEY_MESSAGES, self._note)

    def _note(self, _message: int, _key: int, details: int) -> None:
        # The ninth bit tells the keypad's / from the other. pyglet has no name for its 5 without Num Lock.
        self._place = (BY_SCAN_CODE | {0x4C: "NUM_5"}).get(details >> 16 & 0x1FF, "")

    def place(self) -> str:
        return self._place

    def caps(self) -> dict[str, Cap]:
        layout = self._user32.GetKeyboardLayout(0)
        if layout not in self._read:
            self._read[layout] = {place: self._cap(code, layout) for code, place in BY_SCAN_CODE.items()}
        return self._read[layout]

    def _cap(self, scan_code: int, layout: int) -> Cap:
        user32, names = self._user32, self._names
        virtual = user32.MapVirtualKeyW(scan_code, self._SCAN_CODE_TO_KEY)
        if not virtual:
            return Cap("")

        def typed(has_shift: bool) -> str:
            state, buffer = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
            state[self._SHIFT] = 0x80 * has_shift
            length = user32.ToUnicodeEx(
                virtual, scan_code, state, buffer, len(buffer), self._KEEP_DEAD_KEY, ctypes.c_void_p(layout)
            )
            return buffer.value[:1] if length else ""

        character = user32.MapVirtualKeyW(virtual, self._KEY_TO_CHARACTER)
        symbol = names.keymap.get(virtual) or names.chmap.get(character) or key.user_key(virtual)
        return Cap(typed(False), typed(True), key_name(symbol))


class MacKeyboard:
    _KEY_EVENTS = (10, 11)
    _FOR_DISPLAY, _NO_DEAD_KEYS, _SHIFT = 3, 1, 2

    def __init__(self, _window: Any) -> None:
        cocoa: Any = import_module("pyglet.libs.darwin.cocoapy")
        self._application = cocoa.ObjCClass("NSApplication").sharedApplication()
        carbon: Any = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
        self._carbon = carbon
        pointer, short, word = ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint32
        for function, result, arguments in (
            (carbon.TISCopyCurrentKeyboardLayoutInputSource, pointer, []),
            (carbon.TISGetInputSourceProperty, pointer, [pointer, pointer]),
            (carbon.CFDataGetBytePtr, pointer, [pointer]),
            (carbon.CFRelease, None, [pointer]),
            (carbon.LMGetKbdType, ctypes.c_uint8, []),
            (
                carbon.UCKeyTranslate,
                ctypes.c_int32,
                [pointer, short, short, word, word, word, pointer, ctypes.c_ulong, pointer, pointer],
            ),
        ):
            function.restype, function.argtypes = result, arguments
        self._property = pointer.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")

    def place(self) -> str:
        event = self._application.currentEvent()
        return BY_MAC_CODE.get(event.keyCode(), "") if event and event.type() in self._KEY_EVENTS else ""

    def caps(self) -> dict[str, Cap]:
        carbon = self._carbon
        source = carbon.TISCopyCurrentKeyboardLayoutInputSource()
        if not source:
            return {}
        try:
            data = carbon.TISGetInputSourceProperty(source, self._property)
            table = carbon.CFDataGetBytePtr(data) if data else None
            return {
                place: Cap(self._typed(table, code, 0), self._typed(table, code, self._SHIFT))
                for code, place in (BY_MAC_CODE.items() if table else ())
            }
        finally:
            carbon.CFRelease(source)

    def _typed(self, table: int | None, code: int, modifiers: int) -> str:
        dead, length, units = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
        asked = (code, self._FOR_DISPLAY, modifiers, self._carbon.LMGetKbdType(), self._NO_DEAD_KEYS)
        self._carbon.UCKeyTranslate(
            table, *asked, ctypes.byref(dead), len(units), ctypes.byref(length), units
        )
        return chr(units[0]) if length.value else ""


def keyboard_of(window: Any) -> Keyboard:
    kinds: dict[str, Callable[[Any], Keyboard]] = {"win32": WindowsKeyboard, "darwin": MacKeyboard}
    return kinds.get(pyglet.compat_platform, X11Keyboard)(window)
