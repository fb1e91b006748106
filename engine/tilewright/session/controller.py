"""One game in a player's hands. A front end draws its scene, and passes input to its commands."""

from dataclasses import replace
from math import inf

from tilewright.content import Content
from tilewright.game import Game
from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.rules.events import Event
from tilewright.rules.moves.notation import action_move
from tilewright.saves.store import slots
from tilewright.session.choices import lock_on
from tilewright.session.hands import Hands
from tilewright.session.keeper import Keeper, Keeps
from tilewright.session.par import SolverPar
from tilewright.session.pilot import Pilot
from tilewright.session.ports import FrontEnd

PAR_PAUSE_SECONDS = 0.25
"""The par is sought only this long after the opening and after each move, so that neither is slowed."""


class Session:
    def __init__(
        self, game: Game, front: FrontEnd, settings: Settings, records: Records, keeps: Keeps = "always"
    ) -> None:
        self.game, self.front, self.keeps = game, front, keeps
        self.keeper = Keeper(game, front, records, keeps)
        self._records, self._par = records, SolverPar(game)
        self._look()
        self.pilot = Pilot(self, settings)
        self.hands = Hands(self)

    def _look(self) -> None:
        if self.game.status == "won":
            self._par.seek()
        self._bare_scene, self._seek_at = self.game.scene(), self.front.now + PAR_PAUSE_SECONDS
        self._add_pars()
        self.keeper.see(self.scene)

    def _add_pars(self) -> None:
        self.scene = scene = self._bare_scene
        clock, is_over = self.keeper.clock, scene.status != "playing"
        hud = [*clock.hud(self._records), *self._par.hud()]
        summary = [*clock.summary(self._records), *self._par.summary()] if is_over else []
        if hud or summary:
            self.scene = replace(scene, hud=(*scene.hud, *hud), summary=(*summary, *scene.summary))

    def seek_par(self, seconds: float) -> float:
        """Call while the player thinks. Returns the seconds until it wants calling again."""
        if self._par.is_sought and self.front.now >= self._seek_at:
            self._par.seek(seconds)
            if self._par.turns is not None:
                self._add_pars()
                self.front.show_notice()
        return max(0, self._seek_at - self.front.now) if self._par.is_sought else inf

    def find_par(self) -> None:
        """At once, for a player who has asked."""
        self._par.seek()
        self._add_pars()

    def act(self, *moves: str, then: str = "") -> None:
        """Several moves are shown as one. `then` follows them, unless they have opened a question."""
        happened = [event for move in moves for event in self.keeper.act(move)]
        if then and not self.game.play.world.prompts:
            happened += self.keeper.act(then)
        self._show(happened, moves[0])

    def _show(self, happened: list[Event], move: str = "") -> None:
        turn_before = self.scene.turn
        self.hands.note(happened)
        self._look()
        # Now, not in the next frame: by then a menu may be on top, or the process gone.
        self.keeper.keep_up()
        self.pilot.after(move, took_turn=self.game.turn > turn_before)
        self.front.show(happened, move)

    def run_lua(self, mod: str, source: str) -> list[Event]:
        """Raises Error. A score that this helped with is marked like one that loading helped with."""
        game, recording = self.game, self.game.playthrough.recording
        happened = game.run_snippet(mod, source)
        game.extras.was_reloaded |= game.playthrough.recording is not recording
        self.keeper.clock.follow("")
        self._show(happened)
        return happened

    def reload(self, content: Content) -> None:
        """Play on under other or edited mods. After an Error, nothing has changed."""
        self.game.reload(content)
        self._par = SolverPar(self.game)
        self.keeper.clock.follow("")
        self.front.use_content(content)
        self._show([])

    def retry_or_restart(self) -> None:
        retry, moves = self.game.definition.retry, self.game.playthrough.recording.moves
        can_retry = any(one.look.type == retry and not one.obstacle for one in self.scene.actions)
        if retry and can_retry and self.game.turn and moves[-1:] != [action_move(retry)]:
            self.begin_action(retry)
        else:
            self.restart()

    def restart(self) -> None:
        if self.game.status == "playing" and self.game.turn:
            self.front.ask_to_restart()
        else:
            self.act("restart")

    def begin_action(self, name: str) -> None:
        """One that cannot be done now is refused by the rules, which say why."""
        action = next(action for action in self.scene.actions if action.look.type == name)
        if action.targets and action.obstacle is None:
            self.front.aim_action(action)
        else:
            self.pilot.step(action_move(name))

    @property
    def next_game(self) -> ScenarioDef | None:
        """What the game leads on to, once it is won and unless that is locked."""
        catalog = self.game.content.catalog
        following = catalog.scenario.get(self.game.definition.next or "")
        if self.game.status != "won" or following is None:
            return None
        return None if lock_on(following.requires, catalog, self._records) else following

    @property
    def quick_slot(self) -> str:
        return slots.quick_slot(self.game.scenario)

    def quick_save(self) -> None:
        self.keeper.save(self.quick_slot)

    def quick_load(self) -> None:
        if found := [slot for slot in slots.list_slots() if slot.name == self.quick_slot]:
            self.keeper.flush()
            self.front.load(found[0].path)
        else:
            self.front.tell(Text("This game has no quick save yet."))
