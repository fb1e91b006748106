"""Runs mods' Lua for the rules."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from tilewright.errors import ContentError, Problem, UsageError, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.rules.hooks.ports import Hook, HookError, RuleError
from tilewright.rules.play import Play
from tilewright.scripting import blame, limits, loose_ends, script_files, slips
from tilewright.scripting.bridge import Bridge, with_lists
from tilewright.scripting.host import FAILED, host_for
from tilewright.scripting.machine import LuaError, Machine
from tilewright.scripting.read_log import ReadLog


class LuaScripts:
    """The scripts of one catalog. It serves any number of games, one thread at a time."""

    def __init__(self, catalog: Catalog) -> None:
        self.problems: list[Problem] = []
        """All that is wrong with the scripts, warnings included."""
        self._catalog = catalog
        self._machine = Machine()
        self._session = Bridge(catalog, self._machine)
        self._main = self._machine.boot(host_for(self._session))
        self._call, self._settle = self._main.call, self._main.settle
        self._session.warnings.locate = self._main.position
        self._hooks: dict[str, dict[str, Hook]] = {}
        self._depth = 0
        self._failed_hook: Hook | None = None
        """The innermost hook of a failure that is on its way out."""
        self._has_failed = self._is_rereading = False
        self._reported: WeakKeyDictionary[Play, set[tuple[str, str]]] = WeakKeyDictionary()
        self._load()

    def _load(self) -> None:
        catalog, main = self._catalog, self._main
        scripts = script_files.scripts_of(catalog)
        hook_names = self._machine.table(script_files.HOOK_NAMES)
        for mod in catalog.mods.values():
            baseline, is_full = int(main.rebase()) if mod.lua else 0, False
            for file in (f"{mod.id}:{path}" for path in sorted(mod.lua)):
                if message := main.syntaxError(file):
                    self.problems.append(blame.failure(catalog, message, "", file, 1))
                elif file in scripts and not is_full:
                    self._machine.cap(baseline)
                    found = self._load_script(file, scripts[file], hook_names)
                    self.problems += found
                    # The mod's other scripts would only fail for the same reason.
                    is_full = any(problem.message == limits.OUT_OF_MEMORY for problem in found)
        main.seal()
        self.problems += slips.slips_in(catalog, scripts)
        self._machine.cap(int(main.rebase()))
        # A broken library fails every script that requires it, each with its own traceback.
        self.problems = list({str(problem): problem for problem in self.problems}.values())

    def _load_script(self, file: str, kinds: set[str], hook_names: object) -> list[Problem]:
        try:
            keys = self._main.inspect(file.partition(":")[0], file, hook_names)
        except LuaError:
            keys = FAILED
        self._machine.uncap()
        if keys == FAILED:
            return [self._recover(file, 1)]
        if isinstance(keys, str):
            mod, _, path = file.partition(":")
            last_line = self._catalog.mods[mod].lua[path].rstrip().count("\n") + 1
            message = (
                f"a script must return a table of hooks, not {keys}. End it with 'return' and that table."
            )
            return [blame.problem_at(self._catalog, file, last_line, message)]
        self._hooks[file], problems = script_files.read_hooks(self._catalog, file, kinds, keys.values())
        return problems

    def id_reads(self) -> int:
        """It rises whenever a script learns an id. The solver must then count ids as state."""
        return int(self._main.idReads())

    def hooks_in(self, script: str) -> Mapping[str, Hook]:
        return self._hooks.get(script, {})

    def call(self, play: Play, hook: Hook, arguments: tuple[object, ...]) -> Any:
        bridge, depth = self._session, self._depth
        if self._is_rereading:
            raise RuleError("a read now depends on another hook")
        bridge.play = play
        if depth:
            bridge.spoil_reads()
        elif self._has_failed:
            self._machine.cap()
        self._depth = depth + 1
        try:
            answer = self._call(hook.function, not depth, len(arguments), *map(bridge.export, arguments))
        except LuaError:
            answer = FAILED
        finally:
            self._depth = depth
        if answer is None or answer is True or answer is False:
            return answer
        if answer == FAILED:
            raise self._failure(hook, is_outermost=not depth)
        try:
            value = with_lists(bridge.unpack(answer))
        except RuleError as error:
            raise play.hooks.blame(hook, f"{hook.name} cannot return this: {error}") from None
        if hook.name in ("getHud", "getSummary"):
            bridge.warnings.found += (
                (f"{hook.mod}:{hook.file}", hook.line, message) for message in loose_ends.in_hud(value)
            )
        return value

    def watch(self, ask: Callable[[], Any]) -> tuple[Any, ReadLog | None]:
        reads = self._session.reads = ReadLog()
        try:
            return ask(), reads if reads.is_whole else None
        finally:
            self._session.reads = None

    def reads_alike(self, play: Play, reads: ReadLog) -> bool:
        bridge = self._session
        bridge.play, self._is_rereading = play, True
        try:
            for read, arguments, bridge.mod, old in reads:
                new = read(*arguments)
                if new != old or type(new) is not type(old):
                    return False
        except RuleError:
            return False
        finally:
            self._is_rereading = False
            bridge.release()
        return True

    def _note_failure(self) -> None:
        """Memory may be full, and clearing up needs some."""
        self._machine.uncap()
        self._has_failed = True

    def _failure(self, hook: Hook, *, is_outermost: bool) -> HookError:
        self._note_failure()
        hook = self._failed_hook or hook
        file = f"{hook.mod}:{hook.file}"
        if not is_outermost:
            # Lua stays stopped, and keeps the cause, until the outermost hook has unwound.
            self._failed_hook = hook
            return HookError(hook, blame.problem_at(self._catalog, file, hook.line, "a nested hook failed"))
        self._failed_hook = None
        problem = self._recover(file, hook.line)
        if problem.message.startswith("attempt to") and (slip := slips.colon_slip(self._catalog, hook)):
            problem = replace(problem, message=f"{problem.message.rstrip('.')}. Note that {slip}")
        return HookError(hook, problem)

    def _recover(self, file: str, line: int) -> Problem:
        cause, frames = self._main.recover()
        if isinstance(cause, BaseException):
            raise cause
        if cause in limits.SPENT_BUDGETS and (scale := self._session.allowance.scale) > 1:
            times = scale**0.5 if cause == limits.OUT_OF_MEMORY else scale
            cause = re.sub("(?<=budget of )", f"{times:.3g} times ", cause)
        return blame.failure(self._catalog, cause or limits.OUT_OF_MEMORY, frames, file, line)

    def settle(self, play: Play) -> list[Problem]:
        self._session.release()
        try:
            leaked = self._settle(self._has_failed)
        except LuaError:
            self._note_failure()
            leaked = self._settle(True)
        if self._has_failed:
            self._has_failed, self._failed_hook = False, None
            self._machine.cap()
        warnings = self._leaks(play, leaked) if leaked else []
        return warnings + self._play_warnings(play) if self._session.warnings.found else warnings

    def _play_warnings(self, play: Play) -> list[Problem]:
        reported, warnings = self._reported.setdefault(play, set()), []
        for file, line, message in self._session.warnings.take():
            mod, _, path = file.partition(":")
            place = f"{file}:{line}", message
            if place not in reported and mod in self._catalog.mods and path != blame.CONSOLE:
                reported.add(place)
                warnings.append(blame.problem_at(self._catalog, file, line, message, is_warning=True))
        return warnings

    def _leaks(self, play: Play, leaked: str) -> list[Problem]:
        reported, warnings = self._reported.setdefault(play, set()), []
        for line in sorted(leaked.split("\n")):
            file, variable, field = (*line.removeprefix("@").split("\t"), "", "")[:3]
            if (file, variable) not in reported and file.partition(":")[0] in self._catalog.mods:
                reported.add((file, variable))
                warnings.append(blame.leak(self._catalog, file, variable, field))
        return warnings

    def snippet(self, mod: str, source: str) -> Hook:
        """An expression or statements, as a hook of a mod. It says its results and what it prints."""
        if mod not in self._catalog.mods:
            raise UsageError(f"There is no mod '{mod}'.{suggestion(mod, self._catalog.mods)}")
        file, text = f"{mod}:{blame.CONSOLE}", source.encode(errors="replace")
        self._machine.make_room(len(text))
        compiled = self._main.snippet(mod, file, text)
        if isinstance(compiled, str):
            raise ContentError([blame.failure(self._catalog, compiled, "", file, 1)])
        return Hook("console", mod, blame.CONSOLE, 1, compiled)
