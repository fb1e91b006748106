"""Choosing a game and its options from numbered lists."""

from tilewright.content import Content
from tilewright.game import Game
from tilewright.mods.schema.mechanics import OptionDef
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.saves.store import slots
from tilewright.session.choices import OptionSet, earned, lock_on
from tilewright.session.start import games_on_offer, note_going_back, to_continue
from tilewright.terminal.prose.dialogue import Dialogue
from tilewright.view.sheet import value_text


def choose_game(dialogue: Dialogue, content: Content, seed: int) -> Game | None:
    """None if the player leaves the menu. Continuing comes last, so that the games keep their numbers."""
    catalog, records = content.catalog, Records.load()
    scenarios = games_on_offer(catalog)
    rows: list[tuple[Text | str, list[Text]]] = [
        (one.title, lock_on(one.requires, catalog, records)) for one in scenarios
    ]
    if newest := to_continue(slots.list_slots()):
        rows.append((Text("Continue"), [Text.of("{game}, turn {n}", game=newest.title, n=newest.turn)]))
    while (at := dialogue.choose([Text("Choose a game")], rows)) is not None:
        if newest and at == len(scenarios):
            note_going_back(game := Game.load(content, newest.path))
            return game
        options = OptionSet(catalog, records, scenarios[at].id, {})
        if locks := rows[at][1]:
            dialogue.say([locks])
        elif _fill_in(dialogue, options, scenarios[at].title):
            held = earned(catalog, records)
            return Game.new(content, scenarios[at].id, seed, options=options.values, badges=held)
    return None


def _fill_in(dialogue: Dialogue, chosen: OptionSet, title: str) -> bool:
    """Returns whether the game is to start."""
    options = list(chosen.offered.values())
    while options:
        settings = [
            (one.title, chosen.locks(one) or [value_text(one, chosen.value_of(one))]) for one in options
        ]
        at = dialogue.choose([Text(title)], [(Text("Start"), []), *settings])
        if not at:
            return at == 0
        _change(dialogue, chosen, options[at - 1])
    return True


def _change(dialogue: Dialogue, chosen: OptionSet, option: OptionDef) -> None:
    about = [Text(option.description)] * bool(option.description)
    heading = [Text.of("{words}.", words=chosen.heading(option)), *about]
    if locks := chosen.locks(option):
        dialogue.say([locks])
    elif option.choices:
        rows = [
            (one.title, chosen.locks(one) or [Text(one.description), *filter(None, [chosen.standing(one)])])
            for one in option.choices
        ]
        if (at := dialogue.choose(heading, rows)) is None:
            return
        if locks := chosen.locks(option.choices[at]):
            dialogue.say([locks])
        else:
            chosen.set(option, option.choices[at].id)
    elif isinstance(option.default, bool):
        if (
            at := dialogue.choose(heading, [(value_text(option, on), []) for on in (True, False)])
        ) is not None:
            chosen.set(option, at == 0)
    else:
        dialogue.say([heading, [Text.of("From {min} to {max}:", min=option.min, max=option.max)]])
        if complaint := chosen.set_typed(option, next(dialogue.typed, "")):
            dialogue.say([[complaint]])
