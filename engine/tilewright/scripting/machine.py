"""One Lua interpreter with the sandbox loaded, and its memory cap.

lupa dies if an allocation fails while Python is handling Lua values. So there are two limits: the sandbox
stops a script at the budget, and checks it before every crossing, while the allocator's cap lies well above
and only ever meets a single huge allocation made by Lua itself.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NoReturn

from lupa import lua54

from tilewright.mods.files.sources import MEGABYTE
from tilewright.scripting import limits

LuaError = lua54.LuaError
_HEADROOM = 32 * MEGABYTE

_BOOT = """
local sources, host = ...
package.loaded.host = host
for name, source in pairs(sources) do
    package.preload[name] = assert(load(source, "=[sandbox]", "t"))
end
-- lupa adds a traceback to errors if it finds `debug.traceback`, which costs time on every call.
debug.traceback, python = nil, nil
return (require("main"))
"""


@cache
def _sources() -> dict[str, str]:
    folder = files("tilewright.scripting") / "lua"
    return {
        file.name.removesuffix(".lua"): file.read_text(encoding="utf-8")
        for file in (*folder.iterdir(), *(folder / "library").iterdir())
        if file.name.endswith(".lua") and not file.name.endswith(".d.lua")
    }


def _deny(*_: object) -> NoReturn:
    raise AttributeError("scripts cannot reach into Python")


class Machine:
    def __init__(self) -> None:
        runtime: Any = lua54.LuaRuntime  # Its stubs lack these options.
        self._lua = runtime(
            register_eval=False,
            register_builtins=False,
            attribute_handlers=(_deny, _deny),
            unpack_returned_tuples=True,
            max_memory=0,
        )
        self._cap = self._extra = 0
        self._is_capped = False

    def boot(self, host: Mapping[str, object]) -> Any:
        """Returns the table of `main.lua`."""
        return self._lua.execute(_BOOT, self._lua.table_from(_sources()), self.table(host))

    def cap(self, baseline: int | None = None) -> None:
        if baseline is not None:
            self._cap = baseline + limits.MEMORY + _HEADROOM
        self._is_capped = True
        self._lua.set_max_memory(self._cap + self._extra, total=True)

    def widen(self, extra: int) -> None:
        """Raises the cap by this many bytes, until the next call."""
        self._extra = extra
        self.make_room(0)

    def uncap(self) -> None:
        self._is_capped = False
        self._lua.set_max_memory(0)

    def make_room(self, size: int) -> None:
        """For a value that is about to cross. The sandbox's next check sees it."""
        if self._is_capped:
            needed = self._lua.get_memory_used(total=True) + size + _HEADROOM // 2
            self._lua.set_max_memory(max(self._cap + self._extra, needed), total=True)

    def table(self, contents: object, *, is_flat: bool = False) -> Any:
        self._lua.set_max_memory(0)
        try:
            return self._lua.table_from(contents, recursive=not is_flat)
        finally:
            self.make_room(0)
