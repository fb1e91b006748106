"""One game in a player's hands. A front end draws its scene, and passes input to its commands."""

from tilewright.content import Content
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.rules.events import Event
from tilewright.rules.moves.notation import action_move
from tilewright.saves.store import slots
from tilewright.session.hands import Hands
from tilewright.session.keeper import Keeper, Keeps
from tilewright.session.pilot import Pilot
from tilewright.session.ports import FrontEnd


class Session:
    def __init__(
        self, game: Game, front: FrontEnd, settings: Settings, records: Records, keeps: Keeps = "always"
    ) -> None:
        self.game, self.front, self.keeps = game, front, keeps
        self.keeper = Keeper(game, front, records, keeps)
        self._look()
        self.pilot = Pilot(self, settings)
        self.hands = Hands(self)

    def _look(self) -> None:
        self.scene = self.game.scene()
        self.keeper.see(self.scene)

    def act(self, *moves: str) -> None:
        """Several moves are shown as one."""
        self._show([event for move in moves for event in self.keeper.act(move)], moves[0])

    def _show(self, happened: list[Event], move: str = "") -> None:
        turn_before = self.scene.turn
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
        self._show(happened)
        return happened

    def reload(self, content: Content) -> None:
        """Play on under other or edited mods. After an Error, nothing has changed."""
        self.game.reload(content)
        self.front.use_content(content)
        self._show([])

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
    def quick_slot(self) -> str:
        return slots.quick_slot(self.game.scenario)

    def quick_save(self) -> None:
        self.keeper.save(slots.path_for(self.quick_slot))

    def quick_load(self) -> None:
        if found := [slot for slot in slots.list_slots() if slot.name == self.quick_slot]:
            self.keeper.flush()
            self.front.load(found[0].path)
        else:
            self.front.tell(Text("This game has no quick save yet."))
