"""Which moves a search tries, and whether those that it left out could have made a difference."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

from tilewright.coordinates import indexes_beside
from tilewright.rules.moves import actions, deeds
from tilewright.rules.moves.notation import action_move
from tilewright.rules.play import Outcome, Play
from tilewright.rules.space import aim
from tilewright.rules.turn.foresight import try_move
from tilewright.world.things import Entity, Item
from tilewright.world.world import Prompt

_HANDLING = frozenset({"isInteractable", "onInteraction", "getContainer"})


class Breadth(IntEnum):
    """Each seldom helps, and multiplies the positions of the one before."""

    USUAL = 0
    EVERY_ACTION = 1
    """Also dropping, unequipping and merging."""
    EVERY_SLOT = 2
    """Also selecting each empty slot or, where selecting is forbidden, swapping stacks into the hand."""
    EVERY_ORDER = 3
    """Also swapping the stacks into every arrangement."""


def moves_to_try(play: Play, breadth: Breadth) -> list[str]:
    world, player, forbidden = play.world, play.world.player, play.scenario.forbid
    if world.prompts:
        return answers(world.prompts[0])
    moves = [*play.compass.steps] if "wait" in forbidden else [*play.compass.steps, "wait"]
    is_idle = _has_nothing_at_hand(play, player)
    if "use" not in forbidden and not is_idle:
        own = None if player.area.sharers else (player.x, player.y)
        moves += [f"use@{x},{y}" for x, y in aim.targets(play, player) if (x, y) != own]
        moves += ["use"] if player.in_hand else []
    moves += action_moves(play)
    if "select" not in forbidden:
        moves += [f"select:{index + 1}" for index in _worth_holding(player, breadth)]
    elif breadth >= Breadth.EVERY_SLOT:
        moves += [f"swap:{player.selected + 1}:{index + 1}" for index in _worth_swapping_in(player)]
    for x, y, contents in deeds.containers_in_reach(play, player) if player.inventory and not is_idle else ():
        moves += [f"take:{number}@{x},{y}" for number in range(1, len(contents) + 1)]
    if breadth:
        moves += [f"unequip:{slot}" for slot in sorted(player.equipment)]
        moves += [f"merge:{n}:{m}" for n, m in deeds.possible_merges(play, player)]
        moves += ["drop"] if player.in_hand and "drop" not in forbidden else []
    if breadth == Breadth.EVERY_ORDER:
        # Nothing hears a swap, so those of neighbours reach all that the others would.
        slots = player.inventory
        moves += [f"swap:{n}:{n + 1}" for n in range(1, len(slots)) if slots[n - 1] or slots[n]]
    return moves


def _has_nothing_at_hand(play: Play, player: Entity) -> bool:
    """A quick look that spares the questions about targets and containers. It errs towards no."""
    area, catalog = player.area, play.catalog
    if player.in_hand or not player.is_plain or area.sharers or play.compass.has_diagonals:
        return False
    here = player.y * area.width + player.x
    for index in (here, *indexes_beside(area.width, area.height, here)):
        tile, other = catalog.tile[area.tiles[index]], area.occupants.get(index)
        if tile.container or (tile.script and not _HANDLING.isdisjoint(play.hooks.index[tile.script])):
            return False
        if other and aim.is_worth_using_on(play, player, None, other):
            return False
    return True


def answers(prompt: Prompt) -> list[str]:
    enabled = (index for index in range(len(prompt.options)) if prompt.row(index).enabled)
    return [*(f"choose:{index + 1}" for index in enabled), *["cancel"] * prompt.cancel]


def action_moves(play: Play) -> Iterator[str]:
    for name, targets in actions.possible(play):
        yield from (
            [action_move(name)] if targets is None else (action_move(name, square) for square in targets)
        )


def _worth_holding(player: Entity, breadth: Breadth) -> list[int]:
    slots = player.inventory
    if breadth >= Breadth.EVERY_SLOT:
        return [*range(len(slots))]
    if not breadth and not any(slots):
        return []
    empty = [index for index, item in enumerate(slots) if item is None]
    # The first empty slot is the one that the next pick-up fills, so the last can differ from it.
    chosen = {index for index, item in enumerate(slots) if item}.union(
        empty[-1:], empty[:1] if breadth else ()
    )
    return sorted(chosen - {player.selected})


def _worth_swapping_in(player: Entity) -> list[int]:
    slots = player.inventory
    empty = [slots.index(None)] if player.in_hand and None in slots else []
    return [index for index, item in enumerate(slots) if item and index != player.selected] + empty


class _WatchedSlots(list[Item | None]):
    fills: list[bool]
    """For each write, whether it filled its slot or emptied it."""

    def __setitem__(self, index: Any, item: Any) -> None:
        self.fills.append(item is not None)
        super().__setitem__(index, item)


class Doubts:
    """Watches a search, to learn how broad it must be before it may say that there is no win.

    Where a stack lies matters only to what reads the stacks in order, to a listener for `selected`, and to
    whether a new stack lands in the hand. Short of those, it is enough to hold each stack in turn.
    """

    def __init__(self, play: Play) -> None:
        self._play, player = play, play.world.player
        self._slots = _WatchedSlots(player.inventory)
        self._slots.fills = []
        self._can_select = "select" not in play.scenario.forbid
        self.needed, play.slot_order_was_read = Breadth.USUAL, False
        listeners = play.hooks.of_game.get("onEvent", ())
        if self._can_select and any(
            one.only_events is None or "selected" in one.only_events for one in listeners
        ):
            self.needed = Breadth.EVERY_ORDER
        if any(player.inventory) or player.equipment:
            self._note([])

    @contextmanager
    def watch(self) -> Iterator[None]:
        """The slots themselves are watched, since the journal forgets what a refused move wrote."""
        player = self._play.world.player
        own = player.inventory
        player.inventory = self._slots or own
        try:
            yield
        finally:
            player.inventory = own

    def try_move(self, move: str) -> Outcome:
        fills = self._slots.fills
        fills.clear()
        outcome = try_move(self._play, move)
        if fills or self._play.slot_order_was_read:
            self._note([] if move.startswith("swap") else fills)
        return outcome

    def _note(self, fills: list[bool]) -> None:
        play = self._play
        # No slot can be selected until the prompts are answered, and an answer may bring one more stack.
        fills = [*fills, True] if play.world.prompts else fills
        refills = False in fills and True in fills[fills.index(False) :]
        if refills or play.slot_order_was_read or (not self._can_select and play.world.player.selected):
            needed = Breadth.EVERY_ORDER
        elif sum(fills) > 1 or not self._can_select:
            needed = Breadth.EVERY_SLOT
        else:
            needed = Breadth.EVERY_ACTION
        self.needed = max(self.needed, needed)
