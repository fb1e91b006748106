"""Every command that applies now, for a controller, which has fewer buttons than there are commands."""

from tilewright.coordinates import ALL_STEPS
from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.game_commands import SLOTS
from tilewright.window.app import WINDOW, App
from tilewright.window.row_list import Row, RowList

_UNLISTED = {*ALL_STEPS, *SLOTS, "commands"}
_FIRST = ("pack", "map", "sheet", "journal", "log")


def open_command_list(app: App) -> None:
    # One that has lent its keys to something else has no target, and its label would mislead.
    offers = {
        offer.command.name: offer
        for offer in app.offers()
        if offer.target is not None and offer.applies and offer.command.scope not in ("menu", "pause")
    }
    listed = [
        offer for name, offer in offers.items() if name not in _UNLISTED and not offer.command.is_action
    ]
    order = {name: index for index, name in enumerate(_FIRST)}
    listed.sort(
        key=lambda one: (
            bool(app.bindings.label(one.command)),
            order.get(one.command.name, len(order)),
            one.target is app,
        )
    )
    app.open(CommandList(app, listed))


class CommandList(RowList):
    heading = Text("All commands")

    def __init__(self, app: App, listed: list[Offer]) -> None:
        super().__init__(app)
        self._listed = listed
        self.rows = [Row(offer.command.label, note=app.bindings.label(offer.command)) for offer in listed]

    def offers(self) -> list[Offer]:
        return [WINDOW["commands"].doing(self.back), *super().offers()]

    def choose(self, number: int) -> None:
        self.close()
        self.app.perform(self._listed[number - 1])
