"""What each of the actions in `keys.ACTIONS` does in a game."""

from functools import partial
from typing import TYPE_CHECKING

from tilewright.mods.text import Text
from tilewright.rules.moves.notation import STEPS
from tilewright.saves.store import slots
from tilewright.window import flow
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.screens.help import HelpScreen
from tilewright.window.screens.journal import JournalScreen
from tilewright.window.screens.world_map import MapScreen
from tilewright.window.toolkit.ui import Action

if TYPE_CHECKING:
    from tilewright.window.play.screen import PlayScreen


def perform(play: "PlayScreen", action: str, is_reversed: bool = False) -> None:
    app, game, scene, pointing = play.app, play.session.game, play.scene, play.pointing
    quick = slots.quick_slot(game.scenario)
    actions: dict[str, Action] = {
        **{move: partial(play.pilot.step, move) for move in (*STEPS, "wait")},
        **{move: partial(play.act, move) for move in ("undo", "use", "drop")},
        "restart": play.restart,
        "hint": play.pilot.ask_hint,
        "fire": partial(_fire, play),
        "target": partial(pointing.aim_at_next, -1 if is_reversed else 1),
        "pack": lambda: setattr(play.pack, "cursor", scene.selected),
        "look": lambda: setattr(pointing, "cursor", (scene.player.x, scene.player.y)),
        "map": lambda: app.open(MapScreen(play)),
        "journal": lambda: app.open(JournalScreen(app, game.scenario)),
        "log": lambda: app.open(Dialog(app, Text("Messages, newest first"), scene.log[::-1])),
        "help": lambda: app.open(HelpScreen(play)),
        "quick_save": lambda: app.attempt(lambda: play.session.save(slots.path_for(quick))),
        "quick_load": partial(_quick_load, play, quick),
        "previous_slot": partial(play.pack.select_next, -1),
        "next_slot": partial(play.pack.select_next, 1),
    }
    if play.allows(action):
        actions.get(action, lambda: play.pack.select(int(action.removeprefix("slot_"))))()
    elif action in ("wait", "undo"):
        play.act(action)
    play.repaint()


def _quick_load(play: "PlayScreen", name: str) -> None:
    if found := [slot for slot in flow.saved_slots(play.app) if slot.name == name]:
        play.session.flush()
        flow.load(play.app, found[0].path)
    else:
        play.app.toast(Text("This game has no quick save yet."))


def _fire(play: "PlayScreen") -> None:
    containers = [(pile.x, pile.y) for pile in play.scene.containers]
    if square := play.pointing.aim or next(iter(containers), None):
        play.pointing.choose(square)
    else:
        play.refuse(Text("Nothing is in reach."))
