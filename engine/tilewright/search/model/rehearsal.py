"""Learns what moves do, by making them through the real rules on a board with next to nothing on it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tilewright.coordinates import ONE_SQUARE
from tilewright.rules import events
from tilewright.rules.moves.notation import parse_move
from tilewright.rules.play import Play
from tilewright.rules.things import creation
from tilewright.rules.turn.foresight import take_back, try_move
from tilewright.search.breadth import Breadth, moves_to_try
from tilewright.search.model.facts import Content, Fact, Facts
from tilewright.world import bodies
from tilewright.world.bodies import Spot
from tilewright.world.journal import lay_tile
from tilewright.world.things import Entity

_FURTHEST_AIM = 2


@dataclass(slots=True, eq=False)
class Rule:
    """What a move did from one square, when only the facts of its context held.

    It is taken to do the same in any state that has nothing more on the squares that it swept.
    """

    move: str
    start: int
    context: int
    end: int = -1
    """The player's square afterwards, or -1 if the move failed."""
    toggles: int = 0
    """The facts that it ends or begins."""
    flips: int = 0
    """The squares that it empties or fills."""
    swept: int = 0
    closer: dict[int, "Rule"] = field(default_factory=dict)
    """By a fact on a swept square, the rule that has that in its context too."""


class Rehearsal:
    """The world must be where the search began whenever this is asked anything, and it is left so."""

    def __init__(self, play: Play) -> None:
        self._play, self._area = play, play.world.area
        self._named = {goal.subject for goal in play.scenario.goals}
        self._absent = [one for one in self._area.entities if self._is_piece(one) or self._roams(one)]
        pieces = [one for one in self._absent if self._is_piece(one)]
        self._fixtures = tuple(one for one in self._area.entities if one not in self._absent)
        # Goals about what the model leaves out are for the real search to finish.
        ignored = {one.type for one in self._area.entities} - {one.type for one in pieces}
        goals = [goal for goal in play.scenario.goals if goal.subject not in ignored]
        self.facts = Facts(self._area, goals, play.world.player.type)
        self.first_state = self._state_on({self._index(one) for one in pieces})
        self.first_square = self._index(play.world.player)
        self._steps: dict[int, list[Rule]] = {}

    def _roams(self, entity: Entity) -> bool:
        definition = self._play.catalog.entity[entity.type]
        return definition.ai != "still" or bool(definition.behaviours)

    def _is_piece(self, entity: Entity) -> bool:
        is_noticed = entity.solid or entity.type in self._named
        return is_noticed and entity.size == ONE_SQUARE and not self._roams(entity)

    def _index(self, thing: Entity | events.Moved | events.Bumped) -> int:
        return thing.y * self._area.width + thing.x

    def _state_on(self, squares: set[int]) -> int:
        """The facts that now hold on these squares, and wherever there is a piece."""
        types: dict[int, list[str]] = defaultdict(list, {square: [] for square in squares})
        for one in filter(self._is_piece, self._area.entities):
            types[self._index(one)].append(one.type)
        tiles, facts = self._area.tiles, self.facts
        return sum(
            facts.of(square, Content(tiles[square], tuple(sorted(types[square])))).bit
            for square in sorted(types)
            if types[square] or tiles[square] != facts.bare[square]
        )

    @contextmanager
    def _stage(self, square: int, context: int) -> Iterator[None]:
        """No hook hears of it. What scripts read or get wrong in such a position is nothing to the search."""
        play, world, area = self._play, self._play.world, self._area
        failures, warnings, turn_was_read = len(play.failures), len(play.warnings), play.turn_was_read
        try:
            world.journal.set(world, "prompts", ())
            world.set(area, "entities", self._fixtures)
            for entity in self._absent:
                world.vacate(entity)
            world.move(world.player, square % area.width, square // area.width)
            spare = self._absent.copy()
            for fact in self.facts.within(context):
                self._lay(fact, spare)
            for entity in spare:
                world.retire(entity)
        except BaseException:
            world.journal.roll_back()
            raise
        staged = world.journal.commit()
        try:
            yield
        finally:
            world.journal.revert(staged)
            del play.failures[failures:], play.warnings[warnings:]
            play.turn_was_read = turn_was_read

    def _lay(self, fact: Fact, spare: list[Entity]) -> None:
        """With the board's own entities while they last, since scripts may know them by label or id."""
        world, tile = self._play.world, self._area.tile(fact.square)
        if tile.type != fact.content.tile:
            world.set_tile_type(tile, fact.content.tile)
        for type in fact.content.pieces:
            if entity := next((one for one in spare if one.type == type), None):
                spare.remove(entity)
                world.set(entity, "x", tile.x)
                world.set(entity, "y", tile.y)
            else:
                entity = creation.new_entity(self._play, type, tile.area, tile.x, tile.y)
            world.add_entity(entity)

    def _learn(self, move: str, start: int, context: int) -> Rule:
        """On a stage that is set for it."""
        play, area, facts, rule = self._play, self._area, self.facts, Rule(move, start, context)
        world, player = play.world, play.world.player
        swept = {start}
        if way := play.compass.steps.get(move):
            x, y = player.x + way[0], player.y + way[1]
            swept |= {y * area.width + x} if area.contains(x, y) else set()
        outcome = try_move(play, move)
        if outcome.writes is not None and world.status != "lost" and player.area is area:
            laid = {
                index
                for reverse, target, index, _ in outcome.writes
                if reverse is lay_tile and target is area
            }
            state = self._state_on(laid | {fact.square for fact in facts.within(context)})
            rule.end, rule.toggles = self._index(player), state ^ context
            rule.flips = facts.squares_of(state) ^ facts.squares_of(context)
            swept |= {rule.end, *laid, *(fact.square for fact in facts.within(state))}
            swept |= {self._index(one) for one in outcome.events if isinstance(one, events.Moved)}
        take_back(play, outcome)
        rule.swept = sum(1 << square for square in swept) & ~facts.squares_of(context)
        return rule

    def steps_from(self, square: int) -> list[Rule]:
        if square not in self._steps:
            with self._stage(square, 0):
                self._steps[square] = [self._learn(move, square, 0) for move in self._play.compass.steps]
        return self._steps[square]

    def rule_in(self, rule: Rule, state: int, occupied: int) -> Rule:
        """The one that holds for that move in a state, which fills the `occupied` squares."""
        while hit := rule.swept & occupied:
            bit = state & self.facts.at[hit.bit_length() - 1]
            if bit not in rule.closer:
                with self._stage(rule.start, rule.context | bit):
                    rule.closer[bit] = self._learn(rule.move, rule.start, rule.context | bit)
            rule = rule.closer[bit]
        return rule

    def contacts(self, fact: Fact, square: int) -> list[Rule]:
        """The moves from a square beside a fact that get the player onto it or change it, were it alone."""
        own = 1 << fact.square
        rules = [self.rule_in(step, fact.bit, own) for step in self.steps_from(square) if step.swept & own]
        rules = [rule for rule in rules if rule.end >= 0 and (rule.end != square or rule.toggles)]
        if fact.content.pieces:
            with self._stage(square, fact.bit):
                others = [self._learn(move, square, fact.bit) for move in self._other_moves(bool(rules))]
            rules += [rule for rule in others if rule.toggles & fact.bit]
        return [*{(rule.end, rule.toggles): rule for rule in reversed(rules)}.values()]

    def _other_moves(self, has_bumped: bool) -> Iterator[str]:
        play, player = self._play, self._play.world.player
        for move in map(parse_move, moves_to_try(play, Breadth.USUAL)):
            is_near = len(move.numbers) != 2 or (
                bodies.gap(play.compass, player, Spot(*move.numbers)) <= _FURTHEST_AIM
            )
            # Bare hands do no more than a bump has done.
            if is_near and (move.verb == "do" or (move.verb == "use" and (player.in_hand or not has_bumped))):
                yield move.text
