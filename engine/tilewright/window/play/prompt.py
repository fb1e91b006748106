"""The panel of a question that the game asks."""

from tilewright.view.scene import PromptView
from tilewright.window.play.panels import ListPanel
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.row_list import Row

MENUS_REMEMBERED = 8


class PromptPanel(ListPanel):
    comes_unasked = True

    def __init__(self, table: Tabletop, prompt: PromptView, earlier: list["PromptPanel"]) -> None:
        """`earlier` holds the questions that led to it. If it is one of them again, it keeps its place."""
        super().__init__(table)
        self.prompt, self.heading = prompt, prompt.text
        self.rows = [Row(row.text, row.detail or "", row.sprite, row.is_enabled) for row in prompt.rows]
        if not prompt.can_cancel:
            self.way_out = ""
        before = next((one for one in reversed(earlier) if _is_same_menu(one.prompt, prompt)), None)
        self._is_familiar = before is not None
        if before:
            self.cursor, self.first_shown = min(before.cursor, len(self.rows) - 1), before.first_shown
        earlier[:] = [*(one for one in earlier if one is not before), self][-MENUS_REMEMBERED:]

    def choose(self, number: int) -> None:
        self.session.act(f"choose:{number}")

    def back(self) -> None:
        if not self.prompt.can_cancel:
            super().back()
        elif self._is_familiar or self.hears():
            self.session.act("cancel")


def _is_same_menu(one: PromptView, other: PromptView) -> bool:
    """A shop's question may tell the purse, and its rows the stock, so either may have changed."""
    if one.text.template == other.text.template:
        return True
    shared = {row.text for row in one.rows} & {row.text for row in other.rows}
    # Two questions that both offer yes and no are not one menu.
    return len(shared) > max(2, len(other.rows) // 2)
