"""Where a game is a row of levels, a search need only finish the one in hand."""

from tilewright.rules import events
from tilewright.rules.events import Event
from tilewright.rules.moves.notation import action_move
from tilewright.rules.play import Play


class Attempt:
    """The player's present try at the level. With no `retry` and no par, that is the whole game."""

    def __init__(self, play: Play) -> None:
        self._world, self._area, scenario = play.world, play.world.area, play.scenario
        self._has_par = self._area.type in scenario.pars
        self.retry = scenario.retry and action_move(scenario.retry)
        self.is_level = self._has_par or bool(self.retry)
        self.final_killers: set[str | None] = set()
        """Those that have been seen to end it. Making the level afresh is slow, so once each is enough."""

    def is_won(self) -> bool:
        world, first = self._world, self._area
        if world.status != "playing" or not self.is_level:
            return world.status == "won"
        return world.area.type != first.type if self._has_par else not first.valid

    def is_lost(self, happened: list[Event]) -> bool:
        """Whether a move has killed the player, who goes on in a fresh area."""
        is_over = not self._area.valid and self._world.status == "playing"
        killers = self.killers_in(happened) if is_over else set()
        self.final_killers |= killers
        return bool(killers)

    def killers_in(self, happened: list[Event]) -> set[str | None]:
        """The types of what killed the player."""
        deaths = [one for one in happened if type(one) is events.Died and one.entity is self._world.player]
        return {one.source.type if one.source else None for one in deaths}
