"""Guesses which steps lead only to positions that are known, so that a search can try those last."""

from tilewright.coordinates import ALL_STEPS
from tilewright.rules.play import Play
from tilewright.search.position import Position


class Repeats:
    """A plain walk to an empty square is taken to be one wherever the entities stand.

    The walks that are still tried put that to the test, and the first that differs ends all guessing.
    """

    def __init__(self, play: Play) -> None:
        self._play = play
        self._by_square: dict[int, dict[str, tuple[int, int]]] = {}
        """For each move, the index of the square ahead, and how far it walks."""
        self._here: dict[str, tuple[int, int]] = {}
        self._square = 0
        self.are_trusted = True

    def among(self, moves: list[str], position: Position, known: dict[int, int]) -> list[str]:
        """Call it in each position before its moves are tried."""
        player = self._play.world.player
        occupants, self._square = player.area.occupants, player.y * player.area.width + player.x
        self._here = here = self._by_square.setdefault(position.backdrop.board + self._square, {})
        return [
            move
            for move, (ahead, walked) in here.items()
            if ahead not in occupants and position.exact + walked in known and move in moves
        ]

    def note(self, move: str, walked: int | None, was_refused: bool) -> None:
        """Once the move has been taken back. `walked` is None unless it was a plain walk."""
        area = self._play.world.player.area
        if move in self._here:
            ahead, expected = self._here[move]
            if ahead not in area.occupants and expected != (0 if was_refused else walked):
                self.are_trusted = False
        elif move == "wait" and walked == 0:
            self._here[move] = -1, 0
        elif move in ALL_STEPS:
            dx, dy = ALL_STEPS[move]
            ahead = self._square + dy * area.width + dx
            if 0 <= ahead < len(area.tiles) and ahead not in area.occupants:
                tile = self._play.catalog.tile[area.tiles[ahead]]
                if walked is not None or (was_refused and not (tile.walkable or tile.script)):
                    self._here[move] = ahead, walked or 0
