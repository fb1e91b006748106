"""Items and actions by their names, and targets by name, number or bearing. Each becomes ordinary moves."""

from collections.abc import Iterator

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import action_move
from tilewright.session.controller import Session
from tilewright.terminal.panels import Panels
from tilewright.terminal.prose import bearings, names
from tilewright.terminal.prose.account import Sentences, in_hand
from tilewright.terminal.prose.survey import Survey
from tilewright.terminal.words import Words
from tilewright.view.scene import ActionView

_MOST_TARGETS = 12


class Gear:
    def __init__(self, session: Session, words: Words) -> None:
        self._session, self._words = session, words

    def _slot(self, typed: str) -> int:
        scene = self._session.scene
        if (number := names.number_in(typed)) and number <= len(scene.inventory):
            return number
        held = [(item.look.name, slot) for slot, item in enumerate(scene.inventory, 1) if item]
        if number is not None:
            raise names.unknown(typed, self._words, "inventory")
        return names.picked(typed, held, self._words, "inventory")

    def hold(self, typed: str) -> None:
        self._session.act(f"select:{self._slot(typed)}")

    def use(self, typed: str) -> None:
        self._session.hands.use(self._slot(typed))

    def drop(self, typed: str) -> None:
        self._session.hands.use(self._slot(typed), "drop")

    def remove(self, typed: str) -> None:
        worn = [(item.look.name, slot) for slot, item in self._session.scene.equipment.items() if item]
        self._session.hands.use(names.picked(typed, worn, self._words, "inventory"))

    def take(self, typed: str) -> None:
        """With no name, everything."""
        piles = self._session.scene.containers
        held = [
            (item.look.name, f"take:{number}@{pile.x},{pile.y}")
            for pile in piles
            for number, item in enumerate(pile.items, 1)
        ]
        if not held:
            raise names.complaint(
                self._words, Text("There is nothing to take. Things on the ground are taken by walking.")
            )
        # From the last, so that the numbers of the others hold.
        moves = [names.picked(typed, held, self._words, "around")] if typed else [m for _, m in held[::-1]]
        self._session.act(*moves)

    def _action(self, typed: str) -> ActionView:
        return names.picked(
            typed, [(one.look.name, one) for one in self._session.scene.actions], self._words, "actions"
        )

    def _split(self, typed: str) -> tuple[ActionView, str]:
        """The longest beginning that names an action. The rest is its target."""
        parts, actions = typed.split(), [(one.look.name, one) for one in self._session.scene.actions]
        for count in range(len(parts), 1, -1):
            if found := names.matching(" ".join(parts[:count]), actions, self._words):
                return found[0], " ".join(parts[count:])
        return self._action("".join(parts[:1])), " ".join(parts[1:])

    def do(self, typed: str) -> None:
        action, target = self._split(typed)
        if action.obstacle or action.targets is None:
            if target and not action.obstacle:
                raise names.complaint(self._words, Text.of("{action} is not aimed.", action=action.look.name))
            self._session.act(action_move(action.look.type))
        else:
            listing = f"targets {self._words(action.look.name)}"
            self._session.act(action_move(action.look.type, self._target(target, action.targets, listing)))

    def fire(self, typed: str) -> None:
        x, y = self._target(typed, self._session.scene.targets, "targets")
        self._session.act(f"use@{x},{y}")

    def _named_targets(self, targets: tuple[Square, ...]) -> list[tuple[Text | str, Square]]:
        """A large entity is one target."""
        scene = self._session.scene
        survey = Survey(scene, self._session.game.content.catalog)
        found: dict[object, tuple[Text | str, Square]] = {}
        for square in self._session.hands.by_preference(targets):
            there = scene.entities_on(*square)
            name = there[0].look.name if there else survey.top_of(*square)
            found.setdefault(there[0].id if there else square, (name, square))
        return list(found.values())

    def _target(self, typed: str, targets: tuple[Square, ...], listing: str) -> Square:
        """With none named, the only one or the nearest foe. A bare direction means the first that way."""
        scene, words = self._session.scene, self._words
        named = self._named_targets(targets)
        if not named:
            raise names.complaint(self._words, Text("No target is in reach."))
        if not typed and (len(named) == 1 or any(one.is_hostile for one in scene.entities.at(*named[0][1]))):
            return named[0][1]
        if way := scene.steps.get(bearings.typed_way(typed, words) or ""):
            for _, square in named:
                x, y = scene.player.way_to(*square)
                if (x, y) == (way[0] * (length := max(abs(x), abs(y), 1)), way[1] * length):
                    return square
        if (square_typed := bearings.typed_square(typed, scene, words)) in targets and square_typed:
            return square_typed
        return names.picked(typed, named, words, listing)

    def targets(self, typed: str) -> Iterator[Sentences]:
        scene = self._session.scene
        action = self._action(typed) if typed else None
        if action and (action.obstacle or action.targets is None):
            yield [action.obstacle or Text.of("{action} is not aimed.", action=action.look.name)]
            return
        named = self._named_targets((action.targets or ()) if action else scene.targets)
        survey = Survey(scene, self._session.game.content.catalog)
        held = [in_hand(scene)] * (not action and scene.can_use_items)
        yield held + [Text("No target is in reach.")] * (not named)
        for number, (name, square) in enumerate(named[:_MOST_TARGETS], 1):
            yield [Text.of("{n}. {row}", n=number, row=bearings.sentence(name, survey.where(square)))]
        if len(named) > _MOST_TARGETS:
            yield [
                Text.of(
                    "And {n} more. Name one by its place, such as 2 up 1 left.", n=len(named) - _MOST_TARGETS
                )
            ]

    def actions(self) -> Iterator[Sentences | str]:
        scene, words = self._session.scene, self._words
        for number, action in enumerate(scene.actions, 1):
            about = Panels(scene, words).action_in_full(action).plain
            yield f"{number}. {about} {words(action.obstacle or '')}".rstrip()
        yield [Text("Type do and its name.") if scene.actions else Text("You have no actions.")]
