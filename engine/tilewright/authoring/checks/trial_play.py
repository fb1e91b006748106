"""Short random play, which finds what reading a mod cannot: scripts that fail, and state that saves lose."""

import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from tilewright import shell
from tilewright.content import Content
from tilewright.errors import Error, Problem
from tilewright.game import Game
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.rules.moves.notation import action_move
from tilewright.scripting.blame import Leak
from tilewright.view.scene import Scene

MOVES = 150
MOVES_BETWEEN_SAVES = (1,) * 20 + (10,) * 13
"""A save after each of the first moves and fewer later, since a save costs many turns' time."""
_QUOTED_MOVES = 40
_SEED = 1


def identity(problem: Problem) -> tuple[object, ...]:
    """A line's first failure stands for its others. Each of its warnings is shown."""
    return problem.mod, problem.file, problem.line, problem.is_warning and problem.message


def trial_problems(
    content: Content, scenario: str, given: Sequence[Path], options: Mapping[str, OptionValue]
) -> list[Problem]:
    """Plays the same moves twice, the second time saving and loading between them.

    With `options` it plays once, and briefly. `given` are the mods that `run` would need to be told of.
    """
    place = content.catalog.origins.place("scenario", scenario)
    moves: list[str] = []
    length = _QUOTED_MOVES if options else MOVES
    setup: list[object] = [word for path in given for word in ("--mod", path)]
    for name, value in options.items():
        setup += ["--option", f"{name}={str(value).lower() if isinstance(value, bool) else value}"]

    def with_moves(problem: Problem) -> Problem:
        if len(moves) > _QUOTED_MOVES:
            return problem
        how = "Seen in: " + shell.command(
            "run", scenario, *setup, "--seed", _SEED, "--moves", " ".join(moves)
        )
        return replace(problem, excerpt=f"{problem.excerpt}\n{how}".lstrip("\n"))

    found: dict[tuple[object, ...], Problem] = {}
    try:
        game, chance, digests = Game.new(content, scenario, _SEED, options=options), random.Random(_SEED), []
        for _ in range(length + 1):
            scene = game.scene()
            # The hooks of far things are asked only when those are looked at.
            list(chain(scene.entities, scene.piles, *scene.squares))
            for each in (*game.errors, *game.warnings):
                problem = replace(each, is_warning=False) if isinstance(each, Leak) else each
                found.setdefault(identity(problem), with_moves(problem))
            digests.append(game.digest())
            if len(moves) < length:
                moves.append(_random_move(scene, chance, moves[-1] if moves else ""))
                game.act(moves[-1])
        should_compare = not options and all(problem.is_warning for problem in found.values())
        if should_compare and (count := _moves_until_different(content, scenario, moves, digests)):
            del moves[count:]
            message = (
                f"after move {count}, '{scenario}' differs from the same game saved and loaded on the way. "
                "A script keeps something outside `state`."
            )
            return [*found.values(), with_moves(place.problem(message))]
    except Error as error:
        return [*found.values(), with_moves(place.problem(f"'{scenario}' cannot be played: {error}"))]
    return list(found.values())


def _moves_until_different(
    content: Content, scenario: str, moves: list[str], digests: list[str]
) -> int | None:
    game, count = Game.new(content, scenario, _SEED), 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for stretch in MOVES_BETWEEN_SAVES:
            path = Path(folder) / f"{count}.json"
            game.save(path)
            game = Game.load(content, path)
            for move in moves[count : count + stretch]:
                game.act(move)
                count += 1
                if game.digest() != digests[count]:
                    return count
    return None


def _random_move(scene: Scene, chance: random.Random, previous: str) -> str:
    if scene.status != "playing":
        return "restart"
    if scene.prompt:
        answers = [f"choose:{number}" for number, row in enumerate(scene.prompt.rows, 1) if row.is_enabled]
        return chance.choice(answers + ["cancel"] * scene.prompt.can_cancel)
    moves, weights = zip(*_choices(scene, previous), strict=True)
    return str(chance.choices(moves, weights)[0])


def _choices(scene: Scene, previous: str) -> Iterator[tuple[str, float]]:
    """Never `undo`, which need not reach back past a load."""
    # Keeping on in one direction covers more of a board than a drunkard's walk does.
    yield from ((step, 12 if step == previous else 3) for step in scene.steps)
    yield "wait", 1
    yield from ((f"use@{x},{y}", 6 / len(scene.targets)) for x, y in scene.targets)
    for action in (action for action in scene.actions if action.obstacle is None):
        squares = action.targets or [()]
        yield from ((action_move(action.look.type, square), 4 / len(squares)) for square in squares)
    for pile in scene.containers:
        yield from ((f"take:{number}@{pile.x},{pile.y}", 4) for number in range(1, len(pile.items) + 1))
    if scene.can_use_items:
        slots = [number for number, item in enumerate(scene.inventory, 1) if item] + [len(scene.inventory)]
        yield from ((f"select:{number}", 2 / len(slots)) for number in slots)
        if scene.inventory[scene.selected - 1]:
            yield from (("use", 1.5), ("drop", 0.2))
        yield from ((f"unequip:{slot}", 0.2) for slot, item in scene.equipment.items() if item)
