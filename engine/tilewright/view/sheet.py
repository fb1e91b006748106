"""The player's numbers and what the game was set up with, for the character sheet."""

from dataclasses import dataclass

from tilewright.mods.schema.mechanics import OptionDef, OptionValue
from tilewright.mods.text import Text
from tilewright.rules.combat import attacks, stats
from tilewright.rules.play import Play
from tilewright.rules.turn import setup


@dataclass(frozen=True, slots=True)
class Figure:
    name: Text
    value: Text
    description: str = ""
    sprite: str | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """Traits and equipment are in the scene."""

    stats: tuple[Figure, ...]
    options: tuple[Figure, ...]


def value_text(option: OptionDef, value: OptionValue) -> Text:
    if isinstance(value, bool):
        return Text("On") if value else Text("Off")
    return Text(next((choice.title for choice in option.choices if choice.id == value), str(value)))


def sheet_of(play: Play) -> Sheet:
    player, catalog, figures = play.world.player, play.catalog, list[Figure]()
    if player.hp is not None:
        figures += [
            Figure(Text("Health"), Text(f"{player.hp}/{stats.max_hp(play, player)}")),
            Figure(Text("Damage"), Text(str(max(1, attacks.blow_of(play, player, player.in_hand).damage)))),
            Figure(Text("Armour"), Text(str(stats.armour(play, player)))),
            Figure(Text("Speed"), Text(f"{stats.speed(play, player)}%")),
        ]
    # A stat of some other game is 0 here, and would only be clutter.
    own = {play.scenario.mod, *catalog.mods[play.scenario.mod].depends}
    for name, stat in catalog.stat.items():
        amount = stats.stat(play, player, name)
        is_in_play = amount or stat.mod in own or name in catalog.entity[player.type].stats
        if is_in_play and not stat.hidden:
            figures.append(
                Figure(Text(stat.title), Text(f"{amount}{stat.unit}"), stat.description, stat.sprite)
            )
    options = ((catalog.option[name], value) for name, value in setup.options(play).items())
    chosen = (Figure(Text(one.title), value_text(one, value), one.description) for one, value in options)
    return Sheet(tuple(figures), tuple(chosen))
