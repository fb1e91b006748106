"""Shows all that there is to see in a made-up language. Any English that is left cannot be translated.

What a player types stays as it is: the names of saves, typed commands and moves, and the ids of mods.
"""

import dataclasses
import re
from contextlib import suppress
from pkgutil import resolve_name

import pytest
from tests.games.wilds_bot import runs
from tests.games.wilds_bot.reflex import Reflex
from tests.languages.pseudo import LANGUAGE, english_in, write_translation
from tests.terminal.driving import play_of, press, screen_of
from tests.window.driving import Player
from tests.window.monkey import copied_packs

from tilewright import Game, load_content
from tilewright.mods.text import Text, as_text
from tilewright.profile.settings import Settings
from tilewright.rules.moves.notation import SPELLINGS, split_moves
from tilewright.session.game_commands import GAME
from tilewright.terminal import launch
from tilewright.terminal.commands import TYPED
from tilewright.terminal.line_play import LinePlay
from tilewright.terminal.menus import new_game
from tilewright.terminal.prose.play import PROSE
from tilewright.terminal.words import Words
from tilewright.view.scene import Look
from tilewright.window import flow
from tilewright.window.directory import SCREENS
from tilewright.window.editor.levels import edit_area
from tilewright.window.screen import Screen
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.painter import Painter

TOURED = ("wilds:adventure", "david:trail", "spells:tower")
"""Between them they have every page. Of each other game, the first screen is looked at."""
RAW = re.compile(r"(?<![\d,.+-])1 [a-z]+[^su]s\b|[{}`]|%[sd]")
"""Such as "1 coins", or a placeholder that was not filled in."""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    """From copies, since pressing everything also writes to mods."""
    folder = tmp_path_factory.mktemp("pseudo")
    with copied_packs(folder):
        yield load_content(write_translation(folder))


@pytest.fixture(autouse=True)
def language(home, monkeypatch):
    monkeypatch.chdir(home)
    Settings(language=LANGUAGE).save()


def new_games(content):
    for scenario in content.catalog.scenario.values():
        if not scenario.hidden:
            yield Game.new(content, scenario.id, 1), scenario.id in TOURED


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Look):
        yield from (Text(value.name), as_text(value.description))
    elif dataclasses.is_dataclass(value):
        yield from texts_in([getattr(value, field.name) for field in dataclasses.fields(value)])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)


def test_all_that_the_games_say(content):
    """The mods' own tests lead to their chests, traders, bosses and endings, and bots play each calling."""
    texts = set()

    def look(game):
        scene = game.scene()
        parts = (scene.hud, scene.summary, scene.prompt, scene.actions, scene.inventory, scene.log)
        texts.update(texts_in((*parts, *scene.entities)))
        texts.update(texts_in(tuple({square.look for row in scene.squares for square in row})))

    for test in content.catalog.test.values():
        setup = {"options": test.options, "badges": test.badges, "start": test.start}
        game = Game.new(content, test.scenario, test.seed, inventory=test.inventory, **setup)
        for move in split_moves(test.moves)[:40]:
            texts.update(texts_in([getattr(event, "text", None) for event in game.act(move)]))
            texts.update(texts_in(game.play.world.prompts))
        look(game)
    for seed, calling in enumerate(runs.CALLINGS):
        game = Game.new(content, "wilds:adventure", seed, badges=content.catalog.badge)
        runs.play(game, Reflex, calling, 25, until=lambda _, game=game: look(game))
    translate = content.catalog.translator(LANGUAGE)
    assert len(texts) > 800
    assert not (left := english_in(text.render(translate) for text in texts)), left
    assert [line for text in texts if RAW.search(line := text.render())] == []


class Tourist:
    """Presses everything on a screen, and on each new kind of screen that this opens."""

    def __init__(self):
        self.visited = set()

    def explore(self, player):
        screen, stack, pressed = player.app.top, list(player.app.screens), set()
        self.visited.add(type(screen))
        # One would leave the language, and the other would list the machine's own folders.
        is_browser = player.screen == "PathEntry"
        while len(pressed) < 30 and not is_browser:
            spots = [
                one for one in screen.ui.hotspots if one.key not in pressed and "language" not in str(one.key)
            ]
            if not spots:
                break
            pressed.add(spots[0].key)
            screen.ui.say(spots[0].tip)
            player.click(spots[0].key)
            self.follow(player, stack)

    def follow(self, player, stack):
        if player.app.screens and type(player.app.top) not in self.visited:
            self.explore(player)
        if player.app.screens != stack:
            player.app.screens = list(stack)
            player.app.repaint()

    def open(self, player, *screen):
        stack = list(player.app.screens)
        player.app.go(*screen)
        self.follow(player, stack)


def test_every_screen_of_the_window(content, monkeypatch):
    shown, say, draw, tourist = set(), Painter.say, Canvas.text, Tourist()
    monkeypatch.setattr(Painter, "say", lambda ui, words: shown.add(line := say(ui, words)) or line)
    monkeypatch.setattr(Canvas, "text", lambda *given, **named: shown.add(given[1]) or draw(*given, **named))
    for game, is_toured in new_games(content):
        player = Player(content, game, dev=game.scenario == "spells:tower")
        stack = list(player.app.screens)
        for keys in [
            "F5",
            "RIGHT",
            "F1",
            "J",
            "M",
            "L",
            "V",
            "C",
            "X",
            "ESCAPE",
            "I",
            "ESCAPE",
            "ESCAPE",
        ] * is_toured:
            player.keys(keys)
            tourist.follow(player, stack)
        player.app.quit()
    for ending in ("win", "lose"):
        game = Game.new(content, "wilds:adventure", 1)
        game.run_snippet("wilds", f"game.{ending}()")
        player = Player.of(game)
        player.wait(2)
        tourist.follow(player, list(player.app.screens))
    player = Player.of(Game.new(content, "tollgate:demo", 1))
    for _ in range(4):
        player.keys("H")
        player.wait(0.3)
        player.play.session.act(player.play.session.pilot.advice or "wait")
    tourist.open(player, "replay", player.game)
    tourist.open(player, "levels", "tollgate")
    edit_area(player.app, "tollgate:road")
    tourist.explore(player)
    flow.to_title(player.app)
    tourist.explore(player)
    named = (resolve_name(f"tilewright.window.{path}") for path in SCREENS.values())
    assert {one for one in named if isinstance(one, type) and issubclass(one, Screen)} <= tourist.visited
    paths = [line for line in shown if "/" in line]
    whole = [line for line in shown if " " in line or not any(path.endswith(line) for path in paths)]
    assert not (left := english_in(whole, {LANGUAGE, *content.catalog.mods, "road", "nil"})), left


def test_every_page_of_text_play(content, monkeypatch, capsys):
    typed = [command.typed for command in (*GAME.values(), *TYPED.values()) if command.typed]
    frames, size = [], (160, 60)
    for game, is_toured in new_games(content):
        pages = "".join(f"{key} escape " for key in "?jmlvcxiftL" * is_toured)
        frames += press(play_of(game, LANGUAGE), f"{pages} right z r escape", size)
        if is_toured:
            lines = [command.split()[0] for command in typed if command not in ("quit", "record", "hint")]
            monkeypatch.setattr("sys.stdin", [*lines, "load 1", "language 1", "look 1", "undo 1", "hepl"])
            LinePlay(game, Settings(language=LANGUAGE), None).run()
    keys = "down enter escape end enter down enter escape escape"
    screen, menus = screen_of(Words(content.catalog, LANGUAGE), Settings(), keys, size)
    with suppress(EOFError):
        new_game.choose_game(screen, content, 1)
    lines = {line for frame in (*frames, *menus, *capsys.readouterr()) for line in frame.splitlines()}
    lines = {line for line in lines if re.search("[a-z]{3}| ", line)}  # The rest are rows of the board.
    allowed = re.findall(r"\w+", " ".join((*typed, *SPELLINGS, "hepl en tilewright", LANGUAGE)))
    assert not (left := english_in(lines, allowed)), left


def test_all_that_prose_says(content, monkeypatch, capsys):
    typed = [command.typed for command in (*GAME.values(), *TYPED.values(), *PROSE.values()) if command.typed]
    asked = [command.split()[0] for command in typed if command not in ("quit", "record", "hint", "games")]
    walk = ["look", "look 1", "route 1", "go 1", "1", "up 3", "look", "go 2", "left 9", "7 7", "wait"]
    for game, is_toured in new_games(content):
        monkeypatch.setattr(
            "sys.stdin", [*walk, *asked, *walk, "games", "1", "back"] if is_toured else ["look"]
        )
        launch.play_prose(content, game, 1, None, dev=False)
    allowed = re.findall(r"\w+", " ".join((*typed, *SPELLINGS, "en", LANGUAGE)))
    lines = "".join(capsys.readouterr()).splitlines()
    assert len(lines) > 300
    assert not (left := english_in(lines, allowed)), left


def test_what_a_player_typed_is_never_translated(content):
    play = play_of(Game.new(content, "tollgate:demo", 1), LANGUAGE)
    play.save_slot("Door")
    assert play.messages[-1] == "Савед ас Door."
