"""One game in progress: the only thing that front ends and tools drive."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

from tilewright.content import Content
from tilewright.errors import ContentError, Problem, UsageError, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.events import Event
from tilewright.rules.moves import deeds
from tilewright.rules.moves.notation import Move, parse_move
from tilewright.rules.play import Play
from tilewright.rules.turn import order, setup
from tilewright.rules.turn.start import open_game
from tilewright.saves.compatibility.aliases import Aliases
from tilewright.saves.compatibility.fit import require_scenario
from tilewright.saves.format.encoder import encode_world
from tilewright.saves.format.writer import Capture
from tilewright.saves.loader import load_save
from tilewright.saves.playthrough import Extras, Playthrough, Recording, checksum
from tilewright.saves.store import storage
from tilewright.view import report, sightings, stage
from tilewright.view.scene import MapArea, Scene
from tilewright.view.sheet import Sheet, sheet_of
from tilewright.world.journal import Entry
from tilewright.world.memory import Memory
from tilewright.world.world import World
from tilewright.worldgen.maker import Maker

UNDO_DEPTH = 1_000
_LOGGED = frozenset({events.Said, events.Refused})


class Game:
    """Public: `new`, `load`, `save`, `act`, `report`, `digest`, `scenario`, `seed`, `turn`, `status`, `moves`
    and `errors`. The rest serves the front ends and tools, and may change.
    """

    def __init__(self, content: Content, playthrough: Playthrough, catalog: Catalog | None = None) -> None:
        self.content = content
        self.notices: list[Text] = []
        """What the player should hear about the last load, reload or save."""
        self.joined_mods: list[str] = []
        """Those that were new to the game at its last load or reload, and that none of its own requires."""
        self._loaded_from = b""
        self.revision = 0
        """Rises whenever there may be something new to save."""
        self._checksum = 0
        """Of the latest move. It is taken inside the transaction, while the trace of its scripts exists."""
        self._adopt(playthrough, catalog or content.catalog)

    def _adopt(self, playthrough: Playthrough, catalog: Catalog) -> None:
        self.playthrough = playthrough
        playthrough.world.state_meter.start()
        self.play = Play(playthrough.world, catalog, self.content.scripts, Maker())
        undo = self.play.scenario.undo
        self.has_undo = bool(setup.option(self.play, undo) if isinstance(undo, str) else undo)
        if playthrough.skipped_hooks:
            self.play.hooks.skip(playthrough.skipped_hooks)
        self._history: deque[tuple[list[Entry], Recording, int]] = deque(maxlen=UNDO_DEPTH)
        """For each turn: the writes to revert, and the recording and its length to go back to."""

    @classmethod
    def new(
        cls,
        content: Content,
        scenario: str,
        seed: int = 1,
        *,
        options: Mapping[str, OptionValue] | None = None,
        badges: Iterable[str] = (),
        start: str | None = None,
        inventory: Sequence[str] | None = None,
    ) -> Self:
        """`start` and `inventory` replace the scenario's, for tests and the editor. They are not public."""
        catalog = content.catalog
        mod = scenario.partition(":")[0]
        if mod in catalog.left_out and mod not in catalog.mods:
            raise ContentError(catalog.left_out[mod])
        wanted = [("scenario", scenario), *(("item", name) for name in inventory or ())]
        for kind, name in [*wanted, ("area", start)] if start else wanted:
            if name not in catalog.of_kind(kind):
                raise UsageError(f"There is no {kind} {name!r}.{suggestion(name, catalog.of_kind(kind))}")
        if not isinstance(seed, int) or isinstance(seed, bool):
            raise UsageError(f"A seed is a whole number, not {seed!r}.")
        kit = None if inventory is None else tuple(inventory)
        chosen, earned = (
            setup.checked_options(catalog, scenario, options or {}),
            setup.checked_badges(catalog, badges),
        )
        world = World(scenario, seed, options=chosen, badges=earned)
        game = cls(content, Playthrough(world, start=start, inventory=kit, badges=earned))
        game._open()
        return game

    def _open(self) -> list[Event]:
        playthrough, scenario = self.playthrough, self.play.scenario
        inventory = scenario.inventory if playthrough.inventory is None else playthrough.inventory
        return self._logged(open_game(self.play, playthrough.start or scenario.start, inventory))

    @classmethod
    def at_start_of(cls, content: Content, playthrough: Playthrough) -> Self:
        """A game set up as that one was, as far as today's mods allow. Raises SaveError."""
        catalog, world, now = content.catalog, playthrough.world, Aliases(content.catalog)
        require_scenario(scenario := now.now("scenario", world.scenario), catalog)
        chosen = {now.now("option", name): value for name, value in world.options.items()}
        offered = catalog.options_of(scenario)
        return cls.new(
            content,
            scenario,
            world.seed,
            options={
                name: value
                for name, value in chosen.items()
                if name in offered and offered[name].allows(value)
            },
            badges=catalog.badge.keys() & {now.now("badge", name) for name in playthrough.badges},
            start=now.now_if_any("area", playthrough.start),
            inventory=playthrough.inventory and [now.now("item", name) for name in playthrough.inventory],
        )

    @classmethod
    def load(cls, content: Content, path: str | PathLike[str]) -> Self:
        with storage.opened(Path(path)) as data:
            return cls.from_bytes(content, data)

    @classmethod
    def from_bytes(cls, content: Content, data: bytes) -> Self:
        fit = load_save(data, content.catalog)
        game = cls(content, fit.playthrough, fit.catalog)
        game._logged(fit.run_hooks(game.play))
        game.notices, game.joined_mods = fit.notices, fit.joined_mods
        game._loaded_from = data if fit.joined_mods else b""
        if fit.breaks_recording:
            game._start_new_recording()
        return game

    def without_joined_mods(self) -> Self:
        """The save that it was loaded from, as if those mods were off."""
        return self.from_bytes(self.content.without(self.joined_mods), self._loaded_from)

    def reload(self, content: Content) -> None:
        """Go on under other or edited mods, with no hook skipped. After a SaveError, nothing has changed."""
        afresh = replace(self.playthrough, recording=Recording(), skipped_hooks=frozenset())
        game = self.from_bytes(content, Capture.of(afresh, self.play).render())
        game.playthrough.extras, self.joined_mods = self.extras, game.joined_mods
        self.content, self.playthrough, self.play, self.notices = (
            content,
            game.playthrough,
            game.play,
            game.notices,
        )
        self.has_undo = game.has_undo
        self._start_new_recording()

    def save(self, path: str | PathLike[str]) -> None:
        """A file there that is not a sound save is kept aside, and `notices` says where."""
        aside = storage.write(Path(path), self.capture().render())
        self.notices = [storage.kept_aside_notice(aside)] if aside else []

    def capture(self, *, with_recording: bool = True) -> Capture:
        playthrough = self.playthrough if with_recording else replace(self.playthrough, recording=Recording())
        return Capture.of(playthrough, self.play)

    def digest(self) -> str:
        return encode_world(self.play.world).digest()

    @property
    def extras(self) -> Extras:
        return self.playthrough.extras

    @property
    def scenario(self) -> str:
        return self.play.world.scenario

    @property
    def seed(self) -> int:
        return self.play.world.seed

    @property
    def turn(self) -> int:
        return self.play.world.turn

    @property
    def status(self) -> str:
        return self.play.world.status

    @property
    def options(self) -> dict[str, OptionValue]:
        return setup.options(self.play)

    @property
    def badges(self) -> frozenset[str]:
        return self.play.world.badges

    @property
    def moves(self) -> list[str]:
        """The moves so far, without those that were undone, refused or failed."""
        return list(self.playthrough.recording.moves)

    @property
    def errors(self) -> list[Problem]:
        return [failure.problem for failure in self.play.failures]

    @property
    def warnings(self) -> list[Problem]:
        """About scripts that keep state outside the world, or do what can hardly be meant."""
        return list(self.play.warnings)

    @property
    def definition(self) -> ScenarioDef:
        return self.play.scenario

    def act(self, move: str) -> list[Event]:
        """Make one move. A failing hook is not raised: it is an event, and an entry in `errors`."""
        if not isinstance(move, str):
            raise UsageError(f"A move is text, such as 'up', not {move!r}.")
        parsed, play = parse_move(move), self.play
        world, verb = play.world, parsed.verb
        self.revision += 1
        if verb == "undo":
            return self._undo()
        if verb == "restart":
            return self._restart()
        if world.status != "playing":
            return []
        if verb == "step":
            dx, dy = parsed.numbers
            if deeds.is_dead_end(play, dx, dy):
                return [events.Refused(None, False)]
        elif verb == "skip-hook":
            return self._skip_hook()
        memory = None if world.player.area is play.area_without_vision else sightings.fresh_memory(play)
        turn_before, recording = world.turn, self.playthrough.recording
        happened, writes = play.transact(self._make_move, parsed, memory)
        if writes is not None:
            if self.has_undo and world.turn != turn_before:
                self._history.append((writes, recording, len(recording.moves)))
            elif self._history:
                self._history[-1][0].extend(writes)
            recording.moves.append(parsed.text)
            recording.checksums.append(self._checksum)
        return self._logged(happened)

    def _make_move(self, play: Play, move: Move, memory: Memory | None) -> None:
        if memory:
            sightings.remember(play, memory)
        order.make_move(play, move)
        self._checksum = checksum(play)

    def _logged(self, happened: list[Event]) -> list[Event]:
        for event in happened:
            if type(event) in _LOGGED and (text := event.text):  # type: ignore[attr-defined]
                self.playthrough.log.append(text)
        return happened

    def _refuse(self, text: str) -> list[Event]:
        return self._logged([events.Refused(Text(text), beep=False)])

    def _undo(self) -> list[Event]:
        if not self.has_undo:
            return self._refuse("This game has no undo.")
        if not self._history:
            return self._refuse("There is nothing to undo.")
        writes, recording, move_count = self._history.pop()
        self.play.world.journal.revert(writes)
        if recording is self.playthrough.recording:
            recording.truncate(move_count)
        else:
            self._start_new_recording(keeps_history=True)
        return [events.Undone()]

    @property
    def undo_depth(self) -> int:
        return len(self._history)

    @contextmanager
    def rewound(self, turns: int) -> Iterator[None]:
        """The world as that many undos would leave it. No move may be made meanwhile."""
        journal = self.play.world.journal
        undone = [journal.flip(self._history[-1 - back][0]) for back in range(turns)]
        try:
            yield
        finally:
            for writes in reversed(undone):
                journal.revert(writes)

    def _restart(self) -> list[Event]:
        old, failures, warnings = self.playthrough, self.play.failures, self.play.warnings
        world = World(
            self.scenario,
            self.seed,
            options=self.options,
            badges=frozenset(self.content.catalog.badge).intersection(self.badges),
        )
        fresh = Playthrough(world, skipped_hooks=old.skipped_hooks, start=old.start, inventory=old.inventory)
        fresh.extras, fresh.badges = Extras(old.extras.game_id), world.badges
        self._adopt(fresh, self.content.catalog)
        self.play.failures, self.play.warnings = failures, warnings
        return [events.Restarted(), *self._open()]

    def _skip_hook(self) -> list[Event]:
        playthrough = self.playthrough
        if not self.play.failures or self.play.failures[-1].hook.key in playthrough.skipped_hooks:
            return self._refuse("No hook has failed.")
        playthrough.skipped_hooks |= {self.play.failures[-1].hook.key}
        self.play.hooks.skip(playthrough.skipped_hooks)
        self._start_new_recording(keeps_history=True)
        return []

    def _start_new_recording(self, *, keeps_history: bool = False) -> None:
        """After a change that moves alone would not reproduce."""
        self.playthrough.recording = Recording(self.capture(with_recording=False).render())
        self.revision += 1
        if not keeps_history:
            self._history.clear()

    def run_snippet(self, mod: str, source: str) -> list[Event]:
        """Run Lua as a mod, all or nothing. Its results are said; a syntax error raises ContentError."""
        hook = self.content.scripts.snippet(mod, source)
        if self.status != "playing":
            return self._refuse("The game is over.")
        happened, writes = self.play.attempt(Play.run_hook, hook)
        if writes:
            self._start_new_recording()
        return self._logged(happened)

    def report(self) -> dict[str, Any]:
        return report.report_of(self.play, self.digest(), self.playthrough.log)

    def scene(self) -> Scene:
        return stage.scene_of(self.play, self.playthrough.log)

    def sheet(self) -> Sheet:
        return sheet_of(self.play)

    def visited_areas(self) -> list[MapArea]:
        """Oldest first."""
        areas = sorted(self.play.world.areas.values(), key=lambda area: area.id)
        return [stage.map_area(self.play, area) for area in areas if area.visited]

    def score(self) -> int:
        answer = stage.number_from(self.play, "getScore")
        return self.turn if answer is None else answer
