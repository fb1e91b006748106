"""Lays a game out to fit a terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.terminal.board import board_lines, shown_box
from tilewright.terminal.panels import Panels
from tilewright.terminal.screen import Terminal
from tilewright.terminal.text_play import TextPlay

_FEWEST_MESSAGES, _MOST_MESSAGES = 2, 6
_FEWEST_BOARD_ROWS = 5
_MOST_ACTION_LINES = 3
_NARROWEST_LEGEND = 14
_GAP = "   "


def game_frame(
    screen: Terminal,
    play: TextPlay,
    keys: Mapping[str, str],
    foot: Sequence[Line],
    cursor: Square | None = None,
    targets: tuple[Square, ...] = (),
) -> list[Line]:
    """`keys` are the actions'. `targets` are shown in place of those of the item in hand."""
    scene, dangers = play.session.scene, play.dangers
    scene = replace(scene, targets=targets) if targets else scene
    panels = Panels(scene, play.words)
    above = screen.wrapped(panels.heading(play.session.game.seed))
    bar = screen.wrapped(panels.action_bar(keys))
    if len(bar) > _MOST_ACTION_LINES:
        bar[_MOST_ACTION_LINES - 1 :] = screen.hint(Text("… and more in the menu of actions"))
    below = [*screen.wrapped([*panels.hud(), *panels.carried(), *panels.within_reach()]), *bar]
    below = [] if scene.summary else below
    bottom = screen.wrapped([*panels.ending(), *foot])
    ending = scene.ending and play.words(scene.ending)
    fresh = screen.wrapped(Line(message) for message in play.messages if message != ending)
    spare = screen.height - len(above) - len(below) - len(bottom)
    rows = max(_FEWEST_BOARD_ROWS, spare - _FEWEST_MESSAGES)
    board = board_lines(scene, room=(screen.width, rows), cursor=cursor, dangers=dangers)
    legend = panels.legend(shown_box(scene, (screen.width, rows), cursor))
    beside = _with_legend(board, legend, screen.width, max(len(board), rows - _MOST_MESSAGES))
    room = max(min(len(fresh), _MOST_MESSAGES), min(_MOST_MESSAGES, spare - len(beside)))
    older = screen.wrapped(Line(message, "dim") for message in play.older_messages(_MOST_MESSAGES))
    log = [*older, *fresh][-room:] if room else []
    upper = [*above, *beside, *below]
    lower = [*log, *[Line()] * (room - len(log)), *bottom]
    # In too small a terminal, what asks for an answer matters most.
    return [*upper[: max(0, screen.height - len(lower))], *lower[-screen.height :]]


def _with_legend(board: list[Line], legend: list[Line], width: int, rows: int) -> list[Line]:
    """In as many columns as fit."""
    if width - board[0].cell_len - len(_GAP) < _NARROWEST_LEGEND:
        return board
    columns = [board, *(legend[start : start + rows] for start in range(0, len(legend), rows))]
    lines = [Line(no_wrap=True) for _ in range(max(map(len, columns)))]
    left = 0
    for column in columns:
        if width - left < _NARROWEST_LEGEND and left:
            break
        for line, entry in zip(lines, column, strict=False):
            line.append(" " * (left - line.cell_len))
            line.append(entry)
            line.truncate(width)
        left += max(entry.cell_len for entry in column) + len(_GAP)
    return lines
