"""The character sheet."""

from collections.abc import Iterable, Iterator

from rich.text import Text as Line

from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words
from tilewright.view.scene import Scene
from tilewright.view.sheet import Figure


def sheet_lines(game: Game, scene: Scene, words: Words) -> Iterator[Line]:
    panels, sheet, statuses = Panels(scene, words), game.sheet(), scene.player.statuses
    equipment = [
        panels.worn(slot, in_full=True) + Line(f"  unequip:{harmless(slot)}" if item else "", "dim")
        for slot, item in scene.equipment.items()
    ]
    yield Line(words(scene.player.look.name), "bold")
    yield from (Line(f"  {_figure(stat, words, in_full=True)}") for stat in sheet.stats)
    for title, lines in (
        (Text("Traits"), [panels.status(status) for status in statuses if status.turns is None]),
        (Text("Statuses"), [panels.status(status) for status in statuses if status.turns is not None]),
        (Text("Equipment"), equipment),
        (Text("Options"), [Line(_figure(option, words, in_full=True)) for option in sheet.options]),
    ):
        if lines:
            yield Line(words(title), "bold")
            yield from (Line.assemble("  ", line) for line in lines)


def summary(game: Game, words: Words) -> Iterator[Line]:
    """For where no page can be asked for: the mods' stats, the options, and the game's badges."""
    catalog, sheet = game.content.catalog, game.sheet()
    own = {Text(stat.title) for stat in catalog.stat.values() if not stat.hidden}
    groups: list[tuple[Text, Iterable[str]]] = [
        (Text("Stats"), (_figure(stat, words) for stat in sheet.stats if stat.name in own)),
        (Text("Options"), (_figure(option, words) for option in sheet.options)),
        (
            Text("Badges"),
            (words(badge.title) for badge in catalog.listed_badges.values() if badge.id in game.badges),
        ),
    ]
    for title, parts in groups:
        if listed := ", ".join(parts):
            yield Line(f"{words(title)}: {listed}")


def _figure(figure: Figure, words: Words, *, in_full: bool = False) -> str:
    about = f": {words(figure.description)}" if in_full and figure.description else ""
    return f"{words(figure.name)} {words(figure.value)}{about}"
