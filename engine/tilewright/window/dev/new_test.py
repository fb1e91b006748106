"""Turns the moves just played into a test in the mod that is being worked on."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import tomli

from tilewright.authoring.checks.expectations import mismatches
from tilewright.authoring.checks.mod_tests import recorded_test
from tilewright.authoring.editor.homes import known_to
from tilewright.authoring.editor.mod_changes import ModChange, is_writable
from tilewright.authoring.editor.text_files import encoded_like
from tilewright.content import load_requests
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.catalog import Mod
from tilewright.mods.files.syntax import decode_text
from tilewright.mods.text import Text

FILE = "recorded_tests.toml"


class NoTest(Error):
    def __init__(self, *reasons: Text | str) -> None:
        super().__init__()
        self.reasons = reasons


class Trail:
    """A game's moves from its very start. Its own recording begins again at each reload."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._recording = game.playthrough.recording
        self._earlier: list[str] | None = [] if self._recording.start is None else None

    def follow(self) -> bool:
        """Call after anything that may have begun a recording. Returns whether the game has restarted."""
        before, self._recording = self._recording, self.game.playthrough.recording
        if before is self._recording:
            return False
        if self._recording.start is None:
            self._earlier = []
        elif self._earlier is not None:
            self._earlier += before.moves
        return self._recording.start is None

    @property
    def moves(self) -> list[str] | None:
        """None for a game whose save did not hold them all."""
        self.follow()
        return None if self._earlier is None else [*self._earlier, *self._recording.moves]


class NewTest(NamedTuple):
    name: str
    folder: Path
    change: ModChange
    differences: list[str]
    """How the game on the screen differs from what the test expects."""


def mod_for_tests(game: Game, preferred: Sequence[str]) -> Mod:
    """The first of these, or else the scenario's own mod, that is a folder and can name the scenario."""
    catalog, owner = game.content.catalog, game.definition.mod
    # A built-in mod takes the test only when no other mod is being worked on.
    is_fallback = not preferred or not catalog.mods[owner].is_shipped
    mods = [catalog.mods[each] for each in ([*preferred, owner] if is_fallback else preferred)]
    folders = [mod for mod in mods if is_writable(Path(mod.root))]
    for mod in folders:
        if owner in known_to(catalog, mod.id):
            return mod
    if folders:
        raise _lacks_dependency(folders[0].id, owner)
    raise NoTest(Text("A test needs a mod's folder to go in. Start the game with --mod and that folder."))


def _lacks_dependency(mod: str, owner: str) -> NoTest:
    template = "A test of {mod} can play this game only if its mod.toml has {owner} under [depends]."
    return NoTest(Text.of(template, mod=mod, owner=owner))


def new_test(trail: Trail, preferred: Sequence[str]) -> NewTest:
    """Nothing is written yet. The moves are made as `tilewright test` will make them. Raises Error."""
    game, moves = trail.game, trail.moves
    if moves is None:
        raise NoTest(Text("This save does not hold its moves from the start. Restart, and play them again."))
    if not moves:
        raise NoTest(Text("Make some moves first."))
    mod = mod_for_tests(game, preferred)
    alone = load_requests(game.content.requests, only=mod.id)
    if game.definition.mod not in alone.catalog.mods:
        raise _lacks_dependency(mod.id, game.definition.mod)
    replay = Game.at_start_of(alone, game.playthrough)
    for move in moves:
        replay.act(move)
    if replay.errors:
        raise NoTest(Text("Made again from the start, these moves break a script:"), str(replay.errors[0]))
    if not replay.moves:
        raise NoTest(Text("Made again from the start, none of these moves can be made."))
    name = next(name for n in count(1) if f"{mod.id}:{(name := f'recorded_{n}')}" not in alone.catalog.test)
    text, change = recorded_test(replay, name), ModChange(Path(mod.root), alone.requests)
    if change.has(FILE):
        before = change.read(FILE)
        change.files[FILE] = encoded_like(before, f"{decode_text(before).rstrip()}\n\n{text}")
    else:
        change.files[FILE] = text.encode()
    change.rehearse()
    expect = tomli.loads(text)["test"][name]["expect"]
    return NewTest(
        name, Path(mod.root), change, [str(each) for each in mismatches(expect, game.report(), mod.id)]
    )
