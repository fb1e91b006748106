"""A square, a level and a verdict, in words."""

from tilewright.authoring import toml_text
from tilewright.authoring.editor import homes, legends
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.toolbox import Tool
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import LegendEntry
from tilewright.mods.text import Text
from tilewright.search.solver import Solution
from tilewright.session.game_commands import STEP_SIGNS
from tilewright.window.editor.solver_run import SolverRun
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.painter import Words

_MOST_SQUARES_LISTED = 500

TOOLS: dict[Tool, tuple[str, Text, Text]] = {
    "paint": ("B", Text("Brush"), Text("Click or drag to paint. The right button picks up what is there.")),
    "rectangle": ("R", Text("Rectangle"), Text("Drag to paint a block.")),
    "outline": ("O", Text("Outline"), Text("Drag to paint the walls of a room.")),
    "fill": ("F", Text("Fill"), Text("Click to paint all the like squares that join.")),
    "erase": ("E", Text("Erase"), Text("Takes off the top layer: entity, item, tile.")),
    "pick": ("I", Text("Pick"), Text("Click a square to paint with it, state and all.")),
    "player": ("P", Text("Player"), Text("Click where the player starts.")),
    "note": ("N", Text("Label, state and link"), Text("Click a square to change them.")),
    "pan": ("H", Text("Move the view"), Text("Drag to move around a large map. The wheel zooms.")),
}
"""Each with its key, its name and its advice."""


def names_on(catalog: Catalog, entry: LegendEntry) -> list[Text]:
    """Topmost first."""
    names = [Text("Player")] if entry.player else []
    for kind, name in (("entity", entry.entity), ("item", entry.item), ("tile", entry.tile)):
        if name:
            names.append(Text(getattr(catalog.of_kind(kind).get(name), "title", name)))
    return names


def more_about(entry: LegendEntry, mod: str) -> str:
    """What its legend entry says beyond the things that can be seen, as TOML."""
    written = legends.written_entry(entry, mod)
    fields = {} if isinstance(written, str) else written
    shown = {key: value for key, value in fields.items() if key not in ("tile", "entity", "item", "player")}
    return toml_text.value_text(shown)[2:-2]


def details_of(level: Level) -> list[Words]:
    home, sketch, catalog = level.home, level.sketch, level.content.catalog
    paragraphs: list[Words] = [
        Text.of("Saved in {file}", file=home.folder / home.file)
        if home
        else Text("It is not in a folder of yours, so it will be saved as a patch in one.")
    ]
    clauses = catalog.origins.clauses("area", level.name) if level.exists else []
    for mod in dict.fromkeys(clause.document.mod for clause in clauses if clause.is_patch):
        if home and mod not in homes.known_to(catalog, home.mod):
            paragraphs.append(Text.of("The mod {mod} patches it later, which is not shown.", mod=mod))
    fields = level.area.model_dump(exclude_defaults=True, exclude={"id", "map", "legend"})
    more = [more_about(entry, level.area.mod) for entry in sketch.entries]
    squares = [
        f"{x},{y}: {more[each]}"
        for y, row in enumerate(sketch.rows)
        for x, each in enumerate(row)
        if more[each]
    ]
    if fields or squares:
        paragraphs += ["", Text("All of this is kept. The area's own fields are changed in the file.")]
    paragraphs += (f"{key} = {toml_text.value_text(value)}" for key, value in fields.items())
    return [*paragraphs, *squares[:_MOST_SQUARES_LISTED]]


def par_of(declared: int | None, solving: SolverRun | None) -> Text | None:
    """The scenario's par for the level, and the best that the solver has done."""
    if not (solving and solving.solution and solving.solution.result == "won"):
        return Text.of("Par {par}", par=declared) if declared else None
    turns = solving.solution.turns
    if declared:
        template = Text("Par {par}, fewest {n}") if solving.is_shortest else Text("Par {par}, solver {n}")
    else:
        template = Text("Par {n}") if solving.is_shortest else Text("Par {n} or less")
    return Text.of(template.template, par=declared, n=turns)


def verdict(solution: Solution) -> tuple[Text, Words, Color]:
    """A headline, and what to add to it."""
    if solution.result == "won":
        return (
            Text.of("It can be won. Turns: {turns}", turns=solution.turns),
            " ".join(STEP_SIGNS.get(move, move) for move in solution.moves),
            colors.GREEN,
        )
    if solution.result == "impossible":
        advice = Text("Every position was tried. A level needs something that wins it: a goal, or a way out.")
        return Text("It cannot be won."), advice, colors.RED
    cause = solution.problems[0].message if solution.problems else Text(solution.reason)
    return (
        Text.of("No answer after {count|# position|# positions}.", count=f"{solution.positions:,}"),
        cause,
        colors.GOLD,
    )
